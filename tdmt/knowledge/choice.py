"""The choice among a pattern's targets, by their conditions and their nearest examples."""

from typing import Final

from ..lexicon.word import Word
from .examples import CONDITION_BONUS, CONDITIONED, EXACT, NO_EXAMPLE, WILDCARD, Row
from .features import STRUCTURE, octets_of
from .pattern import CONTEXT, TIE, Pattern, Target

_MOST_CHOICES: Final = 600


class Choice:
    """A target, and how near its nearest example is."""

    __slots__ = ("distance", "target", "example")

    def __init__(self, distance: float, target: Target, example: Row = ()) -> None:
        self.distance, self.target, self.example = distance, target, example


class Child:
    """What a pattern reads of the constituent that fills a variable: its head word and its features."""

    __slots__ = ("head", "mask", "structure", "octets")

    def __init__(self, head: Word, mask: int) -> None:
        self.head, self.mask, self.structure, self.octets = head, mask, mask & STRUCTURE, octets_of(mask)


def rank(pattern: Pattern, children: tuple[Child, ...], context: int) -> list[Choice]:
    """The targets whose conditions hold, the nearest first."""
    choices = _choices(pattern, children, _holding(pattern.targets, children, octets_of(context)))
    return sorted(choices, key=lambda choice: round(choice.distance, 9))


def _holding(targets: list[Target], children: tuple[Child, ...], context: bytes) -> int:
    """A bit for each target whose conditions hold."""
    holding, bit = 0, 1
    for target in targets:
        for at, constraint in target.conditions:
            if not constraint.accepts(context if at == CONTEXT else children[at].octets):
                break
        else:
            holding |= bit
        bit += bit
    return holding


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


class Chooser:
    """Remembers a pattern's choice for all children that its examples and conditions cannot tell apart."""

    __slots__ = ("_pattern", "_targets", "_exemplified", "_words", "_known")

    def __init__(self, pattern: Pattern) -> None:
        self._pattern, self._targets = pattern, pattern.targets
        self._exemplified = sum([1 << index for index, target in enumerate(self._targets) if target.rows])
        rows = [row for target in self._targets for row in target.rows]
        columns = [{word.removeprefix(EXACT) for word in column} - {WILDCARD} for column in zip(*rows, strict=True)]
        self._words = [(at, words) for at, words in enumerate(columns) if words]
        self._known: dict[object, Choice] = {}

    def choose(self, children: tuple[Child, ...], context: bytes) -> Choice | None:
        """The nearest target for some children in a context."""
        holding = _holding(self._targets, children, context)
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
            best, *others = _choices(self._pattern, children, holding)
            for each in others:
                if each.distance < best.distance - TIE:
                    best = each
            self._known[key] = best
        return best


def _likeness(head: Word, words: set[str]) -> object:
    """What examples with these words can tell of a head."""
    for spelling in head.spellings:
        if spelling in words:
            return head
    return head.classes
