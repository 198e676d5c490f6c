"""Keeping a mapped dictionary's pages out of the resident set. On any system but Linux this does nothing."""

import ctypes
import mmap
import os
import sys
from contextlib import suppress
from pathlib import Path

MOST_RESIDENT, LEAST_RELEASED = 265 << 20, 50 << 20
"""In bytes. Every new word maps more of UniDic's 260 MB, so a long run would come to hold them all."""
_STRIPE = 256 << 10


class Pages:
    """Those of the files in a folder that the process has mapped."""

    def __init__(self, folder: Path, most_resident: int = MOST_RESIDENT, least_released: int = LEAST_RELEASED) -> None:
        self._most_resident, self._least_released = most_resident, least_released
        self._ranges = _ranges(folder)
        if sys.platform == "linux" and self._ranges:
            self._advise = ctypes.CDLL(None).madvise
            self._advise.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
            # Linux may map megabytes for one word, but not across a change of advice. This one concerns core dumps.
            for start, end in self._ranges:
                for at in range(start, end - _STRIPE, 2 * _STRIPE):
                    self._advise(at, _STRIPE, mmap.MADV_DONTDUMP)
            _, self._mapped = _memory()

    def limit(self) -> None:
        """If the process has grown large, leave them to the system's file cache, from which use maps them again."""
        if sys.platform == "linux" and self._ranges:
            resident, mapped = _memory()
            if resident > self._most_resident and mapped - self._mapped > self._least_released:
                for start, end in self._ranges:
                    self._advise(start, end - start, mmap.MADV_DONTNEED)
                _, self._mapped = _memory()


def _ranges(folder: Path) -> list[tuple[int, int]]:
    prefix, ranges = os.fsencode(folder.resolve()) + b"/", []
    with suppress(OSError):
        for line in Path("/proc/self/maps").read_bytes().splitlines():
            if prefix in line and line.split()[1] == b"r--s":
                start, end = line.split()[0].split(b"-")
                ranges.append((int(start, 16), int(end, 16)))
    return ranges


def _memory() -> tuple[int, int]:
    """The bytes that the process has in memory, and those of them that are of files."""
    pages = Path("/proc/self/statm").read_bytes().split()
    return int(pages[1]) * mmap.PAGESIZE, int(pages[2]) * mmap.PAGESIZE
