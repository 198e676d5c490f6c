"""From what the stages found in an utterance to its result."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from .parse.chart import Parse
from .parse.edge import Edge
from .resolve.protocol import Mention, Utterance
from .result import Translation
from .transfer.slots import Findings

MOST_PATTERNS = 9
MOST_DICTIONARY_WORDS = 1
"""In a sentence that is not doubtful."""


def report(utterance: Utterance, text: str, sentences: Sequence[tuple[Parse, Findings]]) -> Translation:
    distances: list[float] = []
    coined: list[tuple[str, str, str]] = []
    complete, doubtful = True, False
    for parse, findings in sentences:
        edges = parse.edges()
        distances += [edge.choice.distance for edge in edges if edge.choice]
        if findings.coined:
            coined += sorted({(spelling, word.origin, word.senses[0].target) for spelling, word in findings.coined})
        complete, doubtful = complete and parse.complete, doubtful or _is_strange(edges)
    return Translation(
        speaker=utterance.speaker,
        source=utterance.source,
        translation=text,
        complete=complete,
        distance=round(fsum(distances) / len(distances), 2) if distances else 0.0,
        unknown=list(dict.fromkeys([spelling for spelling, origin, _ in coined if origin == "unknown"])),
        names=[
            {"source": s, "romanised": latin} for s, origin, latin in coined if origin == "name" and not s.isascii()
        ],
        ellipses=[
            {
                "start": ellipsis.predicate.start,
                "end": ellipsis.predicate.end,
                "case": ellipsis.case,
                "class": ellipsis.person,
                "antecedent": _antecedent(ellipsis.antecedent),
            }
            for ellipsis in utterance.ellipses
            if ellipsis.person != "x"
        ],
        anaphors=[
            {"start": a.start, "end": a.end, "antecedent": _antecedent(a.antecedent)} for a in utterance.anaphors
        ],
        doubtful=doubtful or not complete,
    )


def _is_strange(edges: list[Edge]) -> bool:
    origins = ["pattern" if edge.pattern else edge.head.origin for edge in edges]
    strange = "unknown" in origins or origins.count("dictionary") > MOST_DICTIONARY_WORDS
    return strange or origins.count("pattern") > MOST_PATTERNS


def _antecedent(mention: Mention | None) -> dict[str, Any] | None:
    if mention is None:
        return None
    return {"utterance": mention.utterance, "start": mention.start, "end": mention.end, "text": mention.text}
