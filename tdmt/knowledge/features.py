"""Features as bits, so that testing a constraint is one operation."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple


class Constraint(NamedTuple):
    """Holds if, for every pair, one of the first features is present or one of the second absent."""

    tests: tuple[tuple[int, int], ...]

    def accepts(self, mask: int) -> bool:
        for present, absent in self.tests:  # noqa: SIM110 (a generator is three times slower)
            if not (mask & present or ~mask & absent):
                return False
        return True

    def bits(self) -> int:
        bits = 0
        for present, absent in self.tests:
            bits |= present | absent
        return bits


class Features:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(set(names), key=lambda name: (name.startswith("after-"), name[0] == "@", name))
        self.bit = {name: 1 << index for index, name in enumerate(self._names)}
        self.classes = self.mask(name for name in self.bit if name[0] == "@")
        self._constraints: dict[tuple[str, ...], Constraint] = {}

    def mask(self, names: Iterable[str]) -> int:
        """The bits of those names that are features."""
        mask = 0
        for name in names:
            mask |= self.bit.get(name, 0)
        return mask

    def names(self, mask: int) -> list[str]:
        return [self._names[place - 1] for place in reversed(places(mask))]

    def constraint(self, terms: Iterable[str]) -> Constraint:
        """From terms such as `plain`, `!past` and `@time/@place`. A KeyError names an unknown feature."""
        key = tuple(terms)
        if key not in self._constraints:
            tests = []
            for term in key:
                names = set(term.split("/"))
                present = sum(self.bit[name] for name in names if not name.startswith("!"))
                tests.append((present, sum(self.bit[name[1:]] for name in names if name.startswith("!"))))
            self._constraints[key] = Constraint(tuple(sorted(tests)))
        return self._constraints[key]


class Sieve:
    """Tests many constraints at once, so that the cost does not grow with their number.

    Each constraint has a field in one long integer: a bit for each test, then a bit that a carry sets if all hold.
    """

    def __init__(self, constraints: Iterable[Constraint], features: Features) -> None:
        self.place: dict[Constraint, int] = {}
        """Of each constraint's bit, counting the lowest as 1."""
        self._satisfies: dict[int, int] = defaultdict(int)
        self._violates: dict[int, int] = defaultdict(int)
        self._others: list[tuple[int, int]] = []
        self._unless_violated = self._lowest = self._carries = 0
        lane = 1
        for constraint in dict.fromkeys(constraints):
            self._lowest |= lane
            for present, absent in constraint.tests:
                for feature in places(present):
                    self._satisfies[feature] |= lane
                if absent.bit_count() == 1:
                    self._unless_violated |= lane
                    self._violates[absent.bit_length()] |= lane
                elif absent:
                    self._others.append((absent, lane))
                lane <<= 1
            self.place[constraint] = lane.bit_length()
            self._carries |= lane
            lane <<= 1
        self._classes = features.classes
        self._rest = ~features.classes
        self.accepting = lru_cache(maxsize=6_000)(self._accepting)
        self._effect = lru_cache(maxsize=4_000)(self._find_effect)

    def _find_effect(self, mask: int) -> tuple[int, int]:
        satisfied = violated = 0
        for feature in places(mask):
            if feature in self._satisfies:
                satisfied |= self._satisfies[feature]
            if feature in self._violates:
                violated |= self._violates[feature]
        return satisfied, violated

    def _accepting(self, mask: int) -> int:
        """The bits of the constraints that accept the mask. Its classes and its other features each recur often."""
        satisfied, violated = self._effect(mask & self._classes)
        also_satisfied, also_violated = self._effect(mask & self._rest)
        for absent, lane in self._others:
            if ~mask & absent:
                satisfied |= lane
        holding = satisfied | also_satisfied | self._unless_violated & ~(violated | also_violated)
        return holding + self._lowest & self._carries


def places(mask: int) -> list[int]:
    """Where the mask's bits are, counting the lowest as 1."""
    digits = bin(mask)
    found, at, length = [], digits.find("1"), len(digits)
    while at > 0:
        found.append(length - at)
        at = digits.find("1", at + 1)
    return found
