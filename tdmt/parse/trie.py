"""A trie of patterns that is built, and made deterministic, only where input leads."""

from collections.abc import Iterable
from typing import NamedTuple, Optional

from ..analyse.morpheme import Morpheme
from ..knowledge.features import Constraint
from ..knowledge.pattern import Pattern, Symbol
from ..knowledge.source import END

Boundary = tuple[str, str, bool]
"""The parts of speech on either side of a position, and whether a comma stands there."""
_Item = tuple[Pattern, int, str]
"""A pattern, the position of the symbol that it has reached, and the characters of that symbol still to read."""


def matches(marker: tuple[str, str], boundary: Boundary) -> bool:
    left, right, pause = boundary
    if marker[0] == "pause":
        return pause
    return marker[0] in ("*", left) and marker[1] in ("*", right)


class _Node:
    def __init__(self) -> None:
        self.items: dict[_Item, None] = {}
        self._arcs: _Arcs | None = None

    def arcs(self) -> "_Arcs":
        if self._arcs is None:
            arcs: dict[Symbol, _Node] = {}
            finals = []
            for pattern, position, rest in self.items:
                for after in (position,) if rest else pattern.following[position]:
                    if after == END:
                        finals.append(pattern)
                        continue
                    symbol = rest or pattern.symbols[after]
                    key, unread = (symbol[0], symbol[1:]) if isinstance(symbol, str) else (symbol, "")
                    node = arcs.get(key) or arcs.setdefault(key, _Node())
                    node.items[pattern, after, unread] = None
            self._arcs = _Arcs(
                {key: node for key, node in arcs.items() if isinstance(key, str)},
                {key: node for key, node in arcs.items() if isinstance(key, Constraint)},
                {key: node for key, node in arcs.items() if not isinstance(key, str | Constraint)},
                finals,
            )
        return self._arcs


class _Arcs(NamedTuple):
    characters: dict[str, _Node]
    variables: dict[Constraint, _Node]
    markers: dict[tuple[str, str], _Node]
    finals: list[Pattern]


class State:
    """The nodes that some input leads to. A `waiting` node has passed over a morpheme, and reads a literal next."""

    __slots__ = (
        "_nodes",
        "_waiting",
        "_states",
        "_firsts",
        "finals",
        "takes_variables",
        "by_mask",
        "by_word",
        "by_boundary",
    )

    def __init__(self, nodes: tuple[_Node, ...], waiting: tuple[_Node, ...], states: dict[object, "State"]) -> None:
        self._nodes, self._waiting, self._states = nodes, waiting, states
        self._firsts = {character for node in nodes + waiting for character in node.arcs().characters}
        finals = dict.fromkeys(pattern for node in nodes for pattern in node.arcs().finals)
        self.finals = sorted(finals, key=lambda pattern: (pattern.source, pattern.targets[0].text))
        """The patterns that are complete here, in an order that does not depend on their files."""
        self.takes_variables = any(node.arcs().variables for node in nodes)
        self.by_mask: dict[int, State | None] = {}
        self.by_word: dict[tuple[str, ...], State | None] = {}
        self.by_boundary: dict[Boundary, State] = {}

    @classmethod
    def root(cls, starts: Iterable[tuple[Pattern, int]]) -> "State":
        """The state from which each pattern goes on after the given position."""
        node = _Node()
        node.items = {(pattern, position, ""): None for pattern, position in starts}
        return cls((node,), (), {})

    def _state(self, nodes: Iterable[_Node], waiting: tuple[_Node, ...] = ()) -> Optional["State"]:
        key = tuple(dict.fromkeys(nodes)), waiting
        if not any(key):
            return None
        return self._states.get(key) or self._states.setdefault(key, State(*key, self._states))

    def at(self, boundary: Boundary) -> "State":
        """This state, and where the markers that hold at the boundary lead from it."""
        nodes = list(self._nodes)
        for node in nodes:
            nodes += [after for marker, after in node.arcs().markers.items() if matches(marker, boundary)]
        state = self.by_boundary[boundary] = self._state(nodes, self._waiting) or self
        return state

    def after_edge(self, mask: int) -> Optional["State"]:
        state = self.by_mask[mask] = self._state(
            after
            for node in self._nodes
            for constraint, after in node.arcs().variables.items()
            if constraint.accepts(mask)
        )
        return state

    def after_word(self, morpheme: Morpheme) -> Optional["State"]:
        spellings = morpheme.spellings
        if spellings in self.by_word:
            return self.by_word[spellings]
        for spelling in spellings:
            if spelling[:1] in self._firsts or (self._firsts and not spelling):
                break
        else:
            return None
        reached = []
        for spelling in filter(None, spellings):
            nodes = [*self._nodes, *self._waiting]
            for character in spelling:
                nodes = [node.arcs().characters[character] for node in nodes if character in node.arcs().characters]
            reached += nodes
        state = self.by_word[spellings] = self._state(reached, self._nodes if "" in spellings else ())
        return state
