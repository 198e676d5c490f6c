"""Mine articles, word choices, examples and lexicalised patterns from parallel text."""

import argparse
import gc
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._files import read_text, write_atomically
from ..errors import TdmtError
from ..knowledge.language import LANGUAGES
from ..learn.parallel import read_dialogues
from .options import positive
from .terminal import counted, progress, say

if TYPE_CHECKING:
    from ..learn.learner import Lesson

REJECTED = "rejected.txt"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="Japanese with its translations: TSV, CSV, TMX or JSON Lines")
    add("--output", required=True, type=Path, metavar="FOLDER", help=f"for the YAML files; it may hold a {REJECTED}")
    add("--to", type=str.lower, choices=LANGUAGES, help="one target language (default: all that the files have)")
    add(
        "--patterns", action="append", default=[], metavar="PATH", help="your knowledge, to learn on top of; repeatable"
    )
    add("--min-count", type=positive, default=3, metavar="N", help="translations that an entry needs (default: 3)")
    add("--changes", action="store_true", help="list the translations of the pairs held aside that change")
    add("--encoding", metavar="NAME", help="of the files (default: detected)")


def run(args: argparse.Namespace) -> int:
    from ..learn import output
    from ..learn.learner import Learner
    from ..learn.trials import Bench

    wanted = [args.to] if args.to else list(LANGUAGES)
    turns = [turn for path in args.files for each in read_dialogues(path, wanted, args.encoding) for turn in each]
    languages = [language for language in wanted if any(language in turn.targets for turn in turns)]
    paths = {(kind, to): args.output / output.file_name(kind, to) for to in languages for kind in output.SECTIONS}
    args.output.mkdir(parents=True, exist_ok=True)
    for path in paths.values():
        if path.exists() and not read_text(path).startswith(output.HEADING):
            raise TdmtError(f"{path}: not written by tdmt learn, and in its way; move it, or choose another --output")
    learner = Learner(args.min_count, _rejected(args.output / REJECTED), _track)
    for bench in [Bench(language, args.patterns, args.output) for language in languages]:
        pairs = learner.annotate(turns, bench)
        gc.freeze()  # The pairs stay to the end, and walking through them would slow every collection.
        lesson = learner.learn(pairs, bench)
        gc.unfreeze()
        for kind in output.SECTIONS:
            if kept := [proposal for proposal in lesson.kept if proposal.kind == kind]:
                write_atomically(paths[kind, bench.language], output.render(kind, kept).encode())
            else:
                paths[kind, bench.language].unlink(missing_ok=True)
        say(*_report(lesson, bench.language, args.changes))
    return 0


def _rejected(path: Path) -> set[tuple[str, str]]:
    """Each line has a language, then the Japanese of the entries that are not to be learned for it."""
    rejected = set()
    for number, line in enumerate(read_text(path).split("\n") if path.exists() else (), 1):
        if fields := line.partition("#")[0].split():
            if fields[0] not in LANGUAGES:
                raise TdmtError(f"{path}:{number}: a line starts with {' or '.join(LANGUAGES)}, not '{fields[0]}'")
            rejected |= {(fields[0], key) for key in fields[1:]}
    return rejected


def _track(items: Sequence[Any], step: str) -> Iterator[Any]:
    """A bar on a terminal, and elsewhere a line for each step."""
    if not sys.stderr.isatty():
        print(f"{step} ({len(items):,})", file=sys.stderr, flush=True)
    with progress(step) as update:
        for done, item in enumerate(items):
            update(done, done / len(items))
            yield item


def _report(lesson: "Lesson", language: str, with_changes: bool) -> Iterator[str]:
    for pair, before, after in lesson.changes if with_changes else ():
        yield from (pair.ja, f"  - {before}", f"  + {after}", f"  = {pair.reference}")
    yield f"{language}: {counted(lesson.pairs, 'pair')}, {lesson.held_aside:,} of them held aside"
    yield f"  {'':10}{'proposed':>9}{'kept':>7}{'better':>8}{'worse':>7}{'chrF':>7}"
    for kind, effect in lesson.effects.items():
        yield f"  {kind:10}{effect.proposed:9,}{effect.kept:7,}{effect.better:8,}{effect.worse:7,}{effect.gain:+7.2f}"
    if lesson.held_aside:
        yield f"  chrF of the pairs held aside: {lesson.before:.2f} before, {lesson.after:.2f} after"
