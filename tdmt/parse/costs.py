"""What a pattern makes of its children: the features, the head and the cost."""

from typing import Final

from mypy_extensions import mypyc_attr

from ..knowledge.base import Knowledge
from ..knowledge.choice import Choice, Chooser
from ..knowledge.features import STRUCTURE, Constraint, Features, Traits, signature_of, structure
from ..knowledge.graph import ends_in_variable
from ..knowledge.language import table
from ..knowledge.levels import CATEGORIES, FORMS, LEVELS, NOMINAL_LEVELS, OPEN, PREDICATES, SLOTS
from ..knowledge.pattern import Pattern
from ..lexicon.lexicon import slots_of
from ..lexicon.word import Word
from .edge import Edge

REACH: Final = 0.02
"""For each morpheme of the head that a modifier attaches to, so that the nearest head wins."""
REACH_AFTER_PAUSE: Final = -REACH / 4
"""After a comma the farthest wins. No other cost here is negative."""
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

_PREDICATE: Final = structure(*PREDICATES)
_ADJECTIVE: Final = structure("adjective")
_COPULA: Final = structure("copula")
_PLAIN: Final = structure("plain")
_PREDICATIVE: Final = structure("polite", "filled-が")
_SENTENCE: Final = structure("sentence")
_OPENED: Final = structure("opened")
_CLITIC: Final = structure("clitic")
_COMPLEX: Final = structure("complex")
_JOINED: Final = structure("joined")
_TOPIC: Final = structure("topic")
_WH: Final = structure("wh")
_HAS_SUBJECT: Final = structure("filled-が")
_HAS_OBJECT: Final = structure("filled-を")
_HAS_TOPIC: Final = structure("filled-は")
_FELT: Final = structure("takes-は", "filled-が")
_EMBEDS: Final = structure("quoting", "embedding")
_QUOTING: Final = structure("quoting")
_PEOPLED: Final = structure("peopled")
_SPEAKER: Final = structure("peopled", "filled-は")
_WISH: Final = structure("wish")
_WISHED: Final = structure("wish", "request")
_BEING: Final = structure("@being")
_PERSON: Final = structure("@person")
_TIME: Final = structure("@time")


class _Kinds:
    """The features that the costs read beside the structural ones."""

    def __init__(self, features: Features) -> None:
        def any_of(*names: str) -> Constraint:
            return Constraint([(features.mask(names), 0)])

        self.inherited = features.others(features.mask(CATEGORIES | FORMS))
        self.verbal = features.mask([*PREDICATES, "topic", "transitive", *SLOTS])
        self.deliberate = any_of("wish", *[f"@{name}" for name in table("japanese")["agentive"]])
        self.animate = any_of("@being", "@headcount", "@vehicle", "pronoun")
        self.saying, self.pronoun = any_of("@say"), any_of("pronoun")
        self.outer = any_of("@being", "@circumstance")
        self.lifeless = any_of("@artifact", "@document", "@food", "@facility")
        self.setting = any_of("@place", "@time", "@modality", "@timing", "@manner", "locative")


@mypyc_attr(acyclic=True)
class Rule:
    """A pattern with all that does not depend on its children worked out."""

    def __init__(self, pattern: Pattern, features: Features, kinds: _Kinds) -> None:
        self.pattern, self._kinds = pattern, kinds
        self.cost, self._is_tight = pattern.cost, pattern.tight
        self.chooser = Chooser(pattern)
        level, mask, slot = LEVELS[pattern.level], features.mask, pattern.slot
        self._head = -1 if pattern.head is None else pattern.head
        self._word = pattern.word if pattern.has_own_word else None
        inherits, own = self._inheritance(features)
        keeps = features.others(mask([*pattern.unmarks, *(["clitic"] if pattern.head != 0 else [])]))
        slots = [slot for target in pattern.targets for slot in slots_of(target.text)]
        gives = mask([*level.gives, *pattern.marks, *slots]) & features.others(mask(pattern.unmarks))
        self._inherits, self._own = inherits & STRUCTURE, own & STRUCTURE
        self._keeps, self._gives = keeps & STRUCTURE, gives & STRUCTURE
        self._kept_traits = inherits & keeps & features.others(STRUCTURE)
        self._loses = signature_of(features.others(self._kept_traits))
        given = (own & keeps | gives) & features.others(STRUCTURE)
        self._traits = Traits(given, signature_of(given))
        self._is_verb_phrase = pattern.level == "verb-phrase"
        self._voice = [
            (mask([f"takes-{outer}"]), STRUCTURE if inner == [OPEN] else mask([f"takes-{c}" for c in inner]))
            for outer, inner in pattern.cases.items()
        ]
        self._filled, self._takes = mask([f"filled-{slot}"]), mask([f"takes-{slot}"])
        self._is_subject, self._is_open, self._compares = slot == "が", slot == OPEN, slot == "より"
        self._refilled = REFILLED.get(slot, REFILLED_OTHER)
        self._ungoverned = UNGOVERNED if slot in REFILLED else 0.0
        embeds = 1.0 if pattern.tight else 0.25 if pattern.level == "simple-sentence" else 0.0
        self._topic_inside = TOPIC_INSIDE * embeds if pattern.head != 0 and pattern.variables else 0.0
        self._pause = _PAUSES.get(pattern.level, 0.0)
        self._modifies = pattern.level == "simple-sentence" and bool(pattern.head)
        self._reach = 0.0 if pattern.level == "opening-expression" else REACH
        self._reach_after_pause = REACH_AFTER_PAUSE if pattern.level == "simple-sentence" else self._reach
        self._quotes = "quoting" in pattern.marks
        self._subordinates = "complex" in pattern.marks

    def _inheritance(self, features: Features) -> tuple[int, int]:
        """The features that the result takes from its head child, and those of the pattern's own word."""
        pattern, word, mask = self.pattern, self._word, features.mask
        inherits, own = self._kinds.inherited | mask(LEVELS[pattern.level].keeps), 0
        if pattern.level == "simple-sentence" and pattern.head and ends_in_variable(pattern.graph):
            inherits |= mask(["root", "bare"])  # The word has these forms, not its last morpheme.
        if word:
            inherits &= features.others(features.classes)
            own = mask([f"@{name}" for name in word.classes]) | mask(word.marks)
            if pattern.level == "verb-phrase" and pattern.head is None:
                own |= mask(["adjective" if word.pos == "adjective" else "verb"])
        if pattern.level in NOMINAL_LEVELS or pattern.level == "adverbial":
            inherits &= features.others(self._kinds.verbal)
        return inherits, own

    def head(self, children: tuple[Edge, ...]) -> Word:
        word = self._word
        return children[self._head].head if word is None else word

    def traits(self, children: tuple[Edge, ...]) -> Traits:
        own = self._traits
        if self._head < 0:
            return own
        source = children[self._head].traits
        if not (own.signature or source.signature & self._loses):
            return source
        return Traits(source.mask & self._kept_traits | own.mask, source.signature | own.signature)

    def category(self, children: tuple[Edge, ...]) -> int:
        """The structure of the result, as far as it is known before weighing. Its categories are final."""
        source = children[self._head].structure if self._head >= 0 else 0
        return (source & self._inherits | self._own) & self._keeps | self._gives

    def weigh(self, children: tuple[Edge, ...], choice: Choice, pauses: list[int]) -> tuple[float, int]:
        """The pattern's cost, and the structural features of the result. `pauses` counts the commas so far."""
        cost = choice.distance
        source = children[self._head].structure if self._head >= 0 else 0
        mask = source & self._inherits | self._own
        if self._is_verb_phrase and not mask & _PREDICATE:
            mask |= _COPULA
        for outer, inner in self._voice:
            mask = mask | outer if source & inner else mask & ~outer
        if not children:
            return self.cost + cost, mask & self._keeps | self._gives
        first = children[0]
        if self._filled:
            if choice.example and choice.example[-1] is None:
                cost = max(cost, ANY_PREDICATE)
            cost, mask = self._fill(first, cost, mask)
        if self._modifies:
            cost += self._misfit(first, children[self._head])
            if not first.structure & _SENTENCE:
                mask |= first.structure & _WH  # A question word makes its clause ask.
        if first.structure & _TOPIC:
            cost += self._topic_inside
        if self._quotes and self._head >= 0 and first.structure & _SPEAKER == _SPEAKER:
            cost += QUOTED_SPEAKER * self._kinds.saying.accepts(children[self._head])
        if len(children) > 1:
            cost += self._span(first, children[-1], pauses)
        return self.cost + cost, mask & self._keeps | self._gives

    def _fill(self, argument: Edge, cost: float, clause: int) -> tuple[float, int]:
        """The cost and the clause once the argument is in the pattern's slot."""
        if self._is_subject and clause & _FELT == _FELT and argument.structure & _BEING:
            clause |= _HAS_TOPIC  # The first が of 子供が魚が好き is the one who feels.
        elif clause & self._filled:
            cost += self._refilled
        elif clause & self._takes:
            cost = min(cost, GOVERNED)
        else:
            cost += self._ungoverned
        if self._is_open and clause & _HAS_SUBJECT and not clause & self._takes and "being" in argument.head.classes:
            cost += SECOND_SUBJECT
        if self._is_subject and clause & _TOPIC:
            cost += SECOND_SUBJECT
        if (self._is_subject or self._is_open) and argument.structure & _BEING:
            clause |= _PEOPLED
        return cost, clause | self._filled

    def _span(self, first: Edge, last: Edge, pauses: list[int]) -> float:
        """What it costs to reach from the first child over the last."""
        cost = 0.0
        if last.structure & _CLITIC and first.structure & _SENTENCE:
            cost += CLITIC_AFTER_A_CLAUSE
        if self._is_tight or (self._is_open and first.structure & _COMPLEX):
            cost += PAUSE_INSIDE * (pauses[first.end - 1] - pauses[first.start])
        if pauses[last.start] > pauses[first.end - 1]:
            cost += self._pause + self._reach_after_pause * (last.end - last.start)
            stays_near = self._subordinates
        else:
            cost += self._reach * (last.end - last.start)
            if self._filled and not self._is_open and last.structure & _COMPLEX:
                cost += OVER_A_CLAUSE
            stays_near = self._modifies
        return cost + OVER_A_SENTENCE if stays_near and last.structure & _JOINED else cost

    def _misfit(self, first: Edge, head: Edge) -> float:
        """What it costs that a modifier is unlikely to belong to this clause."""
        kinds, modifier, clause = self._kinds, first.structure, head.structure
        cost = OVER_A_SENTENCE if clause & _OPENED else 0.0
        if clause & _EMBEDS and not kinds.outer.accepts(first):
            cost += 0.0 if modifier & _TIME and clause & _QUOTING and kinds.saying.accepts(head) else OVER_A_THOUGHT
        if self._is_subject:
            thing_acts = clause & _HAS_OBJECT and kinds.deliberate.accepts(head) and not kinds.animate.accepts(first)
            if thing_acts or (modifier & _PERSON and clause & _COPULA and kinds.lifeless.accepts(head)):
                cost += LIFELESS_AGENT
        elif self._is_open:
            if modifier & _PERSON and clause & _WISHED and clause & _COMPLEX and not kinds.pronoun.accepts(first):
                cost += OTHER_IN_A_WISH
        elif not self._compares and clause & _ADJECTIVE and not clause & (self._takes | _WISH):
            is_attribute = clause & _PLAIN and not (clause & _PREDICATIVE or self._gives & _TOPIC)
            cost += (PLACED_ATTRIBUTE if is_attribute else PLACED_QUALITY) * kinds.setting.accepts(first)
        return cost


class Rules:
    """Each pattern's rule, made when it is first used."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._features, self._kinds = knowledge.features, _Kinds(knowledge.features)
        self._made: dict[Pattern, Rule] = {}

    def of(self, pattern: Pattern) -> Rule:
        rule = self._made.get(pattern)
        if rule is None:
            rule = self._made[pattern] = Rule(pattern, self._features, self._kinds)
        return rule
