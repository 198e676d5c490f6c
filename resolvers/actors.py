"""Who or what could do an act, and whether the dialogue has just named such a one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from tdmt.resolve import Mention, Predicate, Utterance

from . import discourse
from .selection import usual_subjects
from .wordlists import listed

_BODILY = frozenset("ride consume wear perceive feel write ask".split())
"""What no business or vehicle does."""
_MOVING = frozenset("go arrive leave carry ride stay".split())
_ACTORS = frozenset({"being", "facility", "vehicle"})
_ARRIVING = listed("arriving")
_IMMOBILE = frozenset("time job study mind place".split())
_NAMED_WITHIN, _MEANT_WITHIN = 3, 5
"""In utterances. After that, someone is the subject of about one labelled predicate in fifty."""


def can_act(mention: Mention) -> bool:
    return not _ACTORS.isdisjoint(mention.classes)


def can_do(predicate: Predicate, mention: Mention) -> bool:
    """Someone or a business can do any act, and a vehicle can move."""
    return can_act(mention) and ("vehicle" not in mention.classes or not _MOVING.isdisjoint(predicate.classes))


def arrives(predicate: Predicate) -> bool:
    return predicate.lemma in _ARRIVING


def can_arrive(mention: Mention) -> bool:
    """Anything but a time, a place, a thought or a task."""
    return _IMMOBILE.isdisjoint(mention.classes)


def arrival_is_near(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    return _is_near(predicate, history, can_arrive)


def person_is_near(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    found = discourse.protagonists(predicate, history)
    if history[-1].role or not found:
        return bool(found)
    return any(each.back < (_MEANT_WITHIN if each.is_meant else _NAMED_WITHIN) for each in found)


def actor_is_near(predicate: Predicate, history: Sequence[Utterance]) -> bool:
    """Whether someone is being talked about, or the last three utterances name or mean a business or a vehicle."""
    if person_is_near(predicate, history):
        return True
    is_bodily = not _BODILY.isdisjoint(predicate.classes) or "patients" in usual_subjects(predicate)
    return not is_bodily and _is_near(predicate, history, partial(can_do, predicate))


def _is_near(predicate: Predicate, history: Sequence[Utterance], fits: Callable[[Mention], bool]) -> bool:
    named = islice(discourse.candidates(predicate.start, predicate, history[-3:]), 20)
    meant = discourse.earlier_references(predicate.start, history, 3)
    return any(fits(each) for each, _, _ in named) or any(fits(each) for _, each, _ in meant)
