"""The examples of a pattern's targets, and the search for the nearest."""

from array import array
from collections.abc import Sequence
from operator import add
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
    """What one variable adds to the distance of each row."""

    def __init__(self, rows: list[Row], position: int) -> None:
        self._terms: dict[tuple[thesaurus.Path, bool], int] = {}
        self._cells: list[tuple[int, float, float]] = []
        for row in rows:
            if each := row[position]:
                index = self._terms.setdefault((each.classes, each.is_class), len(self._terms))
                self._cells.append((index, 1 / (len(row) - row.count(None)), 0.0))
            else:
                self._cells.append((-1, 0.0, WILDCARD_COST + (0.0 if any(row) else NO_EXAMPLE / len(row))))
        self._known: dict[thesaurus.Path, Sequence[float]] = {}

    def shares(self, classes: thesaurus.Path) -> Sequence[float]:
        found = self._known.get(classes)
        if found is None:
            distances = [thesaurus.distance(classes, *each) for each in self._terms] + [0.0]
            found = array("d", [distances[index] * weight + fixed for index, weight, fixed in self._cells])
            self._known[classes] = found
        return found


class Examples:
    """Those of all targets of a pattern, indexed by word and thinned to one for each combination of classes.

    The distance to one is the mean of its word distances. A wildcard has no weight.
    """

    def __init__(self, targets: list[list[list[str]]], variables: int, lexicon: Lexicon) -> None:
        self._by_word: list[dict[str, list[tuple[int, Row]]]] = [{} for _ in range(variables)]
        self._rows: list[Row] = []
        self._spans: list[slice] = []
        for target, rows in enumerate(targets):
            by_classes: dict[object, Row] = {}
            for texts in sorted(rows):
                row = tuple([None if text == WILDCARD else term(text, lexicon) for text in texts])
                by_classes.setdefault(tuple([each and each[:2] for each in row]), row)
                for by_word, each in zip(self._by_word, row, strict=True):
                    if each and not each.is_class:
                        by_word.setdefault(each.text, []).append((target, row))
            self._spans.append(slice(len(self._rows), len(self._rows) + len(by_classes)))
            self._rows += by_classes.values()
        self._columns = [_Column(self._rows, position) for position in range(variables)]

    def nearest(self, heads: Sequence[Word], targets: list[int]) -> dict[int, tuple[float, Row]]:
        """The nearest example of each of these targets, with its distance."""
        totals = self._columns[0].shares(heads[0].classes) if heads else [NO_EXAMPLE] * len(self._rows)
        for position in range(1, len(heads)):
            totals = list(map(add, totals, self._columns[position].shares(heads[position].classes)))
        found = {}
        for target in targets:
            span = self._spans[target]
            least = min(totals[span])
            found[target] = least, self._rows[totals.index(least, span.start)]
        for by_word, head in zip(self._by_word, heads, strict=True):
            for spelling in head.spellings:
                for target, row in by_word.get(spelling, ()):
                    if target in found and (distance := _distance(row, heads)) < found[target][0]:
                        found[target] = distance, row
        return found


def _distance(row: Row, heads: Sequence[Word]) -> float:
    total, wildcards = 0.0, 0
    for position, each in enumerate(row):
        if each is None:
            wildcards += 1
        else:
            total += each.distance(heads[position])
    return total / (len(row) - wildcards) + WILDCARD_COST * wildcards
