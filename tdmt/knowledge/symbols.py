"""The symbols of a pattern's source, and the line of text that stores them."""

from typing import Any, Final

from .features import Constraint, Features
from .levels import CATEGORIES, Level

Symbol = str | Constraint | tuple[str, str]
"""A literal, a variable, or a marker between two parts of speech."""
_LITERAL: Final = "'"
_VARIABLE: Final = ":"
_MARKER: Final = "<"


def spell(elements: list[Any], level: Level, head: str) -> str:
    """The elements of a source as one line. A variable that names no category gets that of the level."""
    texts = []
    for element in elements:
        if isinstance(element, str):
            texts.append(_LITERAL + element)
        elif element[0] == "marker":
            texts.append(f"{_MARKER}{element[1]}-{element[2]}")
        else:
            _, name, terms = element
            if not any(term.partition("/")[0] in CATEGORIES for term in terms):
                terms = [*(level.head if name == head else level.other), *terms]
            texts.append(_VARIABLE + ":".join(terms))
    return " ".join(texts)


class Symbols:
    """Reads such lines. Equal symbols are one object."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self._known: dict[str, Symbol] = {}

    def read(self, line: str) -> tuple[Symbol, ...]:
        """A KeyError names an unknown feature."""
        known = self._known
        return tuple([known[text] if text in known else self._add(text) for text in line.split(" ")])

    def _add(self, text: str) -> Symbol:
        symbol: Symbol = text[1:]
        if text[0] == _VARIABLE:
            symbol = self.features.constraint(text[1:].split(":"))
        elif text[0] == _MARKER:
            left, _, right = text[1:].partition("-")
            symbol = left, right
        self._known[text] = symbol
        return symbol
