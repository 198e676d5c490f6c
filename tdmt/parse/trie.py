"""A trie of patterns that is built only where input leads.

Most patterns open with a variable, and a constituent suits hundreds of them. So the words after that variable are
read first, once for all that end before them, and its constraint is tested only where a pattern gets through.
"""

from typing import Final, cast

from ..knowledge.features import Constraint
from ..knowledge.pattern import Pattern
from ..knowledge.source import END
from .sieve import Sieve, indices

Item = tuple[Pattern, int, int, Constraint]
"""A pattern, the position of its last symbol, how many of its characters are unread, and a constraint to test."""
ANYTHING: Final = Constraint([])
MOST_NODES: Final = 3_500
"""Past this the trie starts afresh, so that memory does not grow with the input. A far larger grammar gets more."""
_MOST_REMEMBERED: Final = 2000


def boundary(left: str, right: str, pause: bool) -> str:
    """A position by the parts of speech on either side of it, and by whether a comma stands there."""
    return f"{left} {right} {',' * pause}"


def matches(marker: tuple[str, str], boundary: str) -> bool:
    left, right, comma = boundary.split(" ")
    if marker[0] == "pause":
        return bool(comma)
    return marker[0] in ("*", left) and marker[1] in ("*", right)


class Trie:
    """Alternatives that come together again lead to one node."""

    def __init__(self, items: list[Item]) -> None:
        self.most_nodes = max(MOST_NODES, len(items) // 8)
        self._items = items
        self._nodes: dict[tuple[Item, ...], Node] = {}
        self._sieves: dict[tuple[tuple[Constraint, ...], int], Sieve] = {}
        self._root: Node | None = None

    @property
    def root(self) -> "Node":
        root = self._root
        if root is None or len(self._nodes) > self.most_nodes:
            self._nodes, self._sieves = {}, {}
            root = self._root = self.node(self._items)
        return root

    def node(self, items: list[Item]) -> "Node":
        key = tuple(dict.fromkeys(items) if len(items) > 1 else items)
        return self._nodes.get(key) or self._nodes.setdefault(key, Node(key, self))

    def sieve(self, constraints: tuple[Constraint, ...], width: int) -> Sieve:
        key = constraints, width
        return self._sieves.get(key) or self._sieves.setdefault(key, Sieve(constraints, width))


class Branch:
    """The patterns that have read the same characters, which may end inside a morpheme."""

    __slots__ = ("items", "branches", "node")

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.branches: dict[str, Branch] | None = None
        self.node: Node | None = None


def _branches(items: tuple[Item, ...]) -> dict[str, Branch]:
    """By the next character that they spell."""
    branches: dict[str, Branch] = {}
    for pattern, position, rest, first in items:
        if rest:
            _add(branches, cast(str, pattern.symbols[position])[-rest], (pattern, position, rest - 1, first))
            continue
        for after in pattern.following[position]:
            if after != END and isinstance(literal := pattern.symbols[after], str):
                _add(branches, literal[0], (pattern, after, len(literal) - 1, first))
    return branches


def _add(branches: dict[str, Branch], character: str, item: Item) -> None:
    (branches.get(character) or branches.setdefault(character, Branch())).items.append(item)


class Node:
    """The patterns that have read the same morphemes and variables."""

    __slots__ = ("branches", "markers", "junction", "_trie", "_marked")

    def __init__(self, items: tuple[Item, ...], trie: Trie) -> None:
        self.branches = _branches(items)
        self.markers: dict[tuple[str, str], list[Item]] = {}
        variables: dict[tuple[Constraint, Constraint], list[Item]] = {}
        finals: list[tuple[Constraint, Pattern]] = []
        for pattern, position, rest, first in items:
            if rest:
                continue
            for after in pattern.following[position]:
                symbol = pattern.symbols[after]
                if after == END:
                    finals.append((first, pattern))
                elif isinstance(symbol, Constraint):
                    variables.setdefault((first, symbol), []).append((pattern, after, 0, ANYTHING))
                elif not isinstance(symbol, str):
                    self.markers.setdefault(symbol, []).append((pattern, after, 0, first))
        self.junction = Junction(variables, finals, trie) if variables or finals else None
        self._trie = trie
        self._marked: dict[str, list[Node]] = {}

    def after_markers(self, boundary: str) -> list["Node"]:
        nodes = self._marked.get(boundary)
        if nodes is None:
            nodes = [self._trie.node(items) for marker, items in self.markers.items() if matches(marker, boundary)]
            self._marked[boundary] = nodes
        return nodes

    def after_word(self, characters: tuple[str, ...]) -> "Node | None":
        branch = self.branches.get(characters[0])
        if branch is None:
            return None
        for index in range(1, len(characters)):
            if branch.branches is None:
                branch.branches = _branches(tuple(branch.items))
            branch = branch.branches.get(characters[index])
            if branch is None:
                return None
        if branch.node is None:
            branch.node = self._trie.node(branch.items)
        return branch.node


class Junction:
    """The patterns that go on from a node with a variable, or end there. Each has a lane in two sieves."""

    __slots__ = ("first", "following", "final_lanes", "_finals", "_variables", "_width", "_trie", "_exits", "_opened")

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
        self._finals = [pattern for _, pattern in finals]
        self.final_lanes = (1 << len(finals) * self._width) - 1 << len(variables) * self._width
        self._variables, self._trie = list(variables.items()), trie
        self._exits: dict[int, list[Node]] = {}
        self._opened: Node | None = None

    def exits(self, lanes: int) -> list[Node]:
        """The nodes after the variables of these lanes."""
        found = self._exits.get(lanes)
        if found is None:
            if len(self._exits) > _MOST_REMEMBERED:
                self._exits = {}
            found = [self._trie.node(self._variables[index][1]) for index in indices(lanes, self._width)]
            self._exits[lanes] = found
        return found

    def finished(self, lanes: int) -> list[Pattern]:
        """The patterns that end in these lanes."""
        return [self._finals[index - len(self._variables)] for index in indices(lanes, self._width)]

    def opened(self) -> Node:
        """The node after any variable, with that variable's constraint left to test."""
        if self._opened is None:
            self._opened = self._trie.node(
                [
                    (pattern, position, 0, constraint)
                    for (_, constraint), items in self._variables
                    for pattern, position, _, _ in items
                ]
            )
        return self._opened
