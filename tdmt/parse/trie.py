"""A trie of patterns that is built only where input leads.

Most patterns open with a variable, and a constituent suits hundreds of them. So the words after that variable are
read first, once for all that end before them, and its constraint is tested only where a pattern gets through.
"""

from collections.abc import Iterable
from typing import Any

from ..knowledge.features import Constraint
from ..knowledge.pattern import Pattern
from ..knowledge.source import END
from .sieve import Sieve, indices

Boundary = tuple[str, str, bool]
"""The parts of speech on either side of a position, and whether a comma stands there."""
Item = tuple[Pattern, int, str, Constraint]
"""A pattern, the position of its last symbol, that symbol's unread characters, and the constraint still to test."""
ANYTHING = Constraint([])


def matches(marker: tuple[str, str], boundary: Boundary) -> bool:
    left, right, pause = boundary
    if marker[0] == "pause":
        return pause
    return marker[0] in ("*", left) and marker[1] in ("*", right)


class Junction:
    """The patterns that end at a node or go on with a variable, each in a lane of two sieves."""

    __slots__ = ("first", "following", "width", "nodes", "finals")

    def __init__(
        self, variables: dict[tuple[Constraint, Constraint], "Node"], finals: list[tuple[Constraint, Pattern]]
    ) -> None:
        firsts = [first for first, _ in variables] + [first for first, _ in finals]
        following = [constraint for _, constraint in variables]
        self.width = 1 + max([len(constraint.tests) for constraint in firsts + following])
        self.first = Sieve(firsts, self.width)
        self.following = Sieve(following, self.width)
        self.nodes = list(variables.values())
        """Where the lower lanes lead."""
        self.finals = [pattern for _, pattern in finals]
        """The patterns of the upper lanes."""

    def onward(self, lanes: int) -> list["Node"]:
        return [self.nodes[index] for index in indices(lanes, self.width)]

    def finished(self, lanes: int) -> list[Pattern]:
        return [self.finals[index] for index in indices(lanes >> len(self.nodes) * self.width, self.width)]


class Arcs:
    """All that leaves a node."""

    __slots__ = ("characters", "markers", "is_junction", "_variables", "_finals", "_junction", "_opened", "_marked")

    def __init__(self, items: Iterable[Item]) -> None:
        self.characters: dict[str, Node] = {}
        self.markers: dict[tuple[str, str], Node] = {}
        self._variables: dict[tuple[Constraint, Constraint], Node] = {}
        self._finals: list[tuple[Constraint, Pattern]] = []
        self._junction: Junction | None = None
        self._opened: Node | None = None
        self._marked: dict[Boundary, list[Node]] = {}
        for pattern, position, rest, first in dict.fromkeys(items):
            if rest:
                _lead(self.characters, rest[0], (pattern, position, rest[1:], first))
                continue
            for after in pattern.following[position]:
                symbol = pattern.symbols[after]
                if after == END:
                    self._finals.append((first, pattern))
                elif isinstance(symbol, str):
                    _lead(self.characters, symbol[0], (pattern, after, symbol[1:], first))
                elif isinstance(symbol, Constraint):
                    _lead(self._variables, (first, symbol), (pattern, after, "", ANYTHING))
                else:
                    _lead(self.markers, symbol, (pattern, after, "", first))
        self.is_junction = bool(self._variables or self._finals)

    def junction(self) -> Junction:
        if self._junction is None:
            self._junction = Junction(self._variables, self._finals)
        return self._junction

    def opened(self) -> "Node":
        """The node after any variable, with that variable's constraint left to test."""
        if self._opened is None:
            self._opened = Node(
                [
                    (pattern, position, "", constraint)
                    for (_, constraint), node in self._variables.items()
                    for pattern, position, _, _ in node.items
                ]
            )
        return self._opened

    def marked(self, boundary: Boundary) -> list["Node"]:
        """The nodes after the markers that hold at a boundary."""
        nodes = self._marked.get(boundary)
        if nodes is None:
            nodes = self._marked[boundary] = [
                node for marker, node in self.markers.items() if matches(marker, boundary)
            ]
        return nodes

    def after(self, spelling: str) -> "Arcs | None":
        arcs = self
        for character in spelling:
            node = arcs.characters.get(character)
            if node is None:
                return None
            arcs = node.arcs()
        return arcs


class Node:
    __slots__ = ("items", "_arcs")

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self._arcs: Arcs | None = None

    def arcs(self) -> Arcs:
        if self._arcs is None:
            self._arcs = Arcs(self.items)
        return self._arcs


def _lead(arcs: dict[Any, Node], label: object, item: Item) -> None:
    node = arcs.get(label)
    if node is None:
        arcs[label] = Node([item])
    else:
        node.items.append(item)
