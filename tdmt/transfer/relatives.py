"""How a relative clause bears on its noun."""

from ..lexicon.word import Word
from .structure import Clause, NounPhrase, bare


def read_as_state(clause: Clause, noun: Word) -> None:
    """Before a thing, た says what it is like, as in 魚を使った料理, unless a time is named."""
    verb = clause.word
    if "past" not in clause.flags or clause.subject is not clause.gap or noun.is_a("being") or not verb:
        return
    adverbials = [bare(part) for part in (*clause.front, *clause.adjuncts)]
    if any(not isinstance(part, NounPhrase) or part.is_a("time") for part in adverbials) or verb.pos != "verb":
        return
    if (
        (verb.is_a("use", "relate") or "stative" in verb.marks)
        and not clause.flags & {"passive", "progressive"}
        and not verb.is_a("exist")
    ):
        clause.flags.remove("past")


def relation(noun: Word, clause: Clause) -> str:
    """How a relative clause without a gap bears on its noun: as what happens at or with it, or as its content."""
    directed = ("go", "arrive") if noun.is_a("place") else ("go", "arrive", "put")
    if noun.is_a("place", "container", "baggage") and clause.word and clause.word.is_a(*directed):
        return "whither"
    if noun.is_a("place", "time"):
        return "where" if noun.is_a("place") else "when"
    is_offer = (
        noun.is_a("plan") and clause.predicate is not None and bool(clause.predicate.marks & {"ability", "negative"})
    )
    concrete = noun.is_a("being", "vehicle", "food", "artifact", "ticket", "card", "kind", "method", "money")
    concrete = concrete or (noun.is_a("activity") and not noun.is_a("happening", "act"))
    return "whereby" if (concrete and "formal" not in noun.marks) or is_offer else "gapless"
