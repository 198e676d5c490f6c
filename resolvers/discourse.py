"""The dialogue history as candidates for an antecedent."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from tdmt.resolve import Anaphor, Ellipsis, Mention, Predicate, Utterance

from .window import START, Window
from .wordlists import listed

_END, PREDICATE_START = attrgetter("end"), attrgetter("predicate.start")
_BUSIEST = 40
"""The most mentions or references of one utterance that are looked at."""
_PERSISTENCE = 9
"""In utterances: how long talk may go on about a person without naming or meaning them."""
_PAUSES = "、。！!,， "
_TITLES, _GUEST_TITLES = tuple(listed("titles")), tuple(listed("guest_titles"))
_INTRODUCING, _BEING_THERE = tuple(listed("introducing")), tuple(listed("being_there"))
EVERYONE = listed("everyone")


def candidates(
    start: int, predicate: Predicate | None, history: Sequence[Utterance]
) -> Iterator[tuple[Mention, Utterance, int]]:
    """The nouns before a character, latest first, each with its utterance and how many turns back that is.

    The predicate's own arguments are none of them, nor are the names that the speakers call each other by.
    """
    present = participants(history)
    arguments = [mention.text for _, mention in predicate.arguments] if predicate else []
    for back, utterance in enumerate(reversed(history)):
        stop = len(utterance.mentions) if back else bisect_right(utterance.mentions, start, key=_END)
        for mention in reversed(utterance.mentions[max(0, stop - _BUSIEST) : stop]):
            if mention.text not in arguments and mention.text not in present:
                yield mention, utterance, back


def participants(history: Sequence[Utterance]) -> frozenset[str]:
    """The words that have named someone present: a vocative, an introduction, a guest's name, or "everyone"."""
    notes = history[-1].notes
    if (known := notes.get("participants")) is None or known[0] != len(history):
        names = EVERYONE
        for utterance in history:
            own = utterance.notes.get("present")
            if own is None:
                own = [each.text for each in utterance.mentions if _is_present(each, utterance)]
                utterance.notes["present"] = own
            if own:
                names = names.union(own)
        known = notes["participants"] = len(history), names
    return known[1]


def _is_present(mention: Mention, utterance: Utterance) -> bool:
    if "personal-name" not in mention.classes and not (mention.is_name and is_third_person(mention)):
        return False
    before, after = utterance.source[: mention.start][-1:], utterance.source[mention.end : mention.end + 3]
    introduces = after.startswith(_INTRODUCING) or (mention.particle == "だ" and not mention.text.endswith(_TITLES))
    confirms = utterance.role == "clerk" and mention.particle == "だ" and mention.text.endswith(_GUEST_TITLES)
    if introduces or confirms:
        return not any(each.particle in ("は", "が") and is_third_person(each) for each in utterance.mentions[:8])
    return before in _PAUSES and after[:1] in _PAUSES and not after[1:].startswith(_BEING_THERE)


class Protagonist(NamedTuple):
    """A third person who is being talked about."""

    mention: Mention
    back: int
    """In utterances."""
    is_meant: bool
    """By an omitted argument, rather than named."""


def protagonists(predicate: Predicate, history: Sequence[Utterance]) -> list[Protagonist]:
    """Before a predicate, and other than its arguments: the latest one meant, if later, and the latest one named."""
    found: list[Protagonist] = []
    start = predicate.start
    for back, turn in enumerate(reversed(history[-_PERSISTENCE:])):
        for ellipsis in () if found else turn.ellipses[: -_BUSIEST - 1 : -1]:
            meant = ellipsis.antecedent
            if meant and (back or ellipsis.predicate.start < start) and is_third_person(meant):
                found.append(Protagonist(meant, back, True))
                break
        for mention in people(turn):
            is_companion = not back and mention.particle == "と" and mention.end + 1 == start
            is_own = is_companion or mention.text in [each.text for _, each in predicate.arguments]
            if (back or mention.end <= start) and not is_own and mention.text not in participants(history):
                return [*found, Protagonist(mention, back, False)]
    return found


def people(utterance: Utterance) -> list[Mention]:
    """Its mentions of third persons, latest first."""
    known: list[Mention] | None = utterance.notes.get("people")
    if known is None:
        known = [each for each in reversed(utterance.mentions[-_BUSIEST:]) if is_third_person(each)]
        utterance.notes["people"] = known
    return known


def move(history: Sequence[Utterance]) -> str:
    """How the last utterance follows the one before it."""
    last = history[-2]
    return "goes-on" if last.speaker == history[-1].speaker else "answers" if any(last.questions[-1:]) else "responds"


def speaks_of_person(utterance: Utterance) -> bool:
    return bool(people(utterance))


def earlier_ellipses(start: int, history: Sequence[Utterance], turns: int) -> Iterator[tuple[Ellipsis, Utterance, int]]:
    """Those of the predicates before a character, latest first."""
    for back, utterance in enumerate(reversed(history[-turns:])):
        stop = len(utterance.ellipses) if back else bisect_left(utterance.ellipses, start, key=PREDICATE_START)
        for ellipsis in reversed(utterance.ellipses[max(0, stop - _BUSIEST) : stop]):
            yield ellipsis, utterance, back


def same_predicate(start: int, utterance: Utterance) -> list[Ellipsis]:
    first = bisect_left(utterance.ellipses, start, key=PREDICATE_START)
    return [each for each in utterance.ellipses[first : first + 3] if each.predicate.start == start]


def next_subject(start: int, utterance: Utterance) -> Ellipsis | None:
    first = bisect_right(utterance.ellipses, start, key=PREDICATE_START)
    return next((each for each in utterance.ellipses[first : first + 3] if each.case == "ga"), None)


def next_in_sentence(start: int, utterance: Utterance, window: Window) -> Ellipsis | None:
    """The next omitted subject, if it is in the window's sentence."""
    following = next_subject(start, utterance)
    return following if following and following.predicate.start < utterance.morphemes[window.stop - 1].end else None


def earlier_references(start: int, history: Sequence[Utterance], turns: int) -> list[tuple[int, Mention, str]]:
    """What the latest demonstratives and ellipses referred to, latest first, with the turns back and the case."""
    found = [
        (back, -each.predicate.start, each.antecedent, each.case)
        for each, _, back in earlier_ellipses(start, history, turns)
        if each.antecedent
    ]
    for back, utterance in enumerate(reversed(history[-turns:])):
        stop = len(utterance.anaphors) if back else bisect_left(utterance.anaphors, start, key=START)
        anaphors: list[Anaphor] = utterance.anaphors[max(0, stop - _BUSIEST) : stop]
        found += [(back, -each.start, each.antecedent, "pronoun") for each in anaphors if each.antecedent]
    return [(back, mention, case) for back, _, mention, case in sorted(found, key=lambda each: each[:2])]


def is_third_person(mention: Mention) -> bool:
    return mention.classes[:2] in (("being", "person"), ("being", "organism")) and "plant" not in mention.classes
