"""The bottom-up chart parser."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge
from ..knowledge.features import Constraint, Sieve
from ..knowledge.levels import CATEGORIES
from ..knowledge.pattern import LITERAL_BONUS, Pattern
from ..knowledge.source import START
from .costs import Rules
from .edge import Edge
from .lattice import Lattice
from .trie import Boundary, State, Trie

BEAM = 2
"""Edges kept for each span and category."""
BEAM_WIDTH = 0.8
FRAGMENT_COST = 3.0
STRAY_COST = 4.0
"""For a morpheme that is in no constituent."""
_Way = tuple[list[Pattern], int, tuple[Edge, ...], float]
"""Patterns that are finished, where they end, the children on the way, and their cost."""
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
        constraints = (s for pattern in knowledge.patterns for s in pattern.symbols if isinstance(s, Constraint))
        self.sieve = Sieve(constraints, features)
        self.trie = Trie(((pattern, START) for pattern in knowledge.patterns), self.sieve)
        self.categories = features.mask(CATEGORIES - {"word"})
        self.whole = features.bit["any"]
        self.closed = features.mask(["clause", "sentence", "any"])
        self.predicate = features.bit["predicate"]
        self.clause_followers = Trie(self._clause_followers(knowledge.patterns), self.sieve)

    def _clause_followers(self, patterns: list[Pattern]) -> Iterator[tuple[Pattern, int]]:
        """The places in patterns where a clause has just been read."""
        for pattern in patterns:
            for position, symbol in enumerate(pattern.symbols):
                if isinstance(symbol, Constraint) and any(present & self.closed for present, _ in symbol.tests):
                    yield pattern, position

    def parse(self, morphemes: Sequence[Morpheme], context: int) -> Parse:
        chart = _Chart(self, morphemes, context)
        for start in reversed(range(len(morphemes))):
            chart.fill(start)
        return chart.result()


def boundaries(morphemes: Sequence[Morpheme]) -> list[Boundary]:
    lefts = [("start", False), *((morpheme.pos, morpheme.pause) for morpheme in morphemes)]
    rights = [*(morpheme.pos for morpheme in morphemes), "end"]
    return [(left, right, pause) for (left, pause), right in zip(lefts, rights, strict=True)]


class _Chart:
    """Filled from the right, so that all that follows a position is known when patterns start there."""

    def __init__(self, parser: Parser, morphemes: Sequence[Morpheme], context: int) -> None:
        self._parser, self._morphemes, self._context = parser, morphemes, context
        self._root = parser.trie.root()
        self._boundaries = boundaries(morphemes)
        self._pauses = [0, *accumulate(morpheme.pause for morpheme in morphemes)]
        self._forms = [0, *(parser.lattice.form_bits(morpheme.form, morpheme.marks) for morpheme in morphemes)]
        self._allowed = [-1 if self._may_close(end) else ~parser.closed for end in range(len(morphemes) + 1)]
        self._edges: list[list[Edge]] = [[] for _ in range(len(morphemes) + 1)]
        self._agenda: dict[int, dict[object, Edge]] = {}
        self._continuations: dict[tuple[State, int], list[_Way]] = {}

    def _may_close(self, end: int) -> bool:
        """Whether a clause may end here. It does not before an auxiliary, unless a pattern spells out what follows."""
        morphemes = self._morphemes
        if end in (0, len(morphemes)) or "bound" not in morphemes[end].marks or morphemes[end - 1].pause:
            return True
        state = self._parser.clause_followers.root().after_word(morphemes[end])
        for position in range(end + 1, len(morphemes)):
            state = state and state.after_word(morphemes[position])
            if not state:
                break
            state = state.at(self._boundaries[position + 1])
            if state.finals or state.variables:
                return True
        return False

    def fill(self, start: int) -> None:
        parser, agenda = self._parser, self._agenda
        for edge in parser.lattice.words(self._morphemes, start):
            if edge.mask & parser.predicate:
                edge.mask &= self._allowed[edge.end]
            agenda.setdefault(edge.end, {})[edge.mask, edge.head] = edge
        boundary = self._boundaries[start]
        root = self._root.by_boundary.get(boundary) or self._root.at(boundary)
        if state := root.after_word(self._morphemes[start]):
            self._complete(state, start, start + 1, ())
        while agenda:
            end = min(agenda)
            edges = list(agenda.pop(end).values())
            if len(edges) > 1 and parser.beam:
                edges = self._prune(edges, parser.beam)
            self._edges[start] += edges
            for edge in edges:
                edge.accepting = parser.sieve.accepting(edge.mask)
                if accepting := edge.accepting & root.variables:
                    self._complete(root.by_edge.get(accepting) or root.after_edge(accepting), start, end, (edge,))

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

    def _continue(self, state: State, position: int) -> list[_Way]:
        """Every way to finish patterns from a state."""
        boundary = self._boundaries[position]
        state = state.by_boundary.get(boundary) or state.at(boundary)
        ways = self._continuations.get((state, position))
        if ways is not None:
            return ways
        ways = [(state.finals, position, (), 0.0)] if state.finals else []
        if position < len(self._morphemes):
            if following := state.after_word(self._morphemes[position]):
                for finals, end, rest, cost in self._continue(following, position + 1):
                    ways.append((finals, end, rest, cost - LITERAL_BONUS))
            if variables := state.variables:
                for edge in self._edges[position]:
                    if accepting := edge.accepting & variables:
                        following = state.by_edge.get(accepting) or state.after_edge(accepting)
                        for finals, end, rest, cost in self._continue(following, edge.end):
                            ways.append((finals, end, (edge, *rest), cost + edge.cost))
        self._continuations[state, position] = ways
        return ways

    def _complete(self, state: State, start: int, position: int, first: tuple[Edge, ...]) -> None:
        parser, context, agenda = self._parser, self._context, self._agenda
        rules, pauses = parser.rules, self._pauses
        so_far = first[0].cost if first else -LITERAL_BONUS
        for finals, end, rest, further in self._continue(state, position):
            children, below = first + rest, so_far + further
            for pattern in finals:
                outcome = rules[pattern].apply(children, context, pauses)
                if outcome is None:
                    continue
                cost, mask, head, choice = outcome
                cost += below
                mask |= self._forms[end]
                if mask & parser.predicate:
                    mask &= self._allowed[end]
                cell = agenda.get(end) or agenda.setdefault(end, {})
                rival = cell.get((mask, head))
                if rival is None or cost < rival.cost:
                    cell[mask, head] = Edge(start, end, cost, mask, head, pattern, children, choice)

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
