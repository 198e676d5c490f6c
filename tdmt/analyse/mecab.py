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

RELEASE_AFTER = 7_000
"""Characters. Every new word maps more of the dictionary's 260 MB, so a long run would come to hold them all."""


class MeCab:
    def __init__(self) -> None:
        self._tagger = fugashi.GenericTagger(f'-r "{Path(unidic_lite.DICDIR, "mecabrc")}" -d "{unidic_lite.DICDIR}"')
        self._lock = threading.Lock()
        self._characters = 0

    def tokens(self, text: str) -> list[tuple[str, str]]:
        """Each token's surface, and its features as a line of CSV."""
        with self._lock:
            if self._characters > RELEASE_AFTER:
                self._characters = 0
                release_pages()
            self._characters += len(text)
            return [(token.surface, token.feature_raw) for token in self._tagger(text)]


@cache
def mecab() -> MeCab:
    return MeCab()


def release_pages() -> None:
    """On Linux, leave the dictionary's pages to the system's file cache, from which use maps them again."""
    if sys.platform != "linux":
        return
    import ctypes

    folder = os.fsencode(Path(unidic_lite.DICDIR).resolve()) + b"/"
    with suppress(OSError):
        for line in Path("/proc/self/maps").read_bytes().splitlines():
            if folder in line and line.split()[1] == b"r--s":
                start, end = (int(address, 16) for address in line.split()[0].split(b"-"))
                ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
