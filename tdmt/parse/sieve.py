"""Many constraints tested at once, so that the cost does not grow with their number."""

from collections.abc import Sequence
from typing import Final

from ..knowledge.features import Constraint, bits_of

_MOST_REMEMBERED: Final = 500


class Sieve:
    """A constraint has a lane of `width` bits: one for each test, and a last that a carry sets if all hold."""

    __slots__ = ("_satisfies", "_violates", "_others", "_unless_violated", "_lowest", "_carries", "_reads", "_known")

    def __init__(self, constraints: Sequence[Constraint], width: int) -> None:
        self._satisfies: dict[int, int] = {}
        self._violates: dict[int, int] = {}
        self._others: list[tuple[int, int]] = []
        self._unless_violated = self._lowest = self._carries = self._reads = 0
        self._known: dict[int, int] = {}
        for index, constraint in enumerate(constraints):
            lane = carry = 1 << (index + 1) * width - 1
            for present, absent in constraint.tests:
                lane >>= 1
                self._reads |= present | absent
                for feature in bits_of(present):
                    self._satisfies[feature] = self._satisfies.get(feature, 0) | lane
                if absent & absent - 1:
                    self._others.append((absent, lane))
                elif absent:
                    self._unless_violated |= lane
                    self._violates[absent] = self._violates.get(absent, 0) | lane
            self._lowest |= lane
            self._carries |= carry

    def accepting(self, mask: int) -> int:
        """The carries of the constraints that accept the mask."""
        if not self._reads:
            return self._carries
        mask &= self._reads
        known = self._known.get(mask)
        if known is not None:
            return known
        satisfied = violated = 0
        for feature in bits_of(mask):
            satisfied |= self._satisfies.get(feature, 0)
            violated |= self._violates.get(feature, 0)
        for absent, lane in self._others:
            if mask & absent != absent:
                satisfied |= lane
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {}
        found = self._known[mask] = (satisfied | self._unless_violated ^ violated) + self._lowest & self._carries
        return found


def indices(carries: int, width: int) -> list[int]:
    """The numbers of the lanes whose carries are set."""
    found = []
    while carries:
        place = carries.bit_length() - 1
        found.append(place // width)
        carries ^= 1 << place
    found.reverse()
    return found
