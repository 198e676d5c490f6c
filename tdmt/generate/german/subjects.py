"""The German subjects that stand for no noun: es and das."""

from ...transfer.structure import Clause, Constituent, NounPhrase, Phrase, Text, bare
from .places import is_clausal


def identified_as(clause: Clause) -> NounPhrase | None:
    """The noun that is predicated of a pronoun for a thing. That pronoun is `das` or `es`, whatever its gender."""
    if clause.inner and clause.inner.subject is clause.subject:
        return identified_as(clause.inner)
    seems = clause.verb == "scheinen" and any(getattr(part, "text", "") == "zu sein" for part in clause.complements)
    if (clause.verb not in ("sein", "bleiben", "fehlen") and not seems) or not clause.subject:
        return None
    if not isinstance(subject := bare(clause.subject), NounPhrase):
        return None
    if subject.antecedent and subject.antecedent.is_a("person"):
        return None
    is_pronoun = subject.person == "3n" or (subject.person == "3pl" and subject.antecedent)
    if not is_pronoun and subject.head not in ("das", "dies", "hier"):
        return None
    nouns = (bare(part) for part in clause.complements if not (isinstance(part, Constituent) and part.case == "acc"))
    return next((noun for noun in nouns if isinstance(noun, NounPhrase) and noun.role == "predicate"), None)


def is_about_what_was_said(clause: Clause) -> bool:
    """Whether an omitted subject is `das`: it is dated, or it is judged and stands for no noun."""
    subject, core = clause.subject, clause.core or clause
    if not isinstance(subject, NounPhrase) or not subject.ellipsis or subject.person != "3n" or core.verb != "sein":
        return False
    if subject.antecedent:
        nouns = [noun for noun in map(bare, core.complements) if isinstance(noun, NounPhrase | Text) and noun.word]
        is_dated = any(noun.word and noun.word.is_a("time", "timing") for noun in nouns)
        return is_dated and not subject.antecedent.is_a("being", "place", "activity", "meal")
    has_clause = any(map(is_clausal, (*clause.front, *clause.tail, *clause.complements[clause is not core :])))
    return (
        not has_clause and core.word is not None and core.word.is_a("value", "possibility", "difficulty", "necessity")
    )


def is_impersonal(clause: Clause) -> bool:
    """Whether its `es` only holds the first position, as in a passive or in es tut sich nichts."""
    subject = clause.subject
    has_own = clause.verb in ("tun", "passieren", "ändern") and any(map(_is_nothing, clause.complements))
    if not (has_own or "passive" in clause.flags) or not isinstance(subject, NounPhrase) or subject.person != "3n":
        return False
    return not (subject.word or subject.ellipsis or subject.antecedent or clause.verb == "sein")


def _is_nothing(part: Phrase) -> bool:
    return isinstance(part, Text) and part.text.endswith("nichts")
