"""Adverbs of amount that belong to a noun: not "I have money much" but "I have much money"."""

from collections.abc import Container, Mapping
from itertools import pairwise

from ..transfer.structure import Clause, Constituent, NounPhrase, Phrase, Text, bare

_MEASURED = ("exist", "possess", "consume", "trade", "use", "make", "carry", "receive", "put", "give", "relate")
"""Classes of verbs whose adverb of amount says how much there is of the object."""


def measure_object(clause: Clause, amounts: Mapping[str, list[str]], verbs: list[str]) -> None:
    """`amounts` has each adverb's forms before a mass noun and before a plural. `verbs` are measured in any class."""
    for owner in clause.chain():
        for parts in (owner.adjuncts, owner.mid):
            adverb = _adverb(parts, amounts)
            if adverb and (noun := _measurable(clause.core or clause, verbs)):
                is_plural = "plural" in noun.flags or _is_countable(noun)
                noun.flags.add("plural" if is_plural else "mass")
                noun.count, noun.article = Text(amounts[adverb.text][is_plural]), "indefinite"
                parts.remove(adverb)
                return


def drop_measured(clause: Clause, amounts: Container[str]) -> None:
    """Eat a lot, not eat it a lot: beside a word of amount, an omitted object stays out."""
    if clause.word and clause.word.is_a("consume", "trade", "make") and _adverb(clause.adjuncts, amounts):
        omitted = [part for part in clause.complements if isinstance(part, NounPhrase) and part.ellipsis]
        clause.complements = [part for part in clause.complements if part not in omitted[-1:] or _is_person(part)]


def _is_person(part: Phrase) -> bool:
    return isinstance(part, NounPhrase) and (part.person[:1] in ("1", "2") or bool(part.head))


def join_amount(clause: Clause, amounts: Container[str]) -> None:
    """Make a word of amount that a frame writes before a slot the count of its noun, so that they stay together."""
    for word, following in pairwise(clause.complements):
        if isinstance(word, Text) and word.text in amounts and (noun := _any_of_a_kind(following)):
            noun.count = word
            clause.complements.remove(word)
            return


def limit_count(clause: Clause, only: str) -> None:
    """Put the word for "only" by the one counted noun of a clause, where an adverbial would come between them."""
    adverb = _adverb(clause.mid, (only,))
    if not adverb or clause.inner:
        return
    parts = [part for part in clause.complements if not (isinstance(part, Constituent) and part.preposition)]
    nouns = [noun for noun in map(bare, parts) if isinstance(noun, NounPhrase) and noun.count and not noun.before]
    if len(nouns) == 1 and (clause.adjuncts or len(parts) < len(clause.complements)):
        clause.mid.remove(adverb)
        nouns[0].before.append(adverb)


def limit_subject(clause: Clause, only: str) -> None:
    """The same for a counted subject that is somewhere or goes somewhere: only two are in the bag."""
    adverb = _adverb(clause.mid, (only,))
    subject = clause.subject
    if not adverb or not isinstance(subject, NounPhrase) or subject.before or not clause.word:
        return
    is_counted = subject.count is not None or "numeral" in subject.flags
    others = map(bare, (*clause.complements, *clause.adjuncts))
    if is_counted and clause.word.is_a("motion", "exist") and not any(getattr(each, "count", None) for each in others):
        clause.mid.remove(adverb)
        subject.before.append(adverb)


def _adverb(parts: list[Phrase], texts: Container[str]) -> Text | None:
    for part in parts:
        if isinstance(part, Text) and part.text in texts:
            return part
    return None


def _measurable(clause: Clause, verbs: list[str]) -> NounPhrase | None:
    if clause.adjective or not (clause.verb in verbs or (clause.word and clause.word.is_a(*_MEASURED))):
        return None
    return next((noun for part in clause.complements if (noun := _any_of_a_kind(part))), None)


def _any_of_a_kind(part: Phrase) -> NounPhrase | None:
    noun = bare(part)
    if not isinstance(noun, NounPhrase) or (isinstance(part, Constituent) and part.preposition):
        return None
    if not noun.head or noun.role not in ("object", "existential") or "name" in noun.flags:
        return None
    if noun.person or noun.count or noun.determiner or noun.possessor or noun.conjuncts or noun.before:
        return None
    return noun if noun.article != "definite" or not noun.is_modified() else None


def _is_countable(noun: NounPhrase) -> bool:
    return "mass" not in noun.flags and noun.is_a(
        "being", "facility", "room", "vehicle", "artifact", "document", "dish"
    )
