"""The runners-up of a translation: another tree, another target of one pattern, or another sense of one word."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from ..analyse.morpheme import Morpheme
from ..knowledge.choice import Choice, rank
from ..lexicon.word import Word
from ..parse.chart import Parse, Parser
from ..parse.edge import Edge
from ..result import Translation
from ..stages import Worked
from ..translator import Dialogue
from .transcript import Line

TRIES = 5
"""Changes tried for each alternative wanted, since many give the same words."""


class Alternative(NamedTuple):
    translation: str
    cost: float
    """How much more it costs than the best."""


def fork(dialogue: Dialogue) -> Dialogue:
    """A dialogue that goes on from the same point without changing this one."""
    return copy(dialogue)


def choices_of(edge: Edge, context: int) -> list[Choice]:
    """The targets that an edge's pattern could have had, the nearest first."""
    return rank(edge.pattern, edge.children, context) if edge.pattern else []


def translate_nbest(dialogue: Dialogue, line: Line, count: int) -> tuple[Translation, list[Alternative]]:
    """The translation, with which the dialogue goes on, and up to `count - 1` others."""
    before = fork(dialogue) if count > 1 else dialogue
    best = dialogue.translate(line.source, line.speaker)
    if count == 1:
        return best, []
    sentences = [worked for worked in dialogue._worked if worked.sentence.morphemes]
    parses = {_key(worked.sentence.morphemes): worked.parse for worked in sentences}
    changes = [(cost, worked, parse) for worked in sentences for cost, parse in _changes(worked)]
    found = {best.translation: 0.0}
    for cost, worked, parse in sorted(changes, key=lambda change: round(change[0], 9))[: TRIES * count]:
        trial = fork(before)
        translator = trial._translator = copy(trial._translator)
        translator._parser = _Preset(translator._parser, parses | {_key(worked.sentence.morphemes): parse})
        found.setdefault(trial.translate(line.source, line.speaker).translation, round(max(cost, 0.0), 2))
        if len(found) == count:
            break
    return best, [Alternative(*item) for item in found.items()][1:]


def _key(morphemes: Sequence[Morpheme]) -> tuple[tuple[int, int], ...]:
    return tuple((morpheme.start, morpheme.end) for morpheme in morphemes)


class _Preset(Parser):
    """Stands in for the parser, with the trees already chosen."""

    def __init__(self, parser: Parser, parses: dict[Any, Parse]) -> None:
        self._parser, self._parses = parser, parses
        self.lattice = parser.lattice

    def parse(self, morphemes: Sequence[Morpheme], words: list[list[Edge]], context: int) -> Parse:
        return self._parses.get(_key(morphemes)) or self._parser.parse(morphemes, words, context)


def _changes(worked: Worked) -> Iterator[tuple[float, Parse]]:
    parse = worked.parse
    for rival in parse.rivals[1:]:
        yield rival.cost - parse.rivals[0].cost, replace(parse, fragments=[rival])
    for at, fragment in enumerate(parse.fragments):
        for cost, changed in _changed(fragment, worked) if isinstance(fragment, Edge) else ():
            yield cost, replace(parse, fragments=[*parse.fragments[:at], changed, *parse.fragments[at + 1 :]])


def _changed(edge: Edge, worked: Worked) -> Iterator[tuple[float, Edge]]:
    """Each tree that differs from this one in one choice."""

    def variant(head: Word, children: tuple[Edge, ...], choice: Choice | None) -> Edge:
        return Edge(edge.start, edge.end, edge.cost, head, edge.structure, edge.traits, edge.pattern, children, choice)

    for choice in choices_of(edge, worked.context):
        if edge.choice and choice.target is not edge.choice.target:
            yield choice.distance - edge.choice.distance, variant(edge.head, edge.children, choice)
    word, senses = worked.findings.senses.get(edge, (None, []))
    if word is edge.head:
        for distance, sense, _ in senses[1:]:
            yield distance - senses[0][0], variant(replace(edge.head, senses=[sense]), edge.children, edge.choice)
    for at, child in enumerate(edge.children):
        for cost, changed in _changed(child, worked):
            yield cost, variant(edge.head, (*edge.children[:at], changed, *edge.children[at + 1 :]), edge.choice)
