"""The link layers T, U and V of a trained network as a resolver of antecedents. It needs no NumPy."""

from collections.abc import Sequence
from math import exp, isfinite, tanh
from pathlib import Path

from tdmt.resolve import Anaphor, Mention, Utterance

from .. import anaphora, storage
from ..ellipsis import SCALE
from ..pairs import pairs
from ..salience import competitors

SHIPPED = Path(__file__).with_name("ja-de.json")
PRECISION = 1000
"""Weights are stored as whole multiples of its inverse."""
SHOWN = 5
"""The number of likeliest links that are explained."""
SHARE = 0.25
"""The weight of the latent scores beside those of the log-linear ranker."""

Contest = list[tuple[Mention | None, list[str]]]


class Latent:
    """Takes the likeliest link. The hidden units of several networks stand side by side: their scores are averaged."""

    def __init__(self, model: storage.Model) -> None:
        self._rows: dict[str, list[int]] = model["TU"]
        self._unknown, self._bias, self._output = model["unknown"], model["U"], model["UV"]
        rows = self._unknown, self._bias, self._output, *self._rows.values()
        if not all(len(row) == len(self._bias) and isfinite(sum(row)) for row in rows):
            raise ValueError("the rows of weights are not numbers of one count")

    def score(self, cues: Sequence[str]) -> float:
        found = [self._rows.get(cue) for cue in set(cues)]
        inputs = map(sum, zip(self._bias, *filter(None, found), *[self._unknown] * (None in found), strict=True))
        units = (0.5 + 0.5 * tanh(0.5 * each / PRECISION) for each in inputs)
        return float(sum(unit * weight for unit, weight in zip(units, self._output, strict=True)) / PRECISION)

    def contest(self, anaphor: Anaphor, history: Sequence[Utterance]) -> Contest:
        return competitors(anaphor, history)

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        scores = [(self.score(cues), mention) for mention, cues in self.contest(anaphor, history)]
        scores.sort(key=lambda each: -each[0])
        if explain:
            powers = [(exp(score - scores[0][0]), mention.text if mention else "no noun") for score, mention in scores]
            total = sum(power for power, _ in powers)
            shown = ", ".join(f"{text} {power / total:.2f}" for power, text in powers[:SHOWN])
            anaphor.reasons.append(f"link probabilities: {shown}")
        return scores[0][1]


class FilteredLatent(Latent):
    """The decision tree filters the nouns, unless it rejects them all, and the network prefers."""

    def __init__(self, model: storage.Model) -> None:
        super().__init__(model)
        self.tree = anaphora.dt_pref()

    def contest(self, anaphor: Anaphor, history: Sequence[Utterance]) -> Contest:
        everyone = competitors(anaphor, history)
        kept = {pair.mention.text for pair in self.tree.filter(pairs(anaphor, history))}
        passed = [(mention, cues) for mention, cues in everyone if not mention or mention.text in kept]
        return passed if len(passed) > 1 else everyone


class RankedLatent(Latent):
    """A weighted mean of the scores of the network and of the log-linear ranker."""

    def __init__(self, model: storage.Model) -> None:
        super().__init__(model)
        self.weights = anaphora.shipped_weights()

    def score(self, cues: Sequence[str]) -> float:
        return SHARE * super().score(cues) + (1 - SHARE) * sum(self.weights.get(cue, 0) for cue in cues) / SCALE


def latent(path: str | Path = SHIPPED) -> Latent:
    return storage.build(path, "anaphora", {"latent": Latent})


def dt_latent(path: str | Path = SHIPPED) -> Latent:
    return storage.build(path, "anaphora", {"latent": FilteredLatent})


def log_linear_latent(path: str | Path = SHIPPED) -> Latent:
    return storage.build(path, "anaphora", {"latent": RankedLatent})
