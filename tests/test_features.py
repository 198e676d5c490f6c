"""A constraint's quick tests must agree with what its terms say."""

import random

import pytest

from tdmt.knowledge.features import STRUCTURE, Features, octets_of, signature_of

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
        constraint = features.constraint(map("/".join, terms))
        for choice in range(1 << len(names)):
            present = {name for at, name in enumerate(names) if choice >> at & 1}
            holds = all(any((each.lstrip("!") in present) != (each[0] == "!") for each in term) for term in terms)
            mask = features.mask(present)
            assert constraint.accepts(octets_of(mask)) == holds
            if holds:
                assert constraint.suits(mask & STRUCTURE)
                assert not constraint.signature or constraint.signature & signature_of(mask)


def test_names_come_back_from_their_mask():
    features = Features(["@city", "past"])
    assert features.names(features.mask(["@city", "past", "noun", "no such"])) == ["noun", "past", "@city"]
