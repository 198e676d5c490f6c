"""A constituent-boundary pattern with its targets in one language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from ..lexicon import thesaurus
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Word
from .examples import CONDITION_BONUS, CONDITIONED, EXACT, NO_EXAMPLE, Examples, Row
from .features import Constraint, Features
from .levels import CATEGORIES, LEVELS

APPLICATION_COST = 0.7
"""Each use of a pattern costs this, so that a lexicalised pattern beats the general ones that it covers."""
USER_BONUS = 0.05
USER_EXPRESSION_BONUS = 0.6
"""So that a user's fixed expression beats even a single word."""
LITERAL_BONUS = 0.001
"""For each morpheme that a pattern spells out."""
_CONTEXT = -1
_MOST_CHOICES = 4000

Symbol = str | Constraint | tuple[str, str]
"""A literal, a variable, or a marker between two parts of speech."""


@dataclass(slots=True, eq=False)
class Target:
    text: str
    rows: list[list[str]]
    conditions: list[tuple[int, Constraint]]
    """Each with the position of its variable, or -1 for the context."""
    examples: Examples | None = None


class Choice(NamedTuple):
    distance: float
    target: Target
    example: Row = ()


class Child(Protocol):
    head: Word
    mask: int


class _Reads(NamedTuple):
    """What the choice of a pattern's target depends on."""

    bits: int
    words: frozenset[str] | None
    """Those that its examples name. None if it has no examples."""


class Pattern:
    def __init__(
        self, data: dict[str, Any], file: str, is_users: bool, language: str, features: Features, lexicon: Lexicon
    ) -> None:
        self.source: str = data["source"]
        self.origin = f"{file}:{data['line']}"
        self.level: str = data["level"]
        self.variables: list[str] = data["variables"]
        self.head: int | None = self.variables.index(data["head"]) if data["head"] in self.variables else None
        self.slot: str = data["slot"]
        self.cases: dict[str, list[str]] = data["cases"]
        self.subject: str = data["subject"]
        self.marks: list[str] = [mark for mark in data["marks"] if mark[0] != "!"]
        self.tight: bool = data["tight"]
        self.cost: float = APPLICATION_COST + data["cost"] - USER_BONUS * is_users
        if is_users and not self.variables:
            self.cost -= USER_EXPRESSION_BONUS
        self.targets = [
            Target(text, list(rows), [self._condition(condition, features) for condition in conditions])
            for text, rows, conditions in data[language]
        ]
        self.order = self.source, self.targets[0].text
        """Breaks ties, so that the order of files never does."""
        self.symbols = [self._symbol(element, features) for element in data["elements"]]
        self.following: list[list[int]] = data["following"]
        """For each symbol, the positions of those that may come next."""
        self.unmarks: list[str] = [mark[1:] for mark in data["marks"] if mark[0] == "!"]
        self._own_word = ("" if self.head is not None else data["head"] or self.source), data["class"]
        self._word: Word | None = None
        self.has_own_word = any(self._own_word)
        self._default = 0.0 if is_users else NO_EXAMPLE
        self._lexicon = lexicon
        self._choices: dict[object, Choice | None] = {}
        self._reads: _Reads | None = None

    def _condition(self, text: str, features: Features) -> tuple[int, Constraint]:
        variable, *terms = text.split(":")
        if not terms:
            return _CONTEXT, features.constraint([text])
        return self.variables.index(variable), features.constraint(terms)

    def _symbol(self, element: Any, features: Features) -> Symbol:
        if isinstance(element, str):
            return element
        if element[0] == "marker":
            return element[1], element[2]
        _, name, terms = element
        if not any(term.partition("/")[0] in CATEGORIES for term in terms):
            level = LEVELS[self.level]
            terms = [*(level.head if self.variables.index(name) == self.head else level.other), *terms]
        return features.constraint(terms)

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

    def choose(self, children: Sequence[Child], context: int) -> Choice | None:
        """The nearest target. It is remembered for all children that the examples and conditions cannot tell apart."""
        bits, words = self._reads or self._find_reads()
        key: list[object] = [context & bits, *[child.mask & bits for child in children]] if bits else []
        if words is not None:
            key += [child.head.classes if words.isdisjoint(child.head.spellings) else child.head for child in children]
        try:
            return self._choices[tuple(key)]
        except KeyError:
            if len(self._choices) > _MOST_CHOICES:
                self._choices = {}
            ranked = self.rank([child.head for child in children], [child.mask for child in children], context)
            return self._choices.setdefault(tuple(key), ranked[0] if ranked else None)

    def _find_reads(self) -> _Reads:
        bits = 0
        for target in self.targets:
            for _, constraint in target.conditions:
                bits |= constraint.bits
        words = frozenset(word.removeprefix(EXACT) for target in self.targets for row in target.rows for word in row)
        self._reads = _Reads(bits, words or None)
        return self._reads

    def rank(self, heads: Sequence[Word], masks: Sequence[int], context: int) -> list[Choice]:
        """The targets whose conditions hold, the nearest first."""
        choices = []
        for target in self.targets:
            if not all(test.accepts(context if at == _CONTEXT else masks[at]) for at, test in target.conditions):
                continue
            bonus = CONDITION_BONUS * len(target.conditions)
            if target.rows:
                target.examples = target.examples or Examples(target.rows, self._lexicon)
                distance, example = target.examples.nearest(heads)
                choices.append(Choice(max(distance - bonus, 0.0), target, example))
            elif target.conditions:
                choices.append(Choice(CONDITIONED - bonus, target))
            else:
                choices.append(Choice(self._default if len(self.targets) == 1 else NO_EXAMPLE, target))
        return sorted(choices, key=lambda choice: round(choice.distance, 9))
