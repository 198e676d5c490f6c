"""A constituent of the chart."""

from ..knowledge.pattern import Child, Choice, Pattern
from ..lexicon.word import Word


class Edge(Child):
    __slots__ = ("start", "end", "cost", "pattern", "children", "choice")

    def __init__(
        self,
        start: int,
        end: int,
        cost: float,
        mask: int,
        head: Word,
        pattern: Pattern | None = None,
        children: tuple["Edge", ...] = (),
        choice: Choice | None = None,
    ) -> None:
        """The span is in morphemes. A word has no `pattern`, and a pattern has a child for each variable."""
        self.start, self.end, self.cost, self.mask, self.head = start, end, cost, mask, head
        self.pattern, self.children, self.choice = pattern, children, choice
