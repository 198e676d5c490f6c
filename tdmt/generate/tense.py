"""The tenses that Japanese leaves to an adverbial or to another clause, and that both languages spell out."""

from collections.abc import Mapping
from typing import Any

from ..knowledge.language import table
from ..lexicon.word import Word
from ..transfer.structure import (
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    holds_clause,
    parts_of,
    subordinate_in,
)

_MODAL = frozenset({"request", "offer", "wish", "intention", "obligation", "advice", "permission", "ability"})


def settle_tenses(clause: Clause, language: Mapping[str, Any]) -> None:
    """Of a main clause and the clauses of time that belong to it."""
    core = clause.core or clause
    if clause.predicate and clause.predicate.is_main:
        _keep_outcomes(clause, language)
    if not (clause.front or clause.tail or "progressive" in core.flags or core.verb == language["copula"]):
        return
    if any({"past", "subjunctive"} <= each.flags for each in clause.chain()):  # Should have, before it was too late.
        for word, each in filter(None, map(subordinate_in, (*clause.front, *clause.tail))):
            each.flags |= {"past"} if word == language["before"] else set()
    if any(each.flags & {"past", "perfect"} for each in (core, *(clause.reported() or clause).chain())):
        return
    found = [*filter(None, map(subordinate_in, (*clause.front, *clause.tail)))]
    earlier = [(word, each) for word, each in found if word in language["time_subordinators"] and "past" in each.flags]
    if core.verb == language["copula"] and getattr(core.subject, "ellipsis", None) and not core.adjective:
        core.flags |= {"past"} if any(_is_gone_by(part, language) for part in core.complements) else set()
    is_state = bool(core.adjective) or "progressive" in core.flags
    if is_state and not _is_to_come(clause, None) and not is_habit(core):
        for word, each in found:
            each.flags |= (
                {"past"} if word == language["after"] and not each.flags & {"perfect", "progressive"} else set()
            )
    if "progressive" in core.flags:
        if _is_event(core, language) and (earlier or any(is_dated_past(each, language) for each in (clause, core))):
            core.flags ^= {"progressive", "past"}
    elif _is_to_come(clause, core):
        for word, each in earlier:
            if word in language["conditional_subordinators"] and "relative-tense" in each.flags:
                each.flags.remove("past")


def _keep_outcomes(main: Clause, language: Mapping[str, Any]) -> None:
    """The state that a change has left still holds, unless the sentence tells of the past in some other way."""
    leads = [bare(part) for lead in main.lead for part in parts_of(lead)]
    clauses = [each for each in (main.reported() or main, *leads) if isinstance(each, Clause)]
    outcomes = [each for each in clauses if "outcome" in each.flags and not each.flags & {"negative", "subjunctive"}]
    if not outcomes or (clauses[0] not in outcomes and "past" in (main.flags | clauses[0].flags)):
        return
    for each in clauses:
        if is_dated_past(each, language) or any(map(holds_clause, (*each.front, *each.tail))):
            return
        if each not in outcomes and clauses[0] in outcomes and "past" not in each.flags:
            return  # It would lose the past that it takes from the main clause.
    for each in outcomes:
        each.flags = each.flags - {"past"} | {"lasting"}


def is_dated_past(clause: Clause, language: Mapping[str, Any]) -> bool:
    """Whether an adverbial of either language names a time that is over."""
    for part in (*clause.adjuncts, *clause.front, *clause.mid):
        head = bare(part)
        if _is_ago(part, language):
            return True
        if isinstance(head, Sequence):  # Last year too.
            said = [each for each in head.parts if getattr(each, "text", "") not in language["additive_words"]]
            part = head = said[0] if len(said) == 1 else head
        if not isinstance(head, Text | NounPhrase):
            continue
        words = [getattr(part, "preposition", ""), *(head.text if isinstance(head, Text) else head.head).split(" ")]
        if any(word in language["since_words"] for word in words):
            continue
        if head.word and any(spelling in table("japanese")["gone_by"] for spelling in head.word.spellings):
            return True
        if head is part and any(word in language["past_words"] for word in words):
            return True
    return False


def _adverbial_words(clause: Clause) -> list[Word]:
    parts = map(bare, (*clause.adjuncts, *clause.mid, *clause.front))
    return [part.word for part in parts if isinstance(part, Text | NounPhrase) and part.word]


def is_habit(clause: Clause) -> bool:
    """Whether an adverbial says how often it happens."""
    return any("habitual" in word.marks or word.is_a("frequency") for word in _adverbial_words(clause))


def recurs(clause: Clause) -> bool:
    """Whether a word such as 毎朝 makes it a habit, and with it the rest of its chain."""
    return any("habitual" in word.marks for word in _adverbial_words(clause))


def led_to_state(prior: Clause, clause: Clause) -> bool:
    """Whether an event in a chain is what brought about the present state that the next clause tells of."""
    core, verb = clause.core or clause, prior.word
    if "perfect" in prior.flags or any(map(subordinate_in, prior.front)):
        return False
    if not verb or verb.pos != "verb" or verb.is_a("existence", "think", "feel") and "resultative" not in verb.marks:
        return False
    if "stative" in verb.marks or is_habit(prior) or is_habit(core) or is_habit(clause) or not clause.predicate:
        return False
    marks = clause.predicate.marks
    if "progressive" in core.flags and not marks & _MODAL:
        is_brief = verb.is_a("arrive", "leave", "ride", "change", "put", "wear", "receive")
        return "humble" not in marks and (is_brief or "resultative" in verb.marks)
    is_hindered = {"ability", "negative"} <= marks or (core.adjective is not None and not marks & _MODAL)
    return is_hindered and "resultative" in verb.marks


def goes_on_beside(prior: Clause, clause: Clause) -> bool:
    """Whether an act in a chain is part of what the next clause says is going on."""
    if "progressive" not in clause.flags or prior.inner or prior.flags & {"negative", "passive", "future"}:
        return False
    is_act = prior.word is not None and prior.word.is_a("handling", "conduct", "say", "write", "ask", "carry", "seek")
    return is_act and not clause.leaves_result() and not is_habit(clause)


def _is_gone_by(time: Phrase, language: Mapping[str, Any]) -> bool:
    """Whether a predicate is a time that is over, as in 先週の水曜です."""
    head = bare(time)
    if isinstance(time, Constituent) and time.preposition in language["since_words"]:
        return False
    if _is_ago(time, language):
        return True
    if isinstance(head, NounPhrase) and not head.is_a("time"):
        return False
    word = head.word if isinstance(head, Text | NounPhrase) else None
    if word and any(spelling in table("japanese")["gone_by"] for spelling in word.spellings):
        return True
    return any(_is_gone_by(part, language) for part in parts_of(head))


def _is_ago(time: Phrase, language: Mapping[str, Any]) -> bool:
    """Whether it is a length of time with the word for "ago", and no starting point."""
    parts = [time, *parts_of(time), *parts_of(bare(time))]
    words = [part.text if isinstance(part, Text) else getattr(part, "preposition", "") for part in parts]
    if language["ago"] not in words or any(word in language["since_words"] for word in words):
        return False
    return any(isinstance(noun, NounPhrase) and noun.is_a("duration") for noun in map(bare, parts))


def _is_event(clause: Clause, language: Mapping[str, Any]) -> bool:
    verb = clause.word
    if not verb or "negative" in clause.flags or is_habit(clause):
        return False
    return "stative" not in verb.marks and clause.verb not in language["stative_verbs"] or clause.leaves_result()


def _is_to_come(clause: Clause, core: Clause | None) -> bool:
    marks = clause.predicate.marks if clause.predicate else frozenset()
    if clause.flags & {"imperative", "hortative"} or marks & _MODAL:
        return "past" not in marks
    return core is not None and core.word is not None and core.word.pos == "verb" and "past" not in marks
