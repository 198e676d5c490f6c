"""Precision, recall and F, as the DiscoMT scorer computes them."""

from collections.abc import Sequence
from typing import NamedTuple


class Score(NamedTuple):
    precision: float
    recall: float
    f: float


def class_scores(gold: Sequence[str], predicted: Sequence[str], classes: Sequence[str]) -> dict[str, Score]:
    scores = {}
    for name in classes:
        right = sum(a == b == name for a, b in zip(gold, predicted, strict=True))
        wanted, given = gold.count(name), predicted.count(name)
        scores[name] = Score(right / max(given, 1), right / max(wanted, 1), 2 * right / max(wanted + given, 1))
    return scores


def macro_f(gold: Sequence[str], predicted: Sequence[str], classes: Sequence[str]) -> float:
    return sum(score.f for score in class_scores(gold, predicted, classes).values()) / len(classes)


def accuracy(gold: Sequence[str], predicted: Sequence[str]) -> float:
    return sum(a == b for a, b in zip(gold, predicted, strict=True)) / len(gold)
