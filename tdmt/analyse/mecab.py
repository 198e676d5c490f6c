"""The process's one MeCab, since fugashi never unmaps a tagger's dictionary."""

import threading
from functools import cache
from pathlib import Path

import fugashi
import unidic_lite

from .pages import Pages

CHECK_AFTER = 500
"""In characters."""


class MeCab:
    def __init__(self) -> None:
        folder = Path(unidic_lite.DICDIR)
        self._tagger = fugashi.GenericTagger(f'-r "{folder / "mecabrc"}" -d "{folder}" -O ""')
        self._lock = threading.Lock()
        self._pages, self._characters = Pages(folder), 0

    def tokens(self, text: str) -> list[str]:
        """A line for each token: its surface, a tab, and its features as CSV. The text has no control characters."""
        with self._lock:
            if self._characters > CHECK_AFTER:
                self._characters = 0
                self._pages.limit()
            self._characters += len(text)
            lines: str = self._tagger.parse(text)
        return lines.split("\n")[:-1]


@cache
def mecab() -> MeCab:
    return MeCab()
