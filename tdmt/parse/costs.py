"""What a pattern makes of its children: the features, the head, the target and the cost."""

from collections.abc import Sequence

from ..knowledge.base import Knowledge
from ..knowledge.levels import CATEGORIES, FORMS, NOMINAL_LEVELS, OPEN, PARTICLES
from ..knowledge.pattern import Choice, Pattern
from ..lexicon.word import Word
from .edge import Edge

REACH = 0.012
"""For each morpheme of the head that a modifier attaches to: the nearest head wins, but after a comma the farthest."""
GOVERNED = 0.1
"""The distance of an argument that the predicate's frame has a slot for."""
UNGOVERNED = 0.6
"""For a subject or an object that the frame has no slot for."""
REFILLED = {"が": 0.8, "を": 1.2}
REFILLED_OTHER = 0.15
SECOND_SUBJECT = 0.4
"""For a person as the topic of a clause that has its subject."""
TOPIC_INSIDE = 0.8
PAUSE_INSIDE = 0.35
_MOST_REMEMBERED = 60_000

Outcome = tuple[float, int, Word, Choice]


class Costs:
    def __init__(self, knowledge: Knowledge) -> None:
        features = knowledge.features
        self._features = features
        self._bit = features.bit
        self._inherited = ~features.mask(CATEGORIES | FORMS)
        self._frame = features.mask(["transitive", *(f"{s}-{p}" for s in ("takes", "filled") for p in PARTICLES)])
        self._classes = features.mask(name for name in features.bit if name.startswith("@"))
        self._predicate = features.mask(["predicate", "clause", "sentence"])
        self._kinds = features.mask(["verb", "adjective", "adjectival", "copula"])
        self.outcomes: dict[object, Outcome | None] = {}

    def outcome(self, key: object, pattern: Pattern, children: Sequence[Edge], context: int) -> Outcome | None:
        """What depends only on the children's heads and features. It is remembered under the key."""
        if len(self.outcomes) > _MOST_REMEMBERED:
            self.outcomes.clear()
        choices = pattern.rank([child.head for child in children], [child.mask for child in children], context)
        outcome = self.outcomes[key] = self._combine(pattern, children, choices[0]) if choices else None
        return outcome

    def _combine(self, pattern: Pattern, children: Sequence[Edge], choice: Choice) -> Outcome:
        bit, cost = self._bit, choice.distance
        source = children[pattern.head].mask if pattern.head is not None else 0
        mask = source & (self._inherited | pattern.keeps)
        if pattern.has_own_word or pattern.head is None:
            head = pattern.word
            mask = mask & ~self._classes | self._features.mask([*(f"@{name}" for name in head.classes), *head.marks])
            if pattern.level == "verb-phrase" and pattern.head is None:
                mask |= bit["adjective" if head.pos == "adjective" else "verb"]
        else:
            head = children[pattern.head].head
        if pattern.level in NOMINAL_LEVELS or pattern.level == "adverbial":
            mask &= ~(self._frame | self._kinds | bit["topic"])
        elif pattern.level == "verb-phrase" and not mask & self._kinds:
            mask |= bit["copula"]
        for outer, inner in pattern.cases.items():
            taken = inner == [OPEN] or source & self._features.mask(f"takes-{case}" for case in inner)
            mask = mask | bit[f"takes-{outer}"] if taken else mask & ~bit[f"takes-{outer}"]
        if pattern.slot in PARTICLES:
            filled = bit[f"filled-{pattern.slot}"]
            if mask & filled:
                cost += REFILLED.get(pattern.slot, REFILLED_OTHER)
            elif mask & bit[f"takes-{pattern.slot}"]:
                cost = min(cost, GOVERNED)
            elif pattern.slot in REFILLED:
                cost += UNGOVERNED
            if pattern.slot == OPEN and mask & bit["filled-が"] and not mask & bit["takes-は"]:
                cost += SECOND_SUBJECT * children[0].head.is_a("being")
            mask |= filled
        if children and children[0].mask & bit["topic"] and pattern.head != 0:
            cost += TOPIC_INSIDE * (1 if pattern.tight else 0.25 if pattern.level == "simple-sentence" else 0)
        return cost, mask & ~pattern.clears | pattern.gives, head, choice


def attachment_cost(pattern: Pattern, children: Sequence[Edge], end: int, pauses: Sequence[int]) -> float:
    """What depends on where the children stand. `pauses` counts the commas before each position."""
    if len(children) < 2:
        return 0.0
    first, last = children[0], children[-1]
    paused = pauses[last.start] > pauses[first.end - 1]
    cost = PAUSE_INSIDE * (pauses[first.end - 1] - pauses[first.start]) if pattern.tight else 0.0
    if paused and pattern.level in NOMINAL_LEVELS:
        cost += PAUSE_INSIDE * (6 if pattern.level == "compound-word" else 1)
    reach = REACH * (last.end - last.start)
    return cost + (-reach / 4 if paused and pattern.level == "simple-sentence" else reach)
