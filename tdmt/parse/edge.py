"""A constituent of the chart."""

from mypy_extensions import mypyc_attr

from ..knowledge.choice import Child, Choice
from ..knowledge.features import Traits
from ..knowledge.pattern import Pattern
from ..lexicon.word import Word


@mypyc_attr(acyclic=True)
class Edge(Child):
    __slots__ = ("start", "end", "cost", "pattern", "children", "choice")

    def __init__(
        self,
        start: int,
        end: int,
        cost: float,
        head: Word,
        structure: int,
        traits: Traits,
        pattern: Pattern | None = None,
        children: tuple["Edge", ...] = (),
        choice: Choice | None = None,
    ) -> None:
        """The span is in morphemes. A word has no `pattern`, and a pattern has a child for each variable."""
        self.head, self.structure, self.traits = head, structure, traits
        self.start, self.end, self.cost = start, end, cost
        self.pattern, self.children, self.choice = pattern, children, choice
