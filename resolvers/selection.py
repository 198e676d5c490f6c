"""Selectional preference: the classes of noun that each predicate takes in each case."""

from functools import cache
from math import log

from tdmt.resolve import Utterance

from . import storage
from .window import Window

SMOOTHING = 4
"""The number of imagined arguments that follow the next more general distribution."""
TOTAL = ""
"""The key of the counts over all predicates, and of the sum over all classes."""


class Preference:
    """Of one predicate for one case."""

    __slots__ = ("_general", "_kindred", "_own")

    def __init__(self, own: dict[str, int], kindred: dict[str, int], general: dict[str, int]) -> None:
        self._own, self._kindred, self._general = own, kindred, general

    @property
    def is_usual(self) -> bool:
        """Whether the predicate was seen with this case more than by chance."""
        return self._own.get(TOTAL, 0) > SMOOTHING

    def _prior(self, name: str) -> float:
        return (self._general.get(name, 0) + 1) / (self._general.get(TOTAL, 0) + 10)

    def probability(self, name: str) -> float:
        estimate = self._prior(name)
        for counts in (self._kindred, self._own):
            estimate = (counts.get(name, 0) + SMOOTHING * estimate) / (counts.get(TOTAL, 0) + SMOOTHING)
        return estimate

    def fit(self, name: str) -> int:
        """How much likelier the class is here than with any predicate, as a natural logarithm from -3 to 2."""
        return max(-3, min(2, round(log(self.probability(name) / self._prior(name)))))


@cache
def _counts() -> dict[str, dict[str, dict[str, int]]]:
    return dict(storage.read(storage.SHIPPED / "selection.json", "selection")["counts"])


def preference(utterance: Utterance, window: Window, case: str) -> Preference:
    counts = _counts()["wo" if case == "ga" and window.is_passive else case]
    classes = utterance.morpheme_classes[window.head]
    own = counts.get(utterance.morphemes[window.head].lemma, {})
    return Preference(own, counts.get(classes[-1], {}) if classes else {}, counts[TOTAL])
