"""Examples as arrays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .examples import Example

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Vocabularies = dict[str, list[str]]
"""The known strings of each input. A string's number is its place plus one; 0 is the unknown string."""

INPUTS = ("context", "features", "words", "link")


def _rows(examples: Sequence[Example], name: str) -> Iterable[Sequence[str]]:
    if name == "context":
        return ((word,) for example in examples for word in example.context)
    if name == "features":
        return (example.features for example in examples)
    return (getattr(candidate, name) for example in examples for candidate in example.candidates)


def collect_vocabularies(examples: Sequence[Example], min_count: int) -> Vocabularies:
    counts = {name: Counter(chain.from_iterable(_rows(examples, name))) for name in INPUTS}
    return {name: sorted(item for item, n in counts[name].items() if n >= min_count) for name in INPUTS}


def _ranges(bounds: Integers, chosen: Integers) -> tuple[Integers, Integers]:
    """The members of the chosen ranges, end to end, and for each member its range's place in `chosen`."""
    lengths = bounds[chosen + 1] - bounds[chosen]
    owners = np.repeat(np.arange(len(chosen)), lengths)
    return np.arange(len(owners)) + (bounds[chosen] - lengths.cumsum() + lengths)[owners], owners


@dataclass
class OneHot:
    """Rows of summed one-hot vectors, cut down to the columns that the batch uses."""

    columns: Integers
    matrix: Floats

    def times(self, weights: Floats) -> Floats:
        return self.matrix @ weights[self.columns]


@dataclass
class Dropout:
    """Hides a share of the context words and further features."""

    share: float
    random: np.random.Generator


@dataclass
class Batch:
    context: OneHot  # a row for each context word
    features: OneHot  # a row for each example
    words: OneHot  # a row for each candidate
    link: OneHot  # a row for each candidate
    owners: Integers  # the example of each candidate


class Encoded:
    """Numbered examples, from which batches are cut."""

    def __init__(self, examples: Sequence[Example], vocabularies: Vocabularies) -> None:
        self.width = len(examples[0].context)
        self.candidates = np.cumsum([0, *(len(example.candidates) for example in examples)])
        self.inputs: dict[str, tuple[Integers, Integers]] = {}
        for name in INPUTS:
            number = {item: i for i, item in enumerate(vocabularies[name], 1)}
            ids = np.fromiter(map(number.get, chain.from_iterable(_rows(examples, name)), repeat(0)), np.int32)
            self.inputs[name] = ids, np.cumsum([0, *map(len, _rows(examples, name))])

    def __len__(self) -> int:
        return len(self.candidates) - 1

    def _one_hot(self, name: str, rows: Integers, dropout: Dropout | None = None) -> OneHot:
        ids, bounds = self.inputs[name]
        members, owners = _ranges(bounds, rows)
        if dropout:
            kept = dropout.random.random(len(members)) >= dropout.share
            members, owners = members[kept], owners[kept]
        columns, places = np.unique(ids[members], return_inverse=True)
        matrix = np.zeros((len(rows), len(columns)), np.float32)
        matrix[owners, places] = 1 / (1 - dropout.share) if dropout else 1
        return OneHot(columns, matrix)

    def batch(self, chosen: Integers, dropout: Dropout | None = None) -> Batch:
        candidates, owners = _ranges(self.candidates, chosen)
        words = self._one_hot("words", candidates)
        words.matrix /= np.maximum(words.matrix.sum(axis=1, keepdims=True), 1)
        context = self._one_hot("context", (chosen[:, None] * self.width + np.arange(self.width)).ravel(), dropout)
        features = self._one_hot("features", chosen, dropout)
        return Batch(context, features, words, self._one_hot("link", candidates), owners)

    def batches(
        self, size: int, order: Integers | None = None, dropout: Dropout | None = None
    ) -> Iterable[tuple[Integers, Batch]]:
        order = np.arange(len(self)) if order is None else order
        for start in range(0, len(order), size):
            chosen = order[start : start + size]
            yield chosen, self.batch(chosen, dropout)
