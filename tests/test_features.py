"""A constraint's quick tests must agree with what its terms say."""

import random

import pytest

from tdmt.knowledge.features import Features, bundle_of
from tdmt.knowledge.levels import STRUCTURAL

MARKS = [f"mark{number:04}" for number in range(3000)]


@pytest.mark.parametrize("seed", range(4))
def test_a_constraint_accepts_what_its_terms_allow(seed):
    rng, features = random.Random(seed), Features(MARKS)
    names = ["noun", "clause", *MARKS[:3], *rng.sample(MARKS[3:], 3)]
    for _ in range(40):
        terms = [
            [rng.choice(["", "!"]) + name for name in rng.sample(names, rng.randint(1, 3))]
            for _ in range(rng.randint(0, 4))
        ]
        constraint = features.constraint(":".join(map("/".join, terms)))
        for choice in range(1 << len(names)):
            present = {name for at, name in enumerate(names) if choice >> at & 1}
            holds = all(any((each.lstrip("!") in present) != (each[0] == "!") for each in term) for term in terms)
            bundle = bundle_of(features.mask(present))
            assert constraint.accepts(bundle) == holds
            if holds:
                assert not constraint.needed & ~bundle.structure
                assert not constraint.signature or constraint.signature & bundle.traits.signature


def test_a_feature_cannot_be_both_needed_and_barred():
    features = Features([])
    for present in ([], ["noun"]):
        assert not features.constraint("noun:!noun").accepts(bundle_of(features.mask(present)))


def test_the_structure_fits_a_machine_word():
    assert len(STRUCTURAL) == len(set(STRUCTURAL)) <= 62


def test_names_come_back_from_their_mask():
    features = Features(["@city", "past"])
    assert features.names(features.mask(["@city", "past", "noun", "no such"])) == ["noun", "past", "@city"]
