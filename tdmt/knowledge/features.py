"""Features as bits, so that testing a constraint is one operation."""

from collections.abc import Iterable
from typing import NamedTuple


class Constraint(NamedTuple):
    """Holds if, for every pair, one of the first features is present or one of the second absent."""

    tests: tuple[tuple[int, int], ...]

    def accepts(self, mask: int) -> bool:
        return all(mask & present or ~mask & absent for present, absent in self.tests)

    def bits(self) -> int:
        bits = 0
        for present, absent in self.tests:
            bits |= present | absent
        return bits


class Features:
    def __init__(self, names: Iterable[str]) -> None:
        self.bit = {name: 1 << index for index, name in enumerate(sorted(set(names)))}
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
