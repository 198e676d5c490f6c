"""The network of the paper's Figure 2, and its gradient. Layers have the paper's letters.

    link features T -> sigmoid U -> softmax V over the candidates
    E = [embedded source words, embedded antecedent words A summed by V] -> sigmoid H -> softmax S

Further features, where an example has any, feed both H and S.
"""

from dataclasses import dataclass
from types import EllipsisType

import numpy as np

from .batches import Batch, Floats, Integers, Vocabularies

Weights = dict[str, Floats]
Gradient = dict[str, tuple[Integers | EllipsisType, Floats]]
"""For each array of weights, the rows that a batch touched and their derivatives."""


@dataclass(frozen=True)
class Sizes:
    embedding: int = 20
    link: int = 20
    hidden: int = 50


@dataclass
class Activations:
    U: Floats
    V: Floats  # examples by candidates, zero where a candidate is another example's
    A: Floats
    E: Floats
    H: Floats
    S: Floats


def shapes(vocabularies: Vocabularies, width: int, classes: int, sizes: Sizes) -> dict[str, tuple[int, ...]]:
    rows = {name: len(items) + 1 for name, items in vocabularies.items()}
    return {
        "source": (rows["context"], sizes.embedding),
        "target": (rows["words"], sizes.embedding),
        "TU": (rows["link"], sizes.link),
        "U": (sizes.link,),
        "UV": (sizes.link,),
        "EH": ((width + 1) * sizes.embedding, sizes.hidden),
        "FH": (rows["features"], sizes.hidden),
        "H": (sizes.hidden,),
        "HS": (sizes.hidden, classes),
        "FS": (rows["features"], classes),
        "S": (classes,),
    }


def initial_weights(layout: dict[str, tuple[int, ...]], random: np.random.Generator) -> Weights:
    spread = {"source": 0.1, "target": 0.1, "TU": 0.1, "UV": 0.5, "EH": 0.15, "HS": 0.3}
    return {name: random.normal(0, spread.get(name, 0), shape).astype(np.float32) for name, shape in layout.items()}


def sigmoid(x: Floats) -> Floats:
    result: Floats = 0.5 + 0.5 * np.tanh(0.5 * x)
    return result


def softmax(scores: Floats) -> Floats:
    """Row by row. A row with no finite score gives zeros."""
    powers = np.exp(scores - scores.max(axis=1, keepdims=True, initial=-1e30))
    result: Floats = powers / np.maximum(powers.sum(axis=1, keepdims=True), 1)
    return result


def forward(weights: Weights, batch: Batch, offsets: Floats | float = 0.0) -> Activations:
    """`offsets` are added to the class scores before the softmax."""
    size = len(batch.features.matrix)
    U = sigmoid(batch.link.times(weights["TU"]) + weights["U"])
    V = softmax(np.where(batch.owners == np.arange(size)[:, None], U @ weights["UV"], -np.inf))
    A = batch.words.times(weights["target"])
    E = np.hstack([batch.context.times(weights["source"]).reshape(size, -1), V @ A])
    H = sigmoid(E @ weights["EH"] + batch.features.times(weights["FH"]) + weights["H"])
    S = softmax(H @ weights["HS"] + batch.features.times(weights["FS"]) + weights["S"] + offsets)
    return Activations(U, V, A, E, H, S)


def cross_entropy(S: Floats, labels: Integers) -> float:
    """Summed over the examples."""
    return float(-np.log(S[np.arange(len(labels)), labels] + 1e-30).sum())


def backward(weights: Weights, batch: Batch, layers: Activations, labels: Integers) -> Gradient:
    """The gradient of `cross_entropy`."""
    embedding = layers.A.shape[1]
    dS = layers.S.copy()
    dS[np.arange(len(labels)), labels] -= 1
    dH = dS @ weights["HS"].T * layers.H * (1 - layers.H)
    dE = dH @ weights["EH"].T
    d_source, d_antecedent = dE[:, :-embedding].reshape(-1, embedding), dE[:, -embedding:]
    dV = d_antecedent @ layers.A.T
    d_score = (layers.V * (dV - (layers.V * dV).sum(axis=1, keepdims=True))).sum(axis=0)
    dU = np.outer(d_score, weights["UV"]) * layers.U * (1 - layers.U)
    return {
        "source": (batch.context.columns, batch.context.matrix.T @ d_source),
        "target": (batch.words.columns, batch.words.matrix.T @ (layers.V.T @ d_antecedent)),
        "TU": (batch.link.columns, batch.link.matrix.T @ dU),
        "U": (..., dU.sum(axis=0)),
        "UV": (..., d_score @ layers.U),
        "EH": (..., layers.E.T @ dH),
        "FH": (batch.features.columns, batch.features.matrix.T @ dH),
        "H": (..., dH.sum(axis=0)),
        "HS": (..., layers.H.T @ dS),
        "FS": (batch.features.columns, batch.features.matrix.T @ dS),
        "S": (..., dS.sum(axis=0)),
    }
