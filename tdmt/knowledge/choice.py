"""The choice among a pattern's targets, by their conditions and their nearest examples."""

from typing import Final

from mypy_extensions import mypyc_attr

from ..lexicon.word import Word
from .examples import CONDITION_BONUS, CONDITIONED, EXACT, NO_EXAMPLE, WILDCARD, Row
from .features import Bundle, Constraint, Traits, bundle_of
from .pattern import CONTEXT, TIE, Pattern, Target

_MOST_CHOICES: Final = 600


@mypyc_attr(acyclic=True)
class Choice:
    """A target, and how near its nearest example is."""

    __slots__ = ("distance", "target", "example")

    def __init__(self, distance: float, target: Target, example: Row = ()) -> None:
        self.distance, self.target, self.example = distance, target, example


@mypyc_attr(acyclic=True)
class Child(Bundle):
    """What a pattern reads of the constituent that fills a variable: its head word and its features."""

    __slots__ = ("head",)

    def __init__(self, head: Word, structure: int, traits: Traits) -> None:
        self.head, self.structure, self.traits = head, structure, traits


def rank(pattern: Pattern, children: tuple[Child, ...], context: int) -> list[Choice]:
    """The targets whose conditions hold, the nearest first."""
    choices = _choices(pattern, children, Chooser(pattern).holding(children, bundle_of(context)))
    return sorted(choices, key=lambda choice: round(choice.distance, 9))


@mypyc_attr(acyclic=True)
class _Condition:
    __slots__ = ("bit", "at", "constraint")

    def __init__(self, target: int, at: int, constraint: Constraint) -> None:
        self.bit, self.at, self.constraint = 1 << target, at, constraint


def _choices(pattern: Pattern, children: tuple[Child, ...], holding: int) -> list[Choice]:
    targets = pattern.targets
    indices = [index for index in range(len(targets)) if holding >> index & 1]
    exemplified = [index for index in indices if targets[index].rows]
    nearest = pattern.examples.nearest([child.head for child in children], exemplified) if exemplified else {}
    found = []
    for index in indices:
        target = targets[index]
        bonus = CONDITION_BONUS * len(target.conditions)
        if target.rows:
            distance, example = nearest[index]
            found.append(Choice(distance - bonus if distance > bonus else 0.0, target, example))
        elif target.conditions:
            found.append(Choice(CONDITIONED - bonus, target))
        else:
            found.append(Choice(0.0 if pattern.is_users and len(targets) == 1 else NO_EXAMPLE, target))
    return found


@mypyc_attr(acyclic=True)
class Chooser:
    """Remembers a pattern's choice for all children that its examples and conditions cannot tell apart."""

    __slots__ = ("_pattern", "_all", "_conditions", "_exemplified", "_words", "_known", "_constant")

    def __init__(self, pattern: Pattern) -> None:
        self._pattern, self._all, self._exemplified = pattern, (1 << len(pattern.targets)) - 1, 0
        self._conditions: list[_Condition] = []
        rows: list[list[str]] = []
        for index, target in enumerate(pattern.targets):
            self._conditions += [_Condition(index, at, constraint) for at, constraint in target.conditions]
            self._exemplified |= bool(target.rows) << index
            rows += target.rows
        columns = [{row[at].removeprefix(EXACT) for row in rows} for at in range(len(rows[0]) if rows else 0)]
        self._words = [(at, words) for at, words in enumerate(columns) if len(words) > (WILDCARD in words)]
        self._known: dict[object, Choice] = {}
        self._constant = None if rows or self._conditions else _nearest(_choices(pattern, (), self._all))

    def holding(self, children: tuple[Child, ...], context: Bundle) -> int:
        """A bit for each target whose conditions hold."""
        holding = self._all
        for each in self._conditions:
            if holding & each.bit and not each.constraint.accepts(context if each.at == CONTEXT else children[each.at]):
                holding ^= each.bit
        return holding

    def choose(self, children: tuple[Child, ...], context: Bundle) -> Choice | None:
        """The nearest target for some children in a context."""
        if self._constant is not None:
            return self._constant
        holding = self.holding(children, context)
        if not holding:
            return None
        key: object = holding
        if holding & self._exemplified:
            for at, words in self._words:
                key = key, _likeness(children[at].head, words)
        best = self._known.get(key)
        if best is None:
            if len(self._known) > _MOST_CHOICES:
                self._known = {}
            best = self._known[key] = _nearest(_choices(self._pattern, children, holding))
        return best


def _nearest(choices: list[Choice]) -> Choice:
    """Of equals, the first."""
    best = choices[0]
    for each in choices:
        if each.distance < best.distance - TIE:
            best = each
    return best


def _likeness(head: Word, words: set[str]) -> object:
    """What examples with these words can tell of a head."""
    for spelling in head.spellings:
        if spelling in words:
            return head
    return head.classes
