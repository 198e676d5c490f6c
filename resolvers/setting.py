"""How the speakers stand to each other, and what they are talking about."""

from collections.abc import Sequence
from typing import NamedTuple

from tdmt.resolve import Ellipsis, Mention, Utterance

from . import discourse, speakers
from .cues import PLURAL_WORDS
from .window import lemmas_of
from .wordlists import expression

_RECALLED = 8
"""In utterances."""
_GUIDING = frozenset({"advice", "permission", "obligation", "prohibition"})
_BUSINESSES = frozenset({"facility", "company"})
_COMPANY = frozenset({"headcount", "kin", "companion", "human"})


class _Summary(NamedTuple):
    is_polite: bool
    names_party: bool
    names_business: bool
    """Other than by introducing itself."""
    guidance: int
    """1 if it tells what to do, and -1 if it asks that."""


class Setting(NamedTuple):
    cues: list[str]
    """Those that all ellipses of the utterance share."""
    guidance: int
    """From -2, where the speaker has been asking what to do, to 2, where they have been telling it."""
    other: Utterance | None
    """The latest that someone else said."""
    is_about_business: bool
    """One has been named, as by a guide or an agent. Else a clerk's modest words are of their own."""


def _is_business(mention: Mention) -> bool:
    is_named = mention.is_name and mention.particle != "だ"
    return is_named and (not mention.classes or not _BUSINESSES.isdisjoint(mention.classes))


def _summarise(utterance: Utterance) -> _Summary:
    is_polite = False
    for morpheme in utterance.morphemes[-4:]:
        is_polite = is_polite or "polite" in morpheme.marks
    names_party = not PLURAL_WORDS.isdisjoint(lemmas_of(utterance))
    for mention in discourse.people(utterance):
        names_party = names_party or mention.particle == "と"
    names_business = any(map(_is_business, utterance.mentions[:40]))
    asks = True in utterance.questions
    guides = expression("asks_how" if asks else "step").search(utterance.source) is not None
    for ellipsis in utterance.ellipses:
        guides = guides or not _GUIDING.isdisjoint(ellipsis.predicate.marks)
    summary = utterance.notes["bearing"] = _Summary(
        is_polite, names_party, names_business, -guides if asks else +guides
    )
    return summary


def setting_of(history: Sequence[Utterance]) -> Setting:
    utterance = history[-1]
    known: tuple[int, Setting] | None = utterance.notes.get("footing")
    if known is not None and known[0] == len(history):
        return known[1]
    speaker, other, guidance, party, is_polite, is_respected = utterance.speaker, None, 0, False, False, False
    business = False
    for turn in history[-_RECALLED:]:
        polite, names_party, names_business, guides = turn.notes.get("bearing") or _summarise(turn)
        party, business = party or names_party, business or names_business
        if turn.speaker == speaker:
            is_polite, guidance = is_polite or polite, guidance + guides * (turn is not utterance)
        else:
            is_respected, guidance, other = is_respected or polite, guidance - guides, turn
    found = [f"polite={is_polite}&{is_respected if other else ''}"]
    found.append(f"move={discourse.move(history)}" if len(history) > 1 else "move=opens")
    for mention in utterance.mentions[:4]:
        found += (f"noun={mention.lemma}", f"about={mention.classes[-1] if mention.classes else ''}")
    topics = {each.classes[-1]: None for turn in history[-6:-1] for each in turn.mentions[:8] if each.classes}
    found += [f"topic={each}" for each in topics]
    found += speakers.of_the_talk(history)
    found.append(f"business={business}&{utterance.role}")
    if party:
        found.append("party")
    setting = Setting(found, max(-2, min(2, guidance)), other, business)
    utterance.notes["footing"] = len(history), setting
    return setting


def may_have_company(history: Sequence[Utterance]) -> bool:
    """Whether the dialogue has counted people, or named a group or someone who may be with the speaker."""
    return any(_names_company(turn) for turn in history)


def _names_company(utterance: Utterance) -> bool:
    known: bool | None = utterance.notes.get("company")
    if known is None:
        is_named = any(not _COMPANY.isdisjoint(each.classes) for each in utterance.mentions[:40])
        known = utterance.notes["company"] = is_named or not PLURAL_WORDS.isdisjoint(lemmas_of(utterance))
    return known


def last_subject(utterance: Utterance) -> Ellipsis | None:
    for each in reversed(utterance.ellipses[-6:]):
        if each.case == "ga":
            return each
    return None
