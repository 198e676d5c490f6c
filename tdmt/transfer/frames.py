"""Choosing a predicate's sense by its arguments, and giving the arguments their slots."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ..knowledge.base import Knowledge
from ..knowledge.examples import CONDITION_BONUS, CONDITIONED, EXACT, NO_EXAMPLE, term
from ..knowledge.language import table
from ..knowledge.levels import OPEN, PARTICLES, QUANTIFIER
from ..knowledge.notation import Item, Template, parse_target
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Sense, Word
from . import nominal
from .structure import Clause, NounPhrase, Phrase, bare

Frame = dict[str, tuple[Item, bool]]
"""Each slot of a frame, and whether it is required."""
_STAND_INS = {"へ": ("へ", "に"), "に": ("に", "へ")}
_WILFUL = frozenset({"subject-known", "wish", "intention", "request", "offer", "advice", "humble", "respectful"})
"""The marks under which only a person acts."""
_HUMAN_ACTS = (
    "think",
    "know",
    "decide",
    "seek",
    "feel",
    "ask",
    "say",
    "write",
    "consume",
    "trade",
    "arrange",
    "wear",
    "receive",
    "put",
)
_SERVICES = ("trade", "give", "carry", "make", "do", "arrange")
"""What a shop or a hotel does."""
_NOT_OF_PLACES = ("consume", "receive", "give", "wear", "do", "carry", "write")
"""Verbs that have no place for an object."""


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
        if self.cases[:1] == ("に",) and cases.get("に") == ["が"] and self.head.is_a("place", "thing", "abstract"):
            return  # Nobody makes a place do something.
        if not self.cases and self.head.is_a("time") and "adverbial" in self.head.marks:
            return
        if changed := cases.get(self.cases[0] if self.cases else OPEN):
            self.cases = () if changed == [OPEN] else tuple(changed)


def rank_senses(
    word: Word, neighbours: Sequence[tuple[Word, tuple[str, ...]]], context: int, knowledge: Knowledge
) -> list[tuple[float, Sense, str]]:
    """The senses whose conditions hold, the nearest first, each with its distance and example.

    A neighbour is an argument with the particles that it may have, or a word beside this one with none.
    """
    present = {cases[0] if cases else OPEN for _, cases in neighbours}
    candidates = [(neighbour, cases or _open_cases(neighbour, word, present)) for neighbour, cases in neighbours]
    ranked = []
    for sense in word.senses:
        if sense.conditions and not _hold(sense.conditions, present, context, knowledge.features.bit):
            continue
        if sense.examples:
            distance, nearest = _nearest(sense.examples, candidates, knowledge.lexicon)
        else:
            distance, nearest = CONDITIONED if sense.conditions else NO_EXAMPLE, ""
        ranked.append((distance - CONDITION_BONUS * len(sense.conditions), sense, nearest))
    if len(ranked) > 1:
        ranked.sort(key=_rounded_distance)
    return ranked or [(1.0, word.senses[0], "")]


def _rounded_distance(ranked: tuple[float, Sense, str]) -> int:
    return round(ranked[0] * 1e9)


def _nearest(
    examples: tuple[tuple[str, str], ...], neighbours: list[tuple[Word, tuple[str, ...]]], lexicon: Lexicon
) -> tuple[float, str]:
    """The example that is nearest to any neighbour, with its distance."""
    distance, nearest = 1.0, ""
    for neighbour, cases in neighbours:
        for text, particle in examples:
            if particle and particle not in cases:
                continue
            if text[0] == EXACT:
                found = 0.0 if text[1:] in neighbour.spellings else 1.0
            else:
                found = NO_EXAMPLE - 0.05 if text == "*" else term(text, lexicon).distance(neighbour)
            if found < distance:
                distance, nearest = found, text + particle
    return distance, nearest


def take_as_subject(example: str, arguments: Sequence[Argument], lexicon: Lexicon) -> None:
    """A topic that has chosen the sense as its subject is that subject, whoever else might do such a thing."""
    if not example.endswith("が") or any("が" in each.cases for each in arguments):
        return
    model = term(example[:-1], lexicon)
    for each in reversed(arguments):
        if (
            not (each.cases or each.taken or each.is_gap or each.head.is_a("time"))
            and model.distance(each.head) < NO_EXAMPLE
        ):
            each.cases = ("が",)
            return


def omitted(verb: Word, frame: Frame, arguments: Sequence[Argument], marks: Sequence[str]) -> set[str]:
    """The particles of the things that a predicate with this frame is about, and that its clause does not name."""
    if verb.is_a("exist") or not set(verb.spellings).isdisjoint(table("japanese")["set_phrases"]["light"]):
        return set()
    cases = {"に"} if verb.is_a("ride") else {"を"} if "を" in frame and not verb.is_a("motion") else set()
    if "を" not in frame and OPEN not in frame and _WILFUL.isdisjoint(marks) and not verb.is_a("go", "arrive", "stay"):
        cases.add("が")
    for each in arguments:
        if "anaphor" in each.head.marks and each.head.is_a("demonstrative"):
            continue
        if each.cases:
            cases.difference_update(each.cases)
        elif each.head.is_a("being"):
            cases.discard("が")
        elif not each.head.is_a("time"):
            return set()
    return cases


def _open_cases(topic: Word, verb: Word, present: set[str]) -> tuple[str, ...]:
    """What a topic may be. A person is the subject, unless the clause has one."""
    if topic.is_a("person") and "が" not in present:
        return OPEN, "が"
    return (OPEN, "が", "を", "に") if "に" not in present and _is_entered(topic, verb) else (OPEN, "が", "を")


def _is_entered(noun: Word, verb: Word) -> bool:
    """Whether it is where the verb's subject gets on, goes in or stays, and so is not that subject."""
    if noun.is_a("vehicle"):
        return verb.is_a("ride")
    if noun.is_a("lodging", "room", "bath") and verb.is_a("stay", "arrive") and "resultative" not in verb.marks:
        return True
    return noun.is_a("place", "furniture", "bedding") and verb.is_a("ride", "live")


def _hold(conditions: tuple[str, ...], present: set[str], context: int, bit: dict[str, int]) -> bool:
    for condition in conditions:
        name = condition.lstrip("!")
        is_met = name in present if name in PARTICLES else bool(context & bit[name])
        if is_met != (name == condition):
            return False
    return True


class Target(NamedTuple):
    """A target with what transfer asks of it every time."""

    template: Template
    slots: Frame
    forms: dict[str, tuple[str, ...]]
    """What it says of each variable."""
    has_verb: bool
    has_subject: bool
    """Whether it has `_`."""


@lru_cache(maxsize=4_000)
def read_target(text: str, language: str) -> Target:
    template = parse_target(text, language)
    items = template.items
    forms = {item.text: item.features for item in items if item.kind == "variable"}
    return Target(
        template, slots(template), forms, any(i.kind == "verb" for i in items), any(i.text == "_" for i in items)
    )


def slots(template: Template) -> Frame:
    optional: Frame = {}
    required: Frame = {}
    for item in template.items:
        if item.kind == "slot":
            required[item.text] = item, True
        elif item.kind == "group":
            optional |= {inner.text: (inner, False) for inner in item.items if inner.kind == "slot"}
    return optional | required


def assign(
    frame: Frame, arguments: Sequence[Argument], predicate: Word, marks: Iterable[str] = ()
) -> dict[str, Argument]:
    """Marked arguments take their slots first, then topics the best free ones, and last a relative clause's head.

    `marks` are those of the patterns around the predicate.
    """
    filled: dict[str, Argument] = {}
    if not arguments:
        return filled
    waiting = [argument for argument in reversed(arguments) if not argument.taken and argument.particle != QUANTIFIER]
    unmarked = [argument for argument in waiting if argument.particle == OPEN or not argument.cases]
    for argument in waiting:
        if argument not in unmarked:
            _place(argument, _marked_slots(argument, frame, unmarked, predicate), frame, filled)
    if unmarked:
        context = {*marks, *predicate.marks}
        for argument in sorted(unmarked, key=lambda each: (each.is_gap, each.head.is_a("time"))):
            _place(argument, _open_slots(argument, frame, filled, predicate, context), frame, filled)
    if len(waiting) < len(arguments):
        _count_loose_object(arguments, waiting)
    return filled


def slot_of(
    argument: Argument, frame: Frame, arguments: Sequence[Argument], predicate: Word, marks: Iterable[str]
) -> str:
    """The slot that `assign` would give one of the arguments, or empty. Nothing is changed."""
    trial = [replace(each) for each in arguments if not each.taken and each.particle != QUANTIFIER]
    filled = assign(frame, trial, predicate, marks)
    return next((case for case, each in filled.items() if each.phrase is argument.phrase), "")


def _count_loose_object(arguments: Iterable[Argument], waiting: list[Argument]) -> None:
    """A floating count belongs to what を marks, also where the frame has no slot for that."""
    loose = next((each.phrase for each in waiting if each.particle == "を" and not each.taken), None)
    if isinstance(loose, NounPhrase) and not (loose.count or loose.person):
        for count in floating_counts(arguments)[:1]:
            if not count.head.is_a("time", "measure"):
                nominal.add_count(loose, bare(count.phrase))
                count.taken = True


def _place(argument: Argument, cases: Iterable[str], frame: Frame, filled: dict[str, Argument]) -> None:
    for case in cases:
        if case in frame and case not in filled:
            filled[case], argument.taken = argument, True
            return


def _marked_slots(argument: Argument, frame: Frame, unmarked: list[Argument], predicate: Word) -> tuple[str, ...]:
    """The slots that an argument with a case particle tries."""
    cases = argument.cases
    if argument.head.is_a("time") and "に" in cases and not predicate.is_a(*table("japanese")["time_governors"]):
        return ()
    is_start = cases == ("から",) and argument.head.is_a("time") and not argument.head.is_a("occasion")
    if is_start and "から" in frame and not frame["から"][1] and predicate.is_a(*table("japanese")["source_governors"]):
        return ()
    if cases == ("を", "が") and argument.head.is_a("being") and "を" in frame and frame["を"][0].preposition:
        return "が", "を"  # One walks the dog, not in it.
    if "が" in cases and OPEN in frame:
        felt = not predicate.is_a("existence") and any(not each.head.is_a("being", "time") for each in unmarked)
        feels = argument.head.is_a("person") and (felt or any(each.is_gap for each in unmarked))
        return (OPEN, *cases) if feels else (*cases, OPEN)
    return (*cases, "が") if cases[0] == "を" and "を" not in frame and OPEN in frame else cases


def _open_slots(
    argument: Argument, frame: Frame, filled: dict[str, Argument], verb: Word, marks: set[str]
) -> list[str]:
    """The slots that a topic or the head of a relative clause tries."""
    japanese, head = table("japanese"), argument.head
    if isinstance(bare(argument.phrase), Clause):
        return ["を", "が"] if "と" not in frame or "を" in frame else ["と"]
    if "causing" in marks and (not argument.is_gap or head.is_a("food", "artifact")) and not _may_cause(argument):
        return []
    orders = japanese["gap_slots" if argument.is_gap else "topic_slots"]
    is_being = head.is_a("being") and not head.is_a("plant")
    classes = () if head.is_a("plant") else head.classes
    order: list[str] = next((orders[name] for name in reversed(classes) if name in orders), orders["other"])
    agentive = verb.pos == "verb" and verb.is_a(*japanese["agentive"])
    if head.is_a("animal") and "request" in marks and not argument.is_gap:
        order = orders["other"]
    if head.is_a("vehicle") and verb.is_a("go", "arrive", "leave"):
        order = ["が"]
    describes = verb.pos != "verb" or verb.is_a("relate", "become", "begin-end", "quality")
    describes = describes or (verb.is_a("decide") and "resultative" in verb.marks)
    describes = describes and not ("を" in frame and "adverbial" in head.marks)
    if not order and (verb.pos == "adjective" if argument.is_gap else describes):
        order = ["が"]
    order = [case for case in argument.cases or order if case in frame]
    if argument.is_gap and head.is_a("place") and agentive:
        if (
            head.is_a("facility")
            and ("を" in filled or "を" not in frame)
            and marks & {"progressive", "favour", "humble"}
            and verb.is_a(*_SERVICES)
            and not ("ability" in marks and verb.is_a("trade") and "を" not in frame)
        ):
            return ["が"]
        is_object = verb.is_a("seek", "arrange", "decide") or (
            "を" in frame and frame["を"][1] and not verb.is_a(*_NOT_OF_PLACES)
        )
        actor = OPEN if OPEN in frame else "が"
        is_object = is_object or (OPEN in frame and verb.is_a("perceive", "seek"))
        return [case for case in order if case != actor and (case not in "をが" or is_object or argument.cases)]
    if argument.is_gap and "ability" in marks and not argument.cases:
        if head.is_a("company") and verb.is_a("use") and "を" in frame and "を" not in filled:
            return ["を"]
        if head.is_a("furniture", "place") and "を" in filled:
            return [case for case in order if case != "が"]
    absorbs = head.is_a("plant", "material", "colour") and "を" in filled and verb.is_a("receive", "consume")
    if absorbs and not marks & _WILFUL:
        return order
    if not is_being and verb.pos == "verb" and not _may_act(argument, frame, verb, marks, agentive):
        actor = OPEN if OPEN in frame else "が"
        order = [case for case in order if case != actor or not frame[case][1] or frame[case][0].preposition]
    if not is_being and (agentive or (OPEN in frame and not verb.is_a("existence"))):
        return order
    return [case for case in order if (frame[case][1] and not is_being) or not frame[case][0].preposition] + order


def _may_cause(topic: Argument) -> bool:
    """Whether it is the one who has something done. Anything else is left to the verb below."""
    mention = topic.phrase.mention if isinstance(topic.phrase, NounPhrase) else None
    return bool(topic.cases) or (topic.head.is_a("being") and (mention is None or mention.particle == OPEN))


def _may_act(argument: Argument, frame: Frame, verb: Word, marks: set[str], agentive: bool) -> bool:
    """Whether something that is no being can be the subject of the verb."""
    if not argument.cases and _is_entered(argument.head, verb):
        return False
    if argument.is_gap and agentive and "ability" in marks and not argument.head.is_a("vehicle", "device"):
        return False
    if not argument.cases and not argument.is_gap and _needs_doer(argument.head, frame, verb, marks, agentive):
        return False
    if not agentive or argument.cases:
        return not (agentive and "subject-known" in marks)
    if argument.head.is_a("vehicle") and verb.is_a("motion") and "を" not in frame and marks & {"respectful", "humble"}:
        return True
    if marks & _WILFUL:
        return False
    if argument.head.is_a("place") and verb.is_a("live", "play", "stay", "go"):
        return False
    is_errand = verb.is_a("go") or (verb.is_a("do", "play") and "を" in frame)
    if is_errand and not argument.is_gap and argument.head.is_a("act", "service", "booking", "meal"):
        return False
    if argument.head.is_a("facility", "vehicle", "device", "body-part", "country"):
        return True
    if "を" in frame:
        return not verb.is_a(*_HUMAN_ACTS) and not (argument.is_gap and "ability" in marks)
    if argument.is_gap or (argument.head.is_a("speech", "knowledge") and verb.is_a("say")):
        return True
    if argument.head.is_a("travel", "ceremony", "leisure") and verb.is_a("go", "arrive") and "question" in marks:
        return False
    if argument.head.is_a("demonstrative") and verb.is_a("cognition"):
        return False
    is_state = bool(verb.marks & {"resultative", "stative"}) and not verb.is_a("think", "feel")
    return is_state or not verb.is_a("say", "ask", "think", "feel", "meet", "decide")


def _needs_doer(topic: Word, frame: Frame, verb: Word, marks: set[str], agentive: bool) -> bool:
    """Whether the act is asked for, seen to or within someone's power, or the topic is too vague to do it."""
    if "inanimate" in marks or "passive" in marks:
        return False
    if marks & {"request", "preparatory", "attempt", "offer", "intention"} and not verb.is_a("become", "happen"):
        return "subject-known" in marks or agentive or "を" in frame
    if "ability" in marks and (agentive or "を" in frame):
        return not topic.is_a("vehicle", "device", "facility", "headcount")
    is_vague = "formal" in topic.marks or topic.is_a("count", "amount", "demonstrative", "quantifier")
    return is_vague and verb.is_a("do", "work", "live", "perceive", "ask", "write", "make", "use")


def floating_counts(arguments: Iterable[Argument]) -> list[Argument]:
    return [argument for argument in arguments if argument.particle == QUANTIFIER and not argument.taken]


def counted_noun(filled: dict[str, Argument], count: Word, frame: Frame) -> NounPhrase | None:
    """The argument that a floating count belongs to: the object, or else the subject."""
    for case in ("を", "が"):
        if case in filled and isinstance(noun := filled[case].phrase, NounPhrase):
            if "を" in frame and noun.is_a("person") and count.is_a("measure", "sum", "duration"):
                return None
            return None if noun.count or noun.person or filled[case].is_gap else noun
    return None
