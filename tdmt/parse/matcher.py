"""The ways in which the trie's patterns fit a sentence's morphemes and the edges found so far."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from ..analyse.morpheme import Morpheme
from ..knowledge.pattern import LITERAL_BONUS
from .boundary import Boundary, boundaries
from .costs import Rule, Rules
from .edge import Edge
from .trie import Group, Junction, Node, Trie, initial_of


@mypyc_attr(acyclic=True)
class Way:
    """A finished pattern, where it ends, the children on the way, and their cost."""

    __slots__ = ("rule", "end", "children", "cost")

    def __init__(self, rule: Rule, end: int, children: tuple[Edge, ...], cost: float) -> None:
        self.rule, self.end, self.children, self.cost = rule, end, children, cost


_NO_WAYS: Final[list[Way]] = []


@mypyc_attr(acyclic=True)
class Stop:
    """A junction that words and markers lead to, their cost, and the ways of its groups that have been tried."""

    __slots__ = ("junction", "position", "cost", "ways")

    def __init__(self, junction: Junction, position: int, cost: float) -> None:
        self.junction, self.position, self.cost = junction, position, cost
        self.ways: dict[Group, list[Way]] | None = None


@mypyc_attr(acyclic=True)
class _Filling:
    """An edge that has filled an opening variable, and the ways for all edges with its features."""

    __slots__ = ("edge", "ways", "earlier")

    def __init__(self, edge: Edge, ways: list[Way], earlier: "_Filling | None") -> None:
        self.edge, self.ways, self.earlier = edge, ways, earlier


@mypyc_attr(acyclic=True)
class Sequel:
    """The stops after an opening variable that ends at one position."""

    __slots__ = ("node", "stops", "latest")

    def __init__(self, node: Node) -> None:
        self.node = node
        self.stops: list[Stop] = []
        self.latest: _Filling | None = None


@mypyc_attr(acyclic=True)
class _Position:
    """What may be read before a morpheme or at the end, and what has been followed from there."""

    __slots__ = ("spellings", "initials", "boundary", "edges", "sequels", "ways")

    def __init__(self, spellings: tuple[str, ...], boundary: Boundary, edges: list[Edge]) -> None:
        self.spellings, self.boundary, self.edges = spellings, boundary, edges
        self.initials = 0
        """A morpheme that can be passed over has them all."""
        for spelling in spellings:
            self.initials |= initial_of(spelling) if spelling else -1
        self.sequels: list[Sequel] = []
        self.ways: dict[Node, list[Way]] = {}


class Matcher:
    def __init__(self, morphemes: Sequence[Morpheme], edges: list[list[Edge]], trie: Trie, rules: Rules) -> None:
        """`edges` are by their start. Those at a position must all be known before a pattern is followed there."""
        self._trie, self._rules, self._root = trie, rules, trie.root
        self._positions = [
            _Position(morphemes[at].spellings if at < len(morphemes) else (), boundary, edges[at])
            for at, boundary in enumerate(boundaries(morphemes))
        ]

    def _marked(self, node: Node, position: int, trie: Trie) -> list[Node]:
        nodes = [node]
        for each in nodes:
            if each.has_markers:
                nodes.extend(each.after_markers(self._positions[position].boundary, trie))
        return nodes

    def start(self, position: int) -> tuple[list[Way], list[Node]]:
        """The ways of the patterns that open with a word, and the nodes after the variable that opens the others."""
        stops: list[Stop] = []
        opened = []
        for node in self._marked(self._root, position, self._trie):
            self._read(node, position, 0.0, stops)
            if node.has_junction:
                opened.append(node.opened(self._trie))
        return self._all_ways(stops), opened

    def reads_on(self, trie: Trie, node: Node, position: int, words: int) -> bool:
        """Whether a pattern of another trie spells out at least so many morphemes from here."""
        for each in self._marked(node, position, trie):
            if not words and each.has_junction:
                return True
            for spelling in self._positions[position].spellings:
                after = each.after_word(spelling, trie) if spelling else None
                if after is not None and self.reads_on(trie, after, position + 1, max(words - 1, 0)):
                    return True
        return False

    def sequel(self, node: Node, position: int) -> Sequel:
        sequels = self._positions[position].sequels
        for sequel in sequels:
            if sequel.node is node:
                return sequel
        sequel = Sequel(node)
        sequels.append(sequel)
        self._walk(node, position, 0.0, sequel.stops)
        return sequel

    def _walk(self, node: Node, position: int, cost: float, stops: list[Stop]) -> None:
        if node.has_junction:
            stops.append(Stop(node.junction(self._trie), position, cost))
        if node.has_markers:
            for after in node.after_markers(self._positions[position].boundary, self._trie):
                self._walk(after, position, cost, stops)
        self._read(node, position, cost, stops)

    def _read(self, node: Node, position: int, cost: float, stops: list[Stop]) -> None:
        """A literal may pass over morphemes that have the empty spelling."""
        here = self._positions[position]
        if not node.initials & here.initials:
            return
        for spelling in here.spellings:
            if not spelling:
                self._read(node, position + 1, cost - LITERAL_BONUS, stops)
            elif (after := node.after_word(spelling, self._trie)) is not None:
                self._walk(after, position + 1, cost - LITERAL_BONUS, stops)

    def ways(self, sequel: Sequel, first: Edge) -> list[Way]:
        """Every way to finish a pattern whose opening variable takes the edge."""
        structure, traits, filling = first.structure, first.traits, sequel.latest
        while filling is not None:
            if filling.edge.equals(structure, traits):
                return filling.ways
            filling = filling.earlier
        found, signature = _NO_WAYS, traits.signature
        for stop in sequel.stops:
            for group in stop.junction.suited_to(structure):
                may_accept = group.signature & signature or not group.signature
                if may_accept and group.first.accepts(first) and (ways := self._ways_of(stop, group)):
                    found = found + ways if found else ways
        sequel.latest = _Filling(first, found, sequel.latest)
        return found

    def _ways_of(self, stop: Stop, group: Group) -> list[Way]:
        known = stop.ways
        if known is None:
            known = stop.ways = {}
        ways = known.get(group)
        if ways is None:
            ways = known[group] = self._with_ways(_NO_WAYS, stop, group)
        return ways

    def _all_ways(self, stops: list[Stop]) -> list[Way]:
        ways = _NO_WAYS
        for stop in stops:
            for group in stop.junction.groups:
                ways = self._with_ways(ways, stop, group)
        return ways

    def _with_ways(self, ways: list[Way], stop: Stop, group: Group) -> list[Way]:
        """Add those of a group. Most have none, so a list is made only for the first."""
        rules = group.rules
        if rules is None:
            rules = group.rules = tuple([self._rules.of(pattern) for pattern in group.finished])
        for rule in rules:
            ways = _with(ways, Way(rule, stop.position, (), stop.cost))
        if group.variables:
            for edge in self._positions[stop.position].edges:
                signature = edge.traits.signature
                for variable in group.variables:
                    if (variable.signature & signature or not variable.signature) and variable.constraint.accepts(edge):
                        for way in self._from(variable.node(self._trie), edge.end):
                            children = (edge,) + way.children if way.children else (edge,)
                            ways = _with(ways, Way(way.rule, way.end, children, stop.cost + edge.cost + way.cost))
        return ways

    def _from(self, node: Node, position: int) -> list[Way]:
        here = self._positions[position]
        if not (node.has_junction or node.has_markers or node.initials & here.initials):
            return _NO_WAYS
        ways = here.ways.get(node)
        if ways is None:
            stops: list[Stop] = []
            self._walk(node, position, 0.0, stops)
            ways = here.ways[node] = self._all_ways(stops)
        return ways


def _with(ways: list[Way], way: Way) -> list[Way]:
    if ways is _NO_WAYS:
        return [way]
    ways.append(way)
    return ways
