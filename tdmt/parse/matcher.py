"""The ways in which the trie's patterns fit a sentence's morphemes and the edges found so far."""

from collections.abc import Sequence

from ..analyse.morpheme import Morpheme
from ..knowledge.pattern import LITERAL_BONUS, Pattern
from .edge import Edge
from .trie import Boundary, Junction, Node

Way = tuple[Pattern, int, tuple[Edge, ...], float]
"""A finished pattern, where it ends, the children on the way, and their cost."""


def boundaries(morphemes: Sequence[Morpheme]) -> list[Boundary]:
    found, left, pause = [], "start", False
    for morpheme in morphemes:
        found.append((left, morpheme.pos, pause))
        left, pause = morpheme.pos, morpheme.pause
    found.append((left, "end", pause))
    return found


Stop = tuple[Junction, int, float, list[tuple[Edge, int]]]
"""A junction that words and markers lead to, its position, their cost, and the next edges with the lanes they suit."""


class Matcher:
    def __init__(self, morphemes: Sequence[Morpheme], edges: list[list[Edge]]) -> None:
        """`edges` are by their start. Those at a position must all be known before a pattern is followed there."""
        self._spellings = [morpheme.spellings for morpheme in morphemes]
        self._spellings.append(())
        self._boundaries = boundaries(morphemes)
        self._edges = edges
        self._stops: dict[tuple[Node, int], list[Stop]] = {}
        self._ways: dict[tuple[Node, int], list[Way]] = {}

    def _marked(self, node: Node, position: int) -> list[Node]:
        nodes = [node]
        for each in nodes:
            if each.markers:
                nodes += each.after_markers(self._boundaries[position])
        return nodes

    def start(self, root: Node, position: int) -> tuple[list[Way], list[Node]]:
        """The ways of the patterns that open with a word, and the nodes after the variable that opens the others."""
        stops: list[Stop] = []
        opened = []
        for node in self._marked(root, position):
            self._read(node, position, 0.0, stops, True)
            if node.junction:
                opened.append(node.junction.opened())
        return self.ways(stops, 0) if stops else [], opened

    def reads_on(self, node: Node, position: int, words: int) -> bool:
        """Whether a pattern spells out at least so many morphemes from here."""
        if not words:
            return any(each.junction or self.reads_on(each, position, 1) for each in self._marked(node, position))
        return any(
            self.reads_on(after, position + 1, words - 1)
            for each in self._marked(node, position)
            for spelling in self._spellings[position]
            if spelling[:1] in each.characters
            for after in each.after_word(spelling)
        )

    def stops(self, node: Node, position: int) -> list[Stop]:
        stops = self._stops.get((node, position))
        if stops is None:
            stops = self._stops[node, position] = []
            self._walk(node, position, 0.0, stops)
        return stops

    def _walk(self, node: Node, position: int, cost: float, stops: list[Stop]) -> None:
        if junction := node.junction:
            followers = []
            if sieve := junction.following:
                for edge in self._edges[position]:
                    if lanes := sieve.accepting(edge.mask):
                        followers.append((edge, lanes))
            if followers or junction.final_lanes:
                stops.append((junction, position, cost, followers))
        if node.markers:
            for after in node.after_markers(self._boundaries[position]):
                self._walk(after, position, cost, stops)
        if node.characters:
            self._read(node, position, cost, stops, True)

    def _read(self, node: Node, position: int, cost: float, stops: list[Stop], may_pass: bool) -> None:
        """A literal may pass over one morpheme that has the empty spelling."""
        for spelling in self._spellings[position]:
            if not spelling:
                if may_pass:
                    self._read(node, position + 1, cost - LITERAL_BONUS, stops, False)
            elif spelling[0] in node.characters:
                for after in node.after_word(spelling):
                    self._walk(after, position + 1, cost - LITERAL_BONUS, stops)

    def ways(self, stops: list[Stop], first: int) -> list[Way]:
        """Every way to finish patterns from the stops. `first` holds the features of a child yet to be tested."""
        ways: list[Way] = []
        for junction, position, so_far, followers in stops:
            alive = junction.first.accepting(first)
            if not alive:
                continue
            if lanes := alive & junction.final_lanes:
                for pattern in junction.exits(lanes)[1]:
                    ways.append((pattern, position, (), so_far))
            for edge, suited in followers:
                if lanes := alive & suited:
                    for node in junction.exits(lanes)[0]:
                        for pattern, end, rest, cost in self._from(node, edge.end):
                            ways.append((pattern, end, (edge, *rest), so_far + edge.cost + cost))
        return ways

    def _from(self, node: Node, position: int) -> list[Way]:
        ways = self._ways.get((node, position))
        if ways is None:
            stops: list[Stop] = []
            self._walk(node, position, 0.0, stops)
            ways = self._ways[node, position] = self.ways(stops, 0) if stops else []
        return ways
