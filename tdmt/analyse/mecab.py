"""The process's one MeCab, since fugashi never unmaps a tagger's dictionary."""

import mmap
import os
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

import fugashi
import unidic_lite

MOST_RESIDENT, LEAST_RELEASED = 265 << 20, 50 << 20
"""In bytes. Every new word maps more of the dictionary's 260 MB, so a long run would come to hold them all."""
CHECK_AFTER = 500
"""In characters."""


class MeCab:
    def __init__(self, most_resident: int = MOST_RESIDENT, least_released: int = LEAST_RELEASED) -> None:
        folder = unidic_lite.DICDIR
        self._tagger = fugashi.GenericTagger(f'-r "{Path(folder, "mecabrc")}" -d "{folder}" -O ""')
        self._lock = threading.Lock()
        self._characters, self._most_resident, self._least_released = 0, most_resident, least_released
        _, self._mapped = _memory()
        """The bytes of files in memory, before any of the dictionary."""

    def tokens(self, text: str) -> list[str]:
        """A line for each token: its surface, a tab, and its features as CSV. The text has no control characters."""
        with self._lock:
            if self._characters > CHECK_AFTER:
                self._characters = 0
                resident, mapped = _memory()
                if resident > self._most_resident and mapped - self._mapped > self._least_released:
                    release_pages()
                    _, self._mapped = _memory()
            self._characters += len(text)
            lines: str = self._tagger.parse(text)
        return lines.split("\n")[:-1]


@cache
def mecab() -> MeCab:
    return MeCab()


def _memory() -> tuple[int, int]:
    """The bytes that the process has in memory, and those of them that are of files. Only Linux tells."""
    with suppress(OSError):
        if sys.platform == "linux":
            pages = Path("/proc/self/statm").read_bytes().split()
            return int(pages[1]) * mmap.PAGESIZE, int(pages[2]) * mmap.PAGESIZE
    return 0, 0


def release_pages() -> None:
    """Leave the dictionary's pages to the system's file cache, from which use maps them again."""
    import ctypes

    folder = os.fsencode(Path(unidic_lite.DICDIR).resolve()) + b"/"
    with suppress(OSError):
        for line in Path("/proc/self/maps").read_bytes().splitlines():
            if folder in line and line.split()[1] == b"r--s":
                start, end = (int(address, 16) for address in line.split()[0].split(b"-"))
                ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
