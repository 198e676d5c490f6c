"""A trie of patterns that is built, and made deterministic, only where input leads."""

from collections.abc import Iterable
from typing import Optional

from ..analyse.morpheme import Morpheme
from ..knowledge.features import Constraint
from ..knowledge.pattern import LITERAL_BONUS, Pattern, Symbol

Boundary = tuple[str, str, bool]
"""The parts of speech on either side of a position, and whether a comma stands there."""
_Suffix = tuple[Pattern, tuple[Symbol, ...], int]


def matches(marker: tuple[str, str], boundary: Boundary) -> bool:
    left, right, pause = boundary
    if marker[0] == "pause":
        return pause
    return marker[0] in ("*", left) and marker[1] in ("*", right)


class _Node:
    def __init__(self) -> None:
        self.suffixes: list[_Suffix] = []
        self._arcs: tuple[dict[str, _Node], dict[Constraint, _Node], dict[tuple[str, str], _Node]] | None = None

    def arcs(self) -> tuple[dict[str, "_Node"], dict[Constraint, "_Node"], dict[tuple[str, str], "_Node"]]:
        """By character, by variable and by marker."""
        if self._arcs is None:
            arcs: dict[Symbol, _Node] = {}
            for pattern, symbols, position in self.suffixes:
                if position < len(symbols):
                    node = arcs.get(symbols[position]) or arcs.setdefault(symbols[position], _Node())
                    node.suffixes.append((pattern, symbols, position + 1))
            self._arcs = (
                {key: node for key, node in arcs.items() if isinstance(key, str)},
                {key: node for key, node in arcs.items() if isinstance(key, Constraint)},
                {key: node for key, node in arcs.items() if not isinstance(key, str | Constraint)},
            )
        return self._arcs


class State:
    """The nodes that some input leads to. A `waiting` state has passed over a morpheme, and must read a literal next."""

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
        self._firsts = {character for node in nodes + waiting for character in node.arcs()[0]}
        finals: dict[Pattern, float] = {}
        for node in nodes:
            for pattern, symbols, position in node.suffixes:
                if position == len(symbols):
                    cost = pattern.cost - LITERAL_BONUS * sum(isinstance(symbol, str) for symbol in symbols)
                    finals[pattern] = min(cost, finals.get(pattern, cost))
        self.finals = sorted(finals.items(), key=lambda final: (final[0].source, final[0].targets[0].text))
        """The patterns that are complete here, each with its own cost."""
        self.takes_variables = any(node.arcs()[1] for node in nodes)
        self.by_mask: dict[int, State | None] = {}
        self.by_word: dict[tuple[str, ...], State | None] = {}
        self.by_boundary: dict[Boundary, State] = {}

    @classmethod
    def root(cls, sequences: Iterable[tuple[Pattern, tuple[Symbol, ...]]]) -> "State":
        node = _Node()
        node.suffixes = [(pattern, symbols, 0) for pattern, symbols in sequences]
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
            nodes += [after for marker, after in node.arcs()[2].items() if matches(marker, boundary)]
        state = self.by_boundary[boundary] = self._state(nodes, self._waiting) or self
        return state

    def after_edge(self, mask: int) -> Optional["State"]:
        state = self.by_mask[mask] = self._state(
            after for node in self._nodes for constraint, after in node.arcs()[1].items() if constraint.accepts(mask)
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
                nodes = [node.arcs()[0][character] for node in nodes if character in node.arcs()[0]]
            reached += nodes
        state = self.by_word[spellings] = self._state(reached, self._nodes if "" in spellings else ())
        return state
