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
_BODILY = frozenset("ride consume wear perceive feel write".split())
"""What no business or vehicle does."""
_ACTORS = frozenset({"being", "facility", "vehicle"})
_OF_THE_OBJECT = frozenset("れる られる 有る 易い 難い 辛い 出来る 頂く".split())
"""After a verb, these let its object be the subject."""
USUALLY_A_PERSON = 0.5
"""The least share of people among the subjects that a verb was seen with."""
SELDOM_A_PERSON = 0.15
_OWN_THOUGHT = frozenset("の だ です よ わ けれど が".split())
_COMPANIONS = frozenset({"kin", "companion"})
_OF_THINGS = frozenset({"inanimate", "whereabouts"})
_EVENTS = frozenset({"become", "happen", "break"})
_JUDGEMENTS = frozenset("value difficulty possibility similarity manner necessity".split())
_SAID_OF_ONESELF = frozenset(
    "大丈夫 上手 得意 下手 苦手 上手い 不器用 未熟 疎い 偉い 優秀 凄い 幸運 詳しい 正しい 同感".split()
)
_SAID_OF_EVENTS = frozenset("楽しい 有料 無料 順調 安全 有効 無効 残念 迷惑".split())
_PERSONAL_MARKS = frozenset("wish intention obligation advice permission ability humble respectful causative".split())


def excludes_people(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it only describes things: by its marks, or as the copula 傷だ and the adjective 辛い do."""
    if not _OF_THINGS.isdisjoint(predicate.marks):
        return True
    if predicate.pos == "verb" or "experiencer" in predicate.marks or window.tail[:1] in (["から"], ["と"]):
        return False
    classes = predicate.classes or utterance.morpheme_classes[window.head]
    if predicate.pos == "adjective" and discourse.speaks_of_person(utterance):
        return not {"taste", "cost"}.isdisjoint(classes)
    is_spelt = utterance.source[predicate.start : predicate.end].isascii()
    is_age = utterance.morphemes[window.head].lemma in ("歳", "才")
    return (is_spelt or not _NO_PERSON.isdisjoint(classes)) and not is_age


def excludes_speakers(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it judges or befalls something, as 難しい or 切れる: never the speaker or hearer."""
    if "experiencer" in predicate.marks or predicate.lemma in _SAID_OF_ONESELF:
        return False
    if predicate.pos == "adjective":
        return predicate.lemma in _SAID_OF_EVENTS or not _JUDGEMENTS.isdisjoint(predicate.classes)
    if predicate.pos != "verb" or not _PERSONAL_MARKS.isdisjoint(predicate.marks):
        return False
    if predicate.lemma in ("ある", "有る") or window.tail[:1] == ["易い"]:
        return True
    if _EVENTS.isdisjoint(predicate.classes):
        return False
    return preference(utterance, window, "ga").probability("person") < SELDOM_A_PERSON


def is_own_thought(predicate: Predicate, window: Window) -> bool:
    """Whether it is 思う in a statement. Of anyone but the speaker, Japanese says 思っている."""
    return predicate.lemma == "思う" and not window.asks and _OWN_THOUGHT.issuperset(window.tail)


def needs_actor(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is an active verb for what only someone does, as 買う, or that is said as one, as 見つかる."""
    if predicate.pos == "verb" and "experiencer" in predicate.marks and "exist" not in predicate.classes:
        return True
    if predicate.pos != "verb" or _DELIBERATE.isdisjoint(predicate.classes):
        return False
    if "ability" in predicate.marks or not _OF_THE_OBJECT.isdisjoint(window.tail):
        return False
    return preference(utterance, window, "ga").probability("person") >= USUALLY_A_PERSON


def names_companion(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether its sentence says whom it is done with, as 妻と does. "We" would count them twice."""
    start = utterance.morphemes[window.clause].start
    return any(
        start <= each.start < predicate.start and each.particle == "と" and not _COMPANIONS.isdisjoint(each.classes)
        for each in utterance.mentions[:40]
    )


def can_act(mention: Mention) -> bool:
    return not _ACTORS.isdisjoint(mention.classes)


def actor_is_near(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether this utterance or the two before name or mean someone, or a business or a vehicle."""
    named = islice(discourse.candidates(predicate.start, predicate, history[-3:]), 20)
    meant = discourse.earlier_references(predicate.start, history, 3)
    fits = can_act if _BODILY.isdisjoint(predicate.classes) else discourse.is_third_person
    return any(fits(each) for each, _, _ in named) or any(fits(each) for _, each, _ in meant)
