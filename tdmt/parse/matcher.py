"""The ways in which the trie's patterns fit a sentence's morphemes and the edges found so far."""

from collections.abc import Sequence

from ..analyse.morpheme import Morpheme
from ..knowledge.pattern import LITERAL_BONUS, Pattern
from .edge import Edge
from .trie import Arcs, Boundary, Junction, Node

Way = tuple[Pattern, int, tuple[Edge, ...], float]
"""A finished pattern, where it ends, the children on the way, and their cost."""


def boundaries(morphemes: Sequence[Morpheme]) -> list[Boundary]:
    found, left, pause = [], "start", False
    for morpheme in morphemes:
        found.append((left, morpheme.pos, pause))
        left, pause = morpheme.pos, morpheme.pause
    found.append((left, "end", pause))
    return found


class Stop:
    """A junction that words and markers have led to."""

    __slots__ = ("junction", "position", "cost", "followers")

    def __init__(self, junction: Junction, position: int, cost: float) -> None:
        self.junction, self.position, self.cost = junction, position, cost
        self.followers: list[tuple[Edge, int]] | None = None
        """The edges that start here, each with the lanes that take it."""


class Matcher:
    def __init__(self, morphemes: Sequence[Morpheme], edges: list[list[Edge]]) -> None:
        """`edges` are by their start. Those at a position must all be known before a pattern is followed there."""
        self._spellings = [morpheme.spellings for morpheme in morphemes]
        self._spellings.append(())
        self._boundaries = boundaries(morphemes)
        self._edges = edges
        self._stops: list[dict[Node, list[Stop]]] = [{} for _ in edges]
        self._ways: list[dict[Node, list[Way]]] = [{} for _ in edges]

    def _marked(self, node: Node, position: int) -> list[Arcs]:
        found = [node.arcs()]
        for arcs in found:
            if arcs.markers:
                for after in arcs.marked(self._boundaries[position]):
                    found.append(after.arcs())
        return found

    def openers(self, root: Node, position: int) -> list[Node]:
        """The nodes after the first variable of the patterns that may start at a position."""
        return [arcs.opened() for arcs in self._marked(root, position) if arcs.is_junction]

    def after_word(self, node: Node, position: int, marked: bool = False) -> list[Stop]:
        """The stops of the patterns that go on with a word, or if `marked` with markers and then a word."""
        stops: list[Stop] = []
        for arcs in self._marked(node, position) if marked else [node.arcs()]:
            self._read(arcs, position, 0.0, stops, True)
        return stops

    def stops(self, node: Node, position: int) -> list[Stop]:
        stops = self._stops[position].get(node)
        if stops is None:
            stops = self._stops[position][node] = []
            self._walk(node.arcs(), position, 0.0, stops)
        return stops

    def _walk(self, arcs: Arcs, position: int, cost: float, stops: list[Stop]) -> None:
        if arcs.is_junction:
            stops.append(Stop(arcs.junction(), position, cost))
        if arcs.markers:
            for node in arcs.marked(self._boundaries[position]):
                self._walk(node.arcs(), position, cost, stops)
        if arcs.characters:
            self._read(arcs, position, cost, stops, True)

    def _read(self, arcs: Arcs, position: int, cost: float, stops: list[Stop], may_pass: bool) -> None:
        """A literal may pass over one morpheme that has the empty spelling."""
        for spelling in self._spellings[position]:
            if not spelling:
                if may_pass:
                    self._read(arcs, position + 1, cost - LITERAL_BONUS, stops, False)
            elif spelling[0] in arcs.characters and (after := arcs.after(spelling)) is not None:
                self._walk(after, position + 1, cost - LITERAL_BONUS, stops)

    def ways(self, stops: list[Stop], first: int) -> list[Way]:
        """Every way to finish patterns from the stops. `first` holds the features of a child that is yet to be tested."""
        ways: list[Way] = []
        for stop in stops:
            junction = stop.junction
            if junction.nodes and stop.followers is None:
                stop.followers = [
                    (edge, lanes)
                    for edge in self._edges[stop.position]
                    if (lanes := junction.following.accepting(edge.mask))
                ]
            if not (stop.followers or junction.finals):
                continue
            alive = junction.first.accepting(first)
            if not alive:
                continue
            if junction.finals:
                for pattern in junction.finished(alive):
                    ways.append((pattern, stop.position, (), stop.cost))
            if stop.followers:
                for edge, lanes in stop.followers:
                    if lanes := lanes & alive:
                        for node in junction.onward(lanes):
                            for pattern, end, rest, cost in self._from(node, edge.end):
                                ways.append((pattern, end, (edge, *rest), stop.cost + edge.cost + cost))
        return ways

    def _from(self, node: Node, position: int) -> list[Way]:
        ways = self._ways[position].get(node)
        if ways is None:
            stops: list[Stop] = []
            self._walk(node.arcs(), position, 0.0, stops)
            ways = self._ways[position][node] = self.ways(stops, 0) if stops else []
        return ways
