"""Selectional preference: the classes of noun that each predicate takes in each case."""

from functools import cache, lru_cache
from math import log

from tdmt.knowledge.language import table
from tdmt.resolve import Predicate, Utterance

from . import storage
from .window import Window

SMOOTHING = 4
"""The number of imagined arguments that follow the next more general distribution."""
TOTAL = ""
"""The key of the counts over all predicates, and of the sum over all classes."""


class Preference:
    """Of one predicate for one case."""

    __slots__ = ("_fits", "_general", "_kindred", "_own", "animacy", "of_people")

    def __init__(self, own: dict[str, int], kindred: dict[str, int], general: dict[str, int]) -> None:
        self._own, self._kindred, self._general = own, kindred, general
        self._fits: dict[str, int] = {}
        self.of_people = self.probability("person")
        share = min(0.99, max(0.03, self.of_people))
        self.animacy = round(1.5 * log(share / (1 - share)))
        """The odds that the argument is a person, in steps from -5 to 7."""

    @property
    def is_usual(self) -> bool:
        """Whether the predicate was seen with this case more than by chance."""
        return self._own.get(TOTAL, 0) > SMOOTHING

    def _prior(self, name: str) -> float:
        return (self._general.get(name, 0) + 1) / (self._general.get(TOTAL, 0) + 10)

    def probability(self, name: str) -> float:
        return self._estimate(name, self._prior(name))

    def _estimate(self, name: str, prior: float) -> float:
        kindred = (self._kindred.get(name, 0) + SMOOTHING * prior) / (self._kindred.get(TOTAL, 0) + SMOOTHING)
        return (self._own.get(name, 0) + SMOOTHING * kindred) / (self._own.get(TOTAL, 0) + SMOOTHING)

    def fit(self, name: str) -> int:
        """How much likelier the class is here than with any predicate, as a natural logarithm from -3 to 2."""
        if name not in self._fits:
            prior = self._prior(name)
            self._fits[name] = max(-3, min(2, round(log(self._estimate(name, prior) / prior))))
        return self._fits[name]


@cache
def _counts() -> dict[str, dict[str, dict[str, int]]]:
    return dict(storage.read(storage.SHIPPED / "selection.json", "selection")["counts"])


@lru_cache(maxsize=2_000)
def _preference(case: str, lemma: str, kind: str) -> Preference:
    counts = _counts()[case]
    return Preference(counts.get(lemma, {}), counts.get(kind, {}) if kind else {}, counts[TOTAL])


def preference(utterance: Utterance, window: Window, case: str) -> Preference:
    kind = "".join(utterance.morpheme_classes[window.head][-1:])
    return _preference(
        "wo" if case == "ga" and window.is_passive else case, utterance.morphemes[window.head].lemma, kind
    )


@cache
def _kinds() -> dict[str, tuple[str, ...]]:
    kinds: dict[str, tuple[str, ...]] = {}
    for kind, lemmas in table("subjects").items():
        for lemma in lemmas.split():
            kinds[lemma] = (*kinds.get(lemma, ()), kind)
    return kinds


def usual_subjects(predicate: Predicate) -> tuple[str, ...]:
    """The lists of `subjects.yaml` that hold it: things, people and so on."""
    return _kinds().get(predicate.lemma.removesuffix("する")) or _kinds().get(predicate.lemma, ())
