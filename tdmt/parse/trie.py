"""A trie of patterns that is built, and made deterministic, only where input leads."""

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import NamedTuple, Optional

from ..analyse.morpheme import Morpheme
from ..knowledge.features import Constraint, Sieve, places
from ..knowledge.pattern import Pattern
from ..knowledge.source import END

Boundary = tuple[str, str, bool]
"""The parts of speech on either side of a position, and whether a comma stands there."""
_Item = tuple[Pattern, int, str]
"""A pattern, the position of the symbol that it has reached, and the characters of that symbol still to read."""
_in_order = attrgetter("order")
MOST_STATES = 5_000
"""Past this the trie starts afresh, so that memory does not grow with the input."""


def matches(marker: tuple[str, str], boundary: Boundary) -> bool:
    left, right, pause = boundary
    if marker[0] == "pause":
        return pause
    return marker[0] in ("*", left) and marker[1] in ("*", right)


class _Arcs(NamedTuple):
    characters: dict[str, "_Node"]
    variables: dict[int, "_Node"]
    """By the constraint's place in the sieve."""
    markers: dict[tuple[str, str], "_Node"]
    finals: list[Pattern]


class _Node:
    __slots__ = ("items", "arcs", "variables")

    def __init__(self) -> None:
        self.items: dict[_Item, None] = {}
        self.arcs: _Arcs | None = None
        self.variables = 0

    def expand(self, sieve: Sieve) -> _Arcs:
        items, arcs = self.items, _Arcs({}, {}, {}, [])
        if self.arcs:  # Another thread has just done it.
            return self.arcs
        for pattern, position, rest in items:
            for after in (position,) if rest else pattern.following[position]:
                if after == END:
                    arcs.finals.append(pattern)
                    continue
                symbol, unread = rest or pattern.symbols[after], ""
                if isinstance(symbol, str):
                    node = arcs.characters.get(symbol[0]) or arcs.characters.setdefault(symbol[0], _Node())
                    unread = symbol[1:]
                elif isinstance(symbol, Constraint):
                    node = arcs.variables.setdefault(sieve.place[symbol], _Node())
                else:
                    node = arcs.markers.setdefault(symbol, _Node())
                node.items[pattern, after, unread] = None
        self.variables = sum(1 << place - 1 for place in arcs.variables)
        self.arcs = arcs
        self.items = {}
        return arcs


class Trie:
    def __init__(self, starts: Iterable[tuple[Pattern, int]], sieve: Sieve) -> None:
        """Each pattern goes on after the position given with it."""
        self.sieve = sieve
        self._starts = {(pattern, position, ""): None for pattern, position in starts}
        self._states: dict[object, State] = {}
        self._root: State | None = None

    def root(self) -> "State":
        root = self._root
        if root is None or len(self._states) > MOST_STATES:
            for state in list(self._states.values()):
                state.forget()
            node = _Node()
            node.items, self._states = self._starts, {}
            root = self._root = self.state((node,), ())
        return root

    def state(self, nodes: tuple[_Node, ...], waiting: tuple[_Node, ...]) -> "State":
        return self._states.get((nodes, waiting)) or self._states.setdefault(
            (nodes, waiting), State(nodes, waiting, self)
        )


class State:
    """The nodes that some input leads to. A `waiting` node has passed over a morpheme, and reads a literal next."""

    __slots__ = (
        *("_nodes", "_waiting", "_trie", "_arcs", "_characters", "_firsts"),
        *("finals", "variables", "by_edge", "by_word", "by_boundary"),
    )

    def __init__(self, nodes: tuple[_Node, ...], waiting: tuple[_Node, ...], trie: Trie) -> None:
        self._nodes, self._waiting, self._trie = nodes, waiting, trie
        self._arcs = [node.arcs or node.expand(trie.sieve) for node in nodes]
        self._characters = [node.arcs.characters for node in nodes + waiting if node.arcs and node.arcs.characters]
        self._firsts = "".join(chain.from_iterable(self._characters))
        finals = dict.fromkeys([pattern for arcs in self._arcs for pattern in arcs.finals])
        self.finals = sorted(finals, key=_in_order)
        """The patterns that are complete here, in an order that does not depend on their files."""
        self.variables = 0
        """The constraints that lead on, as bits of the sieve."""
        for node in nodes:
            self.variables |= node.variables
        self.by_edge: dict[int, State] = {}
        self.by_word: dict[tuple[str, ...], State | None] = {}
        self.by_boundary: dict[Boundary, State] = {}

    def forget(self) -> None:
        """Drop the links to other states, so that they are freed at once."""
        self.by_edge, self.by_word, self.by_boundary = {}, {}, {}

    def at(self, boundary: Boundary) -> "State":
        """This state, and where the markers that hold at the boundary lead from it."""
        nodes, pending = list(self._nodes), [arcs.markers for arcs in self._arcs if arcs.markers]
        for markers in pending:
            for marker, after in markers.items():
                if matches(marker, boundary):
                    nodes.append(after)
                    pending.append((after.arcs or after.expand(self._trie.sieve)).markers)
        state = self.by_boundary[boundary] = self._trie.state(tuple(nodes), self._waiting) if pending else self
        return state

    def after_edge(self, accepting: int) -> "State":
        """`accepting` holds those of `variables` that accept the edge."""
        nodes: list[_Node] = []
        for node, arcs in zip(self._nodes, self._arcs, strict=True):
            if own := accepting & node.variables:
                nodes += (
                    arcs.variables.values() if own == node.variables else map(arcs.variables.__getitem__, places(own))
                )
        state = self.by_edge[accepting] = self._trie.state(tuple(nodes), ())
        return state

    def after_word(self, morpheme: Morpheme) -> Optional["State"]:
        spellings = morpheme.spellings
        known = self.by_word
        if spellings in known:
            return known[spellings]
        for spelling in spellings if self._firsts else ():
            if spelling[:1] in self._firsts:
                break
        else:
            return None
        reached: dict[_Node, None] = {}
        sieve = self._trie.sieve
        for spelling in spellings:
            first = spelling[:1]
            for node in [characters[first] for characters in self._characters if first in characters]:
                for character in spelling[1:]:
                    if not (after := (node.arcs or node.expand(sieve)).characters.get(character)):
                        break
                    node = after
                else:
                    reached[node] = None
        waiting = self._nodes if "" in spellings else ()
        state = self.by_word[spellings] = self._trie.state(tuple(reached), waiting) if reached or waiting else None
        return state
