"""Scoring translations against references, and comparing two runs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from .._files import read_text, write_atomically
from ..errors import TdmtError

VERSION = 1


class Segment(NamedTuple):
    origin: str
    source: str
    reference: str
    translation: str


class Difference(NamedTuple):
    segment: Segment
    before: str
    gain: float
    """In the chrF of the one segment."""


def scores(segments: Sequence[Segment]) -> dict[str, dict[str, Any]]:
    """Each metric's score, with the signature that reproduces it."""
    translations, references = [each.translation for each in segments], [[each.reference for each in segments]]
    found = {}
    for name, metric in (("chrF", CHRF()), ("BLEU", BLEU(force=True))):
        score = metric.corpus_score(translations, references).score
        found[name] = {"score": round(score, 2), "signature": str(metric.get_signature())}
    return found


def save_run(path: str, language: str, segments: Iterable[Segment]) -> None:
    run = {"version": VERSION, "to": language, "segments": [[each.source, each.translation] for each in segments]}
    write_atomically(Path(path), json.dumps(run, ensure_ascii=False, indent=0).encode(errors="replace"))


def load_run(path: str, language: str) -> dict[str, list[str]]:
    """The translations of each source, in their order."""
    translations: dict[str, list[str]] = {}
    try:
        run = json.loads(read_text(path, "utf-8"))
        if run["version"] != VERSION:
            raise TdmtError(f"{path}: format version {run['version']}; this tdmt reads {VERSION}")
        if run["to"] != language:
            raise TdmtError(f"{path}: a run into {run['to']}, not into {language}")
        for source, translation in run["segments"]:
            translations.setdefault(source, []).append(str(translation))
    except (ValueError, KeyError, TypeError):
        raise TdmtError(f"{path}: not a run that --save wrote") from None
    return translations


def paired(segments: Iterable[Segment], saved: dict[str, list[str]]) -> Iterator[tuple[Segment, str]]:
    """Each segment that the saved run has too, with its translation there. Lines may have been added or moved."""
    waiting = {source: iter(translations) for source, translations in saved.items()}
    for segment in segments:
        if (before := next(waiting.get(segment.source, iter(())), None)) is not None:
            yield segment, before


def differences(pairs: Iterable[tuple[Segment, str]]) -> list[Difference]:
    """The translations that changed, the worst loss first."""
    chrf, found = CHRF(), []
    for segment, before in pairs:
        if before != segment.translation:
            old, new = (chrf.sentence_score(text, [segment.reference]).score for text in (before, segment.translation))
            found.append(Difference(segment, before, round(new - old, 1)))
    return sorted(found, key=lambda difference: difference.gain)
