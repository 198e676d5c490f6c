"""The sieve must agree with testing each constraint alone."""

import random

import pytest

from tdmt.knowledge.features import Features
from tdmt.parse.sieve import Sieve, indices

NAMES = list("abcdefgh")


@pytest.mark.parametrize("seed", range(4))
def test_it_accepts_what_each_constraint_accepts(seed):
    rng, features = random.Random(seed), Features(NAMES)

    def term():
        return "/".join(rng.choice(["", "!"]) + name for name in rng.sample(NAMES, rng.randint(1, 3)))

    constraints = [features.constraint([term() for _ in range(rng.randint(0, 4))]) for _ in range(40)]
    sieve = Sieve(constraints, 5)
    for mask in range(1 << len(NAMES)):
        assert indices(sieve.accepting(mask), 5) == [at for at, each in enumerate(constraints) if each.accepts(mask)]
