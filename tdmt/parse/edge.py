"""A constituent of the chart."""

from ..knowledge.choice import Child, Choice
from ..knowledge.pattern import Pattern
from ..lexicon.word import Word


class Edge(Child):
    __slots__ = ("start", "end", "cost", "pattern", "children", "choice", "signature")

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
        Child.__init__(self, head, mask)
        self.start, self.end, self.cost = start, end, cost
        self.pattern, self.children, self.choice = pattern, children, choice
        self.signature = 0
        """The chart sets it. It holds the mask's signature, and that of features which patterns have taken off."""
