"""What cannot be the omitted argument of a predicate, whatever the weights say."""

from collections.abc import Sequence
from itertools import islice

from tdmt.resolve import Mention, Predicate, Utterance

from . import discourse
from .selection import preference
from .window import Window

_NO_PERSON = frozenset(
    "thing place money time number count amount label identifier language art rule trouble kind method colour "
    "affair speech knowledge weather taste size cost distance abundance".split()
)
"""Classes of nouns and adjectives that are not said of a person."""
_DELIBERATE = frozenset("give receive trade put say ask write think know seek decide make use consume wear".split())
_DELIBERATE |= {"touch", "arrange", "work", "play", "meet", "live", "ride"}
_ACTORS = frozenset({"being", "facility", "vehicle"})
_OF_THE_OBJECT = frozenset("れる られる 有る 易い 難い 辛い 出来る 頂く".split())
"""After a verb, these let its object be the subject."""
USUALLY_A_PERSON = 0.5
"""The least share of people among the subjects that a verb was seen with."""


def excludes_people(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is a copula or an adjective that only describes things, as 傷だ or 辛い."""
    if predicate.pos == "verb" or "experiencer" in predicate.marks or window.tail[:1] in (["から"], ["と"]):
        return False
    classes = predicate.classes or utterance.morpheme_classes[window.head]
    if predicate.pos == "adjective" and discourse.speaks_of_person(utterance):
        return not {"taste", "cost"}.isdisjoint(classes)
    is_spelt = utterance.source[predicate.start : predicate.end].isascii()
    is_age = utterance.morphemes[window.head].lemma in ("歳", "才")
    return (is_spelt or not _NO_PERSON.isdisjoint(classes)) and not is_age


def needs_actor(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is an active verb for what only someone does, as 買う, or that is said as one, as 見つかる."""
    if predicate.pos == "verb" and "experiencer" in predicate.marks and "exist" not in predicate.classes:
        return True
    if predicate.pos != "verb" or _DELIBERATE.isdisjoint(predicate.classes):
        return False
    if "ability" in predicate.marks or not _OF_THE_OBJECT.isdisjoint(window.tail):
        return False
    return preference(utterance, window, "ga").probability("person") >= USUALLY_A_PERSON


def can_act(mention: Mention) -> bool:
    return not _ACTORS.isdisjoint(mention.classes)


def actor_is_near(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether this utterance or the two before name or mean someone, or a business or a vehicle."""
    named = islice(discourse.candidates(predicate.start, predicate, history[-3:]), 20)
    meant = discourse.earlier_references(predicate.start, history, 3)
    return any(can_act(each) for each, _, _ in named) or any(can_act(each) for _, each, _ in meant)
