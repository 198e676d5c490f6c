"""The ways in which the trie's patterns fit a sentence's morphemes and the edges found so far."""

from collections.abc import Sequence

from ..analyse.morpheme import Morpheme
from ..knowledge.pattern import LITERAL_BONUS, Pattern
from .edge import Edge
from .trie import Junction, Node, boundary


class Way:
    """A finished pattern, where it ends, the children on the way, and their cost."""

    __slots__ = ("pattern", "end", "children", "cost")

    def __init__(self, pattern: Pattern, end: int, children: tuple[Edge, ...], cost: float) -> None:
        self.pattern, self.end, self.children, self.cost = pattern, end, children, cost


class Stop:
    """A junction that words and markers lead to, their cost, and the next edges with the lanes that each suits."""

    __slots__ = ("junction", "position", "cost", "edges", "lanes")

    def __init__(self, junction: Junction, position: int, cost: float, edges: list[Edge], lanes: list[int]) -> None:
        self.junction, self.position, self.cost, self.edges, self.lanes = junction, position, cost, edges, lanes


def boundaries(morphemes: Sequence[Morpheme]) -> list[str]:
    found, left, pause = [], "start", False
    for morpheme in morphemes:
        found.append(boundary(left, morpheme.pos, pause))
        left, pause = morpheme.pos, morpheme.pause
    found.append(boundary(left, "end", pause))
    return found


class Matcher:
    def __init__(self, morphemes: Sequence[Morpheme], edges: list[list[Edge]]) -> None:
        """`edges` are by their start. Those at a position must all be known before a pattern is followed there."""
        self._spellings = [[tuple(spelling) for spelling in morpheme.spellings] for morpheme in morphemes]
        self._spellings.append([])
        self._boundaries = boundaries(morphemes)
        self._edges = edges
        self._stops: list[dict[Node, list[Stop]]] = [{} for _ in edges]
        self._ways: list[dict[Node, list[Way]]] = [{} for _ in edges]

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
        return self.ways(stops, 0), opened

    def reads_on(self, node: Node, position: int, words: int) -> bool:
        """Whether a pattern spells out at least so many morphemes from here."""
        if not words:
            return any(each.junction or self.reads_on(each, position, 1) for each in self._marked(node, position))
        for each in self._marked(node, position):
            for spelling in self._spellings[position]:
                if spelling and (after := each.after_word(spelling)) and self.reads_on(after, position + 1, words - 1):
                    return True
        return False

    def stops(self, node: Node, position: int) -> list[Stop]:
        stops = self._stops[position].get(node)
        if stops is None:
            stops = self._stops[position][node] = []
            self._walk(node, position, 0.0, stops)
        return stops

    def _walk(self, node: Node, position: int, cost: float, stops: list[Stop]) -> None:
        if junction := node.junction:
            edges, lanes = [], []
            if sieve := junction.following:
                for edge in self._edges[position]:
                    if suited := sieve.accepting(edge.mask):
                        edges.append(edge)
                        lanes.append(suited)
            if edges or junction.final_lanes:
                stops.append(Stop(junction, position, cost, edges, lanes))
        if node.markers:
            for after in node.after_markers(self._boundaries[position]):
                self._walk(after, position, cost, stops)
        if node.branches:
            self._read(node, position, cost, stops, True)

    def _read(self, node: Node, position: int, cost: float, stops: list[Stop], may_pass: bool) -> None:
        """A literal may pass over one morpheme that has the empty spelling."""
        for spelling in self._spellings[position]:
            if not spelling:
                if may_pass:
                    self._read(node, position + 1, cost - LITERAL_BONUS, stops, False)
            elif after := node.after_word(spelling):
                self._walk(after, position + 1, cost - LITERAL_BONUS, stops)

    def ways(self, stops: list[Stop], first: int) -> list[Way]:
        """Every way to finish patterns from the stops. `first` holds the features of a child yet to be tested."""
        ways: list[Way] = []
        for stop in stops:
            junction = stop.junction
            alive = junction.first.accepting(first)
            if not alive:
                continue
            if lanes := alive & junction.final_lanes:
                for pattern in junction.finished(lanes):
                    ways.append(Way(pattern, stop.position, (), stop.cost))
            for index, edge in enumerate(stop.edges):
                if lanes := alive & stop.lanes[index]:
                    for node in junction.exits(lanes):
                        for way in self._from(node, edge.end):
                            cost = stop.cost + edge.cost + way.cost
                            ways.append(Way(way.pattern, way.end, (edge,) + way.children, cost))
        return ways

    def _from(self, node: Node, position: int) -> list[Way]:
        ways = self._ways[position].get(node)
        if ways is None:
            stops: list[Stop] = []
            self._walk(node, position, 0.0, stops)
            ways = self._ways[position][node] = self.ways(stops, 0)
        return ways
