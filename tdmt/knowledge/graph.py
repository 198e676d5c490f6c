"""A pattern's source as one string, the graph, which the parser reads as it stands.

Each symbol is written out, and ends in a fork that lists the offsets of those that may follow. A literal is its
characters. A variable or a marker is a sign, the length of its text, and that text. The signs are control characters,
which no normalised text has, and a number is the character so far past them.
"""

from typing import Any, Final

from .features import Constraint, Features
from .levels import CATEGORIES, CLAUSAL, Level
from .source import END

Symbol = str | Constraint | tuple[str, str]
"""A literal, a variable, or a marker between two parts of speech."""
FORK: Final = 0x80
FINISH: Final = 0x81
MARKER: Final = 0x82
VARIABLE: Final = 0x83
CLAUSE: Final = 0x84
"""A variable that takes a clause."""
ZERO: Final = 0xA0
ENTRANCE: Final = 1
"""The offset of the first fork. Before it stands the finish."""
LONGEST_GRAPH: Final = 1_000_000
_LITERAL: Final = "'"
_VARIABLE: Final = ":"
_MARKER: Final = "<"


def spell(elements: list[Any], level: Level, head: str) -> list[str]:
    """The elements of a source as texts. A variable that names no category gets that of the level."""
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
    return texts


def features_in(texts: list[str]) -> set[str]:
    """Those that the variables ask about."""
    return {name.lstrip("!") for text in texts if text[0] == _VARIABLE for name in _names(text)}


def _names(variable: str) -> list[str]:
    return variable[1:].replace("/", ":").split(":")


def graph_size(texts: list[str], following: list[list[int]]) -> int:
    """No less than the length of their graph."""
    return sum(len(text) + len(after) + 4 for text, after in zip(texts, following, strict=True))


def graph_of(texts: list[str], following: list[list[int]]) -> str:
    bodies, offsets = [_body(text) for text in texts], [ENTRANCE]
    for body, after in zip(bodies, following, strict=True):
        offsets.append(offsets[-1] + len(body) + 2 + len(after))
    parts = [chr(FINISH)]
    for body, after in zip(bodies, following, strict=True):
        parts += [
            body,
            chr(FORK),
            chr(ZERO + len(after)),
            *[chr(ZERO + (0 if at == END else offsets[at])) for at in after],
        ]
    return "".join(parts)


def _body(text: str) -> str:
    if text[0] == _LITERAL:
        return text[1:]
    sign = MARKER if text[0] == _MARKER else VARIABLE if CLAUSAL.isdisjoint(_names(text)) else CLAUSE
    return chr(sign) + chr(ZERO + len(text) - 1) + text[1:]


def is_variable(sign: int) -> bool:
    return sign in (VARIABLE, CLAUSE)


def number(graph: str, at: int) -> int:
    return ord(graph[at]) - ZERO


def past(graph: str, at: int) -> int:
    """The offset of the fork after a variable or a marker."""
    return at + 2 + number(graph, at + 1)


def text_at(graph: str, at: int) -> str:
    """That of a variable or a marker."""
    return graph[at + 2 : past(graph, at)]


def ends_in_variable(graph: str) -> bool:
    """Whether the last symbol is one."""
    last = max(graph.rfind(chr(VARIABLE)), graph.rfind(chr(CLAUSE)))
    return last > 0 and past(graph, last) == graph.rfind(chr(FORK))


def read_symbols(graph: str, features: Features) -> tuple[list[Symbol], list[list[int]]]:
    """The symbols, and for each the positions of those that may follow. A KeyError names an unknown feature."""
    symbols: list[Symbol] = []
    forks, positions, at = [], {0: END}, ENTRANCE
    while at < len(graph):
        positions[at], fork = len(symbols), graph.index(chr(FORK), at)
        if ord(graph[at]) == MARKER:
            left, _, right = text_at(graph, at).partition("-")
            symbols.append((left, right))
        elif is_variable(ord(graph[at])):
            symbols.append(features.constraint(text_at(graph, at)))
        else:
            symbols.append(graph[at:fork])
        at = fork + 2 + number(graph, fork + 1)
        forks.append(range(fork + 2, at))
    return symbols, [[positions[number(graph, each)] for each in fork] for fork in forks]
