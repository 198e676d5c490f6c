"""The network, its training and its storage, on examples of no real language."""

import io
import json
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from tdmt_resolvers.latent.batches import Encoded, collect_vocabularies
from tdmt_resolvers.latent.examples import Candidate, Example
from tdmt_resolvers.latent.model import Model
from tdmt_resolvers.latent.network import Sizes, backward, cross_entropy, forward, shapes
from tdmt_resolvers.latent.scoring import accuracy, class_scores, macro_f
from tdmt_resolvers.latent.training import Settings, train

from tdmt.errors import TdmtError

CLASSES = ["m", "f"]
UNEVEN = [
    Example(("a", "p", "a"), (Candidate(("x", "y"), ("near", "subject")), Candidate(("z",), ("far",))), ("one",)),
    Example(("b", "p", "c"), (), ("one", "two")),
    Example(("c", "q", "a"), (Candidate((), ("near",)), Candidate(("x",), ()), Candidate(("y",), ("far", "subject")))),
]


def puzzles(count, seed):
    """The class is the gender of the subject, which no example points out."""
    draw = random.Random(seed)
    examples = []
    for _ in range(count):
        genders = draw.choices(CLASSES, k=draw.randint(2, 5))
        subject = draw.randrange(len(genders))
        candidates = tuple(
            Candidate((f"{gender}{draw.randrange(4)}",), (f"rank={i}", "subject" if i == subject else "object"))
            for i, gender in enumerate(genders)
        )
        examples.append(Example(("a", "p", "b"), candidates, label=genders[subject]))
    return examples


@pytest.fixture(scope="module")
def model():
    return train(puzzles(1000, 0), CLASSES, Settings(epochs=12))


def network_for(examples):
    vocabularies = collect_vocabularies(examples, 1)
    draw = np.random.default_rng(0)
    weights = {name: draw.normal(size=shape) for name, shape in shapes(vocabularies, 3, 3, Sizes(3, 4, 5)).items()}
    return weights, Encoded(examples, vocabularies)


@pytest.mark.parametrize("name", ["source", "target", "TU", "U", "UV", "EH", "FH", "H", "HS", "FS", "S"])
def test_gradient_matches_finite_differences(name):
    weights, encoded = network_for(UNEVEN)
    batch, labels = encoded.batch(np.arange(3)), np.array([0, 2, 1])
    touched, slope = backward(weights, batch, forward(weights, batch), labels)[name]
    analytic, numeric = np.zeros_like(weights[name]), np.zeros_like(weights[name])
    analytic[touched] = slope
    for index in np.ndindex(numeric.shape):
        for step in 1e-5, -1e-5:
            moved = weights[name].copy()
            moved[index] += step
            numeric[index] += cross_entropy(forward(weights | {name: moved}, batch).S, labels) / (2 * step)
    assert np.abs(numeric).max() > 1e-4
    np.testing.assert_allclose(analytic, numeric, atol=1e-7)


def test_an_example_is_scored_alike_alone_and_in_a_batch():
    weights, encoded = network_for(UNEVEN)
    together = forward(weights, encoded.batch(np.arange(3)))
    alone = [forward(weights, encoded.batch(np.array([i]))).S[0] for i in range(3)]
    np.testing.assert_allclose(together.S, alone)
    np.testing.assert_allclose(together.V.sum(axis=1), [1, 0, 1])


def test_the_words_of_a_candidate_are_averaged():
    weights, encoded = network_for(UNEVEN)
    np.testing.assert_allclose(forward(weights, encoded.batch(np.array([0]))).A[0], weights["target"][1:3].mean(axis=0))


def test_links_are_learnt_without_labels(model):
    examples = puzzles(100, 1)
    for example, prediction in zip(examples, model.predict(examples), strict=True):
        assert prediction.label == example.label
        assert "subject" in example.candidates[np.argmax(prediction.links)].link


def test_unseen_strings_and_no_candidates(model):
    strange = Example(("?", "?", "?"), (Candidate(("?",), ("?",)),), ("?",))
    one, none = model.predict([strange, replace(strange, candidates=())])
    assert (one.links, none.links) == ((1.0,), ())
    assert sum(none.classes.values()) == pytest.approx(1)


def test_the_seed_decides_the_model(tmp_path):
    settings = Settings(networks=2, epochs=1, dropout=0.2, balance=0.5)
    for name, seed, jobs in ("a", 1, 1), ("b", 1, 2), ("c", 2, 1):
        train(puzzles(2000, 0), CLASSES, settings, seed, jobs=jobs).save(tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()


def test_training_stops_early_on_noise():
    noise = [replace(example, features=(str(i), str(i))) for i, example in enumerate(puzzles(200, 0))]
    noise = [replace(a, label=b.label) for a, b in zip(noise, puzzles(200, 5), strict=True)]
    epochs = []
    train(noise, CLASSES, Settings(epochs=100), progress=epochs.append)
    assert 3 < len(epochs) < 20


@pytest.mark.parametrize(("balance", "share"), [(None, 0.9), (0.0, 0.9), (0.5, 0.75), (1.0, 0.5)])
def test_balance_discounts_class_frequencies(balance, share):
    examples = [Example(("p",), label="f" if i % 10 == 0 else "m") for i in range(2000)]
    [prediction] = train(examples, CLASSES, Settings(balance=balance, rate=0.001)).predict(examples[:1])
    assert prediction.classes["m"] == pytest.approx(share, abs=0.05)


def test_a_saved_model_predicts_the_same(model, tmp_path):
    model.save(tmp_path / "model")
    examples = puzzles(5, 2)
    for loaded, kept in zip(Model.load(tmp_path / "model").predict(examples), model.predict(examples), strict=True):
        assert loaded.classes == pytest.approx(kept.classes, abs=0.01)
        assert loaded.links == pytest.approx(kept.links, abs=0.01)


def later_version(data):
    archive = io.BytesIO()
    np.savez(archive, header=np.frombuffer(json.dumps({"format": "tdmt-latent", "version": 9}).encode(), np.uint8))
    return archive.getvalue()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "not a model"),
        (lambda data: b"words", "not a model"),
        (lambda data: data[:-200], "not a model"),
        (lambda data: data[:5000] + bytes(50) + data[5050:], "not a model"),
        (later_version, "version 9"),
    ],
)
def test_bad_models(model, tmp_path, damage, message):
    path = tmp_path / "model"
    model.save(path)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(TdmtError, match=message):
        Model.load(path)


@pytest.mark.parametrize(("module", "needs"), [("model", ["numpy"]), ("command", [])])
def test_imports_are_light(module, needs):
    heavy = ["numpy", "joblib", "threadpoolctl", "HanTa", "eflomal", "sacremoses", "scipy", "sklearn"]
    code = f"import sys, tdmt_resolvers.latent.{module}; print(*[name for name in {heavy} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == needs


def test_scores():
    gold, predicted = list("aaab"), list("aabb")
    assert class_scores(gold, predicted, "abc") == {"a": (1, 2 / 3, 0.8), "b": (0.5, 1, 2 / 3), "c": (0, 0, 0)}
    assert macro_f(gold, predicted, "abc") == pytest.approx((0.8 + 2 / 3) / 3)
    assert accuracy(gold, predicted) == 0.75
