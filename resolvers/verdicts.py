"""Who can be the omitted argument, by the tests of `plausibility` and `bystanders`."""

from collections.abc import Sequence
from typing import NamedTuple

from tdmt.resolve import Ellipsis, Predicate, Utterance

from . import actors, bystanders, discourse, plausibility
from .window import Window, window_of

Group = tuple[int, ...]
GROUPS = SPEAKER, HEARER, ANYONE, THIRD = (0, 1), (2, 3), (4,), (5, 6)
"""Of `CLASSES`: the speaker's side, the hearer's side, people in general, the third person."""


class Verdict(NamedTuple):
    groups: Sequence[Group]
    reasons: Sequence[str] = ()
    is_unnamed: bool = False
    """It is someone whom the dialogue has not named."""


_OPEN = Verdict(GROUPS)
_HINTED = {"speaker": Verdict([SPEAKER]), "hearer": Verdict([HEARER])}


def verdict(ellipsis: Ellipsis, history: Sequence[Utterance]) -> Verdict:
    if hinted := _HINTED.get(ellipsis.hint):
        return hinted
    utterance, predicate = history[-1], ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    if ellipsis.case == "wo" and plausibility.takes_things(utterance, window):
        return Verdict([THIRD], ["not done to a person"])
    if ellipsis.case != "ga":
        return _OPEN
    is_personal = plausibility.needs_person(predicate, utterance, window)
    is_stored = plausibility.is_written_down(predicate, utterance, window) or plausibility.is_contained(predicate)
    if is_stored or (not is_personal and plausibility.excludes_people(predicate, utterance, window)):
        return Verdict([THIRD], ["not said of a person"])
    if plausibility.is_own_thought(predicate, window):
        return Verdict([SPEAKER], ["only said of oneself"])
    if plausibility.counts_party(predicate, utterance, window):
        return Verdict([SPEAKER[1:]], ["the size of the customer's party"])
    if {"relative", "ability"} <= predicate.marks or plausibility.is_listed_amenity(predicate, utterance, window):
        return Verdict([ANYONE] if utterance.role == "clerk" else GROUPS[:-1], ["what can be done there or with it"])
    if not is_personal and plausibility.excludes_speakers(predicate, utterance, window):
        return Verdict([THIRD], ["not said of the speaker or the hearer"])
    if bystanders.is_awaited(predicate, history, window):
        return Verdict([THIRD], ["said of what is on its way"])
    if bystanders.is_back_from_away(predicate, history, window):
        return Verdict([THIRD[:1]], ["said of the one who is away"])
    if bystanders.is_stranger(predicate, history, window):
        is_unnamed = not any(each.back < 3 for each in discourse.protagonists(predicate, history))
        return Verdict([THIRD[:1]], ["guessed of someone else"], is_unnamed)
    speakers, first = _objection_to_speakers(predicate, history, window)
    others, second = _objection_to_others(predicate, history, window, is_personal)
    if not speakers and not others:
        return _OPEN
    reasons = [first] * bool(speakers) + [second] * bool(others)
    return Verdict([group for group in GROUPS if group not in speakers and group not in others] or GROUPS, reasons)


def _objection_to_speakers(
    predicate: Predicate, history: Sequence[Utterance], window: Window
) -> tuple[list[Group], str]:
    """The groups that cannot be the subject, and the reason."""
    utterance = history[-1]
    if plausibility.asks_of_inner_state(predicate, window):
        return [SPEAKER], "not asked about oneself"
    if plausibility.is_esteemed(predicate, utterance, window):
        return [SPEAKER], "not said of oneself"
    if plausibility.is_own_condition(predicate, utterance, window):
        return [SPEAKER], "felt by the one who is asked"
    if teller := plausibility.teller_of(predicate, utterance, window):
        return [HEARER, ANYONE] if teller == "speaker" else [SPEAKER], "found by the one who is to tell"
    if plausibility.returns_a_favour(predicate, utterance, window):
        return [HEARER, ANYONE], "done in return for a favour"
    if predicate.lemma in plausibility.EXISTING and plausibility.is_quoted(predicate, utterance, window, "heard"):
        return [SPEAKER], "news to the speaker"
    if plausibility.is_quoted(predicate, utterance, window, "passed_on"):
        return [HEARER, ANYONE], "a message for the hearer to pass on"
    if plausibility.is_reported(predicate, window) and actors.person_is_near(predicate, history):
        return [SPEAKER, HEARER], "reported of someone else"
    if utterance.role == "clerk":
        if bystanders.is_advice(predicate, utterance, window):
            return [SPEAKER], "advice for someone else"
        if plausibility.is_of_the_guest(predicate, utterance, window):
            return [SPEAKER], "said of a guest"
    elif utterance.role == "customer":
        if bystanders.is_of_the_patient(predicate, history, window):
            return [SPEAKER, HEARER], "told of the one who is ill"
        if plausibility.is_own_report(predicate, utterance, window):
            return [HEARER], "the customer only reports it"
        if plausibility.is_own_preamble(predicate, utterance, window):
            return [HEARER], "the customer's own circumstances"
        if plausibility.asks_own_chances(predicate, utterance):
            return [HEARER], "the customer asks what is possible"
    return [], ""


def _objection_to_others(
    predicate: Predicate, history: Sequence[Utterance], window: Window, is_personal: bool
) -> tuple[list[Group], str]:
    utterance = history[-1]
    if utterance.role:
        if bystanders.is_bystander(predicate, history, window) and not _suits_a_thing(predicate, history, window):
            return [THIRD], "not said of anyone named earlier"
        if bystanders.is_ride(predicate, utterance, window):
            return [THIRD, SPEAKER], "the hearer's own way"
        if bystanders.is_asked_of_hearer(predicate, utterance, window):
            return [] if actors.actor_is_near(predicate, history) else [THIRD], "nothing named can do it"
        if _is_of_people(predicate, history, window):
            return [] if actors.person_is_near(predicate, history) else [THIRD], "nobody named can do it"
    if plausibility.is_felt(predicate, window):
        return [THIRD], "only told of oneself"
    if is_personal:
        return [] if actors.person_is_near(predicate, history) else [THIRD], "nobody named can be so"
    if actors.arrives(predicate) and not actors.arrival_is_near(predicate, history):
        return [THIRD], "nothing named can arrive"
    if plausibility.needs_actor(predicate, utterance, window) and not actors.actor_is_near(predicate, history):
        return [THIRD], "nothing named can do it"
    return [], ""


def _is_of_people(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    tests = bystanders.is_advice, plausibility.is_of_the_guest
    is_guests = "ability" not in predicate.marks and any(test(predicate, history[-1], window) for test in tests)
    if is_guests and "motion" in predicate.classes:
        return not bystanders.vehicle_is_near(predicate, history)
    return is_guests or bystanders.needs_traveller(predicate, history)


def _suits_a_thing(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """A clerk's verb of motion may be a vehicle's or a road's, and what is needed is a thing if none is named."""
    if history[-1].role == "clerk":
        return not actors.person_is_near(predicate, history) or bystanders.vehicle_is_near(predicate, history)
    return window.asks and not plausibility.needs_person(predicate, history[-1], window) and not predicate.arguments


def must_be_singular(ellipsis: Ellipsis, utterance: Utterance) -> bool:
    predicate = ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    return (
        plausibility.names_companion(predicate, utterance, window)
        or plausibility.is_done_alone(predicate, utterance, window)
        or plausibility.is_own_thought(predicate, window)
    )


def must_be_someone(ellipsis: Ellipsis, utterance: Utterance) -> bool:
    predicate = ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    tests = plausibility.needs_person, plausibility.needs_actor
    return ellipsis.case == "ga" and any(test(predicate, utterance, window) for test in tests)
