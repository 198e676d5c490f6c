"""Features as bits, and the constraints on them."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import mypyc_attr

from .levels import STRUCTURAL

_WIDTH: Final = len(STRUCTURAL)
_STRUCTURAL_BIT: Final = {name: 1 << index for index, name in enumerate(STRUCTURAL)}
STRUCTURE: Final = (1 << _WIDTH) - 1
"""The bits of the structural features. They are the lowest, so that a machine word holds them."""
_FOLD_WIDTH: Final = 60
_FOLD: Final = (1 << _FOLD_WIDTH) - 1


def structure(*names: str) -> int:
    """The bits of some structural features, which are the same in all knowledge."""
    return sum({_STRUCTURAL_BIT[name] for name in names})


def signature_of(mask: int) -> int:
    """The other features folded into a machine word. Masks that share one of them share a bit of it."""
    signature, mask = 0, mask >> _WIDTH
    while mask:
        signature |= mask & _FOLD
        mask >>= _FOLD_WIDTH
    return signature


@mypyc_attr(acyclic=True)
class Traits:
    """The features that are not structural: classes and marks. Most patterns hand them up unchanged."""

    __slots__ = ("mask", "octets", "signature")

    def __init__(self, mask: int, signature: int) -> None:
        """The signature may hold more than that of the mask."""
        self.mask, self.signature = mask, signature
        self.octets = mask.to_bytes((mask.bit_length() + 7) >> 3, "little")
        """The mask in a form that takes no arithmetic on long integers."""


@mypyc_attr(acyclic=True)
class Bundle:
    """The features of a constituent, or of the context."""

    __slots__ = ("structure", "traits")

    def __init__(self, structure: int, traits: Traits) -> None:
        self.structure, self.traits = structure, traits

    @property
    def mask(self) -> int:
        return self.structure | self.traits.mask

    def equals(self, structure: int, traits: Traits) -> bool:
        return self.structure == structure and (self.traits is traits or self.traits.octets == traits.octets)


def bundle_of(mask: int) -> Bundle:
    return Bundle(mask & STRUCTURE, Traits(mask >> _WIDTH << _WIDTH, signature_of(mask)))


@mypyc_attr(acyclic=True)
class _Check:
    """Asks whether one of some bits differs from `unwanted`. Each answer leads to a check, or an end."""

    __slots__ = ("at", "bits", "unwanted", "then", "otherwise")

    def __init__(self, at: int, bits: int, unwanted: int, then: "_Check | None", otherwise: "_Check | None") -> None:
        """`at` is the place of an octet of the traits, or -1 for the structure."""
        self.at, self.bits, self.unwanted, self.then, self.otherwise = at, bits, unwanted, then, otherwise


def _link(present: int, absent: int, following: _Check | None) -> _Check | None:
    """The checks of one test, which go on to `following` as soon as one holds."""
    check: _Check | None = None
    for mask, unwanted in ((present, 0), (absent, -1)):
        while mask > STRUCTURE:
            at = (mask.bit_length() - 1) >> 3
            bits = mask >> _WIDTH << _WIDTH >> 8 * at
            check, mask = _Check(at, bits, unwanted, following, check), mask ^ bits << 8 * at
        if mask:
            check = _Check(-1, mask, unwanted, following, check)
    return check


@mypyc_attr(acyclic=True)
class Constraint:
    """Holds if, for every pair, one of the first features is present or one of the second absent."""

    __slots__ = ("tests", "needed", "_settled", "_signature", "_check", "_is_linked")

    def __init__(self, tests: list[tuple[int, int]]) -> None:
        self.tests = tests
        self.needed = 0
        """The structural features that it cannot do without."""
        self._settled = 0
        """Those that it needs, or bars."""
        for present, absent in tests:
            if _is_simple(present, absent):
                self.needed |= present
                self._settled |= present | absent
        self._signature = -1
        self._check: _Check | None = None
        self._is_linked = False

    @property
    def signature(self) -> int:
        """Unless it is 0, the signature of whatever the constraint accepts shares a bit with it."""
        if self._signature < 0:
            needs = [present for present, absent in self.tests if not absent and not present & STRUCTURE]
            self._signature = signature_of(min(needs, key=int.bit_count)) if needs else 0
        return self._signature

    def accepts(self, bundle: Bundle) -> bool:
        structure = bundle.structure
        if structure & self._settled != self.needed:
            return False
        if not self._is_linked:
            self._link_checks()
        octets, check, holds = bundle.traits.octets, self._check, True
        while check is not None:
            at = check.at
            holds = (
                (structure if at < 0 else octets[at] if at < len(octets) else 0) ^ check.unwanted
            ) & check.bits != 0
            check = check.then if holds else check.otherwise
        return holds

    def _link_checks(self) -> None:
        """Marks and classes are checked before categories, and those before absences: they fail in that order."""
        following: _Check | None = None
        for negated, present in sorted([(-absent, present) for present, absent in self.tests]):
            if not _is_simple(present, -negated) or -negated & self.needed:
                following = _link(present, -negated, following)
        self._check = following
        self._is_linked = True


def _is_simple(present: int, absent: int) -> bool:
    """Whether a test is of one structural feature."""
    if present > STRUCTURE or absent > STRUCTURE:
        return False
    both = present + absent
    return not (present and absent) and not both & (both - 1)


class Features:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = [*STRUCTURAL, *sorted(set(names).difference(STRUCTURAL), key=_rank)]
        self.bit = {name: 1 << index for index, name in enumerate(self._names)}
        self._all = (1 << len(self._names)) - 1
        self.classes = self.mask(name for name in self.bit if name[0] == "@")
        self.remembered = self.mask(name.removeprefix("after-") for name in self.bit if name.startswith("after-"))
        """The marks that the next utterance may ask about."""
        self._constraints: dict[str, Constraint] = {}
        self._tests: dict[str, tuple[int, int]] = {}

    def mask(self, names: Iterable[str]) -> int:
        """The bits of those names that are features."""
        mask = 0
        for name in names:
            if bit := self.bit.get(name):
                mask |= bit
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

    def constraint(self, terms: str) -> Constraint:
        """From terms such as `plain:!past:@time/@place`. A KeyError names an unknown feature."""
        found = self._constraints.get(terms)
        if found is None:
            found = Constraint([self._test(term) for term in terms.split(":") if term])
            found = self._constraints.setdefault(terms, found)
        return found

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
