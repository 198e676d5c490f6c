"""The ways in which the trie's patterns fit a sentence's morphemes and the edges found so far."""

from collections.abc import Sequence
from typing import Final

from ..analyse.morpheme import Morpheme
from ..knowledge.pattern import LITERAL_BONUS, Pattern
from .edge import Edge
from .trie import Boundary, Group, Junction, Node, initial_of


class Way:
    """A finished pattern, where it ends, the children on the way, and their cost."""

    __slots__ = ("pattern", "end", "children", "cost")

    def __init__(self, pattern: Pattern, end: int, children: tuple[Edge, ...], cost: float) -> None:
        self.pattern, self.end, self.children, self.cost = pattern, end, children, cost


_NO_WAYS: Final[list[Way]] = []


class Stop:
    """A junction that words and markers lead to, their cost, and the ways of its groups that have been tried."""

    __slots__ = ("junction", "position", "cost", "ways")

    def __init__(self, junction: Junction, position: int, cost: float) -> None:
        self.junction, self.position, self.cost = junction, position, cost
        self.ways: dict[Group, list[Way]] = {}


class Sequel:
    """The stops after an opening variable that ends at one position, and the ways for each mask that has filled it."""

    __slots__ = ("stops", "ways")

    def __init__(self) -> None:
        self.stops: list[Stop] = []
        self.ways: dict[bytes, list[Way]] = {}


def boundaries(morphemes: Sequence[Morpheme]) -> list[Boundary]:
    found, left, pause = [], "start", False
    for morpheme in morphemes:
        found.append((left, morpheme.pos, pause))
        left, pause = morpheme.pos, morpheme.pause
    found.append((left, "end", pause))
    return found


def _initials(spellings: tuple[str, ...]) -> int:
    """Those of a morpheme. One that can be passed over has them all."""
    initials = 0
    for spelling in spellings:
        initials |= initial_of(spelling) if spelling else -1
    return initials


class Matcher:
    def __init__(self, morphemes: Sequence[Morpheme], edges: list[list[Edge]]) -> None:
        """`edges` are by their start. Those at a position must all be known before a pattern is followed there."""
        self._spellings = [morpheme.spellings for morpheme in morphemes]
        self._spellings.append(())
        self._initials = [_initials(spellings) for spellings in self._spellings]
        self._boundaries: Sequence[object] = boundaries(morphemes)
        self._edges = edges
        self._sequels: list[dict[Node, Sequel]] = [{} for _ in edges]
        self._ways: list[dict[Node, list[Way]]] = [{} for _ in edges]

    def _marked(self, node: Node, position: int) -> list[Node]:
        nodes = [node]
        for each in nodes:
            if each.has_markers:
                nodes += each.after_markers(self._boundaries[position])
        return nodes

    def start(self, root: Node, position: int) -> tuple[list[Way], list[Node]]:
        """The ways of the patterns that open with a word, and the nodes after the variable that opens the others."""
        stops: list[Stop] = []
        opened = []
        for node in self._marked(root, position):
            self._read(node, position, 0.0, stops)
            if node.has_junction:
                opened.append(node.opened())
        return self._all_ways(stops), opened

    def reads_on(self, node: Node, position: int, words: int) -> bool:
        """Whether a pattern spells out at least so many morphemes from here."""
        for each in self._marked(node, position):
            if not words and each.has_junction:
                return True
            for spelling in self._spellings[position]:
                after = each.after_word(spelling) if spelling else None
                if after and self.reads_on(after, position + 1, max(words - 1, 0)):
                    return True
        return False

    def sequel(self, node: Node, position: int) -> Sequel:
        sequel = self._sequels[position].get(node)
        if sequel is None:
            sequel = self._sequels[position][node] = Sequel()
            self._walk(node, position, 0.0, sequel.stops)
        return sequel

    def _walk(self, node: Node, position: int, cost: float, stops: list[Stop]) -> None:
        if node.has_junction:
            stops.append(Stop(node.junction, position, cost))
        if node.has_markers:
            for after in node.after_markers(self._boundaries[position]):
                self._walk(after, position, cost, stops)
        self._read(node, position, cost, stops)

    def _read(self, node: Node, position: int, cost: float, stops: list[Stop]) -> None:
        """A literal may pass over morphemes that have the empty spelling."""
        if not node.initials & self._initials[position]:
            return
        for spelling in self._spellings[position]:
            if not spelling:
                self._read(node, position + 1, cost - LITERAL_BONUS, stops)
            elif after := node.after_word(spelling):
                self._walk(after, position + 1, cost - LITERAL_BONUS, stops)

    def ways(self, sequel: Sequel, first: Edge) -> list[Way]:
        """Every way to finish a pattern whose opening variable takes the edge."""
        signature, octets = first.signature, first.octets
        found = sequel.ways.get(octets)
        if found is not None:
            return found
        found = sequel.ways[octets] = []
        for stop in sequel.stops:
            for group in stop.junction.suited_to(first.structure):
                if (group.signature & signature or not group.signature) and group.first.accepts(octets):
                    ways = stop.ways.get(group)
                    if ways is None:
                        ways = stop.ways[group] = []
                        self._add_ways(stop, group, ways)
                    if ways:
                        found.extend(ways)
        return found

    def _all_ways(self, stops: list[Stop]) -> list[Way]:
        ways: list[Way] = []
        for stop in stops:
            for group in stop.junction.groups:
                self._add_ways(stop, group, ways)
        return ways

    def _add_ways(self, stop: Stop, group: Group, ways: list[Way]) -> None:
        for pattern in group.finished:
            ways.append(Way(pattern, stop.position, (), stop.cost))
        if group.variables:
            for edge in self._edges[stop.position]:
                for variable in group.variables:
                    if variable.constraint.accepts(edge.octets):
                        for way in self._from(variable.node, edge.end):
                            cost = stop.cost + edge.cost + way.cost
                            ways.append(Way(way.pattern, way.end, (edge,) + way.children, cost))

    def _from(self, node: Node, position: int) -> list[Way]:
        if not (node.has_junction or node.has_markers or node.initials & self._initials[position]):
            return _NO_WAYS
        ways = self._ways[position].get(node)
        if ways is None:
            stops: list[Stop] = []
            self._walk(node, position, 0.0, stops)
            ways = self._ways[position][node] = self._all_ways(stops)
        return ways
