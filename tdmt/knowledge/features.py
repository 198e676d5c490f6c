"""Features as bits, and the constraints on them."""

from collections.abc import Iterable
from typing import Final

from .levels import STRUCTURAL

_STRUCTURAL_BIT: Final = {name: 1 << index for index, name in enumerate(STRUCTURAL)}
STRUCTURE: Final = (1 << len(STRUCTURAL)) - 1
"""The bits of the structural features. They are the lowest, so that a machine word holds them."""
_FOLD_WIDTH: Final = 60
_FOLD: Final = (1 << _FOLD_WIDTH) - 1


def structure(*names: str) -> int:
    """The bits of some structural features, which are the same in all knowledge."""
    return sum({_STRUCTURAL_BIT[name] for name in names})


def octets_of(mask: int) -> bytes:
    """A mask in the form that a constraint reads, which takes no arithmetic on long integers."""
    return mask.to_bytes((mask.bit_length() + 7) >> 3, "little")


def signature_of(mask: int) -> int:
    """The other features folded into a machine word. Masks that share one of them share a bit of it."""
    signature, mask = 0, mask >> len(STRUCTURAL)
    while mask:
        signature |= mask & _FOLD
        mask >>= _FOLD_WIDTH
    return signature


class _Check:
    """Asks whether one of some bits of an octet differs from `unwanted`. Each answer leads to a check, or an end."""

    __slots__ = ("at", "bits", "unwanted", "then", "otherwise")

    def __init__(self, at: int, bits: int, unwanted: int, then: "_Check | None", otherwise: "_Check | None") -> None:
        self.at, self.bits, self.unwanted, self.then, self.otherwise = at, bits, unwanted, then, otherwise


class Constraint:
    """Holds if, for every pair, one of the first features is present or one of the second absent."""

    __slots__ = ("tests", "wanted", "needs", "_check", "_signature")

    def __init__(self, tests: list[tuple[int, int]]) -> None:
        self.tests = tests
        self.wanted = 0
        """The features that it asks to be present."""
        for present, _ in tests:
            self.wanted |= present
        self.needs = [present for present, absent in tests if not absent and present <= STRUCTURE]
        """Sets of structural features, of each of which it needs one."""
        self._check: _Check | None = None
        self._signature = -1

    @property
    def signature(self) -> int:
        """Unless it is 0, the signature of whatever the constraint accepts shares a bit with it."""
        if self._signature < 0:
            needs = [present for present, absent in self.tests if not absent and not present & STRUCTURE]
            self._signature = signature_of(min(needs, key=int.bit_count)) if needs else 0
        return self._signature

    def suits(self, structure: int) -> bool:
        """False if it accepts nothing with these structural features."""
        return all(need & structure for need in self.needs)

    def accepts(self, octets: bytes) -> bool:
        check = self._check or self._link_checks()
        holds = True
        while check is not None:
            holds = ((octets[check.at] if check.at < len(octets) else 0) ^ check.unwanted) & check.bits != 0
            check = check.then if holds else check.otherwise
        return holds

    def _link_checks(self) -> _Check | None:
        """Marks and classes are checked before categories, and those before absences: they fail in that order."""
        following: _Check | None = None
        for absent, present in sorted([(-absent, present) for present, absent in self.tests]):
            check: _Check | None = None
            for mask, unwanted in ((present, 0), (-absent, 0xFF)):
                while mask:
                    at = (mask.bit_length() - 1) >> 3
                    bits = mask >> 8 * at
                    check, mask = _Check(at, bits, unwanted, following, check), mask ^ bits << 8 * at
            following = check
        self._check = following
        return following


class Features:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = [*STRUCTURAL, *sorted(set(names).difference(STRUCTURAL), key=_rank)]
        self.bit = {name: 1 << index for index, name in enumerate(self._names)}
        self._all = (1 << len(self._names)) - 1
        self.classes = self.mask(name for name in self.bit if name[0] == "@")
        self.remembered = self.mask(name.removeprefix("after-") for name in self.bit if name.startswith("after-"))
        """The marks that the next utterance may ask about."""
        self._constraints: dict[tuple[str, ...], Constraint] = {}
        self._tests: dict[str, tuple[int, int]] = {}

    def mask(self, names: Iterable[str]) -> int:
        """The bits of those names that are features."""
        mask = 0
        for name in names:
            if name in self.bit:
                mask |= self.bit[name]
        return mask

    def others(self, mask: int) -> int:
        """The features that are not in the mask. Unlike `~mask` it is positive, which is quicker to work with."""
        return self._all ^ mask

    def names(self, mask: int) -> list[str]:
        names = []
        while mask:
            names.append(self._names[mask.bit_length() - 1])
            mask ^= self.bit[names[-1]]
        return sorted(names, key=_rank)

    def constraint(self, terms: Iterable[str]) -> Constraint:
        """From terms such as `plain`, `!past` and `@time/@place`. A KeyError names an unknown feature."""
        key = tuple(terms)
        if key not in self._constraints:
            self._constraints[key] = Constraint([self._test(term) for term in key])
        return self._constraints[key]

    def _test(self, term: str) -> tuple[int, int]:
        if term not in self._tests:
            present = absent = 0
            for name in term.split("/"):
                if name.startswith("!"):
                    absent |= self.bit[name[1:]]
                else:
                    present |= self.bit[name]
            self._tests[term] = present, absent
        return self._tests[term]


def _rank(name: str) -> tuple[bool, bool, str]:
    return name.startswith("after-"), name[0] == "@", name
