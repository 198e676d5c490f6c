"""A trie of patterns that is built only where input leads.

Most patterns open with a variable, and a constituent suits hundreds of them. So the words after that variable are
read first, once for all that end before them, and its constraint is tested only where a pattern gets through.
"""

import sys
from typing import Final

from mypy_extensions import mypyc_attr

from ..knowledge.features import Constraint, Features
from ..knowledge.graph import FINISH, MARKER, is_variable
from ..knowledge.pattern import Pattern
from .boundary import Boundary
from .costs import Rule
from .items import Item, Items, rise, tested, untested

MOST_NODES: Final = 25_000
"""Past this the trie starts afresh, so that memory does not grow with the input. A far larger grammar gets more."""
_WORDS_TO_A_NODE: Final = 8
"""So many remembered words take the memory of a node."""
_MANY_ITEMS: Final = 24
"""A node with more reads a word letter by letter, so that words which begin alike share the work."""
_MANY_GROUPS: Final = 8


def initial_of(text: str) -> int:
    """A bit for the first character, which it shares with others."""
    return _bit_of(ord(text[0]))


def _bit_of(letter: int) -> int:
    return 1 << letter % 61


class Trie:
    """Alternatives that come together again lead to one node."""

    def __init__(self, patterns: list[Pattern], features: Features, after_clauses: bool = False) -> None:
        """With `after_clauses` a pattern is entered wherever it has just read a clause, and not at its start."""
        self.most_nodes = max(MOST_NODES, len(patterns) // 2)
        self.items, self._after_clauses = Items(patterns, features), after_clauses
        self._nodes: dict[tuple[Item, ...], Node] = {}
        self._root: Node | None = None
        self.words = 0
        """How many words the large nodes remember."""

    @property
    def root(self) -> "Node":
        root = self._root
        if root is None or len(self._nodes) + self.words // _WORDS_TO_A_NODE > self.most_nodes:
            self._nodes, self.words = {}, 0
            root = self._root = self.node(self.items.after_clauses() if self._after_clauses else self.items.at_starts())
        return root

    def node(self, items: list[Item]) -> "Node":
        key = tuple(items) if rise(items) else tuple(dict.fromkeys(items))
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(key, "".join([self.items.letter(item) for item in key]))
        return node


@mypyc_attr(acyclic=True)
class Node:
    """The patterns that have read the same morphemes and variables."""

    __slots__ = (
        *("has_markers", "has_junction", "initials", "_items", "_letters"),
        *("_after_words", "_markers", "_after_markers", "_junction", "_opened"),
    )

    def __init__(self, items: tuple[Item, ...], letters: str) -> None:
        """`letters` has the character or the sign that each item reads next."""
        self._items, self._letters = items, letters
        self.has_markers = self.has_junction = False
        self.initials = 0
        for at in range(len(letters)):
            letter = ord(letters[at])
            if letter == MARKER:
                self.has_markers = True
            elif letter == FINISH or is_variable(letter):
                self.has_junction = True
            else:
                self.initials |= _bit_of(letter)
        self._after_words: dict[str, Node | None] | None = None
        self._markers: list[tuple[str, Node]] | None = None
        self._after_markers: dict[Boundary, list[Node]] | None = None
        self._junction: Junction | None = None
        self._opened: Node | None = None

    def after_word(self, spelling: str, trie: Trie) -> "Node | None":
        if not self.initials & initial_of(spelling):
            return None
        if len(self._letters) > _MANY_ITEMS:
            return self._after_any_word(spelling, trie)
        if spelling[0] not in self._letters:
            return None
        known = self._after_words
        node = None if known is None else known.get(spelling)
        if node is None and (node := self._read_word(spelling, trie)) is not None:
            self._known_words()[sys.intern(spelling)] = node
        return node

    def _known_words(self) -> dict[str, "Node | None"]:
        if self._after_words is None:
            self._after_words = {}
        return self._after_words

    def _after_any_word(self, spelling: str, trie: Trie) -> "Node | None":
        """A large node also remembers the words that lead nowhere."""
        known = self._known_words()
        node = known.get(spelling, self)
        if node is self:
            if len(spelling) == 1:
                node = self._read_word(spelling, trie)
            elif (node := self._after_any_word(spelling[0], trie)) is not None:
                node = node.after_word(spelling[1:], trie)
            known[sys.intern(spelling)] = node
            trie.words += 1
        return node

    def _read_word(self, spelling: str, trie: Trie) -> "Node | None":
        found: list[Item] = []
        at, letter = -1, spelling[0]
        while (at := self._letters.find(letter, at + 1)) >= 0:
            trie.items.add_spelt(found, self._items[at], spelling)
        return trie.node(found) if found else None

    def after_markers(self, boundary: Boundary, trie: Trie) -> list["Node"]:
        known = self._after_markers
        if known is None:
            known = self._after_markers = {}
        nodes = known.get(boundary)
        if nodes is None:
            nodes = known[boundary] = [node for marker, node in self._read_markers(trie) if boundary.matches(marker)]
        return nodes

    def _read_markers(self, trie: Trie) -> list[tuple[str, "Node"]]:
        if self._markers is None:
            markers: dict[str, list[Item]] = {}
            for at, item in enumerate(self._items):
                if ord(self._letters[at]) == MARKER:
                    trie.items.add_past(markers.setdefault(trie.items.text(item), []), item)
            self._markers = [(marker, trie.node(items)) for marker, items in markers.items()]
        return self._markers

    def junction(self, trie: Trie) -> "Junction":
        if self._junction is None:
            groups: dict[Constraint, Group] = {}
            for at, item in enumerate(self._items):
                if ord(self._letters[at]) == FINISH or is_variable(ord(self._letters[at])):
                    first = trie.items.first_constraint(item)
                    if first not in groups:
                        groups[first] = Group(first)
                    groups[first].add(tested(item), trie.items)
            self._junction = Junction(tuple(groups.values()))
        return self._junction

    def opened(self, trie: Trie) -> "Node":
        """The node after any variable, with that variable's constraint left to test."""
        if self._opened is None:
            items: list[Item] = []
            for at, item in enumerate(self._items):
                if is_variable(ord(self._letters[at])):
                    trie.items.add_past(items, untested(item))
            self._opened = trie.node(items)
        return self._opened


@mypyc_attr(acyclic=True)
class Variable:
    """The patterns that go on from a node with the same constraint."""

    __slots__ = ("constraint", "signature", "items", "_node")

    def __init__(self, constraint: Constraint) -> None:
        self.constraint, self.signature = constraint, constraint.signature
        self.items: list[Item] = []
        self._node: Node | None = None

    def node(self, trie: Trie) -> Node:
        if self._node is None:
            self._node = trie.node(self.items)
        return self._node


@mypyc_attr(acyclic=True)
class Group:
    """The patterns of a junction that ask the same of their first constituent."""

    __slots__ = ("first", "signature", "finished", "rules", "variables")

    def __init__(self, first: Constraint) -> None:
        self.first, self.signature = first, first.signature
        self.finished: tuple[Pattern, ...] = ()
        self.rules: tuple[Rule, ...] | None = None
        """Those of the finished patterns, once they are needed."""
        self.variables: tuple[Variable, ...] = ()

    def add(self, item: Item, items: Items) -> None:
        if ord(items.letter(item)) == FINISH:
            self.finished += (items.pattern(item),)
            return
        constraint = items.constraint(item)
        variable = next((each for each in self.variables if each.constraint is constraint), None)
        if variable is None:
            variable = Variable(constraint)
            self.variables += (variable,)
        items.add_past(variable.items, item)


@mypyc_attr(acyclic=True)
class Junction:
    """The patterns that end at a node, or go on from it with a variable."""

    __slots__ = ("groups", "_needed", "_suited")

    def __init__(self, groups: tuple[Group, ...]) -> None:
        self.groups, self._needed = groups, 0
        for group in groups:
            self._needed |= group.first.needed
        self._suited: dict[int, tuple[Group, ...]] | None = {} if len(groups) >= _MANY_GROUPS else None

    def suited_to(self, structure: int) -> tuple[Group, ...]:
        """The groups whose first constituent may have these structural features."""
        if self._suited is None:
            return self.groups
        structure &= self._needed
        groups = self._suited.get(structure)
        if groups is None:
            suited = [group for group in self.groups if not group.first.needed & ~structure]
            groups = self._suited[structure] = tuple(suited)
        return groups
