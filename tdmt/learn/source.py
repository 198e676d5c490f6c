"""The Japanese side of a pair as words with their particles. It is not parsed, which would cost ten times as much."""

from sys import intern
from typing import NamedTuple

from ..analyse.analyser import Analyser
from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..lexicon.word import Word
from ..parse.lattice import Lattice

_FUNCTION = ("particle", "auxiliary", "symbol")


class Unit(NamedTuple):
    """A content word and the function words after it."""

    word: Word
    surface: str
    tail: tuple[str, ...]
    pause: bool

    @property
    def particle(self) -> str:
        return self.tail[0] if self.tail else ""


class Segmenter:
    """Takes the longest word at each place, and of those the cheapest."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._analyser, self._lattice = Analyser(table("japanese")), Lattice(knowledge)
        self._words: dict[tuple[str, str, str], Word] = {}
        self._units: dict[Unit, Unit] = {}

    def units(self, text: str) -> list[Unit]:
        units = []
        for sentence in self._analyser.analyse(text):
            morphemes, at = sentence.morphemes, 0
            while at < len(morphemes):
                edges = [] if morphemes[at].pos in _FUNCTION else self._lattice.words(morphemes, at)
                if not edges:
                    at += 1
                    continue
                edge = min(edges, key=lambda edge: (-edge.end, edge.head.pos == "counter", edge.cost))
                at = edge.end
                while at < len(morphemes) and (
                    morphemes[at].pos in _FUNCTION
                    or ("bound" in morphemes[at].marks and morphemes[at - 1].lemma == "て")
                ):
                    at += 1
                unit = Unit(
                    self._words.setdefault((edge.head.lemma, edge.head.pos, edge.head.origin), edge.head),
                    intern("".join(morpheme.surface for morpheme in morphemes[edge.start : edge.end])),
                    tuple(intern(morpheme.lemma) for morpheme in morphemes[edge.end : at]),
                    at == len(morphemes) or morphemes[at - 1].pause,
                )
                units.append(self._units.setdefault(unit, unit))
        return units


def is_unmodified(units: list[Unit], at: int) -> bool:
    """Whether nothing before the noun can belong to it."""
    if not at:
        return True
    before = units[at - 1]
    if before.word.pos in ("adverb", "conjunction", "interjection") and not before.tail:
        return True
    return before.pause or (
        bool(before.tail) and before.tail[-1] in ("は", "が", "を", "に", "で", "も", "へ", "から", "て")
    )
