"""What translating an utterance returns."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Translation:
    """The same as an object of the JSON Lines output. Offsets count characters of `source`."""

    speaker: str
    source: str
    translation: str
    complete: bool
    """Patterns spanned every sentence."""
    distance: float
    """The mean distance from the patterns used to their nearest examples, from 0 to 1."""
    unknown: list[str]
    names: list[dict[str, str]]
    ellipses: list[dict[str, Any]]
    anaphors: list[dict[str, Any]]
    doubtful: bool
    """Do not trust it unread: it is incomplete, has an unknown word, or has a sentence that is long or strange."""
