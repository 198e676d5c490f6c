"""Features as bits, so that testing a constraint is one operation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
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
        self.bit = {name: 1 << index for index, name in enumerate(sorted(set(names)))}
        self.classes = self.mask(name for name in self.bit if name[0] == "@")
        self._constraints: dict[tuple[str, ...], Constraint] = {}

    def mask(self, names: Iterable[str]) -> int:
        """The bits of those names that are features."""
        mask = 0
        for name in names:
            mask |= self.bit.get(name, 0)
        return mask

    def names(self, mask: int) -> list[str]:
        return [name for name, bit in self.bit.items() if mask & bit]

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

    def __init__(self, constraints: Iterable[Constraint]) -> None:
        self.bit: dict[Constraint, int] = {}
        self._satisfies: dict[int, int] = defaultdict(int)
        self._violates: dict[int, int] = defaultdict(int)
        self._others: list[tuple[int, int]] = []
        self._unless_violated = self._lowest = self._carries = 0
        lane = 1
        for constraint in dict.fromkeys(constraints):
            self._lowest |= lane
            for present, absent in constraint.tests:
                for feature in single_bits(present):
                    self._satisfies[feature] |= lane
                if absent.bit_count() == 1:
                    self._unless_violated |= lane
                    self._violates[absent] |= lane
                elif absent:
                    self._others.append((absent, lane))
                lane <<= 1
            self.bit[constraint] = lane
            self._carries |= lane
            lane <<= 1
        self.accepting = lru_cache(maxsize=20_000)(self._accepting)

    def _accepting(self, mask: int) -> int:
        """The bits of the constraints that accept the mask."""
        satisfied = violated = 0
        for feature in single_bits(mask):
            satisfied |= self._satisfies.get(feature, 0)
            violated |= self._violates.get(feature, 0)
        for absent, lane in self._others:
            if ~mask & absent:
                satisfied |= lane
        return (satisfied | self._unless_violated & ~violated) + self._lowest & self._carries


def single_bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest
