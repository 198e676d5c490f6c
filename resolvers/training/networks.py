"""Fitting networks of one hidden layer, by AdaGrad with dropout of cues, and exporting them as plain data."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from ..anaphora import PAIR_STEP, Pairs
from ..network import ZERO
from ..storage import Model
from .fitting import Array, Sample

_FLOAT = np.float32
_FAINT = 2
"""In steps. A row with no greater weight is left out."""
_FAINT_PAIR = 2
"""The same for a pair of a frame and a trait, in its own steps."""
_PAIR_PACE = 3.75
"""How much faster than a row such a pair's one weight learns."""
_FEWEST_STEPS = 150
"""A few samples are gone through more often."""


class Schedule(NamedTuple):
    hidden: int
    """The units of each member."""
    members: int
    """Networks that are fitted apart, and joined into one that gives their mean."""
    epochs: int
    batch: int
    rate: float
    damping: float
    """AdaGrad's first sum of squares. It keeps rare cues from large steps."""
    dropout: float
    least: int
    """How often a cue must occur."""


class _Inputs(NamedTuple):
    """The cues of a batch, over only those rows of a table that it uses."""

    matrix: Any
    rows: Array


class _Table:
    """A row of weights for each cue, with AdaGrad's sums and the running mean over the later epochs."""

    def __init__(self, names: Sequence[str], weights: Array, schedule: Schedule) -> None:
        self.places = {name: at for at, name in enumerate(names)}
        self.weights, self.mean = weights.astype(_FLOAT), np.zeros(weights.shape)
        self._squares, self._rate, self._seen = np.full(len(weights), schedule.damping, _FLOAT), schedule.rate, 0

    def inputs(self, samples: Iterable[list[str]]) -> _Inputs:
        columns = [[at for at in map(self.places.get, cues) if at is not None] for cues in samples]
        rows, flat = np.unique(np.array([at for each in columns for at in each], int), return_inverse=True)
        starts = [0, *accumulate(map(len, columns))]
        return _Inputs(csr_matrix((np.ones(len(flat), _FLOAT), flat, starts), (len(columns), len(rows))), rows)

    def descend(self, rows: Array | slice, gradient: Array) -> None:
        self._squares[rows] += (gradient * gradient).mean(axis=1)
        self.weights[rows] -= self._rate * gradient / np.sqrt(self._squares[rows])[:, None]

    def remember(self) -> None:
        self._seen += 1
        self.mean += (self.weights - self.mean) / self._seen


def _names(samples: Iterable[list[str]], least: int, base: Iterable[str]) -> list[str]:
    counts = Counter(cue for cues in samples for cue in cues)
    return sorted({*base, *(cue for cue, count in counts.items() if count >= least)})


def _decoded(names: Sequence[str], base: Model, key: str, width: int) -> Array:
    stored = b"".join(bytes.fromhex(base[key][name]) if name in base[key] else bytes([ZERO] * width) for name in names)
    return (np.frombuffer(stored, np.uint8).reshape(-1, width).astype(_FLOAT) - ZERO) * float(base["step"])


def _exported(tables: Mapping[str, tuple[Sequence[str], Array]], output: Array) -> Model:
    """The step is the finest that lets a byte hold each weight of the tables."""
    step = max(1e-4, round(max(float(np.abs(weights).max(initial=0)) for _, weights in tables.values()) / 126, 5))
    model: Model = {"step": step, "output": np.rint(output / step).astype(int).tolist()}
    for key, (names, weights) in tables.items():
        stored = np.clip(np.rint(weights / step) + ZERO, 0, 255).astype(np.uint8)
        is_faint = np.abs(stored.astype(int) - ZERO).max(axis=1, initial=0) <= _FAINT
        model[key] = {name: stored[at].tobytes().hex() for at, name in enumerate(names) if not is_faint[at]}
    return model


def _batches(weights: Sequence[float], size: int, chance: np.random.Generator) -> Iterator[tuple[list[int], Array]]:
    """The samples of each batch, and their weights. A heavy sample is repeated, which keeps the steps even."""
    repeats = np.maximum(1, np.rint(weights)).astype(int)
    order, share = chance.permutation(np.repeat(np.arange(len(weights)), repeats)), np.divide(weights, repeats)
    for start in range(0, len(order), size):
        yield order[start : start + size].tolist(), share[order[start : start + size]].astype(_FLOAT)


def _run(
    step: Callable[[int], None], batches: int, tables: Sequence[_Table], schedule: Schedule, chance: np.random.Generator
) -> None:
    epochs = max(schedule.epochs, _FEWEST_STEPS // batches)
    for epoch in range(epochs):
        for at in chance.permutation(batches):
            step(at)
        for table in tables if epoch >= epochs // 2 else ():
            table.remember()


def _thinned(inputs: _Inputs, dropout: float, chance: np.random.Generator) -> Any:
    inputs.matrix.data = (chance.random(len(inputs.matrix.data), _FLOAT) >= dropout) / _FLOAT(1 - dropout)
    return inputs.matrix


def fit_classifier(
    rows: Sequence[list[str]],
    right: Sequence[Sequence[bool]],
    weights: Sequence[float],
    schedule: Schedule,
    base: Model | None = None,
) -> Model:
    """Any of a sample's `right` classes counts. A cue's row holds a weight for each class, then the hidden units'."""
    allowed, chance = np.array(right, _FLOAT), np.random.default_rng(0)
    classes, names = allowed.shape[1], _names(rows, schedule.least, base["cues"] if base else {})

    def member() -> tuple[Array, Array]:
        if base:
            second = np.array(base["output"]).T * base["step"]
            first = _decoded(names, base, "cues", classes + len(second))
        else:
            second = chance.normal(0, 0.2, (schedule.hidden, classes))
            first = np.hstack([np.zeros((len(names), classes)), chance.normal(0, 0.02, (len(names), schedule.hidden))])
        cues, output = _Table(names, first, schedule), _Table((), second, schedule)
        batches = [
            (cues.inputs(rows[at] for at in chosen), allowed[chosen], weight[:, None])
            for chosen, weight in _batches(weights, schedule.batch, chance)
        ]

        def step(at: int) -> None:
            inputs, good, weight = batches[at]
            matrix = _thinned(inputs, schedule.dropout, chance)
            sums = matrix @ cues.weights[inputs.rows]
            hidden = np.maximum(sums[:, classes:], 0)
            scores = sums[:, :classes] + hidden @ output.weights
            odds = np.exp(scores - scores.max(axis=1, keepdims=True)) + _FLOAT(1e-20)
            error = weight * odds * (1 / odds.sum(1, keepdims=True) - good / (odds * good).sum(1, keepdims=True))
            cues.descend(inputs.rows, matrix.T @ np.hstack([error, (error @ output.weights.T) * (hidden > 0)]))
            output.descend(slice(None), hidden.T @ error)

        _run(step, len(batches), (cues, output), schedule, chance)
        return cues.mean, output.mean

    firsts, seconds = zip(*(member() for _ in range(1 if base else schedule.members)), strict=True)
    direct = np.mean([each[:, :classes] for each in firsts], axis=0)
    joined = np.hstack([direct, *(each[:, classes:] for each in firsts)])
    return _exported({"cues": (names, joined)}, np.vstack(seconds).T / len(seconds))


def _decoded_pairs(frames: dict[str, str]) -> dict[str, float]:
    tables = zip(frames, Pairs(frames).of(frames), strict=True)
    return {f"{frame}\t{trait}": (each - ZERO) * PAIR_STEP for frame, of in tables for trait, each in of.items()}


def _exported_pairs(names: Sequence[str], weights: Array) -> dict[str, str]:
    stored: dict[str, dict[str, int]] = {}
    for name, steps in zip(names, np.clip(np.rint(weights / PAIR_STEP), -127, 127).astype(int).tolist(), strict=True):
        if abs(steps) > _FAINT_PAIR and name.count("\t") == 1:
            frame, trait = name.split("\t")
            stored.setdefault(frame, {})[trait] = steps + ZERO
    return {frame: "\t".join([*of, bytes(of.values()).hex()]) for frame, of in stored.items()}


def fit_ranker(samples: Sequence[Sample], schedule: Schedule, base: Model | None = None) -> Model:
    """A competitor's cues and the contexts feed the hidden units, and the contexts also give their output weights.

    The weights of its pairs are added to its score.
    """
    chance, stored = np.random.default_rng(0), base or {"cues": {}, "contexts": {}}
    cue_names = _names((row for each in samples for row in each.cues), schedule.least, stored["cues"])
    names = _names((each.contexts for each in samples), schedule.least, stored["contexts"])
    width = len(base["output"]) if base else schedule.hidden
    known = _decoded_pairs(stored.get("pairs", {}))
    pair_names = _names((row for each in samples for row in each.pairs), 1, known)
    first_pairs = np.array([known.get(name, 0.0) for name in pair_names]).reshape(-1, 1)

    def member() -> tuple[Array, Array, Array, Array]:
        if base:
            start = [_decoded(cue_names, base, "cues", width)]
            start += [_decoded(names, base, key, width) for key in ("contexts", "gates")]
            start.append(np.array([base["output"]]) * base["step"])
        else:
            start = [chance.normal(0, 0.03, (len(each), width)) for each in (cue_names, names)]
            start += [np.zeros((len(names), width)), chance.normal(0, 0.2, (1, width))]
        cues, output = _Table(cue_names, start[0], schedule), _Table((), start[3], schedule)
        contexts = _Table(names, np.hstack(start[1:3]), schedule)
        pairs = _Table(pair_names, first_pairs, schedule._replace(rate=_PAIR_PACE * schedule.rate))
        batches = []
        for places, weight in _batches([each.weight for each in samples], schedule.batch, chance):
            chosen = [samples[at] for at in places]
            sizes = [len(each.right) for each in chosen]
            owner, starts = np.repeat(np.arange(len(sizes)), sizes), np.array([0, *accumulate(sizes[:-1])])
            own = cues.inputs(row for each in chosen for row in each.cues)
            good = np.array([right for each in chosen for right in each.right], _FLOAT)
            shared = contexts.inputs(each.contexts for each in chosen)
            paired = pairs.inputs(row for each in chosen for row in each.pairs or [[]] * len(each.right))
            batches.append((own, shared, paired, owner, starts, good, weight[owner]))

        def step(at: int) -> None:
            own, shared, paired, owner, starts, good, weight = batches[at]
            matrix, setting = _thinned(own, schedule.dropout, chance), _thinned(shared, schedule.dropout, chance)
            sums = (setting @ contexts.weights[shared.rows])[owner]
            hidden = np.maximum(matrix @ cues.weights[own.rows] + sums[:, :width], 0)
            gate = output.weights + sums[:, width:]
            present = _thinned(paired, schedule.dropout, chance)
            scores = (hidden * gate).sum(axis=1) + present @ pairs.weights[paired.rows, 0]
            odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner]) + _FLOAT(1e-20)
            total, of_good = np.add.reduceat(odds, starts)[owner], np.add.reduceat(odds * good, starts)[owner]
            error = (weight * odds * (1 / total - good / of_good))[:, None]
            inward, outward = error * gate * (hidden > 0), np.add.reduceat(error * hidden, starts)
            cues.descend(own.rows, matrix.T @ inward)
            contexts.descend(shared.rows, setting.T @ np.hstack([np.add.reduceat(inward, starts), outward]))
            output.descend(slice(None), outward.sum(axis=0, keepdims=True))
            pairs.descend(paired.rows, present.T @ error)

        _run(step, len(batches), (cues, contexts, output, pairs), schedule, chance)
        return cues.mean, contexts.mean, output.mean, pairs.mean[:, 0]

    firsts, settings, outputs, singles = zip(*(member() for _ in range(1 if base else schedule.members)), strict=True)
    tables = {
        "cues": (cue_names, np.hstack(firsts)),
        "contexts": (names, np.hstack([each[:, :width] for each in settings])),
        "gates": (names, np.hstack([each[:, width:] for each in settings]) / len(firsts)),
    }
    model = _exported(tables, np.hstack(outputs)[0] / len(firsts))
    return model | {"pairs": _exported_pairs(pair_names, np.mean(singles, axis=0))}
