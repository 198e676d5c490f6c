"""The input layer of a small network: a row of weights for each cue, summed over the cues that are present."""

from collections.abc import Iterable
from struct import Struct

ZERO = 128
"""A row is stored in hexadecimal. Each byte is a weight, as a number of the model's steps with this added."""


class Layer:
    """A row is held as one long integer with 16 bits for each weight, so that one addition adds all its weights."""

    def __init__(self, rows: dict[str, str], width: int) -> None:
        weights = bytes.fromhex("".join(rows.values()))
        if width < 1 or set(map(len, rows.values())) - {2 * width} or len(weights) != width * len(rows):
            raise ValueError(f"a row needs {width} weights")
        self.rows = rows
        self._packed: dict[str, int] = {}
        """Those that have been used. They are few, and lie close together in memory."""
        self._ones = int.from_bytes(b"\x01\x00" * width, "little")
        self._zeros, self._signs = ZERO * self._ones, self._ones << 15
        self._all = (1 << 16 * width) - 1
        self._unpack, self._size = Struct(f"<{width}h").unpack, 2 * width

    def add(self, cues: Iterable[str], total: int = 0) -> int:
        """A packed sum, with the rows of some more cues."""
        packed = self._packed
        for cue in cues:
            row = packed.get(cue)
            if row is not None:
                total += row
            elif (stored := self.rows.get(cue)) is not None:
                spread = bytes.fromhex(stored).decode("latin-1").encode("utf-16-le")
                row = packed[cue] = int.from_bytes(spread, "little") - self._zeros
                total += row
        return total

    def values(self, total: int) -> tuple[int, ...]:
        """The weights of a packed sum."""
        return self._unpack((((total + self._signs) ^ self._signs) & self._all).to_bytes(self._size, "little"))

    def rectified(self, total: int) -> tuple[int, ...]:
        """The same, with 0 for each that is negative."""
        raised = total + self._signs
        return self._unpack((raised & ((raised >> 15) & self._ones) * 0x7FFF).to_bytes(self._size, "little"))
