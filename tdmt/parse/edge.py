"""A constituent of the chart."""

from dataclasses import dataclass

from ..knowledge.pattern import Choice, Pattern
from ..lexicon.word import Word


@dataclass(slots=True, eq=False)
class Edge:
    start: int
    end: int
    """In morphemes of the sentence."""
    cost: float
    mask: int
    """Its features."""
    head: Word
    pattern: Pattern | None = None
    """None for a word."""
    children: tuple["Edge", ...] = ()
    """One for each variable."""
    choice: Choice | None = None
