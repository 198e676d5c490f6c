"""Clauses whose parts both languages deal out otherwise than Japanese does."""

from ..transfer.structure import Clause, Constituent, NounPhrase, Phrase, bare
from .generator import is_wh

_GENITIVES = ("", "of", "von")


def detach_question(clause: Clause) -> None:
    """A noun's attribute that asks opens the question alone: on which floor is the machine?"""
    if "question" not in clause.flags:
        return
    core = clause.chain()[-1]
    for part in core.complements:
        noun = bare(part)
        if not isinstance(noun, NounPhrase) or not (asking := _asking_attribute(noun)):
            continue
        if noun.role == "predicate" and _is_placeholder(clause.subject) and core is clause:
            noun.after.remove(asking)
            noun.role, noun.article = "subject", "definite" if noun.article == "indefinite" else noun.article
            clause.subject, core.complements[core.complements.index(part)] = noun, asking
        elif noun.role != "predicate" and not _is_time(asking.phrase):
            noun.after.remove(asking)
            core.adjuncts.append(asking)
        return


def name_day(clause: Clause) -> None:
    """Today is the party, not it is the party today."""
    if not _is_placeholder(clause.subject) or len(clause.complements) != 1 or len(clause.adjuncts) != 1:
        return
    event, day = bare(clause.complements[0]), clause.adjuncts[0]
    if not (isinstance(event, NounPhrase) and isinstance(day, NounPhrase)) or "plural" in event.flags:
        return
    is_event = event.role == "predicate" and event.is_a("ceremony", "occasion", "weekday", "date")
    if is_event and day.is_a("relative-time") and "adverbial" in day.flags and not clause.front:
        clause.subject, clause.adjuncts = day, []


def _asking_attribute(noun: NounPhrase) -> Constituent | None:
    last = noun.after[-1] if noun.after and "wh" not in noun.flags and not noun.conjuncts else None
    is_phrase = isinstance(last, Constituent) and not last.form and last.preposition not in _GENITIVES
    return last if isinstance(last, Constituent) and is_phrase and is_wh(last) else None


def _is_placeholder(subject: Phrase | None) -> bool:
    return isinstance(subject, NounPhrase) and subject.ellipsis is not None and subject.person in ("3n", "3pl")


def _is_time(phrase: Phrase) -> bool:
    return isinstance(phrase, NounPhrase) and phrase.is_a("time") and not phrase.is_a("duration")
