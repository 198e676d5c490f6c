"""RMSprop on cross-entropy, with early stopping."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from tdmt.errors import TdmtError

from .batches import Dropout, Encoded, Floats, Integers, Vocabularies, collect_vocabularies
from .examples import Example
from .model import Model
from .network import Sizes, Weights, backward, cross_entropy, forward, initial_weights, shapes

Progress = Callable[[str], None]
PARALLEL_FROM = 2000
"""With fewer examples, starting processes costs more than it saves."""


def silent(message: str) -> None:
    """Show no progress."""


@dataclass(frozen=True)
class Settings:
    sizes: Sizes = Sizes()
    networks: int = 1
    rate: float = 0.01
    annealing: float = 1.0
    """The rate is multiplied by this after each epoch."""
    decay: float = 0.99
    """Of RMSprop's running mean square."""
    damping: float = 0.1
    """Added to the root mean square, so that one sight of a rare word does not take a full step."""
    batch: int = 64
    epochs: int = 40
    patience: int = 3
    """Epochs in all without a better validation loss. Each goes back to the best weights and lowers the rate."""
    min_count: int = 2
    dropout: float = 0.0
    """The share of context words and further features hidden from each training example."""
    balance: float | None = None
    """None learns class frequencies as they come. A number discounts each corpus's own in training, then
    predicts with their mean (0), with all classes as likely (1), or in between, which suits macro-F."""


@dataclass
class _Labelled:
    inputs: Encoded
    labels: Integers
    offsets: Floats

    def loss(self, weights: Weights, subset: Integers) -> float:
        total = sum(
            cross_entropy(forward(weights, batch, self.offsets[chosen]).S, self.labels[chosen])
            for chosen, batch in self.inputs.batches(64, subset)
        )
        return total / len(subset)


def _log_frequencies(examples: Sequence[Example], classes: Sequence[str]) -> dict[str, Floats]:
    counts = {corpus: np.ones(len(classes), np.float32) for corpus in sorted({each.corpus for each in examples})}
    for example in examples:
        counts[example.corpus][classes.index(example.label)] += 1
    return {corpus: np.log(row / row.sum()) for corpus, row in counts.items()}


def _label(
    examples: Sequence[Example], classes: Sequence[str], vocabularies: Vocabularies, priors: dict[str, Floats]
) -> _Labelled:
    none = np.zeros(len(classes), np.float32)
    labels = np.array([classes.index(example.label) for example in examples])
    offsets = np.array([priors.get(example.corpus, none) for example in examples])
    return _Labelled(Encoded(examples, vocabularies), labels, offsets)


def _fit(
    weights: Weights,
    training: _Labelled,
    held_out: Integers,
    settings: Settings,
    random: np.random.Generator,
    progress: Progress,
) -> Weights:
    dropout = Dropout(settings.dropout, random) if settings.dropout else None
    kept = np.setdiff1d(np.arange(len(training.labels)), held_out)
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    best, least, setbacks, rate = weights, np.inf, 0, settings.rate
    for epoch in range(1, settings.epochs + 1):
        weights = {name: array.copy() for name, array in best.items()}
        for chosen, batch in training.inputs.batches(settings.batch, random.permutation(kept), dropout):
            layers = forward(weights, batch, training.offsets[chosen])
            for name, (touched, slope) in backward(weights, batch, layers, training.labels[chosen]).items():
                square = settings.decay * squares[name][touched] + (1 - settings.decay) * slope**2
                squares[name][touched] = square
                weights[name][touched] -= rate * slope / (np.sqrt(square) + settings.damping)
        loss = training.loss(weights, held_out)
        progress(f"epoch {epoch}: validation loss {loss:.4f}")
        rate *= settings.annealing
        if loss < least:
            best, least = weights, loss
        else:
            setbacks, rate = setbacks + 1, rate / 2
            if setbacks == settings.patience:
                break
    return best


def train(
    examples: Sequence[Example],
    classes: Sequence[str],
    settings: Settings,
    seed: int = 0,
    progress: Progress = silent,
    jobs: int = 1,
) -> Model:
    """Each network holds out its own tenth of the examples for early stopping.

    The tenth is taken in runs, since neighbouring pronouns share their antecedents.
    """
    if len(examples) < 2:
        raise TdmtError(f"too few pronouns to train on: found {len(examples)}")
    vocabularies = collect_vocabularies(examples, settings.min_count)
    width = len(examples[0].context)
    layout = shapes(vocabularies, width, len(classes), settings.sizes)
    priors = {} if settings.balance is None else _log_frequencies(examples, classes)
    everything = _label(examples, classes, vocabularies, priors)
    runs = np.array_split(np.arange(len(examples)), min(len(examples), 200))

    def fit(number: int) -> Weights:
        def report(message: str) -> None:
            progress(f"network {number} of {settings.networks}, {message}")

        random = np.random.default_rng([seed, number])
        held_out = np.concatenate([runs[i] for i in random.permutation(len(runs))[::10]])
        with threadpool_limits(1):  # the matrices are small, and sums must not depend on the number of threads
            weights = _fit(initial_weights(layout, random), everything, held_out, settings, random, report)
        if settings.balance is not None:
            weights["S"] += (1 - settings.balance) * np.log(np.exp(list(priors.values())).mean(axis=0))
        return weights

    pool = Parallel(min(jobs, settings.networks) if len(examples) >= PARALLEL_FROM else 1)
    networks = pool(delayed(fit)(number) for number in range(1, settings.networks + 1))
    return Model(list(classes), vocabularies, width, settings.sizes, networks)
