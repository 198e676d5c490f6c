"""The examples of a target, and the search for the nearest."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lexicon import thesaurus
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Word

NO_EXAMPLE = 0.3
"""The distance of a target without examples: it wins unless another has an example that is nearer than this."""
CONDITIONED = 0.2
"""The same for a target whose conditions hold."""
CONDITION_BONUS = 0.01
WILDCARD = "*"
EXACT = "="
"""Before an example word that stands for itself alone, and not for its class mates."""
WILDCARD_COST = 0.02


class Term(NamedTuple):
    """One word or class of an example."""

    classes: thesaurus.Path
    is_class: bool
    text: str

    def distance(self, word: Word) -> float:
        return 0.0 if self.text in word.spellings else thesaurus.distance(word.classes, self.classes, self.is_class)


Row = tuple[Term | None, ...]
Nearest = tuple[float, Row]


def term(text: str, lexicon: Lexicon) -> Term:
    if text.startswith(EXACT):
        return Term((), False, text.removeprefix(EXACT))
    if text in thesaurus.classes():
        return Term(thesaurus.classes()[text], True, text)
    word = lexicon.find(text)
    return Term(word.classes if word else (), False, text)


class Examples:
    """Indexed by word, and thinned to one example for each combination of classes."""

    def __init__(self, rows: list[list[str]], lexicon: Lexicon) -> None:
        self._by_word: dict[tuple[int, str], list[Row]] = {}
        by_classes: dict[object, Row] = {}
        for texts in sorted(rows):
            row = tuple(None if text == WILDCARD else term(text, lexicon) for text in texts)
            by_classes.setdefault(tuple(each and each[:2] for each in row), row)
            for position, each in enumerate(row):
                if each and not each.is_class:
                    self._by_word.setdefault((position, each.text), []).append(row)
        self._distinct = list(by_classes.values())
        self._by_classes: dict[tuple[thesaurus.Path, ...], Nearest] = {}

    def nearest(self, heads: Sequence[Word]) -> Nearest:
        paths = tuple([head.classes for head in heads])
        best = self._by_classes.get(paths)
        if best is None:
            best = 2.0, ()
            for row in self._distinct:
                if (distance := _distance(row, paths, ())) < best[0]:
                    best = distance, row
            self._by_classes[paths] = best
        for position, head in enumerate(heads):
            for spelling in head.spellings:
                for row in self._by_word.get((position, spelling), ()):
                    if (distance := _distance(row, paths, heads)) < best[0]:
                        best = distance, row
        return best


def _distance(row: Row, paths: Sequence[thesaurus.Path], heads: Sequence[Word]) -> float:
    """The mean of the word distances, by class alone if no heads are given. A wildcard has no weight."""
    total, wildcards = 0.0, 0
    for position, each in enumerate(row):
        if each is None:
            wildcards += 1
        elif not heads or each.text not in heads[position].spellings:
            total += thesaurus.distance(paths[position], each.classes, each.is_class)
    return (total / (len(row) - wildcards) if wildcards < len(row) else NO_EXAMPLE) + WILDCARD_COST * wildcards
