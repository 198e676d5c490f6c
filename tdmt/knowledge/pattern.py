"""A constituent-boundary pattern with its targets in one language."""

import sys
from functools import cache
from typing import Any, Final

from mypy_extensions import mypyc_attr

from ..lexicon import thesaurus
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Word
from .examples import Examples
from .features import Constraint, Features
from .graph import graph_of
from .packing import pack, unpack

APPLICATION_COST: Final = 0.7
"""Each use of a pattern costs this, so that a lexicalised pattern beats the general ones that it covers."""
USER_BONUS: Final = 0.05
USER_EXPRESSION_BONUS: Final = 0.6
"""So that a user's fixed expression beats even a single word."""
LITERAL_BONUS: Final = 0.001
"""For each morpheme that a pattern spells out."""
TIE: Final = 1e-9
"""Costs that differ by less are equal."""
CONTEXT: Final = -1
_NO_CASES: Final[dict[str, list[str]]] = {}


@mypyc_attr(acyclic=True)
class Target:
    __slots__ = ("text", "rows", "conditions")

    def __init__(self, text: str, rows: list[list[str]], conditions: list[tuple[int, Constraint]]) -> None:
        """A condition comes with the position of its variable, or with `CONTEXT`."""
        self.text, self.rows, self.conditions = text, rows, conditions


@cache
def _shared(*items: Any) -> tuple[Any, ...]:
    return items


@mypyc_attr(acyclic=True)
class Pattern:
    __slots__ = (
        *("source", "level", "variables", "head", "slot", "cases", "subject", "marks", "unmarks", "tight", "cost"),
        *("graph", "is_users", "_file", "_line", "_stored", "_targets", "_own_word", "_word"),
        *("_examples", "_features", "_lexicon"),
    )

    def __init__(
        self, data: dict[str, Any], file: str, is_users: bool, language: str, features: Features, lexicon: Lexicon
    ) -> None:
        self.source: str = data["source"]
        self._file, self.is_users = file, is_users
        self._line: int = data["line"]
        self.level: str = sys.intern(data["level"])
        self.variables: tuple[str, ...] = _shared(*data.get("variables", ()))
        head, marks = data.get("head", ""), data.get("marks", ())
        self.head: int | None = self.variables.index(head) if head in self.variables else None
        self.slot: str = sys.intern(data.get("slot", ""))
        self.cases: dict[str, list[str]] = data.get("cases") or _NO_CASES
        self.subject: str = sys.intern(data.get("subject", ""))
        self.marks: tuple[str, ...] = _shared(*[mark for mark in marks if mark[0] != "!"])
        self.unmarks: tuple[str, ...] = _shared(*[mark[1:] for mark in marks if mark[0] == "!"])
        self.tight: bool = data.get("tight", False)
        self.cost: float = APPLICATION_COST + data.get("cost", 0.0) - USER_BONUS * is_users
        if is_users and not self.variables:
            self.cost -= USER_EXPRESSION_BONUS
        self.graph: str = data.get("graph") or graph_of(data["symbols"], data["following"])
        self._own_word: tuple[str, ...] = _shared(head * (self.head is None), data.get("class", ""))
        self._word: Word | None = None
        self._examples: Examples | None = None
        self._stored, self._features, self._lexicon = data[language], features, lexicon
        self._targets: list[Target] | None = None
        if not isinstance(self._stored, str):  # A user's targets are read now, so that a fault shows at once.
            self._targets, self._stored = self._read_targets(), pack(self._stored)

    @property
    def order(self) -> tuple[str, str]:
        """Breaks ties, so that the order of files never does."""
        return self.source, self._stored

    @property
    def has_own_word(self) -> bool:
        return self.head is None or any(self._own_word)

    @property
    def origin(self) -> str:
        return f"{self._file}:{self._line}"

    def _read_targets(self) -> list[Target]:
        return [
            Target(text, list(rows), [self._condition(condition) for condition in conditions])
            for text, rows, conditions in unpack(self._stored)
        ]

    @property
    def targets(self) -> list[Target]:
        if self._targets is None:
            self._targets = self._read_targets()
        return self._targets

    def _condition(self, text: str) -> tuple[int, Constraint]:
        variable, _, terms = text.partition(":")
        if not terms:
            return CONTEXT, self._features.constraint(text)
        return self.variables.index(variable), self._features.constraint(terms)

    @property
    def word(self) -> Word:
        """The head word of a pattern that names one, or a class, or has no head variable."""
        if self._word is None:
            spelling, word_class = self._own_word
            spelling = spelling or self.source * (self.head is None)
            model = self._lexicon.find(spelling) if spelling else None
            classes = thesaurus.classes().get(word_class) or (model.classes if model else ())
            spellings = model.spellings if model else (spelling or self.source,)
            marks = model.marks if model else frozenset()
            self._word = Word(spellings, model.pos if model else "", classes, marks, [], self.origin)
        return self._word

    @property
    def examples(self) -> Examples:
        if self._examples is None:
            self._examples = Examples([each.rows for each in self.targets], len(self.variables), self._lexicon)
        return self._examples
