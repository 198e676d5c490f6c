"""A constituent-boundary pattern with its targets in one language."""

import sys
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from ..lexicon import thesaurus
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Word
from .examples import CONDITION_BONUS, CONDITIONED, EXACT, NO_EXAMPLE, WILDCARD, Examples, Row
from .features import Constraint, Features
from .levels import CATEGORIES, LEVELS
from .packing import pack, unpack, unpack_following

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
_MOST_CHOICES: Final = 1000
_NO_CASES: Final[dict[str, list[str]]] = {}

Symbol = str | Constraint | tuple[str, str]
"""A literal, a variable, or a marker between two parts of speech."""


@dataclass(slots=True, eq=False)
class Target:
    text: str
    rows: list[list[str]]
    conditions: list[tuple[int, Constraint]]
    """Each with the position of its variable, or -1 for the context."""


class Choice:
    """A target, and how near its nearest example is."""

    __slots__ = ("distance", "target", "example")

    def __init__(self, distance: float, target: Target, example: Row = ()) -> None:
        self.distance, self.target, self.example = distance, target, example


class Child:
    """What a pattern reads of the constituent that fills a variable: its head word and its features."""

    __slots__ = ("head", "mask")

    def __init__(self, head: Word, mask: int) -> None:
        self.head, self.mask = head, mask


@cache
def _shared(*items: Any) -> tuple[Any, ...]:
    return items


class Pattern:
    def __init__(
        self, data: dict[str, Any], file: str, is_users: bool, language: str, features: Features, lexicon: Lexicon
    ) -> None:
        self.source: str = data["source"]
        self._file: str = file
        self._line: int = data["line"]
        self.level: str = sys.intern(data["level"])
        self.variables: list[str] = data["variables"]
        self.head: int | None = self.variables.index(data["head"]) if data["head"] in self.variables else None
        self.slot: str = data["slot"]
        self.cases: dict[str, list[str]] = data["cases"] or _NO_CASES
        self.subject: str = data["subject"]
        self.marks: list[str] = [sys.intern(mark) for mark in data["marks"] if mark[0] != "!"]
        self.tight: bool = data["tight"]
        self.cost: float = APPLICATION_COST + data["cost"] - USER_BONUS * is_users
        if is_users and not self.variables:
            self.cost -= USER_EXPRESSION_BONUS
        self._stored, self._features = data[language], features
        self.order = self.source, pack(self._stored)
        """Breaks ties, so that the order of files never does."""
        # A user's targets are read now, so that a fault shows at once.
        self._targets = None if isinstance(self._stored, str) else self._read_targets()
        self.symbols = tuple([self._symbol(element) for element in data["elements"]])
        self.following = unpack_following(data["following"])
        """For each symbol, the positions of those that may come next."""
        self.unmarks: tuple[str, ...] = _shared(*[mark[1:] for mark in data["marks"] if mark[0] == "!"])
        self._own_word = ("" if self.head is not None else data["head"] or self.source), data["class"]
        self._word: Word | None = None
        self.has_own_word = any(self._own_word)
        self._default = 0.0 if is_users else NO_EXAMPLE
        self._lexicon = lexicon
        self._examples: Examples | None = None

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
        variable, *terms = text.split(":")
        if not terms:
            return CONTEXT, self._features.constraint([text])
        return self.variables.index(variable), self._features.constraint(terms)

    def _symbol(self, element: Any) -> Symbol:
        if isinstance(element, str):
            return sys.intern(element)
        if element[0] == "marker":
            return element[1], element[2]
        _, name, terms = element
        for term in terms:
            if term.partition("/")[0] in CATEGORIES:
                return self._features.constraint(terms)
        level = LEVELS[self.level]
        return self._features.constraint(
            [*(level.head if self.variables.index(name) == self.head else level.other), *terms]
        )

    @property
    def word(self) -> Word:
        """The head word of a pattern that names one, or a class, or has no head variable."""
        if self._word is None:
            spelling, word_class = self._own_word
            model = self._lexicon.find(spelling) if spelling else None
            classes = thesaurus.classes().get(word_class) or (model.classes if model else ())
            spellings = model.spellings if model else (spelling or self.source,)
            marks = model.marks if model else frozenset()
            self._word = Word(spellings, model.pos if model else "", classes, marks, [], self.origin)
        return self._word

    def choices(self, children: tuple[Child, ...], context: int) -> list[Choice]:
        """The targets whose conditions hold, each with its distance and its nearest example."""
        holding, exemplified = [], []
        for index, target in enumerate(self.targets):
            for at, constraint in target.conditions:
                if not constraint.accepts(context if at == CONTEXT else children[at].mask):
                    break
            else:
                holding.append(index)
                if target.rows:
                    exemplified.append(index)
        nearest = {}
        if exemplified:
            if self._examples is None:
                self._examples = Examples([each.rows for each in self.targets], len(self.variables), self._lexicon)
            nearest = self._examples.nearest([child.head for child in children], exemplified)
        found = []
        for index in holding:
            target = self.targets[index]
            bonus = CONDITION_BONUS * len(target.conditions)
            if target.rows:
                distance, example = nearest[index]
                found.append(Choice(distance - bonus if distance > bonus else 0.0, target, example))
            elif target.conditions:
                found.append(Choice(CONDITIONED - bonus, target))
            else:
                found.append(Choice(self._default if len(self.targets) == 1 else NO_EXAMPLE, target))
        return found

    def rank(self, children: tuple[Child, ...], context: int) -> list[Choice]:
        """The targets whose conditions hold, the nearest first."""
        return sorted(self.choices(children, context), key=lambda choice: round(choice.distance, 9))


class Chooser:
    """Remembers a pattern's choice for all children that its examples and conditions cannot tell apart."""

    __slots__ = ("_pattern", "_context", "_conditioned", "_words", "_known")

    def __init__(self, pattern: Pattern) -> None:
        self._pattern = pattern
        bits: dict[int, int] = {}
        for target in pattern.targets:
            for at, constraint in target.conditions:
                bits[at] = bits.get(at, 0) | constraint.bits
        self._context = bits.pop(CONTEXT, 0)
        self._conditioned = list(bits.items())
        rows = [row for target in pattern.targets for row in target.rows]
        columns = [{word.removeprefix(EXACT) for word in column} - {WILDCARD} for column in zip(*rows, strict=True)]
        self._words = [(at, words) for at, words in enumerate(columns) if words]
        self._known: dict[object, Choice | None] = {}

    def choose(self, children: tuple[Child, ...], context: int) -> Choice | None:
        """The nearest target for some children in a context."""
        key: object = context & self._context
        for at, bits in self._conditioned:
            key = key, children[at].mask & bits
        for at, words in self._words:
            head = children[at].head
            key = key, head.classes if words.isdisjoint(head.spellings) else head
        if key not in self._known:
            if len(self._known) > _MOST_CHOICES:
                self._known = {}
            best = None
            for each in self._pattern.choices(children, context):
                if best is None or each.distance < best.distance - TIE:
                    best = each
            return self._known.setdefault(key, best)
        return self._known[key]
