"""Choosing a predicate's sense by its arguments, and giving the arguments their slots."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..knowledge.base import Knowledge
from ..knowledge.examples import CONDITION_BONUS, CONDITIONED, NO_EXAMPLE, term
from ..knowledge.language import table
from ..knowledge.levels import OPEN, PARTICLES, QUANTIFIER
from ..knowledge.notation import Item, Template
from ..lexicon.word import Sense, Word
from .structure import Clause, NounPhrase, Phrase, bare

_STAND_INS = {"へ": ("へ", "に"), "に": ("に", "へ")}


@dataclass(slots=True, eq=False)
class Argument:
    """A phrase on its way down to the predicate that it belongs to."""

    phrase: Phrase
    head: Word
    particle: str
    cases: tuple[str, ...]
    """The slots that it tries, in order. Empty if its case is open."""
    is_gap: bool = False
    is_word: bool = False
    taken: bool = False

    @classmethod
    def marked(cls, phrase: Phrase, head: Word, particle: str, is_word: bool) -> "Argument":
        cases = () if particle == OPEN else _STAND_INS.get(particle, (particle,))
        return cls(phrase, head, particle, cases, is_word=is_word)

    def change_voice(self, cases: dict[str, list[str]]) -> None:
        if changed := cases.get(self.cases[0] if self.cases else OPEN):
            self.cases = () if changed == [OPEN] else tuple(changed)


def rank_senses(
    word: Word, neighbours: Sequence[tuple[Word, tuple[str, ...]]], context: int, knowledge: Knowledge
) -> list[tuple[float, Sense, str]]:
    """The senses whose conditions hold, the nearest first, each with its distance and example.

    A neighbour is an argument with the particles that it may have, or a word beside this one with none.
    """
    present = {cases[0] if cases else OPEN for _, cases in neighbours}
    ranked = []
    for sense in word.senses:
        if not all(_holds(condition, present, context, knowledge) for condition in sense.conditions):
            continue
        distance, nearest = (1.0 if sense.examples else CONDITIONED if sense.conditions else NO_EXAMPLE), ""
        for text, particle in sense.examples:
            for neighbour, cases in neighbours:
                if not particle or particle in cases or (not cases and particle in _open_cases(neighbour, present)):
                    found = NO_EXAMPLE - 0.05 if text == "*" else term(text, knowledge.lexicon).distance(neighbour)
                    if found < distance:
                        distance, nearest = found, text + particle
        ranked.append((distance - CONDITION_BONUS * len(sense.conditions), sense, nearest))
    return sorted(ranked, key=lambda each: round(each[0], 9)) or [(1.0, word.senses[0], "")]


def _open_cases(topic: Word, present: set[str]) -> tuple[str, ...]:
    """What a topic may be. A person is the subject, unless the clause has one."""
    return (OPEN, "が") if topic.is_a("person") and "が" not in present else (OPEN, "が", "を")


def _holds(condition: str, present: set[str], context: int, knowledge: Knowledge) -> bool:
    name = condition.lstrip("!")
    return (name in present if name in PARTICLES else bool(context & knowledge.features.bit[name])) == (
        name == condition
    )


def slots(template: Template) -> dict[str, tuple[Item, bool]]:
    """Each slot of a frame, and whether it is required."""
    found = {item.text: (item, True) for item in template.items if item.kind == "slot"}
    groups = (item for item in template.items if item.kind == "group")
    return {item.text: (item, False) for group in groups for item in group.items if item.kind == "slot"} | found


def assign(
    frame: dict[str, tuple[Item, bool]], arguments: Iterable[Argument], predicate: Word, subject_is_known: bool = False
) -> dict[str, Argument]:
    """Marked arguments take their slots first, then topics the best free ones, and last a relative clause's head."""
    japanese = table("japanese")
    waiting = [
        argument for argument in reversed(list(arguments)) if not argument.taken and argument.particle != QUANTIFIER
    ]
    filled: dict[str, Argument] = {}

    def place(argument: Argument, cases: Iterable[str], fits: Callable[[str], bool] = lambda _: True) -> None:
        for case in cases:
            if case in frame and case not in filled and fits(case):
                filled[case], argument.taken = argument, True
                return

    has_gap = any(argument.is_gap for argument in waiting)
    for argument in waiting:
        if argument.cases and argument.particle != OPEN:
            cases = argument.cases
            if "が" in cases and OPEN in frame:
                cases = (OPEN, *cases) if has_gap and argument.head.is_a("person") else (*cases, OPEN)
            if cases[0] == "を" and "を" not in frame and OPEN in frame:
                cases = (*cases, "が")
            if not argument.head.is_a("time") or "に" not in cases or predicate.is_a(*japanese["time_governors"]):
                place(argument, cases)
    agentive = predicate.pos == "verb" and predicate.is_a(*japanese["agentive"])
    describes = predicate.pos != "verb" or predicate.is_a("relate", "become", "begin-end", "decide", "quality")
    for argument in sorted(waiting, key=lambda each: (each.is_gap, each.head.is_a("time"))):
        if argument.taken or argument.particle != OPEN and argument.cases:
            continue
        orders = japanese["gap_slots" if argument.is_gap else "topic_slots"]
        order = next((orders[name] for name in reversed(argument.head.classes) if name in orders), orders["other"])
        if isinstance(bare(argument.phrase), Clause):
            place(argument, ["を", "が"] if "と" not in frame or "を" in frame else ["と"])
            continue
        if argument.head.is_a("vehicle") and predicate.is_a("go", "arrive", "leave"):
            order = ["が"]
        if not order and (predicate.pos == "adjective" if argument.is_gap else describes):
            order = ["が"]
        if argument.is_gap and argument.head.is_a("place") and agentive:
            place(
                argument,
                order,
                lambda case: case != "が" and (case != "を" or frame[case][1] or predicate.is_a("seek")),
            )
        else:
            if not agentive or argument.head.is_a("being"):
                place(argument, argument.cases or order, lambda case: frame[case][1] or not frame[case][0].preposition)
            if not argument.taken:
                may_act = argument.head.is_a("being") or not subject_is_known
                place(argument, [case for case in argument.cases or order if may_act or case != "が"])
    return filled


def attach_topic(filled: dict[str, Argument], arguments: Iterable[Argument]) -> None:
    """Make a topic that found no slot the owner of the subject, as in 象は鼻が長い."""
    subject = filled["が"].phrase if "が" in filled and filled["が"].particle == "が" and OPEN not in filled else None
    if not isinstance(subject, NounPhrase) or not subject.head or subject.article == "bare":
        return
    for topic in arguments:
        owner = topic.phrase
        free = not (
            topic.taken or topic.cases or topic.is_gap or subject.possessor or subject.determiner or subject.after
        )
        if free and isinstance(owner, NounPhrase) and topic.head.is_a("being", "thing") and not subject.is_a("being"):
            subject.possessor, owner.role, topic.taken = owner, "oblique", True


def floating_counts(arguments: Iterable[Argument]) -> list[Argument]:
    return [argument for argument in arguments if argument.particle == QUANTIFIER and not argument.taken]


def counted_noun(filled: dict[str, Argument]) -> NounPhrase | None:
    """The argument that a floating count belongs to: the object, or else the subject."""
    for case in ("を", "が"):
        if case in filled and isinstance(noun := filled[case].phrase, NounPhrase):
            return None if noun.count or noun.person or filled[case].is_gap else noun
    return None
