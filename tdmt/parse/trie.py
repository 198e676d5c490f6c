"""A trie of patterns that is built only where input leads.

Most patterns open with a variable, and a constituent suits hundreds of them. So the words after that variable are
read first, once for all that end before them, and its constraint is tested only where a pattern gets through.
"""

import sys
from collections.abc import Sequence
from typing import Final, cast

from ..knowledge.features import Constraint
from ..knowledge.pattern import Pattern
from ..knowledge.source import END

Item = tuple[Pattern, int, int, Constraint]
"""A pattern, the position of its last symbol, how many of its characters are unread, and a constraint to test."""
Boundary = tuple[str, str, bool]
"""A position by the parts of speech on either side of it, and by whether a comma stands there."""
ANYTHING: Final = Constraint([])
MOST_NODES: Final = 25_000
"""Past this the trie starts afresh, so that memory does not grow with the input. A far larger grammar gets more."""
_MANY_LETTERS: Final = 24
"""A node with more reads a word letter by letter, so that words which begin alike share the work."""
_MANY_GROUPS: Final = 8


def matches(marker: tuple[str, str], boundary: Boundary) -> bool:
    left, right, comma = boundary
    return comma if marker[0] == "pause" else marker[0] in ("*", left) and marker[1] in ("*", right)


def initial_of(text: str) -> int:
    """A bit for the first character, which it shares with others."""
    return 1 << ord(text[0]) % 61


class Trie:
    """Alternatives that come together again lead to one node."""

    def __init__(self, starts: list[tuple[Pattern, int]]) -> None:
        """Each pattern is entered after the symbol at a position."""
        self.most_nodes = max(MOST_NODES, len(starts) // 2)
        self._starts = starts
        self._nodes: dict[tuple[object, ...], Node] = {}
        self._root: Node | None = None

    @property
    def root(self) -> "Node":
        root = self._root
        if root is None or len(self._nodes) > self.most_nodes:
            self._nodes = {}
            root = self._root = self.node([(pattern, position, 0, ANYTHING) for pattern, position in self._starts])
        return root

    def node(self, items: list[Item]) -> "Node":
        key: tuple[object, ...] = tuple(dict.fromkeys(items) if len(items) > 1 else items)
        return self._nodes.get(key) or self._nodes.setdefault(key, Node(key, self))


def _spell(item: Item, text: str, found: list[Item]) -> None:
    """Add each place that the item comes to by spelling the text, which may run over several literals."""
    pattern, position, rest, first = item
    if not rest:
        for after in pattern.following[position]:
            literal = pattern.symbols[after]
            if after != END and isinstance(literal, str) and ord(literal[0]) == ord(text[0]):
                _spell((pattern, after, len(literal), first), text, found)
        return
    unread = cast(str, pattern.symbols[position])[-rest:]
    if unread.startswith(text):
        found.append((pattern, position, rest - len(text), first))
    elif text.startswith(unread):
        _spell((pattern, position, 0, first), text[rest:], found)


class Node:
    """The patterns that have read the same morphemes and variables."""

    __slots__ = (
        *("has_markers", "has_junction", "initials", "_items", "_trie", "_letters", "_spellers"),
        *("_after_words", "_markers", "_after_markers", "_junction", "_opened"),
    )

    def __init__(self, items: tuple[object, ...], trie: Trie) -> None:
        """The items are typed as objects because mypyc would copy a tuple wherever it is stored."""
        self._items, self._trie = items, trie
        self.has_markers = self.has_junction = False
        letters, spellers = [], []
        for item in items:
            pattern, position, rest, _ = cast(Item, item)
            if rest:
                letters.append(cast(str, pattern.symbols[position])[-rest])
                spellers.append(item)
                continue
            own = ""
            for after in pattern.following[position]:
                symbol = pattern.symbols[after]
                if after == END or isinstance(symbol, Constraint):
                    self.has_junction = True
                elif not isinstance(symbol, str):
                    self.has_markers = True
                elif symbol[0] not in own:
                    own += symbol[0]
                    spellers.append(item)
            letters.append(own)
        self._letters, self._spellers = sys.intern("".join(letters)), tuple(spellers)
        """Each character that may come next, and the item that spells it."""
        self.initials = 0
        for letter in self._letters:
            self.initials |= initial_of(letter)
        self._after_words: dict[str, Node] | None = None
        self._markers: Sequence[tuple[tuple[str, str], Node]] = ()
        self._after_markers: dict[object, list[Node]] | None = None
        self._junction: Junction | None = None
        self._opened: Node | None = None

    def _onward(self) -> list[Item]:
        """The items after one more symbol, or at the end."""
        onward = []
        for item in self._items:
            pattern, position, rest, first = cast(Item, item)
            for after in () if rest else pattern.following[position]:
                if after == END or not isinstance(pattern.symbols[after], str):
                    onward.append((pattern, after, 0, first))
        return onward

    def after_word(self, spelling: str) -> "Node | None":
        if self._after_words is None:
            self._after_words = {}
        node = self._after_words.get(spelling)
        if node is None:
            if len(spelling) > 1 and len(self._letters) > _MANY_LETTERS:
                node = self.after_word(spelling[0])
                return node and node.after_word(spelling[1:])
            found: list[Item] = []
            at = -1
            while (at := self._letters.find(spelling[0], at + 1)) >= 0:
                _spell(cast(Item, self._spellers[at]), spelling, found)
            if not found:
                return None
            node = self._after_words[sys.intern(spelling)] = self._trie.node(found)
        return node

    def after_markers(self, boundary: object) -> list["Node"]:
        if self._after_markers is None:
            self._markers, self._after_markers = self._read_markers(), {}
        nodes = self._after_markers.get(boundary)
        if nodes is None:
            nodes = self._after_markers[boundary] = [
                node for marker, node in self._markers if matches(marker, cast(Boundary, boundary))
            ]
        return nodes

    def _read_markers(self) -> list[tuple[tuple[str, str], "Node"]]:
        markers: dict[tuple[str, str], list[Item]] = {}
        for item in self._onward():
            marker = item[0].symbols[item[1]]
            if item[1] != END and isinstance(marker, tuple):
                markers.setdefault(marker, []).append(item)
        return [(marker, self._trie.node(items)) for marker, items in markers.items()]

    @property
    def junction(self) -> "Junction":
        if self._junction is None:
            self._junction = Junction(self._onward(), self._trie)
        return self._junction

    def opened(self) -> "Node":
        """The node after any variable, with that variable's constraint left to test."""
        if self._opened is None:
            items = []
            for pattern, position, _, _ in self._onward():
                symbol = pattern.symbols[position]
                if position != END and isinstance(symbol, Constraint):
                    items.append((pattern, position, 0, symbol))
            self._opened = self._trie.node(items)
        return self._opened


class Variable:
    """The patterns that go on from a node with the same constraint."""

    __slots__ = ("constraint", "items", "_trie", "_node")

    def __init__(self, constraint: Constraint, trie: Trie) -> None:
        self.constraint, self._trie = constraint, trie
        self.items: list[Item] = []
        self._node: Node | None = None

    @property
    def node(self) -> Node:
        if self._node is None:
            self._node = self._trie.node(self.items)
        return self._node


class Group:
    """The patterns of a junction that ask the same of their first constituent."""

    __slots__ = ("first", "signature", "finished", "variables")

    def __init__(self, first: Constraint) -> None:
        self.first, self.signature = first, first.signature
        self.finished: list[Pattern] = []
        self.variables: list[Variable] = []


class Junction:
    """The patterns that end at a node, or go on from it with a variable."""

    __slots__ = ("groups", "_needed", "_suited")

    def __init__(self, onward: list[Item], trie: Trie) -> None:
        groups: dict[Constraint, Group] = {}
        variables: dict[object, Variable] = {}
        for pattern, position, _, first in onward:
            symbol = pattern.symbols[position]
            if position == END:
                (groups.get(first) or groups.setdefault(first, Group(first))).finished.append(pattern)
            elif isinstance(symbol, Constraint):
                key: object = first, symbol
                if key not in variables:
                    variables[key] = Variable(symbol, trie)
                    (groups.get(first) or groups.setdefault(first, Group(first))).variables.append(variables[key])
                variables[key].items.append((pattern, position, 0, ANYTHING))
        self.groups = list(groups.values())
        self._needed = 0
        self._suited: dict[int, list[Group]] | None = None
        if len(groups) >= _MANY_GROUPS:
            self._suited = {}
            for constraint in groups:
                for need in constraint.needs:
                    self._needed |= need

    def suited_to(self, structure: int) -> list[Group]:
        """The groups whose first constituent may have these structural features."""
        if self._suited is None:
            return self.groups
        structure &= self._needed
        groups = self._suited.get(structure)
        if groups is None:
            groups = self._suited[structure] = [group for group in self.groups if group.first.suits(structure)]
        return groups
