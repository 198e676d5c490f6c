"""What a pattern makes of its children: the features, the head and the cost."""

from typing import Final

from ..knowledge.base import Knowledge
from ..knowledge.features import Constraint, Features
from ..knowledge.language import table
from ..knowledge.levels import CATEGORIES, FORMS, LEVELS, NOMINAL_LEVELS, OPEN, PARTICLES
from ..knowledge.pattern import Choice, Chooser, Pattern
from ..lexicon.lexicon import slots_of
from ..lexicon.word import Word
from .edge import Edge

REACH: Final = 0.02
"""For each morpheme of the head that a modifier attaches to: the nearest head wins, but after a comma the farthest."""
ANY_PREDICATE: Final = 0.22
"""The least distance of an argument whose example leaves the predicate open: it says nothing of the attachment."""
GOVERNED: Final = 0.1
"""The distance of an argument that the predicate's frame has a slot for."""
UNGOVERNED: Final = 0.6
"""For a subject or an object that the frame has no slot for."""
REFILLED: Final = {"が": 0.8, "を": 1.2}
REFILLED_OTHER: Final = 0.15
SECOND_SUBJECT: Final = 0.4
"""For a person as the topic of a clause that has its subject, and for a subject before the topic."""
OVER_A_CLAUSE: Final = 0.15
"""For a marked argument that passes a clause on the way to its predicate, which a pattern has marked `complex`."""
OVER_A_SENTENCE: Final = 0.3
"""For a subordinate clause, or a modifier with no comma, that passes a `joined` sentence or an opener."""
OVER_A_THOUGHT: Final = 0.4
"""For anything but a person or an adverb that passes what is said, thought or wished, to attach to that verb."""
CLITIC_AFTER_A_CLAUSE: Final = 1.0
"""For a word marked `clitic` (は, も, ください) read on its own after a clause, to which it more likely belongs."""
LIFELESS_AGENT: Final = 0.5
"""For a thing as the subject of what people do to an object, and for a person who is said to be a thing."""
PLACED_QUALITY: Final = 0.1
"""For a place, a time or a modal adverb that attaches to an adjective with no slot for it, since a verb is likelier."""
PLACED_ATTRIBUTE: Final = 0.5
"""The same where the adjective may describe a noun, as in 画面の下に赤いランプ."""
OTHER_IN_A_WISH: Final = 0.9
"""For a third person as the topic of a wish that follows a subordinate clause, to which they more likely belong."""
STRANDED_ARGUMENT: Final = 2.5
"""For a noun phrase that spells out a relative clause just after a subject or object that the clause would take."""
TOPIC_INSIDE: Final = 0.8
QUOTED_SPEAKER: Final = 0.3
"""For a person with は or も inside what is said, who is more likely the one who says it."""
PAUSE_INSIDE: Final = 0.35
_PAUSES: Final = {"compound-word": 6 * PAUSE_INSIDE, "noun-phrase": PAUSE_INSIDE}
_KINDS: Final = ("verb", "adjective", "adjectival", "copula")

Outcome = tuple[float, int, Word, Choice]


class _Masks:
    """The features that the costs read."""

    def __init__(self, features: Features) -> None:
        mask = features.mask
        self.inherited = features.others(mask(CATEGORIES | FORMS))
        frame = (f"{state}-{particle}" for state in ("takes", "filled") for particle in PARTICLES)
        self.verbal = mask([*_KINDS, "topic", "transitive", *frame])
        self.kinds = mask(_KINDS)
        self.deliberate = mask(f"@{name}" for name in table("japanese")["agentive"]) | mask(["wish"])
        self.animate = mask(["@being", "@headcount", "@vehicle", "pronoun"])
        self.lifeless = mask(["@artifact", "@document", "@food", "@facility"])
        self.setting = mask(["@place", "@time", "@modality", "@timing", "@manner", "locative"])
        self.plain, self.predicative = mask(["plain"]), mask(["polite", "filled-が"])
        self.clitic, self.complex, self.joined = mask(["clitic"]), mask(["complex"]), mask(["joined"])
        self.felt = mask(["takes-は", "filled-が"])
        self.embeds = mask(["quoting", "embedding"])
        self.said = mask(["quoting", "@say"])
        self.speaker, self.saying, self.wh = mask(["peopled", "filled-は"]), mask(["@say"]), mask(["wh"])
        self.wished = mask(["wish", "request"])
        self.outer = mask(["@being", "@circumstance"])
        self.being, self.person, self.time = mask(["@being"]), mask(["@person"]), mask(["@time"])
        self.copula, self.adjective, self.pronoun = mask(["copula"]), mask(["adjective"]), mask(["pronoun"])
        self.topic, self.sentence, self.opened = mask(["topic"]), mask(["sentence"]), mask(["opened"])
        self.has_subject, self.has_object, self.has_topic = (
            mask(["filled-が"]),
            mask(["filled-を"]),
            mask(["filled-は"]),
        )


class Rule:
    """A pattern with all that does not depend on its children worked out."""

    def __init__(self, pattern: Pattern, features: Features, masks: _Masks) -> None:
        self._pattern, self._masks = pattern, masks
        self._chooser = Chooser(pattern)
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
        if pattern.level in {*NOMINAL_LEVELS, "adverbial"}:
            self._inherits &= ~masks.verbal
        self._kinds = masks.kinds if pattern.level == "verb-phrase" else 0
        self._voice = [
            (mask([f"takes-{outer}"]), -1 if inner == [OPEN] else mask(f"takes-{case}" for case in inner))
            for outer, inner in pattern.cases.items()
        ]
        self._filled, self._takes = mask([f"filled-{pattern.slot}"]), mask([f"takes-{pattern.slot}"])
        self._keeps = features.others(mask([*pattern.unmarks, *(["clitic"] if pattern.head != 0 else [])]))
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
        self._quotes = "quoting" in pattern.marks
        self._subordinates = "complex" in pattern.marks

    def apply(self, children: tuple[Edge, ...], context: int, pauses: list[int]) -> Outcome | None:
        """The pattern's cost, the result's features and head, and the target. `pauses` counts the commas so far."""
        pattern, masks = self._pattern, self._masks
        choice = self._chooser.choose(children, context)
        if choice is None:
            return None
        cost = choice.distance
        if self._filled and choice.example and choice.example[-1] is None:
            cost = max(cost, ANY_PREDICATE)
        source = children[pattern.head].mask if pattern.head is not None else 0
        mask = source & self._inherits | self._own
        if self._kinds and not mask & self._kinds:
            mask |= masks.copula
        for outer, inner in self._voice:
            mask = mask | outer if source & inner else mask & ~outer
        if self._filled:
            if pattern.slot == "が" and mask & masks.felt == masks.felt and children[0].mask & masks.being:
                mask |= masks.has_topic  # The first が of 子供が魚が好き is the one who feels.
            elif mask & self._filled:
                cost += REFILLED.get(pattern.slot, REFILLED_OTHER)
            elif mask & self._takes:
                cost = min(cost, GOVERNED)
            elif pattern.slot in REFILLED:
                cost += UNGOVERNED
            if pattern.slot == OPEN and mask & masks.has_subject and not mask & self._takes:
                cost += SECOND_SUBJECT * ("being" in children[0].head.classes)
            if pattern.slot == "が" and mask & masks.topic:
                cost += SECOND_SUBJECT
            if children[0].mask & masks.being:
                mask |= self._peopled
            mask |= self._filled
        if self._modifies:
            cost += self._misfit(children[0].mask, source)
            if not children[0].mask & masks.sentence:
                mask |= children[0].mask & masks.wh  # A question word makes its clause ask.
        if self._topic_inside and children[0].mask & masks.topic:
            cost += self._topic_inside
        if self._quotes and children[0].mask & masks.speaker == masks.speaker and source & masks.saying:
            cost += QUOTED_SPEAKER
        if len(children) > 1:
            cost += self._span(children[0], children[-1], pauses)
        head = self._word or children[pattern.head or 0].head
        return pattern.cost + cost, mask & self._keeps | self._gives, head, choice

    def _span(self, first: Edge, last: Edge, pauses: list[int]) -> float:
        """What it costs to reach from the first child over the last."""
        masks, slot, cost = self._masks, self._pattern.slot, 0.0
        if last.mask & masks.clitic and first.mask & masks.sentence:
            cost += CLITIC_AFTER_A_CLAUSE
        if self._pattern.tight or (slot == OPEN and first.mask & masks.complex):
            cost += PAUSE_INSIDE * (pauses[first.end - 1] - pauses[first.start])
        if pauses[last.start] > pauses[first.end - 1]:
            cost += self._pause + self._reach_after_pause * (last.end - last.start)
            stays_near = self._subordinates
        else:
            cost += self._reach * (last.end - last.start)
            if self._filled and slot != OPEN and last.mask & masks.complex:
                cost += OVER_A_CLAUSE
            stays_near = self._modifies
        return cost + OVER_A_SENTENCE if stays_near and last.mask & masks.joined else cost

    def _misfit(self, modifier: int, clause: int) -> float:
        """What it costs that a modifier is unlikely to belong to this clause."""
        masks, slot = self._masks, self._pattern.slot
        cost = OVER_A_SENTENCE if clause & masks.opened else 0.0
        if clause & masks.embeds and not modifier & masks.outer:
            dates_speech = modifier & masks.time and clause & masks.said == masks.said
            cost += 0.0 if dates_speech else OVER_A_THOUGHT
        if slot == "が":
            thing_acts = clause & masks.has_object and clause & masks.deliberate and not modifier & masks.animate
            person_is_thing = modifier & masks.person and clause & masks.copula and clause & masks.lifeless
            cost += LIFELESS_AGENT if thing_acts or person_is_thing else 0.0
        elif slot == OPEN:
            is_other = modifier & masks.person and not modifier & masks.pronoun
            cost += OTHER_IN_A_WISH if is_other and clause & masks.wished and clause & masks.complex else 0
        elif slot != "より" and modifier & masks.setting and clause & masks.adjective:
            is_attribute = clause & masks.plain and not (clause & masks.predicative or self._gives & masks.topic)
            cost += 0.0 if clause & self._admits else PLACED_ATTRIBUTE if is_attribute else PLACED_QUALITY
        return cost


class Rules:
    """Each pattern's rule, made when it is first used."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._features, self._masks = knowledge.features, _Masks(knowledge.features)
        self._made: dict[Pattern, Rule] = {}

    def __getitem__(self, pattern: Pattern) -> Rule:
        rule = self._made.get(pattern)
        if rule is None:
            rule = self._made[pattern] = Rule(pattern, self._features, self._masks)
        return rule
