"""The one normalisation of Japanese text."""

import re
import unicodedata
from collections.abc import Sequence

_UNPRINTABLE = r"\x00-\x1f\x7f-\x9f\u200b\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff"
_VARIANTS = {"〜": "~", "−": "-", "‐": "-", "–": "-", "―": "-", "—": "-", "『": "「", "』": "」", "•": "・"}
_VARIANT = re.compile(f"[{''.join(_VARIANTS)}]")
_BLANK = re.compile(f"[{_UNPRINTABLE}]")
_CLUSTER = re.compile(".[\u0300-\u036f\u3099\u309a\uff9e\uff9f]*", re.DOTALL)
_FULL_WIDTH = re.compile("[！-～\u3000]")
"""Each of these is normalised to one character."""


def normalise(text: str) -> str:
    """NFKC, with one kind of dash, tilde and quotation mark, and spaces for control characters."""
    return _VARIANT.sub(_usual, unicodedata.normalize("NFKC", _BLANK.sub(" ", text)))


def _usual(variant: re.Match[str]) -> str:
    return _VARIANTS[variant[0]]


def _narrow(letter: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", letter[0])


def normalise_with_offsets(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The normalised text, and where each of its characters starts and ends in the original."""
    whole = normalise(text)
    if whole == text or whole == _FULL_WIDTH.sub(_narrow, text):
        return whole, range(len(text)), range(1, len(text) + 1)
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for cluster in _CLUSTER.finditer(text):
        piece = normalise(cluster[0])
        pieces.append(piece)
        starts += [cluster.start()] * len(piece)
        ends += [cluster.end()] * len(piece)
    return "".join(pieces), starts, ends
