"""The cues of a network whose file names no version of them, kept so that users' models answer as they were trained."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tdmt.resolve import Ellipsis, Mention, Utterance

from . import discourse
from .cues import (
    ANSWERED,
    BUSINESS,
    MODALITIES,
    OTHER_SIDE,
    PERSON_IN_FOCUS,
    PLURAL_WORDS,
    TRAVEL,
    WE,
    final_particles,
)
from .selection import Preference, preference, usual_subjects
from .window import FUNCTION_WORDS, Window, lemmas_of, window_of, words_of

_BUSIEST = 60
"""The most morphemes of one utterance that its summary looks at."""
_RECALLED = 8
"""The most earlier ellipses that are looked at."""
_THINGS = 4
_DISTANCES = ("0", "1", "2", "3", "3", "5", "5", "5", "5")
_TOPICAL = frozenset({"は", "が", "も", "", "って"})
_CROSSED = ("mark=", "after=", "class=", "word=", "tail=", "pos=", "animacy=", "final=")
_FOCUSING = _TOPICAL | {"を", "に", "だ"}


class _Summary(NamedTuple):
    """What an utterance tells of the setting."""

    business: int
    travel: int
    says_we: bool
    names_party: bool
    things: list[Mention]
    """Its mentions other than people, times and quantities, latest first."""


def _summary(utterance: Utterance) -> _Summary:
    known: _Summary | None = utterance.notes.get("summary")
    if known is None:
        lemmas = lemmas_of(utterance)[:_BUSIEST]
        business, travel, party = 0, 0, not PLURAL_WORDS.isdisjoint(lemmas)
        things = []
        for mention in reversed(utterance.mentions[-20:]):
            classes = mention.classes
            business += not BUSINESS.isdisjoint(classes)
            travel += not TRAVEL.isdisjoint(classes)
            if discourse.is_third_person(mention):
                party = party or mention.particle == "と"
            elif len(classes) > 1 and classes[1] != "time" and classes[1] != "quantity":
                things.append(mention)
        known = utterance.notes["summary"] = _Summary(business, travel, not WE.isdisjoint(lemmas), party, things)
    return known


def _setting(history: Sequence[Utterance]) -> list[str]:
    """The cues that all ellipses of an utterance share."""
    utterance = history[-1]
    known: tuple[int, list[str]] | None = utterance.notes.get("setting")
    if known is not None and known[0] == len(history):
        return known[1]
    business, travel, party, we = 0, 0, False, False
    turns = history[-6:]
    for turn in turns:
        summary = _summary(turn)
        business, travel = business + summary.business, travel + summary.travel
        party, we = party or summary.names_party, we or summary.says_we
    found = [f"business={min(3, (business + 1) // 2)}", f"travel={min(2, 3 * travel // (len(turns) + 1))}"]
    found += ["party"] * party + ["we-said"] * we + ["about-business"] * bool(_summary(utterance).business)
    if len(history) > 1:
        last = history[-2]
        move = discourse.move(history)
        found += [f"move={move}", *[f"{move}-to={each}" for each in words_of(last)[-2:]]]
    else:
        found.append("move=opens")
    found += [f"about={each.classes[-1]}" for each in utterance.mentions[:6] if each.classes]
    utterance.notes["setting"] = len(history), found
    return found


def evidence(ellipsis: Ellipsis, history: Sequence[Utterance], role: str) -> list[str]:
    utterance, predicate = history[-1], ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    wish = preference(utterance, window, ellipsis.case)
    lemma, tail = utterance.morphemes[window.head].lemma, window.tail
    mood = ("question" if window.asks else "statement") + ("" if window.after >= window.stop else "-inner")
    found = [
        f"case={ellipsis.case}",
        f"role={role}",
        f"mood={mood}",
        f"role={role}&{mood}",
        f"pos={predicate.pos}",
        f"hint={ellipsis.hint}",
        f"animacy={wish.animacy}",
        f"word={lemma}",
        f"predicate={predicate.lemma}",
        f"tail={'+'.join(tail)}",
        f"joint={tail[-1] if tail else ''}",
        f"final={final_particles(utterance, window)}",
    ]
    found += [f"mark={mark}" for mark in sorted(predicate.marks)]
    found += [f"after={each}" for each in tail]
    found += [f"class={name}" for name in utterance.morpheme_classes[window.head] or predicate.classes]
    stance = f"&{role}&{'question' if window.asks else 'statement'}"
    found += [cue + stance for cue in found if cue.startswith(_CROSSED)]
    if len(tail) > 2:
        found.append(f"first={tail[0]}+{tail[1]}")
    if "honorific" in utterance.morphemes[window.first].marks:
        following = words_of(utterance)[window.head + 1 : min(window.after, window.head + 3)]
        found += ["prefix=honorific", f"prefix=honorific&{'+'.join(following)}"]
    found += [f"{'agent' if window.is_passive else 'said-of'}={each}" for each in usual_subjects(predicate)]
    if predicate.pos == "verb" and preference(utterance, window, "wo").is_usual:
        found.append("takes-object")
    for particle, mention in predicate.arguments[:4]:
        found.append(f"argument={particle}")
        found += [f"argument={particle}&{name}" for name in mention.classes[1:]]
    _add_sentence(found, utterance, window)
    _add_next_clause(found, ellipsis, utterance, window)
    _add_answers(found, ellipsis, history, window, wish)
    _add_people(found, ellipsis, history, window)
    _add_things(found, ellipsis, history, window, wish)
    return [*dict.fromkeys(found + _setting(history))]


def _add_sentence(found: list[str], utterance: Utterance, window: Window) -> None:
    morphemes, classes, words = utterance.morphemes, utterance.morpheme_classes, words_of(utterance)
    ending = max(window.start, window.stop - 3)
    found += ["polite" for each in morphemes[ending : window.stop] if "polite" in each.marks]
    found.append(f"opens={words[window.start] if window.start < window.first else ''}")
    if window.after < window.stop:
        found += [f"then={words[window.after]}", f"ends={'+'.join(words[max(ending, window.stop - 2) : window.stop])}"]
        later = range(window.after, min(window.stop, window.after + 12))
        found += [f"later={words[at]}" for at in later if morphemes[at].form]
    for at in range(max(window.clause, window.first - 8), window.first):
        morpheme = morphemes[at]
        found.append(f"before={words[at]}")
        if morpheme.pos not in FUNCTION_WORDS:
            if "honorific" in morpheme.marks:
                found.append("before=honorific")
            if "interrogative" in classes[at]:
                found.append("before=interrogative")
        elif at > window.start and len(classes[at - 1]) > 1:
            found.append(f"before={classes[at - 1][1]}+{morpheme.lemma}")
    if window.first > window.start:
        found.append(f"latest={words[window.first - 1]}")
    if window.asks and window.after >= window.stop and not {"か", "の"}.intersection(words[ending : window.stop]):
        found.append("asks-by-tone")
    if window.clause > window.start:
        found.append(f"follows={words[window.clause - 1]}")


def _add_next_clause(found: list[str], ellipsis: Ellipsis, utterance: Utterance, window: Window) -> None:
    """What the grammar says of the sentence's next omitted subject: a condition on a request is the hearer's."""
    if following := discourse.next_in_sentence(ellipsis.predicate.start, utterance, window):
        found += [f"next={each}" for each in sorted(MODALITIES & following.predicate.marks)]
        found += [f"next-hint={following.hint}", f"next={''.join(following.predicate.classes[1:2])}"]


def _add_answers(
    found: list[str], ellipsis: Ellipsis, history: Sequence[Utterance], window: Window, wish: Preference
) -> None:
    """The latest subject, who did the same before, and whether "I" or "we" has been acting, as this speaker sees it."""
    utterance, predicate = history[-1], ellipsis.predicate
    if ellipsis.case != "ga":
        subjects = [each for each in discourse.same_predicate(predicate.start, utterance) if each.case == "ga"]
        found += [f"{ANSWERED}-subject={each.person[0]}" for each in subjects if each.person]
    is_latest, is_new, alone, together = True, True, 0, 0
    for earlier, turn, back in islice(discourse.earlier_ellipses(predicate.start, history, 6), _RECALLED):
        if earlier.case != ellipsis.case or not earlier.person:
            continue
        is_own = turn.speaker == utterance.speaker
        person = earlier.person if is_own else OTHER_SIDE.get(earlier.person, earlier.person)
        if earlier.antecedent and discourse.is_third_person(earlier.antecedent):
            person = "person"
        alone, together = alone + (earlier.person == "1sg"), together + (earlier.person == "1pl")
        if is_latest and back < 3:
            if person == "a" and earlier.antecedent and len(earlier.antecedent.classes) > 1:
                found.append(f"{ANSWERED}-fit={wish.fit(earlier.antecedent.classes[1])}")
            near = not back and earlier.predicate.start >= utterance.morphemes[window.start].start
            where = "sentence" if near else "own-turn" if is_own else "other-turn"
            found += [f"{ANSWERED}={person}", f"{ANSWERED}={person}&{where}"]
            found += [f"{where}={each}" for each in sorted(MODALITIES & earlier.predicate.marks)]
        is_latest = False
        if is_new and earlier.predicate.lemma == predicate.lemma:
            found.append(f"{ANSWERED}-same-word={person}")
            is_new = False
    if alone or together:
        found.append(f"{ANSWERED}-we={round(2 * together / (alone + together))}")


def _add_people(found: list[str], ellipsis: Ellipsis, history: Sequence[Utterance], window: Window) -> None:
    """Which third person is being talked about, and since when."""
    utterance = history[-1]
    for mention, back, is_meant in discourse.protagonists(ellipsis.predicate, history):
        if is_meant:
            found += [f"{ANSWERED}-person", f"{ANSWERED}-person={_DISTANCES[back]}"]
            continue
        in_sentence = not back and mention.start >= utterance.morphemes[window.start].start
        near, particle = "sentence" if in_sentence else _DISTANCES[back], mention.particle
        found += [f"person={near}", f"person={particle}&{back < 2}", f"person={mention.classes[-1]}&{back < 2}"]
        if back < 2 and particle in _TOPICAL:
            found.append(PERSON_IN_FOCUS)
        if back < 3:
            found.append(f"person={mention.lemma}")


def _add_things(
    found: list[str], ellipsis: Ellipsis, history: Sequence[Utterance], window: Window, wish: Preference
) -> None:
    """How well the latest things would fit the predicate."""
    predicate = ellipsis.predicate
    opening, own = history[-1].morphemes[window.start].start, [mention for _, mention in predicate.arguments]
    fits: list[int] = []
    for back, turn in enumerate(reversed(history[-3:])):
        for mention in _summary(turn).things:
            if len(fits) < _THINGS and (back or (mention.end <= predicate.start and mention not in own)):
                fits.append(wish.fit(mention.classes[1]))
                if back < 2 and mention.particle in _FOCUSING:
                    near = "turn" if back or mention.start < opening else "sentence"
                    found.append(f"thing={mention.particle}&{near}&{fits[-1] > 0}")
    found += [f"best-fit={max(fits)}", f"latest-fit={fits[0]}"] if fits else ["nothing-named"]
