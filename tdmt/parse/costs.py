"""What a pattern makes of its children: the features, the head and the cost."""

from collections.abc import Sequence

from ..knowledge.base import Knowledge
from ..knowledge.features import Constraint, Features
from ..knowledge.language import table
from ..knowledge.levels import CATEGORIES, FORMS, LEVELS, NOMINAL_LEVELS, OPEN, PARTICLES
from ..knowledge.pattern import Choice, Pattern
from ..lexicon.lexicon import slots_of
from ..lexicon.word import Word
from .edge import Edge

REACH = 0.02
"""For each morpheme of the head that a modifier attaches to: the nearest head wins, but after a comma the farthest."""
ANY_PREDICATE = 0.22
"""The least distance of an argument whose example leaves the predicate open: it says nothing of the attachment."""
GOVERNED = 0.1
"""The distance of an argument that the predicate's frame has a slot for."""
UNGOVERNED = 0.6
"""For a subject or an object that the frame has no slot for."""
REFILLED = {"が": 0.8, "を": 1.2}
REFILLED_OTHER = 0.15
SECOND_SUBJECT = 0.4
"""For a person as the topic of a clause that has its subject, and for a subject before the topic."""
OVER_A_CLAUSE = 0.15
"""For a marked argument that passes a clause on the way to its predicate, which a pattern has marked `complex`."""
OVER_A_SENTENCE = 0.3
"""For a subordinate clause, or a modifier with no comma, that passes a `joined` sentence or an opener."""
OVER_A_THOUGHT = 0.4
"""For anything but a person or an adverb that passes what is said, thought or wished, to attach to that verb."""
CLITIC_AFTER_A_CLAUSE = 1.0
"""For a word marked `clitic` (は, も, ください) read on its own after a clause, to which it more likely belongs."""
LIFELESS_AGENT = 0.5
"""For a thing as the subject of what people do to an object, and for a person who is said to be a thing."""
PLACED_QUALITY = 0.1
"""For a place, a time or a modal adverb that attaches to an adjective with no slot for it, since a verb is likelier."""
OTHER_IN_A_WISH = 0.9
"""For a third person as the topic of a wish that follows a subordinate clause, to which they more likely belong."""
STRANDED_ARGUMENT = 2.5
"""For a noun phrase that spells out a relative clause just after a subject or object that the clause would take."""
TOPIC_INSIDE = 0.8
PAUSE_INSIDE = 0.35
_PAUSES = {"compound-word": 6 * PAUSE_INSIDE, "noun-phrase": PAUSE_INSIDE}
_KINDS = ("verb", "adjective", "adjectival", "copula")

Outcome = tuple[float, int, Word, Choice]


class _Masks:
    """The features that the costs read."""

    def __init__(self, features: Features) -> None:
        mask = features.mask
        self.inherited = ~mask(CATEGORIES | FORMS)
        frame = (f"{state}-{particle}" for state in ("takes", "filled") for particle in PARTICLES)
        self.verbal = mask([*_KINDS, "topic", "transitive", *frame])
        self.kinds = mask(_KINDS)
        self.deliberate = mask(f"@{name}" for name in table("japanese")["agentive"]) | mask(["wish"])
        self.animate = mask(["@being", "@headcount", "@vehicle", "pronoun"])
        self.lifeless = mask(["@artifact", "@document", "@food", "@facility"])
        self.setting = mask(["@place", "@time", "@modality"])
        self.clitic, self.complex, self.joined = mask(["clitic"]), mask(["complex"]), mask(["joined"])
        self.felt = mask(["takes-は", "filled-が"])
        self.embeds = mask(["quoting", "embedding"])
        self.said = mask(["quoting", "@say"])
        self.wished = mask(["wish", "request"])
        self.outer = mask(["@being", "@circumstance"])


class Rule:
    """A pattern with all that does not depend on its children worked out."""

    def __init__(self, pattern: Pattern, features: Features, masks: _Masks) -> None:
        self._pattern, self._bit, self._masks = pattern, features.bit, masks
        level, mask = LEVELS[pattern.level], features.mask
        self._inherits = masks.inherited | mask(level.keeps)
        if pattern.level == "simple-sentence" and pattern.head and isinstance(pattern.symbols[-1], Constraint):
            self._inherits |= mask(["root", "bare"])  # The word has these forms, not its last morpheme.
        self._word = pattern.word if pattern.has_own_word or pattern.head is None else None
        self._own = 0
        if self._word:
            self._inherits &= ~features.classes
            self._own = mask([*(f"@{name}" for name in self._word.classes), *self._word.marks])
            if pattern.level == "verb-phrase" and pattern.head is None:
                self._own |= mask(["adjective" if self._word.pos == "adjective" else "verb"])
        if pattern.level in (*NOMINAL_LEVELS, "adverbial"):
            self._inherits &= ~masks.verbal
        self._kinds = masks.kinds if pattern.level == "verb-phrase" else 0
        self._voice = [
            (mask([f"takes-{outer}"]), -1 if inner == [OPEN] else mask(f"takes-{case}" for case in inner))
            for outer, inner in pattern.cases.items()
        ]
        self._filled, self._takes = mask([f"filled-{pattern.slot}"]), mask([f"takes-{pattern.slot}"])
        self._keeps = ~mask([*pattern.unmarks, *(["clitic"] if pattern.head != 0 else [])])
        self._gives = mask(
            [*level.gives, *pattern.marks, *(slot for t in pattern.targets for slot in slots_of(t.text))]
        ) & ~mask(pattern.unmarks)
        embeds = 1 if pattern.tight else 0.25 if pattern.level == "simple-sentence" else 0
        self._topic_inside = TOPIC_INSIDE * embeds if pattern.head != 0 and pattern.variables else 0
        self._pause = _PAUSES.get(pattern.level, 0.0)
        self._modifies = pattern.level == "simple-sentence" and bool(pattern.head)
        self._reach = 0.0 if pattern.level == "opening-expression" else REACH
        self._reach_after_pause = -REACH / 4 if pattern.level == "simple-sentence" else self._reach
        self._admits = self._takes | mask(["wish"])
        self._peopled = mask(["peopled"]) if pattern.slot in ("が", OPEN) else 0
        self._subordinates = "complex" in pattern.marks

    def apply(self, children: Sequence[Edge], context: int, pauses: Sequence[int]) -> Outcome | None:
        """The pattern's cost, the result's features and head, and the target. `pauses` counts the commas so far."""
        pattern, bit = self._pattern, self._bit
        choice = pattern.choose(children, context)
        if choice is None:
            return None
        cost = choice.distance
        if self._filled and choice.example and choice.example[-1] is None:
            cost = max(cost, ANY_PREDICATE)
        source = children[pattern.head].mask if pattern.head is not None else 0
        mask = source & self._inherits | self._own
        if self._kinds and not mask & self._kinds:
            mask |= bit["copula"]
        for outer, inner in self._voice:
            mask = mask | outer if source & inner else mask & ~outer
        if self._filled:
            if (
                pattern.slot == "が"
                and mask & self._masks.felt == self._masks.felt
                and children[0].mask & bit["@being"]
            ):
                mask |= bit["filled-は"]  # The first が of 子供が魚が好き is the one who feels.
            elif mask & self._filled:
                cost += REFILLED.get(pattern.slot, REFILLED_OTHER)
            elif mask & self._takes:
                cost = min(cost, GOVERNED)
            elif pattern.slot in REFILLED:
                cost += UNGOVERNED
            if pattern.slot == OPEN and mask & bit["filled-が"] and not mask & self._takes:
                cost += SECOND_SUBJECT * ("being" in children[0].head.classes)
            if pattern.slot == "が" and mask & bit["topic"]:
                cost += SECOND_SUBJECT
            if children[0].mask & bit["@being"]:
                mask |= self._peopled
            mask |= self._filled
        if self._modifies:
            cost += self._misfit(children[0].mask, source)
        if self._topic_inside and children[0].mask & bit["topic"]:
            cost += self._topic_inside
        if len(children) > 1:
            cost += self._span(children[0], children[-1], pauses)
        head = self._word or children[pattern.head or 0].head
        return pattern.cost + cost, mask & self._keeps | self._gives, head, choice

    def _span(self, first: Edge, last: Edge, pauses: Sequence[int]) -> float:
        """What it costs to reach from the first child over the last."""
        slot, cost = self._pattern.slot, 0.0
        if last.mask & self._masks.clitic and first.mask & self._bit["sentence"]:
            cost += CLITIC_AFTER_A_CLAUSE
        if self._pattern.tight or (slot == OPEN and first.mask & self._masks.complex):
            cost += PAUSE_INSIDE * (pauses[first.end - 1] - pauses[first.start])
        if pauses[last.start] > pauses[first.end - 1]:
            cost += self._pause + self._reach_after_pause * (last.end - last.start)
            stays_near = self._subordinates
        else:
            cost += self._reach * (last.end - last.start)
            if self._filled and slot != OPEN and last.mask & self._masks.complex:
                cost += OVER_A_CLAUSE
            stays_near = self._modifies
        return cost + OVER_A_SENTENCE if stays_near and last.mask & self._masks.joined else cost

    def _misfit(self, modifier: int, clause: int) -> float:
        """What it costs that a modifier is unlikely to belong to this clause."""
        bit, slot = self._bit, self._pattern.slot
        cost = OVER_A_SENTENCE if clause & bit["opened"] else 0.0
        if clause & self._masks.embeds and not modifier & self._masks.outer:
            dates_speech = modifier & bit["@time"] and clause & self._masks.said == self._masks.said
            cost += 0.0 if dates_speech else OVER_A_THOUGHT
        if slot == "が":
            thing_acts = (
                clause & bit["filled-を"] and clause & self._masks.deliberate and not modifier & self._masks.animate
            )
            person_is_thing = modifier & bit["@person"] and clause & bit["copula"] and clause & self._masks.lifeless
            cost += LIFELESS_AGENT if thing_acts or person_is_thing else 0.0
        elif slot == OPEN:
            is_other = modifier & bit["@person"] and not modifier & bit["pronoun"]
            cost += OTHER_IN_A_WISH if is_other and clause & self._masks.wished and clause & self._masks.complex else 0
        elif slot != "より" and modifier & self._masks.setting and clause & bit["adjective"]:
            cost += 0.0 if clause & self._admits else PLACED_QUALITY
        return cost


class Rules(dict[Pattern, Rule]):
    """Each pattern's rule, made when it is first used."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._features, self._masks = knowledge.features, _Masks(knowledge.features)

    def __missing__(self, pattern: Pattern) -> Rule:
        return self.setdefault(pattern, Rule(pattern, self._features, self._masks))
