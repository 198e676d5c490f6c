"""The bottom-up chart parser."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import Final

from mypy_extensions import mypyc_attr

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge
from ..knowledge.features import Bundle, Traits, bundle_of, structure
from ..knowledge.levels import CATEGORIES, CLAUSAL
from ..knowledge.pattern import TIE, Pattern
from ..lexicon.word import Word
from .costs import REACH_AFTER_PAUSE, REFILLED, STRANDED_ARGUMENT, Rule, Rules
from .edge import Edge
from .lattice import Lattice
from .matcher import Matcher, Way
from .trie import Trie

BEAM: Final = 2
"""Edges kept for each span and category."""
BEAM_WIDTH: Final = 0.8
FRAGMENT_COST: Final = 3.0
STRAY_COST: Final = 4.0
"""For a morpheme that is in no constituent."""
_CATEGORY: Final = structure(*CATEGORIES - {"word"})
_WHOLE: Final = structure("any")
_CLOSED: Final = structure(*CLAUSAL)
_PREDICATE: Final = structure("predicate")
_by_cost: Final = attrgetter("cost")


@dataclass(slots=True)
class Parse:
    fragments: list[Edge | int]
    """The cheapest run of trees. A number is the position of a morpheme that none of them holds."""
    rivals: list[Edge]
    """Every tree that spans the sentence, the cheapest first."""

    def edges(self) -> list[Edge]:
        """Every edge of the chosen trees, parents first."""
        edges = [fragment for fragment in self.fragments if isinstance(fragment, Edge)]
        for edge in edges:
            edges += edge.children
        return edges

    @property
    def complete(self) -> bool:
        return bool(self.rivals) or not self.fragments


@mypyc_attr(allow_interpreted_subclasses=True)
class Parser:
    def __init__(self, knowledge: Knowledge, beam: int = BEAM, beam_width: float = BEAM_WIDTH) -> None:
        self.lattice = Lattice(knowledge)
        self.rules = Rules(knowledge)
        self.beam, self.beam_width = beam, beam_width
        self.contexts: Callable[[int], Bundle] = lru_cache(maxsize=500)(bundle_of)
        patterns = sorted(knowledge.patterns, key=attrgetter("order"))
        self.trie = Trie(patterns, knowledge.features)
        self.clause_followers = Trie(patterns, knowledge.features, after_clauses=True)

    def look_up(self, morphemes: Sequence[Morpheme]) -> list[list[Edge]]:
        """The words that start at each morpheme."""
        return [self.lattice.words(morphemes, start) for start in range(len(morphemes))]

    def parse(self, morphemes: Sequence[Morpheme], words: list[list[Edge]], context: int) -> Parse:
        chart = _Chart(self, morphemes, context)
        for start in range(len(morphemes) - 1, -1, -1):
            chart.fill(start, words[start])
        return chart.result()


class _Chart:
    """Filled from the right, so that all that follows a position is known when patterns start there."""

    def __init__(self, parser: Parser, morphemes: Sequence[Morpheme], context: int) -> None:
        self._parser, self._morphemes, self._context = parser, morphemes, parser.contexts(context)
        self._beam, self._beam_width = parser.beam, parser.beam_width
        self._edges: list[list[Edge]] = [[] for _ in range(len(morphemes) + 1)]
        self._matcher = Matcher(morphemes, self._edges, parser.trie, parser.rules)
        self._pauses = [0, *accumulate([morpheme.pause for morpheme in morphemes])]
        self._forms: list[int] = [0, *[parser.lattice.form_bits(each.form, each.marks) for each in morphemes]]
        self._closes = [self._may_close(end) for end in range(len(morphemes) + 1)]
        self._agenda: list[list[Edge]] = [[] for _ in self._edges]
        """By their end, the edges from the present start that no pattern has been tried on yet."""

    def _may_close(self, end: int) -> bool:
        """Whether a clause may end here. It does not before an auxiliary, unless a pattern spells out what follows."""
        morphemes = self._morphemes
        if end in (0, len(morphemes)) or "bound" not in morphemes[end].marks or morphemes[end - 1].pause:
            return True
        followers = self._parser.clause_followers
        return self._matcher.reads_on(followers, followers.root, end, 2)

    def fill(self, start: int, words: list[Edge]) -> None:
        agenda, matcher = self._agenda, self._matcher
        for edge in words:
            self._add_word(edge)
        ways, openers = matcher.start(start)
        for way in self._after_argument(ways, start):
            self._complete(way.rule, start, way.end, way.children, way.cost)
        for end in range(start + 1, len(agenda)):
            if not agenda[end]:
                continue
            edges, agenda[end] = self._prune(agenda[end]), []
            self._edges[start].extend(edges)
            for opener in openers:
                sequel = matcher.sequel(opener, end)
                if sequel.stops:
                    for edge in edges:
                        for way in matcher.ways(sequel, edge):
                            self._complete(way.rule, start, way.end, (edge,) + way.children, edge.cost + way.cost)

    def _add_word(self, edge: Edge) -> None:
        if not self._closes[edge.end] and edge.structure & _PREDICATE:
            edge.structure &= ~_CLOSED
        rivals = self._agenda[edge.end]
        _put(rivals, _twin(rivals, edge.head, edge.structure, edge.traits), edge)

    def _after_argument(self, ways: list[Way], start: int) -> list[Way]:
        """The ways of patterns that open with a word, with a cost on those that would strand an argument."""
        morphemes = self._morphemes
        before = morphemes[start - 1]
        if not ways or not start or before.pause or before.pos != "particle" or before.surface not in REFILLED:
            return ways
        charged = []
        for way in ways:
            spelt = morphemes[start : way.children[0].start if way.children else way.end - 1]
            strands = way.rule.pattern.level == "noun-phrase" and any(morpheme.pos == "verb" for morpheme in spelt)
            charged.append(Way(way.rule, way.end, way.children, way.cost + STRANDED_ARGUMENT * strands))
        return charged

    def _prune(self, edges: list[Edge]) -> list[Edge]:
        if len(edges) == 1:
            return edges
        edges.sort(key=_by_cost)
        kept: list[Edge] = []
        for edge in edges:
            if not self._is_outdone(kept, edge.structure, edge.cost):
                kept.append(edge)
        return kept

    def _is_outdone(self, rivals: list[Edge], structure: int, cost: float) -> bool:
        """Whether the beam for its category is full, or lies too far below."""
        room = self._beam
        for rival in rivals:
            if rival.cost <= cost and not (rival.structure ^ structure) & _CATEGORY:
                room -= 1
                if not room or cost > rival.cost + self._beam_width:
                    return True
        return False

    def _complete(self, rule: Rule, start: int, end: int, children: tuple[Edge, ...], below: float) -> None:
        rivals, category = self._agenda[end], rule.category(children)
        lacks = _CLOSED if category & _PREDICATE and not self._closes[end] else 0
        least = below + rule.cost + REACH_AFTER_PAUSE * (end - start)
        if self._is_outdone(rivals, category & ~lacks, least - 2 * TIE):
            return
        choice = rule.chooser.choose(children, self._context)
        if choice is None:
            return
        cost, structure = rule.weigh(children, choice, self._pauses)
        cost += below
        structure = structure & ~lacks | self._forms[end]
        if self._is_outdone(rivals, structure, cost - 2 * TIE):
            return
        head, traits = rule.head(children), rule.traits(children)
        at = _twin(rivals, head, structure, traits)
        if at == len(rivals) or _beats(cost, rule.pattern, children, rivals[at]):
            _put(rivals, at, Edge(start, end, cost, head, structure, traits, rule.pattern, children, choice))

    def result(self) -> Parse:
        length = len(self._morphemes)
        rivals = [edge for edge in self._edges[0] if edge.end == length and edge.structure & _WHOLE]
        rivals.sort(key=_by_cost)
        if rivals:
            return Parse([rivals[0]], rivals)
        best: list[tuple[float, Edge | int]] = [(0.0, length)] * (length + 1)
        for start in reversed(range(length)):
            is_word = any(edge.end == start + 1 and not edge.pattern for edge in self._edges[start])
            best[start] = math.inf if is_word else STRAY_COST + best[start + 1][0], start
            for edge in self._edges[start]:
                cost = edge.cost + FRAGMENT_COST + (not edge.structure & _WHOLE) / 2 + best[edge.end][0]
                if cost < best[start][0]:
                    best[start] = cost, edge
        fragments, position = [], 0
        while position < length:
            fragments.append(fragment := best[position][1])
            position = position + 1 if isinstance(fragment, int) else fragment.end
        return Parse(fragments, [])


def _twin(rivals: list[Edge], head: Word, structure: int, traits: Traits) -> int:
    """The index of the edge that no pattern could tell from such a one, or else the next free index."""
    for at, rival in enumerate(rivals):
        if rival.head is head and rival.equals(structure, traits):
            return at
    return len(rivals)


def _put(rivals: list[Edge], at: int, edge: Edge) -> None:
    if at == len(rivals):
        rivals.append(edge)
    else:
        rivals[at] = edge


def _beats(cost: float, pattern: Pattern, children: tuple[Edge, ...], rival: Edge) -> bool:
    """Of equals, that with the shorter first child wins, and then the first source in the alphabet."""
    if abs(cost - rival.cost) > TIE:
        return cost < rival.cost
    if rival.pattern is None or (children and rival.children and children[0] is not rival.children[0]):
        return False
    return pattern.order < rival.pattern.order
