"""Fitting trees and log-linear models, and exporting them as plain data."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from ..ellipsis import SCALE
from ..tree import Attributes

Array = NDArray[Any]
ITERATIONS = 120


def fit_tree(
    samples: Sequence[Attributes], answers: Sequence[str], balance: dict[str, float] | None = None
) -> list[Any]:
    """The nodes of an unpruned entropy tree."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.tree import DecisionTreeClassifier

    vectoriser = DictVectorizer(dtype=np.float32)
    matrix = vectoriser.fit_transform(samples)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    learner = DecisionTreeClassifier(criterion="entropy", random_state=0, class_weight=balance).fit(matrix, answers)
    tree, names = learner.tree_, vectoriser.feature_names_
    nodes = zip(tree.feature, tree.threshold, tree.children_left, tree.children_right, strict=True)
    return [
        [names[feature], round(float(threshold), 5), int(below), int(above)]
        if below >= 0
        else [str(learner.classes_[tree.value[at].argmax()]), int(tree.n_node_samples[at])]
        for at, (feature, threshold, below, above) in enumerate(nodes)
    ]


def _vocabulary(rows: Iterable[list[str]], least: int) -> dict[str, int]:
    counts = Counter(cue for row in rows for cue in row)
    return {cue: at for at, cue in enumerate(sorted(cue for cue, count in counts.items() if count >= least))}


def _matrix(rows: Sequence[list[str]], vocabulary: dict[str, int]) -> Any:
    columns = [[vocabulary[cue] for cue in row if cue in vocabulary] for row in rows]
    flat = [at for row in columns for at in row]
    return csr_matrix((np.ones(len(flat)), flat, [0, *accumulate(map(len, columns))]), (len(rows), len(vocabulary)))


def _descend(matrix: Any, start: Array, penalty: float, loss: Callable[[Array], tuple[float, Array]]) -> Array:
    """The weights of least loss, held near `start`. Each is scaled by the frequency of its cue, to converge sooner."""
    if not start.size:
        return start
    transposed = matrix.T.tocsr()
    scale = (penalty + 0.05 * np.asarray(matrix.sum(axis=0)).reshape(-1, *[1] * (start.ndim - 1))) ** -0.5

    def objective(flat: Array) -> tuple[float, Array]:
        change = flat.reshape(start.shape) * scale
        value, gradient = loss(matrix @ (start + change))
        return value + penalty / 2 * (change**2).sum(), ((transposed @ gradient + penalty * change) * scale).ravel()

    options = {"maxiter": ITERATIONS, "maxcor": 5, "ftol": 1e-6}
    found = minimize(objective, np.zeros(start.size), jac=True, method="L-BFGS-B", options=options).x
    return np.asarray(np.rint((start + found.reshape(start.shape) * scale) * SCALE), dtype=int)


def fit_classifier(
    rows: Sequence[list[str]],
    right: Sequence[Sequence[bool]],
    weights: Sequence[float],
    penalty: float,
    least: int,
    base: dict[str, list[int]],
) -> dict[str, list[int]]:
    """Softmax regression in which any of a sample's `right` classes counts, starting from the weights `base`."""
    allowed, weight = np.array(right, dtype=float), np.array(weights)
    vocabulary = _vocabulary(rows, least)

    def loss(scores: Array) -> tuple[float, Array]:
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) + 1e-30
        total, good = odds.sum(axis=1, keepdims=True), (odds * allowed).sum(axis=1, keepdims=True)
        return float(weight @ np.log(total / good).ravel()), weight[:, None] * odds * (1 / total - allowed / good)

    start = np.array([base.get(cue, [0] * allowed.shape[1]) for cue in vocabulary]) / SCALE
    fitted = _descend(_matrix(rows, vocabulary), start, penalty, loss)
    return base | {cue: row for cue, row in zip(vocabulary, fitted.tolist(), strict=True) if max(row) - min(row) >= 8}


def _ranking_loss(right: Sequence[Sequence[bool]], weights: Sequence[float]) -> Callable[[Array], tuple[float, Array]]:
    """Of the scores of all competitors, contest after contest."""
    allowed, weight = np.array([each for contest in right for each in contest], dtype=float), np.array(weights)
    sizes = [len(contest) for contest in right]
    starts, owner = [0, *accumulate(sizes[:-1])], np.repeat(np.arange(len(sizes)), sizes)

    def loss(scores: Array) -> tuple[float, Array]:
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner]) + 1e-30
        total, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * allowed, starts)
        return float(weight @ np.log(total / good)), weight[owner] * odds * (1 / total[owner] - allowed / good[owner])

    return loss


def fit_ranker(
    contests: Sequence[Sequence[tuple[list[str], bool]]],
    weights: Sequence[float],
    penalty: float,
    least: int,
    base: dict[str, int],
) -> dict[str, int]:
    """The same over the competitors of each contest, given as their cues and whether they are right."""
    rows = [cues for contest in contests for cues, _ in contest]
    vocabulary = _vocabulary(rows, least)
    loss = _ranking_loss([[right for _, right in contest] for contest in contests], weights)
    start = np.array([base.get(cue, 0) for cue in vocabulary]) / SCALE
    fitted = _descend(_matrix(rows, vocabulary), start, penalty, loss)
    return base | {cue: value for cue, value in zip(vocabulary, fitted.tolist(), strict=True) if abs(value) >= 2}


class Sample(NamedTuple):
    contexts: list[str]
    cues: list[list[str]]
    """Of each competitor."""
    right: list[bool]
    weight: float
    pairs: Sequence[list[str]] = ()
    """Of each competitor: a frame and a trait, with a tab between them."""
