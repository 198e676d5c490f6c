"""The examples of a pattern's targets, and the search for the nearest."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from ..lexicon import thesaurus
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Word

NO_EXAMPLE: Final = 0.3
"""The distance of a target without examples: it wins unless another has an example that is nearer than this."""
CONDITIONED: Final = 0.2
"""The same for a target whose conditions hold."""
CONDITION_BONUS: Final = 0.01
WILDCARD: Final = "*"
EXACT: Final = "="
"""Before an example word that stands for itself alone, and not for its class mates."""
WILDCARD_COST: Final = 0.02


class Term(NamedTuple):
    """One word or class of an example."""

    classes: thesaurus.Path
    is_class: bool
    text: str

    def distance(self, word: Word) -> float:
        return 0.0 if self.text in word.spellings else thesaurus.distance(word.classes, self.classes, self.is_class)


Row = tuple[Term | None, ...]


def term(text: str, lexicon: Lexicon) -> Term:
    if text.startswith(EXACT):
        return Term((), False, text.removeprefix(EXACT))
    if text in thesaurus.classes():
        return Term(thesaurus.classes()[text], True, text)
    return Term(lexicon.classes_of(text), False, text)


class _Column:
    """What one variable adds to the distance of each row. Rows that are alike in it share a cell."""

    def __init__(self, rows: list[Row], position: int) -> None:
        cells: dict[tuple[thesaurus.Path, bool, float, float], int] = {}
        self.cell_of: list[int] = []
        for row in rows:
            if each := row[position]:
                cell = each.classes, each.is_class, 1 / (len(row) - row.count(None)), 0.0
            else:
                cell = (), False, 0.0, WILDCARD_COST + (0.0 if any(row) else NO_EXAMPLE / len(row))
            self.cell_of.append(cells.setdefault(cell, len(cells)))
        self._cells = list(cells)
        self._known: dict[thesaurus.Path, list[float]] = {}

    def shares(self, classes: thesaurus.Path) -> list[float]:
        """Of each cell."""
        found = self._known.get(classes)
        if found is None:
            found = self._known[classes] = [
                thesaurus.distance(classes, example, is_class) * weight + fixed
                for example, is_class, weight, fixed in self._cells
            ]
        return found


class Examples:
    """Those of all targets of a pattern, indexed by word and thinned to one for each combination of classes.

    The distance to one is the mean of its word distances. A wildcard has no weight.
    """

    def __init__(self, targets: list[list[list[str]]], variables: int, lexicon: Lexicon) -> None:
        self._by_word: list[dict[str, list[tuple[int, Row]]]] = [{} for _ in range(variables)]
        self._rows: list[Row] = []
        self._starts = [0]
        for target, rows in enumerate(targets):
            by_classes: dict[object, Row] = {}
            for texts in sorted(rows):
                row = tuple([None if text == WILDCARD else term(text, lexicon) for text in texts])
                by_classes.setdefault(tuple([each and each[:2] for each in row]), row)
                for by_word, each in zip(self._by_word, row, strict=True):
                    if each and not each.is_class:
                        by_word.setdefault(each.text, []).append((target, row))
            self._rows += by_classes.values()
            self._starts.append(len(self._rows))
        self._columns = [_Column(self._rows, position) for position in range(variables)]

    def nearest(self, heads: Sequence[Word], targets: list[int]) -> dict[int, tuple[float, Row]]:
        """The nearest example of each of these targets, with its distance."""
        shares = [column.shares(heads[position].classes) for position, column in enumerate(self._columns)]
        found = {target: self._nearest_by_class(shares, target) for target in targets}
        for by_word, head in zip(self._by_word, heads, strict=True):
            for spelling in head.spellings:
                for target, row in by_word.get(spelling, ()):
                    if target in found and (distance := _distance(row, heads)) < found[target][0]:
                        found[target] = distance, row
        return found

    def _nearest_by_class(self, shares: list[list[float]], target: int) -> tuple[float, Row]:
        best, least = 0, math.inf
        for at in range(self._starts[target], self._starts[target + 1]):
            total = 0.0 if shares else NO_EXAMPLE
            for position in range(len(shares)):
                total += shares[position][self._columns[position].cell_of[at]]
            if total < least:
                best, least = at, total
        return least, self._rows[best]


def _distance(row: Row, heads: Sequence[Word]) -> float:
    total, wildcards = 0.0, 0
    for position, each in enumerate(row):
        if each is None:
            wildcards += 1
        else:
            total += each.distance(heads[position])
    return total / (len(row) - wildcards) + WILDCARD_COST * wildcards
