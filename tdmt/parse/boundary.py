"""The places between morphemes, as a pattern's markers see them."""

from collections.abc import Sequence
from functools import cache

from mypy_extensions import mypyc_attr

from ..analyse.morpheme import Morpheme


@mypyc_attr(acyclic=True)
class Boundary:
    """A position by the parts of speech on either side of it, and by whether a comma stands there."""

    __slots__ = ("_left", "_right", "_comma")

    def __init__(self, left: str, right: str, comma: bool) -> None:
        self._left, self._right, self._comma = left, right, comma

    def matches(self, marker: str) -> bool:
        left, _, right = marker.partition("-")
        return self._comma if left == "pause" else left in ("*", self._left) and right in ("*", self._right)


@cache
def _boundary(left: str, right: str, comma: bool) -> Boundary:
    return Boundary(left, right, comma)


def boundaries(morphemes: Sequence[Morpheme]) -> list[Boundary]:
    """One for each position. Equal ones are one object."""
    found, left, pause = [], "start", False
    for morpheme in morphemes:
        right = morpheme.pos
        found.append(_boundary(left, right, pause))
        left, pause = right, morpheme.pause
    found.append(_boundary(left, "end", pause))
    return found
