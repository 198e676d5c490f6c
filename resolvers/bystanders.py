"""Whether a third person whom the dialogue has named, or one whom it has not, is the omitted subject."""

from collections.abc import Sequence
from itertools import islice

from tdmt.resolve import Predicate, Utterance

from . import discourse
from .plausibility import EXISTING, OF_THE_BODY, has_other_subject, speaks_of_self
from .selection import usual_subjects
from .window import Window
from .wordlists import expression, listed

_SUBJECT_PARTICLES = ("は", "が", "も")
_GUESSED = frozenset({"conjecture", "apparent"})
_SECOND_HAND = _GUESSED | {"hearsay"}
_NO_PLEDGE = _SECOND_HAND | set("past progressive ability passive negative experiencer question relative".split())
_ACTS = frozenset("trade give receive carry put decide arrange write seek ask".split())
_NEEDS = listed("needs")
_TRAVELLING = listed("travelling")
_PASTIMES = frozenset("consume play say meet oppose do use arrange".split())
_DRUNK = listed("drunk")
_ARRIVING = listed("awaited")
_ESTEEM = frozenset({"honorific", "respectful"})
_DELIVERED = frozenset({"vehicle", "baggage", "letter"})
_OF_ONESELF = frozenset("past ability passive negative question wish experiencer".split())
_RETURNING, _AWAY = listed("returning"), listed("away")
_UNLIKE_NEWS = frozenset("wish intention obligation permission advice offer past".split())
_SICKBED = 7
"""In utterances: how long ailments go on being those of the person who was said to be ill."""
_EMERGING = listed("emerging")
_GETTING_THERE = listed("getting_there")
_FOR_ME = listed("for_me")
_ONGOING = listed("ongoing")


def is_bystander(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """Whether no third person is its subject, though one may have been named in an earlier utterance."""
    utterance = history[-1]
    if not utterance.role or not _SECOND_HAND.isdisjoint(predicate.marks) or "respectful" in predicate.marks:
        return False
    if "nursing" in usual_subjects(predicate) and utterance.role == "customer":
        return not _names_subject(utterance, predicate.start)
    if any(each.end <= predicate.start and each.particle != "と" for each in discourse.people(utterance)):
        return False
    if utterance.role == "clerk":
        return _is_on_the_way(predicate, history)
    if predicate.lemma in _NEEDS and window.asks:
        return not any(_names_subject(turn, len(turn.source)) for turn in history[-2:-1])
    is_pledge = predicate.is_main and _NO_PLEDGE.isdisjoint(predicate.marks) and not _ACTS.isdisjoint(predicate.classes)
    return is_pledge and not any(_is_about_someone(turn) for turn in history[-2:-1])


def is_of_a_thing(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether it says where a thing is, or what a thing is like that was asked about, or confirms a guest's name."""
    utterance = history[-1]
    if predicate.lemma in EXISTING:
        is_measured = any("measure" in each for each in utterance.morpheme_classes[:60])
        return (
            predicate.pos == "verb"
            and not has_other_subject(predicate)
            and not is_measured
            and utterance.role == "clerk"
        )
    if predicate.pos != "copula" or _names_subject(utterance, predicate.start):
        return False
    if utterance.role == "clerk":
        return expression("confirms_name").search(utterance.source, predicate.start, predicate.end + 4) is not None
    is_thing = not {"thing", "animal", "colour"}.isdisjoint(predicate.classes)
    return is_thing and any(expression("what_kind").search(turn.source) for turn in history[-2:-1])


def _names_subject(utterance: Utterance, before: int) -> bool:
    return any(each.end <= before and each.particle in _SUBJECT_PARTICLES for each in discourse.people(utterance))


def _is_about_someone(utterance: Utterance) -> bool:
    meant = (each.antecedent for each in utterance.ellipses[-12:] if each.case == "ga" and each.antecedent)
    return _names_subject(utterance, len(utterance.source)) or any(map(discourse.is_third_person, meant))


def _is_on_the_way(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether a clerk's verb of motion gives directions, or is that of a vehicle named later than any person."""
    if "motion" not in predicate.classes or "humble" in predicate.marks or predicate.lemma in _EMERGING:
        return False
    if any(particle in ("を", "へ") and "place" in each.classes for particle, each in predicate.arguments):
        return "past" not in predicate.marks or not predicate.is_main
    for mention, _, _ in islice(discourse.candidates(predicate.start, predicate, history[-5:]), 20):
        if "vehicle" in mention.classes or discourse.is_third_person(mention):
            return "vehicle" in mention.classes or mention.particle == "と"
    return False


def vehicle_is_near(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    named = islice(discourse.candidates(predicate.start, predicate, history[-5:]), 20)
    return any("vehicle" in each.classes for each, _, _ in named)


def is_ride(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a clerk says how long it takes to get there by some means: タクシーなら五分で着きます."""
    if utterance.role != "clerk" or predicate.lemma not in _GETTING_THERE or "hearsay" in predicate.marks:
        return False
    clause = utterance.source[utterance.morphemes[window.opening].start : predicate.start]
    return expression("means").search(clause) is not None and not _names_subject(utterance, predicate.start)


def is_awaited(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """Whether a clerk promises something for when a thing arrives: 着きましたらお知らせします."""
    utterance = history[-1]
    if utterance.role != "clerk" or predicate.lemma not in _ARRIVING or not _ESTEEM.isdisjoint(predicate.marks):
        return False
    if not expression("on_arrival").match(utterance.source, utterance.morphemes[window.head].end):
        return False
    following = discourse.next_subject(predicate.start, utterance)
    if not following or "humble" not in following.predicate.marks:
        return False
    named = islice(discourse.candidates(predicate.start, predicate, history[-9:]), 40)
    return any(not _DELIVERED.isdisjoint(each.classes) for each, _, _ in named)


def is_advice(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a clerk says what had better be done, with no humble word: 診てもらったほうがいい."""
    is_told = utterance.role == "clerk" and not window.asks and "humble" not in predicate.marks
    return (
        is_told and expression("had_better").match(utterance.source, utterance.morphemes[window.head].end) is not None
    )


def needs_traveller(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether a customer says that someone goes, with no vehicle named that could."""
    if history[-1].role != "customer" or predicate.lemma not in _TRAVELLING or "ability" in predicate.marks:
        return False
    return not history[-1].questions[-1] and not vehicle_is_near(predicate, history)


def is_asked_of_hearer(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a customer asks for an act with くれる: 大きくしてくれる？"""
    is_asked = utterance.role == "customer" and window.asks and "past" not in predicate.marks
    return is_asked and not _FOR_ME.isdisjoint(window.tail) and _ONGOING.isdisjoint(window.tail)


def is_stranger(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """Whether a customer guesses at what others are doing, in this clause or an earlier one: 騒いでいるみたいで."""
    utterance = history[-1]
    if utterance.role != "customer" or not _is_overheard(predicate, history) or speaks_of_self(utterance):
        return False
    start = utterance.morphemes[window.start].start
    earlier = (each.predicate for each, _, _ in islice(discourse.earlier_ellipses(predicate.start, history, 1), 3))
    guessed = (each for each in (predicate, *earlier) if each.start >= start and not _GUESSED.isdisjoint(each.marks))
    return any(_is_overheard(each, history) for each in guessed)


def _is_overheard(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether it is going on, and is either loud itself or an act amid talk of neighbours and noise."""
    if predicate.pos != "verb" or "progressive" not in predicate.marks or not _OF_ONESELF.isdisjoint(predicate.marks):
        return False
    if "audible" in usual_subjects(predicate):
        return True
    is_act = not _PASTIMES.isdisjoint(predicate.classes) or predicate.lemma in _DRUNK
    return is_act and any(expression("nuisance").search(turn.source) for turn in history[-5:])


def is_back_from_away(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """Whether it says when someone returns, just after the speaker has told where they are: 来週帰ります."""
    utterance = history[-1]
    if utterance.morphemes[window.head].lemma not in _RETURNING or window.after < window.stop or window.sentence:
        return False
    if len(history) < 2 or history[-2].speaker != utterance.speaker or speaks_of_self(utterance):
        return False
    last = history[-2]
    is_away = any(each.lemma in _AWAY for each in last.morphemes[-5:]) and not any(last.questions)
    return is_away and not window.asks and _UNLIKE_NEWS.isdisjoint(predicate.marks) and _names_topic(last)


def _names_topic(utterance: Utterance) -> bool:
    return any(each.particle == "は" for each in discourse.people(utterance))


def is_of_the_patient(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """Whether a customer tells of the body, or of what it can take, soon after saying that someone else is ill."""
    utterance = history[-1]
    if utterance.role != "customer" or window.asks or "wish" in predicate.marks or speaks_of_self(utterance):
        return False
    can_eat = "consume" in predicate.classes and not predicate.marks.isdisjoint({"ability", "progressive"})
    has_body = any(not OF_THE_BODY.isdisjoint(each.classes) for _, each in predicate.arguments)
    if not can_eat and not (has_body and "experiencer" in predicate.marks):
        return False
    for turn in reversed(history[-_SICKBED:-1]):
        if turn.speaker != utterance.speaker or not any("illness" in each for each in turn.morpheme_classes[:60]):
            continue
        if _names_subject(turn, len(turn.source)) or speaks_of_self(turn):
            return not speaks_of_self(turn)
    return False
