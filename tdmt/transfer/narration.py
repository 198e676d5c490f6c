"""Whether a te-form, which has no tense, tells of something that has happened."""

from ..knowledge.language import table
from .structure import Clause, Constituent, NounPhrase, Text, bare, holds_clause


def is_past_event(clause: Clause, is_narrated: bool) -> bool:
    """Whether it is a narrated act or has a word such as 昨日, which gives a te-form its tense."""
    if clause.inner or clause.flags & {"progressive", "future"}:
        return False
    verb = clause.word
    is_promised = clause.predicate is not None and "humble" in clause.predicate.marks
    is_narrated = is_narrated and not (is_promised or clause.flags & {"perfect", "present"} or _states_amount(clause))
    if (
        is_narrated
        and verb
        and verb.is_a("action")
        and not verb.is_a("exist", "relate")
        and "stative" not in verb.marks
    ):
        words = [part.word for part in map(bare, clause.adjuncts) if isinstance(part, Text | NounPhrase) and part.word]
        return not any(word.marks & {"future", "habitual"} for word in words) and not any(
            map(holds_clause, clause.front)
        )
    return clause.has_adverbial(table("japanese")["gone_by"])


def _states_amount(clause: Clause) -> bool:
    """Whether it says what a price or a quantity comes to, which is no change."""
    if not clause.word or not clause.word.is_a("become"):
        return False
    words = [getattr(part.phrase, "word", None) for part in clause.complements if isinstance(part, Constituent)]
    return any(word is None or word.is_a("money", "quantity") for word in words)  # A written figure has no word.
