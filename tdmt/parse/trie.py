"""A trie of patterns that is built only where input leads.

Most patterns open with a variable, and a constituent suits hundreds of them. So the words after that variable are
read first, once for all that end before them, and its constraint is tested only where a pattern gets through.
"""

from collections.abc import Iterable
from functools import cache

from ..knowledge.features import Constraint
from ..knowledge.pattern import Pattern
from ..knowledge.source import END
from .sieve import Sieve, indices

Boundary = tuple[str, str, bool]
"""The parts of speech on either side of a position, and whether a comma stands there."""
Item = tuple[Pattern, int, int, Constraint]
"""A pattern, the position of its last symbol, how many of its characters are unread, and a constraint to test."""
ANYTHING = Constraint([])
MOST_NODES = 7_500
"""Past this the trie starts afresh, so that memory does not grow with the input."""
_MOST_REMEMBERED = 2000


def matches(marker: tuple[str, str], boundary: Boundary) -> bool:
    left, right, pause = boundary
    if marker[0] == "pause":
        return pause
    return marker[0] in ("*", left) and marker[1] in ("*", right)


class Trie:
    """Alternatives that come together again lead to one node."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._nodes: dict[tuple[Item, ...], Node] = {}
        self._root: Node | None = None
        self.sieve = cache(Sieve)

    @property
    def root(self) -> "Node":
        root = self._root
        if root is None or len(self._nodes) > MOST_NODES:
            self._nodes, self.sieve = {}, cache(Sieve)
            root = self._root = self.node(self._items)
        return root

    def node(self, items: Iterable[Item]) -> "Node":
        key = tuple(dict.fromkeys(items))
        return self._nodes.get(key) or self._nodes.setdefault(key, Node(key, self))


class Node:
    __slots__ = ("characters", "markers", "junction", "_trie", "_known")

    def __init__(self, items: Iterable[Item], trie: Trie) -> None:
        self.characters: dict[str, list[Item]] = {}
        self.markers: dict[tuple[str, str], list[Item]] = {}
        variables: dict[tuple[Constraint, Constraint], list[Item]] = {}
        finals: list[tuple[Constraint, Pattern]] = []
        for pattern, position, rest, first in items:
            if rest:
                character = pattern.literals[position][-rest]
                self.characters.setdefault(character, []).append((pattern, position, rest - 1, first))
                continue
            for after in pattern.following[position]:
                symbol = pattern.symbols[after]
                if after == END:
                    finals.append((first, pattern))
                elif isinstance(symbol, str):
                    self.characters.setdefault(symbol[0], []).append((pattern, after, len(symbol) - 1, first))
                elif isinstance(symbol, Constraint):
                    variables.setdefault((first, symbol), []).append((pattern, after, 0, ANYTHING))
                else:
                    self.markers.setdefault(symbol, []).append((pattern, after, 0, first))
        self.junction = Junction(variables, finals, trie) if variables or finals else None
        self._trie = trie
        self._known: dict[str | Boundary, list[Node]] = {}

    def after_markers(self, boundary: Boundary) -> list["Node"]:
        nodes = self._known.get(boundary)
        if nodes is None:
            nodes = [self._trie.node(items) for marker, items in self.markers.items() if matches(marker, boundary)]
            self._known[boundary] = nodes
        return nodes

    def after_word(self, spelling: str) -> list["Node"]:
        """One node or none. The spelling must start with one of the node's `characters`."""
        nodes = self._known.get(spelling)
        if nodes is None:
            items = self.characters[spelling[0]]
            for character in spelling[1:]:
                items = _after_character(items, character)
            if len(self._known) > _MOST_REMEMBERED:
                self._known = {}
            nodes = self._known[spelling] = [self._trie.node(items)] if items else []
        return nodes


def _after_character(items: list[Item], character: str) -> list[Item]:
    found = []
    for pattern, position, rest, first in items:
        if rest:
            if pattern.literals[position][-rest] == character:
                found.append((pattern, position, rest - 1, first))
            continue
        for after in pattern.following[position]:
            if after != END and (literal := pattern.literals[after])[:1] == character:
                found.append((pattern, after, len(literal) - 1, first))
    return found


class Junction:
    """The patterns that go on from a node with a variable, or end there. Each has a lane in two sieves."""

    __slots__ = ("first", "following", "finals", "final_lanes", "_variables", "_width", "_trie", "_known", "_opened")

    def __init__(
        self,
        variables: dict[tuple[Constraint, Constraint], list[Item]],
        finals: list[tuple[Constraint, Pattern]],
        trie: Trie,
    ) -> None:
        firsts = tuple([first for first, _ in variables] + [first for first, _ in finals])
        following = tuple([constraint for _, constraint in variables])
        self._width = 1 + max([len(constraint.tests) for constraint in firsts + following])
        self.first = trie.sieve(firsts, self._width)
        self.following = trie.sieve(following, self._width) if following else None
        self.finals = [pattern for _, pattern in finals]
        self.final_lanes = -1 << len(variables) * self._width if finals else 0
        self._variables, self._trie = list(variables.items()), trie
        self._known: dict[int, tuple[list[Node], list[Pattern]]] = {}
        self._opened: Node | None = None

    def exits(self, lanes: int) -> tuple[list[Node], list[Pattern]]:
        """The nodes after the variables of these lanes, and the patterns that end in them."""
        found = self._known.get(lanes)
        if found is None:
            found = [], []
            for index in indices(lanes, self._width):
                if index < len(self._variables):
                    found[0].append(self._trie.node(self._variables[index][1]))
                else:
                    found[1].append(self.finals[index - len(self._variables)])
            if len(self._known) > _MOST_REMEMBERED:
                self._known = {}
            self._known[lanes] = found
        return found

    def opened(self) -> Node:
        """The node after any variable, with that variable's constraint left to test."""
        if self._opened is None:
            self._opened = self._trie.node(
                (pattern, position, 0, constraint)
                for (_, constraint), items in self._variables
                for pattern, position, _, _ in items
            )
        return self._opened
