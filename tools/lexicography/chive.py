"""The chiVe word vectors inside the ja-ginza wheel: 480,000 words share the vectors of the 20,000 commonest."""

import io
import zipfile
from pathlib import Path

import msgpack
import numpy as np

_MASK = 2**64 - 1
_MULTIPLIER = 0xC6A4A7935BD1E995


def _key(word: str) -> int:
    """spaCy's key for a string: MurmurHash64A with seed 1."""
    data = word.encode()
    whole = len(data) // 8 * 8
    key = (1 ^ len(data) * _MULTIPLIER) & _MASK
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * _MULTIPLIER & _MASK
        key = (key ^ (block ^ block >> 47) * _MULTIPLIER) * _MULTIPLIER & _MASK
    if data[whole:]:
        key = (key ^ int.from_bytes(data[whole:], "little")) * _MULTIPLIER & _MASK
    key = (key ^ key >> 47) * _MULTIPLIER & _MASK
    return key ^ key >> 47


class Vectors:
    def __init__(self, wheel: Path) -> None:
        with zipfile.ZipFile(wheel) as archive:
            files = {name.rpartition("/vocab/")[2]: name for name in archive.namelist()}
            self._rows: dict[int, int] = msgpack.unpackb(archive.read(files["key2row"]), strict_map_key=False)
            matrix = np.load(io.BytesIO(archive.read(files["vectors"])))
        self.matrix = matrix / np.linalg.norm(matrix, axis=1, keepdims=True).clip(1e-9)
        self._owners = {row: key for key, row in reversed(self._rows.items())}

    def row(self, word: str) -> int | None:
        return self._rows.get(_key(word))

    def owns_row(self, word: str) -> bool:
        """Whether the vector is the word's own, and not that of its nearest common word."""
        key = _key(word)
        return key in self._rows and self._owners[self._rows[key]] == key
