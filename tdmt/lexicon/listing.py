"""A word's entry in a knowledge file."""

from typing import Any

from ..knowledge.packing import from_text
from .word import Word


class Listing:
    """A built-in entry stays packed as text until it is used, since most never are."""

    __slots__ = ("_entry", "file", "cost", "word")

    def __init__(self, entry: dict[str, Any] | str, file: str, cost: float) -> None:
        self._entry, self.file, self.cost = entry, file, cost
        self.word: Word | None = None

    @property
    def entry(self) -> dict[str, Any]:
        entry: dict[str, Any] = from_text(self._entry) if isinstance(self._entry, str) else self._entry
        return entry
