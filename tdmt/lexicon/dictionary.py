"""The compiled dictionary: Japanese words with one target a language, and the forms of German nouns."""

import os
import sqlite3
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import TdmtError

PATH = Path(__file__).with_name("dictionary.sqlite")
VERSION = 1
KATAKANA_BLOCK = 0x30A0  # A reading is stored as one byte a letter: its place in this block.
SHORTEST_HEAD = 3
SHORTEST_MODIFIER = 2
LONGEST_HEAD = 40
_KATAKANA = "".join(chr(KATAKANA_BLOCK + letter) for letter in range(256))
_CACHED_KIB = 512
"""Enough for the inner pages of the tables. The system caches the leaves."""


class Entry(NamedTuple):
    """A word. `en` and `de` are in the notation of docs/words.md, and `count` is its frequency in Tatoeba."""

    pos: str
    word_class: str
    en: str
    de: str
    reading: str
    count: int  # type: ignore[assignment]  # hides tuple.count


class GermanNoun(NamedTuple):
    """`gender` is m, f, n, or p for a noun with no singular. `plural` is empty for a noun with no plural."""

    gender: str
    plural: str
    genitive: str
    weak: bool


_local = threading.local()


def connect(path: Path) -> sqlite3.Connection:
    """Open a compiled dictionary for reading."""
    try:
        connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        connection.execute(f"PRAGMA cache_size = -{_CACHED_KIB}")
    except sqlite3.Error as error:
        raise TdmtError(f"{path}: {error}") from None
    if version != VERSION:
        connection.close()
        raise TdmtError(f"{path}: dictionary format {version}, but this tdmt reads format {VERSION}")
    return connection


def _select(query: str, key: str) -> list[Any]:
    if getattr(_local, "process", None) != os.getpid():  # A connection serves one thread, and survives no fork.
        _local.connection = connect(PATH)
        _local.process = os.getpid()
    try:
        rows: list[Any] = _local.connection.execute(query, (key,)).fetchall()
    except UnicodeEncodeError:  # A lone surrogate is in no word.
        return []
    except sqlite3.Error as error:
        raise TdmtError(f"{PATH}: {error}") from None
    return rows


@lru_cache(maxsize=1024)
def lookup(spelling: str) -> tuple[Entry, ...]:
    """The entries of an NFKC-normalised dictionary form, the best first."""
    if " " in spelling:
        return ()
    rows = _select(
        "SELECT pos, class, en, de, reading, count FROM word JOIN category ON category.id = word.category"
        " WHERE spelling = ? ORDER BY rank",
        spelling,
    )
    return tuple(
        Entry(pos, word_class, en, de, reading.decode("latin-1").translate(_KATAKANA), count)
        for pos, word_class, en, de, reading, count in rows
    )


def targets(language: str) -> list[str]:
    """The distinct targets in `en` or `de`."""
    return [target for (target,) in _select(f"SELECT DISTINCT {language} FROM word WHERE {language} != ?", "")]


def _listed_noun(key: str) -> GermanNoun | None:
    rows = _select("SELECT gender, plural, genitive, weak FROM german_noun WHERE noun = ?", key)
    return next((GermanNoun(gender, plural, genitive, bool(weak)) for gender, plural, genitive, weak in rows), None)


def inflect_like_head(noun: str, listed: Callable[[str], GermanNoun | None]) -> GermanNoun | None:
    """The forms of a noun, from the longest end of it that `listed` knows in lower case."""
    for start in range(max(0, len(noun) - LONGEST_HEAD), len(noun)):
        modifier, head = noun[:start], noun[start:]
        whole_word = not modifier or modifier[-1] in "- "
        if not whole_word and (len(modifier) < SHORTEST_MODIFIER or len(head) < SHORTEST_HEAD):
            continue
        if found := listed(head.lower()):
            plural, genitive = (
                form and modifier + (form if head[0].isupper() else form[0].lower() + form[1:])
                for form in (found.plural, found.genitive)
            )
            return GermanNoun(found.gender, plural, genitive, found.weak)
    return None


@lru_cache(maxsize=2048)
def german_noun(noun: str) -> GermanNoun | None:
    """The commonest gender of a noun and its forms in that gender. A compound follows its last part."""
    return inflect_like_head(noun, _listed_noun)
