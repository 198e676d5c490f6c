"""Features as bits, so that testing a constraint is one operation."""

from collections.abc import Iterable


class Constraint:
    """Holds if, for every pair, one of the first features is present or one of the second absent."""

    __slots__ = ("tests", "bits", "wanted")

    def __init__(self, tests: list[tuple[int, int]]) -> None:
        self.tests = tests
        self.bits = 0
        """The features that it reads."""
        self.wanted = 0
        """Those that it asks to be present."""
        for present, absent in tests:
            self.wanted |= present
            self.bits |= present | absent

    def accepts(self, mask: int) -> bool:
        for present, absent in self.tests:  # noqa: SIM110 (a generator is three times slower)
            if not (mask & present or mask & absent != absent):
                return False
        return True


class Features:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(set(names), key=lambda name: (name.startswith("after-"), name[0] == "@", name))
        self.bit = {name: 1 << index for index, name in enumerate(self._names)}
        self._all = (1 << len(self._names)) - 1
        self.classes = self.mask(name for name in self.bit if name[0] == "@")
        self.remembered = self.mask(name.removeprefix("after-") for name in self.bit if name.startswith("after-"))
        """The marks that the next utterance may ask about."""
        self._constraints: dict[tuple[str, ...], Constraint] = {}

    def mask(self, names: Iterable[str]) -> int:
        """The bits of those names that are features."""
        mask = 0
        for name in names:
            mask |= self.bit.get(name, 0)
        return mask

    def others(self, mask: int) -> int:
        """The features that are not in the mask. Unlike `~mask` it is positive, which is quicker to work with."""
        return self._all & ~mask

    def names(self, mask: int) -> list[str]:
        return [self._names[bit.bit_length() - 1] for bit in reversed(bits_of(mask))]

    def constraint(self, terms: Iterable[str]) -> Constraint:
        """From terms such as `plain`, `!past` and `@time/@place`. A KeyError names an unknown feature."""
        key = tuple(terms)
        if key not in self._constraints:
            tests = []
            for term in key:
                names = set(term.split("/"))
                present = sum(self.bit[name] for name in names if not name.startswith("!"))
                tests.append((present, sum(self.bit[name[1:]] for name in names if name.startswith("!"))))
            self._constraints[key] = Constraint(tests)
        return self._constraints[key]


def bits_of(mask: int) -> list[int]:
    """The mask's bits, the highest first."""
    bits = []
    while mask:
        bit = 1 << mask.bit_length() - 1
        bits.append(bit)
        mask ^= bit
    return bits
