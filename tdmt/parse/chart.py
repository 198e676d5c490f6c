"""The bottom-up chart parser."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter
from typing import Final

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge
from ..knowledge.features import Constraint
from ..knowledge.levels import CATEGORIES
from ..knowledge.pattern import TIE, Pattern
from ..knowledge.source import START
from .costs import REFILLED, STRANDED_ARGUMENT, Rules
from .edge import Edge
from .lattice import Lattice
from .matcher import Matcher, Way
from .trie import ANYTHING, Item, Trie

BEAM: Final = 2
"""Edges kept for each span and category."""
BEAM_WIDTH: Final = 0.8
FRAGMENT_COST: Final = 3.0
STRAY_COST: Final = 4.0
"""For a morpheme that is in no constituent."""
_by_cost = attrgetter("cost")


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


class Parser:
    def __init__(self, knowledge: Knowledge, beam: int | None = BEAM) -> None:
        features = knowledge.features
        self.lattice = Lattice(knowledge)
        self.rules = Rules(knowledge)
        self.beam = beam
        patterns = sorted(knowledge.patterns, key=attrgetter("order"))
        self.trie = Trie([(pattern, START, 0, ANYTHING) for pattern in patterns])
        self.categories = features.mask(CATEGORIES - {"word"})
        self.whole = features.bit["any"]
        self.closed = features.mask(["clause", "sentence", "any"])
        self.unclosed = features.others(self.closed)
        self.predicate = features.bit["predicate"]
        self.clause_followers = Trie(list(self._clause_followers(patterns)))

    def _clause_followers(self, patterns: list[Pattern]) -> Iterator[Item]:
        """The places in patterns where a clause has just been read."""
        for pattern in patterns:
            for position, symbol in enumerate(pattern.symbols):
                if isinstance(symbol, Constraint) and symbol.wanted & self.closed:
                    yield pattern, position, 0, ANYTHING

    def parse(self, morphemes: Sequence[Morpheme], context: int) -> Parse:
        chart = _Chart(self, morphemes, context)
        for start in reversed(range(len(morphemes))):
            chart.fill(start)
        return chart.result()


class _Chart:
    """Filled from the right, so that all that follows a position is known when patterns start there."""

    def __init__(self, parser: Parser, morphemes: Sequence[Morpheme], context: int) -> None:
        self._parser, self._morphemes, self._context = parser, morphemes, context
        self._edges: list[list[Edge]] = [[] for _ in range(len(morphemes) + 1)]
        self._matcher = Matcher(morphemes, self._edges)
        self._pauses = [0, *accumulate(morpheme.pause for morpheme in morphemes)]
        self._forms = [0, *(parser.lattice.form_bits(morpheme.form, morpheme.marks) for morpheme in morphemes)]
        self._closes = [self._may_close(end) for end in range(len(morphemes) + 1)]
        self._agenda: list[dict[object, Edge]] = [{} for _ in self._edges]
        """By their end, the edges from the present start that no pattern has been tried on yet."""

    def _may_close(self, end: int) -> bool:
        """Whether a clause may end here. It does not before an auxiliary, unless a pattern spells out what follows."""
        morphemes = self._morphemes
        if end in (0, len(morphemes)) or "bound" not in morphemes[end].marks or morphemes[end - 1].pause:
            return True
        return self._matcher.reads_on(self._parser.clause_followers.root, end, 2)

    def fill(self, start: int) -> None:
        parser, agenda, matcher = self._parser, self._agenda, self._matcher
        for edge in parser.lattice.words(self._morphemes, start):
            if not self._closes[edge.end] and edge.mask & parser.predicate:
                edge.mask &= parser.unclosed
            agenda[edge.end][edge.mask, edge.head] = edge
        ways, openers = matcher.start(parser.trie.root, start)
        if ways:
            self._complete(self._after_argument(ways, start), start, None)
        for end in range(start + 1, len(agenda)):
            if not agenda[end]:
                continue
            edges, agenda[end] = list(agenda[end].values()), {}
            if len(edges) > 1 and parser.beam:
                edges = self._prune(edges, parser.beam)
            self._edges[start] += edges
            for opener in openers:
                if stops := matcher.stops(opener, end):
                    for edge in edges:
                        if ways := matcher.ways(stops, edge.mask):
                            self._complete(ways, start, edge)

    def _after_argument(self, ways: list[Way], start: int) -> list[Way]:
        """The ways of patterns that open with a word, with a cost on those that would strand an argument."""
        morphemes = self._morphemes
        before = morphemes[start - 1]
        if not start or before.pause or before.pos != "particle" or before.surface not in REFILLED:
            return ways
        charged = []
        for way in ways:
            spelt = morphemes[start : way.children[0].start if way.children else way.end - 1]
            strands = way.pattern.level == "noun-phrase" and any(morpheme.pos == "verb" for morpheme in spelt)
            charged.append(Way(way.pattern, way.end, way.children, way.cost + STRANDED_ARGUMENT * strands))
        return charged

    def _prune(self, edges: list[Edge], beam: int) -> list[Edge]:
        edges.sort(key=_by_cost)
        kept = []
        rivals: dict[int, list[float]] = {}
        for edge in edges:
            costs = rivals.setdefault(edge.mask & self._parser.categories, [])
            costs.append(edge.cost)
            if len(costs) <= beam and edge.cost <= costs[0] + BEAM_WIDTH:
                kept.append(edge)
        return kept

    def _complete(self, ways: list[Way], start: int, first: Edge | None) -> None:
        parser, agenda, context, pauses = self._parser, self._agenda, self._context, self._pauses
        for way in ways:
            pattern, end, children, below = way.pattern, way.end, way.children, way.cost
            if first is not None:
                children, below = (first,) + children, first.cost + below
            outcome = parser.rules[pattern].apply(children, context, pauses)
            if outcome is None:
                continue
            cost, mask, head, choice = outcome
            cost += below
            mask |= self._forms[end]
            if not self._closes[end] and mask & parser.predicate:
                mask &= parser.unclosed
            key: object = mask, head
            rival = agenda[end].get(key)
            if rival is None or _beats(cost, pattern, children, rival):
                agenda[end][key] = Edge(start, end, cost, mask, head, pattern, children, choice)

    def result(self) -> Parse:
        length, whole = len(self._morphemes), self._parser.whole
        rivals = sorted((edge for edge in self._edges[0] if edge.end == length and edge.mask & whole), key=_by_cost)
        if rivals:
            return Parse([rivals[0]], rivals)
        best: list[tuple[float, Edge | int]] = [(0.0, length)] * (length + 1)
        for start in reversed(range(length)):
            is_word = any(edge.end == start + 1 and not edge.pattern for edge in self._edges[start])
            best[start] = math.inf if is_word else STRAY_COST + best[start + 1][0], start
            for edge in self._edges[start]:
                cost = edge.cost + FRAGMENT_COST + (not edge.mask & whole) / 2 + best[edge.end][0]
                if cost < best[start][0]:
                    best[start] = cost, edge
        fragments, position = [], 0
        while position < length:
            fragments.append(fragment := best[position][1])
            position = position + 1 if isinstance(fragment, int) else fragment.end
        return Parse(fragments, [])


def _beats(cost: float, pattern: Pattern, children: tuple[Edge, ...], rival: Edge) -> bool:
    """Of equals, that with the shorter first child wins, and then the first source in the alphabet."""
    if abs(cost - rival.cost) > TIE:
        return cost < rival.cost
    if rival.pattern is None or (children and rival.children and children[0] is not rival.children[0]):
        return False
    return pattern.order < rival.pattern.order
