"""Word alignment: by eflomal, or from the user's file."""

import contextlib
import hashlib
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from tdmt._files import read_text, write_atomically
from tdmt.errors import TdmtError

from .documents import Alignment, Sentence, parse_alignment

VERSION = 1
STEM = 5
"""Words are aligned by their first letters, which makes up for a small corpus."""


def symmetrise(forward: Alignment, reverse: Alignment) -> Alignment:
    """The heuristic grow-diag-final-and."""
    points = set(forward) & set(reverse)
    sources, targets = {i for i, _ in points}, {j for _, j in points}
    doubtful = sorted(set(forward) ^ set(reverse))

    def add(i: int, j: int) -> None:
        points.add((i, j))
        sources.add(i)
        targets.add(j)

    size = -1
    while size < len(points):
        size = len(points)
        for i, j in doubtful:
            uncovered = i not in sources or j not in targets
            if uncovered and any((i + a, j + b) in points for a in (-1, 0, 1) for b in (-1, 0, 1)):
                add(i, j)
    for i, j in doubtful:
        if i not in sources and j not in targets:
            add(i, j)
    return sorted(points)


def read_alignments(path: str | Path, sentences: Sequence[Sentence]) -> list[Alignment]:
    """A line for each sentence pair."""
    lines = read_text(path).splitlines()
    if len(lines) < len(sentences) or any(line.strip() for line in lines[len(sentences) :]):
        line = min(len(lines), len(sentences)) + 1
        raise TdmtError(f"{path}:{line}: {len(lines)} lines of alignments for {len(sentences)} sentence pairs")
    return [parse_alignment(lines[n], sentence, f"{path}:{n + 1}") for n, sentence in enumerate(sentences)]


def _run_eflomal(source: list[str], target: list[str], sentences: Sequence[Sentence]) -> list[Alignment]:
    import eflomal

    aligner = eflomal.Aligner(n_samplers=1, source_prefix_len=STEM, target_prefix_len=STEM)
    with tempfile.TemporaryDirectory() as folder:
        paths = [os.path.join(folder, name) for name in ("forward", "reverse")]
        try:
            aligner.align(source, target, *paths)
        except (OSError, subprocess.CalledProcessError) as error:
            raise TdmtError(f"word alignment failed ({error}); supply alignments with --alignments") from None
        return list(map(symmetrise, *(read_alignments(path, sentences) for path in paths)))


def align(sentences: Sequence[Sentence]) -> list[Alignment]:
    """eflomal takes no seed, so its result is cached: the same text is then aligned the same way every time."""
    source = [" ".join(sentence.source) for sentence in sentences]
    target = [" ".join(sentence.target) for sentence in sentences]
    digest = hashlib.sha256("\n".join(source + target).encode()).hexdigest()
    cache = Path(os.environ.get("TDMT_CACHE") or platformdirs.user_cache_dir("tdmt"), f"alignment-{VERSION}-{digest}")
    with contextlib.suppress(TdmtError):
        return read_alignments(cache, sentences)
    alignments = _run_eflomal(source, target, sentences)
    with contextlib.suppress(OSError, TdmtError):
        cache.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(cache, "".join(" ".join(f"{i}-{j}" for i, j in each) + "\n" for each in alignments).encode())
    return alignments
