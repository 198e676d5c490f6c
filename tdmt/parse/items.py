"""The places that patterns have come to in their graphs, each held as one integer."""

from typing import Final

from ..knowledge.features import Constraint, Features
from ..knowledge.graph import CLAUSE, ENTRANCE, FORK, number, past, text_at
from ..knowledge.pattern import Pattern

Item = int
"""A pattern's index, the offset in its graph of what it reads next, and that of a variable that is left to test."""
_OFFSET_BITS: Final = 20
_OFFSET: Final = (1 << _OFFSET_BITS) - 1


def _offset(item: Item) -> int:
    return item >> _OFFSET_BITS & _OFFSET


def _add_moved(found: list[Item], item: Item, graph: str, at: int) -> None:
    """Add the item at another offset or, if a fork stands there, at each offset that the fork leads to."""
    item &= ~(_OFFSET << _OFFSET_BITS)
    if ord(graph[at]) != FORK:
        found.append(item | at << _OFFSET_BITS)
        return
    for branch in range(at + 2, at + 2 + number(graph, at + 1)):
        found.append(item | number(graph, branch) << _OFFSET_BITS)


def _add_spelt(found: list[Item], item: Item, graph: str, at: int, text: str, read: int) -> None:
    """Add each place that the item comes to by spelling the rest of a text, which may run over several literals."""
    while read < len(text):
        if ord(graph[at]) == FORK:
            for branch in range(at + 2, at + 2 + number(graph, at + 1)):
                _add_spelt(found, item, graph, number(graph, branch), text, read)
            return
        if ord(graph[at]) != ord(text[read]):
            return
        at, read = at + 1, read + 1
    _add_moved(found, item, graph, at)


def rise(items: list[Item]) -> bool:
    """Whether each is greater than the last, as most are. Then none is repeated."""
    return all(items[at - 1] < items[at] for at in range(1, len(items)))


def untested(item: Item) -> Item:
    """The item, with the variable that it reads next left to test."""
    return item | _offset(item)


def tested(item: Item) -> Item:
    return item & ~_OFFSET


class Items:
    """Reads and moves the items of some patterns."""

    def __init__(self, patterns: list[Pattern], features: Features) -> None:
        self._patterns, self._features = patterns, features
        self._graphs = [pattern.graph for pattern in patterns]

    def at_starts(self) -> list[Item]:
        found: list[Item] = []
        for index, graph in enumerate(self._graphs):
            _add_moved(found, index << 2 * _OFFSET_BITS, graph, ENTRANCE)
        return found

    def after_clauses(self) -> list[Item]:
        found: list[Item] = []
        for index, graph in enumerate(self._graphs):
            at = 0
            while (at := graph.find(chr(CLAUSE), at + 1)) >= 0:
                _add_moved(found, index << 2 * _OFFSET_BITS, graph, past(graph, at))
        return found

    def pattern(self, item: Item) -> Pattern:
        return self._patterns[item >> 2 * _OFFSET_BITS]

    def _graph(self, item: Item) -> str:
        return self._graphs[item >> 2 * _OFFSET_BITS]

    def letter(self, item: Item) -> str:
        """The character or the sign that it reads next."""
        return self._graph(item)[_offset(item)]

    def text(self, item: Item) -> str:
        """That of the variable or the marker that it reads next."""
        return text_at(self._graph(item), _offset(item))

    def constraint(self, item: Item) -> Constraint:
        """That of the variable that it reads next."""
        return self._features.constraint(self.text(item))

    def first_constraint(self, item: Item) -> Constraint:
        """That of the variable that is left to test. With none, anything will do."""
        return self._features.constraint(text_at(self._graph(item), item & _OFFSET) if item & _OFFSET else "")

    def add_past(self, found: list[Item], item: Item) -> None:
        """Add the places after its variable or marker."""
        graph = self._graph(item)
        _add_moved(found, item, graph, past(graph, _offset(item)))

    def add_spelt(self, found: list[Item], item: Item, text: str) -> None:
        """Add the places after a text that opens with its letter."""
        _add_spelt(found, item, self._graph(item), _offset(item) + 1, text, 1)
