"""What the knowledge lacks for a text: the unknown words, and the places where no pattern joins two trees."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from ..analyse.morpheme import Morpheme
from ..translator import Dialogue
from .transcript import Line

CONTEXT = 10
"""Characters shown on either side of a gap."""
_FUNCTION_WORDS = ("particle", "auxiliary", "prefix", "suffix", "symbol")


class Gap(NamedTuple):
    kind: str
    """`unknown` or `breaks`"""
    name: str
    context: str


def gaps_of(dialogue: Dialogue, line: Line) -> list[Gap]:
    source, gaps = line.source, []
    for word in dialogue.translate(source, line.speaker).unknown:
        at = max(source.find(word), 0)
        gaps.append(Gap("unknown", word, source[max(at - CONTEXT, 0) : at + len(word) + CONTEXT]))
    for worked in dialogue._worked:
        morphemes, fragments = worked.sentence.morphemes, worked.parse.fragments
        # Morphemes outside every tree count as one break, together with what stands on either side.
        trees = [(0, 0), *((each.start, each.end) for each in fragments if not isinstance(each, int))]
        for (_, end), (start, _) in pairwise([*trees, (len(morphemes), len(morphemes))]):
            is_rim = end == start and (start == 0 or (start == len(morphemes) and len(fragments) > 1))
            if worked.parse.complete or is_rim:
                continue
            strays = "".join(morpheme.surface for morpheme in morphemes[end:start])
            sides = (morphemes[end - 1 : end], morphemes[start : start + 1])
            left, right = (_generalised(side[0]) if side else "" for side in sides)
            name = f"{left} ¦ {strays} ¦ {right}" if strays else f"{left} ¦ {right}"
            at = morphemes[end - 1].end if end else morphemes[0].start
            gaps.append(Gap("breaks", name.strip(), f"{source[max(at - CONTEXT, 0) : at]}¦{source[at : at + CONTEXT]}"))
    return gaps


def _generalised(morpheme: Morpheme) -> str:
    """A function word as it is written, and any other as its part of speech."""
    return morpheme.surface if morpheme.pos in _FUNCTION_WORDS and morpheme.surface else f"<{morpheme.pos}>"


@dataclass
class Coverage:
    utterances: int = 0
    complete: int = 0
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    first_seen: dict[tuple[str, str], tuple[int, str]] = field(default_factory=dict)

    def add(self, line: Line, gaps: list[Gap]) -> None:
        self.utterances += 1
        self.complete += all(gap.kind != "breaks" for gap in gaps)
        for kind, name, context in gaps:
            self.counts[kind, name] += 1
            self.first_seen.setdefault((kind, name), (line.number, context))

    def ranked(self, kind: str) -> list[dict[str, Any]]:
        """The most frequent first, each with the line and context where it first stands."""
        return [
            {"text": key[1], "count": count, "line": self.first_seen[key][0], "context": self.first_seen[key][1]}
            for key, count in self.counts.most_common()
            if key[0] == kind
        ]
