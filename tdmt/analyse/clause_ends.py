"""What the words before a comma say of whether a sentence may end there."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest

from ..knowledge.language import table
from .morpheme import Morpheme

PREDICATES = ("verb", "adjective", "adjectival", "auxiliary")
NOMINALS = ("noun", "name", "pronoun", "number", "suffix")

_PROPPED = ("particle", "conjunction", "interjection", "determiner", "adverb")

Clause = Sequence[Morpheme]


class Ending(Enum):
    OPEN = auto()
    CLOSED = auto()
    """Nothing but a sentence ends so."""
    PLAIN = auto()
    """A relative clause ends so too."""
    NOMINALISED = auto()
    POLITE_QUESTION = auto()
    PLAIN_QUESTION = auto()
    """An embedded question, or the first of two alternatives, ends so too."""
    CONNECTIVE = auto()
    """A step in a chain, or a request."""


def text_of(clause: Clause) -> str:
    return "".join([each.surface for each in clause])


def ends_with(clause: Clause, kind: str) -> bool:
    return text_of(clause[-6:]).endswith(tuple(table("splices")[kind]))


def is_polite(clause: Clause) -> bool:
    return any("polite" in each.marks or each.surface in table("splices")["polite"] for each in clause)


def last_stretch(clause: Clause) -> Clause:
    """What follows the clause's last inner comma."""
    return clause[max([at + 1 for at, each in enumerate(clause[:-1]) if each.pause], default=0) :]


def has_question_word(clause: Clause) -> bool:
    """One that no particle makes indefinite. The particle that ends the clause does not."""
    rules = table("splices")
    for at, each in enumerate(clause):
        if each.surface in rules["question_words"] and not _is_in_idiom(clause, at):
            after = clause[at + 1 : min(at + 4, len(clause) - 1)]
            if not any(other.surface in rules["not_asking"] for other in after):
                return True
    return False


def _is_in_idiom(clause: Clause, at: int) -> bool:
    idioms = tuple(table("splices")["question_word_idioms"])
    return any(text_of(clause[start : start + 4]).startswith(idioms) for start in (at, max(at - 2, 0)))


def has_particle(clause: Clause, particles: Sequence[str]) -> bool:
    """Whether one of them follows a noun."""
    pairs = zip_longest(clause, clause[1:])
    return any(noun.pos in NOMINALS and after and after.surface in particles for noun, after in pairs)


def ending_of(clause: Clause) -> Ending:
    rules, end = table("splices"), len(clause)
    particles = (*rules["final"], rules["question"], rules["nominaliser"])
    while end > 1 and clause[end - 1].pos == "particle" and clause[end - 1].surface in particles:
        end -= 1
    last, finals = clause[end - 1], [each.surface for each in clause[end:]]
    if last.pos == "auxiliary" and "polite" in last.marks and end > 1 and finals and _is_filler(clause[:end], finals):
        return Ending.OPEN
    if any(each.form for each in clause) and (ends_with(clause, "closing") or ends_with(clause, "asking")):
        return Ending.CLOSED
    if last.pos not in PREDICATES:
        return _after_other(clause, last, "".join(finals))
    if not finals:
        return _bare(clause)
    if last.form in ("stem", "conditional") and last.pos == "auxiliary":
        return Ending.OPEN
    if finals[-1] == rules["question"]:
        return Ending.POLITE_QUESTION if is_polite(clause[-5:]) else Ending.PLAIN_QUESTION
    if finals[-1] == rules["nominaliser"]:
        return Ending.NOMINALISED if last.form == "plain" else Ending.OPEN
    return Ending.CLOSED


def _is_filler(clause: Clause, finals: list[str]) -> bool:
    """Whether the copula only props up a final particle, as in それがですね."""
    rules, before = table("splices"), clause[-2]
    is_propped = before.form == "stem" or (before.pos in _PROPPED and before.lemma not in rules["predicated"])
    is_propped = is_propped or text_of(last_stretch(clause[:-1])) in rules["scene_setting"]
    return is_propped and finals[-1] != rules["question"]


def _after_other(clause: Clause, last: Morpheme, finals: str) -> Ending:
    rules = table("splices")
    if not finals:
        return Ending.CONNECTIVE if last.lemma == rules["connective"] and len(clause) > 1 else Ending.OPEN
    if last.pos not in NOMINALS and last.pos != "adverb":
        return Ending.OPEN
    is_described = any(each.form or each.surface == rules["topic_marker"] for each in last_stretch(clause))
    if finals in rules["after_noun"] or (is_described and finals in rules["after_phrase"]):
        return Ending.CLOSED
    return (
        Ending.PLAIN_QUESTION if finals == rules["question"] and last.pos not in ("pronoun", "adverb") else Ending.OPEN
    )


def _bare(clause: Clause) -> Ending:
    """The ending of a predicate with no particle after it."""
    last = clause[-1]
    if ends_with(clause, "conceding"):
        return Ending.OPEN
    if last.form == "imperative":
        return Ending.CLOSED
    if last.form != "plain" or "attributive" in last.marks:
        return Ending.OPEN
    is_attributive = last.pos != "auxiliary" or last.surface not in table("splices")["never_attributive"]
    return Ending.PLAIN if is_attributive and last.surface and not is_polite(clause[-3:]) else Ending.CLOSED


def asks(clause: Clause) -> bool:
    """Whether a clause that ends its sentence is a question. The question particle needs no question mark."""
    rules, stretch = table("splices"), last_stretch(clause)
    if ends_with(clause, "asking"):
        return True
    if ends_with(clause, "supposing"):
        return not any(each.surface in rules["guessing"] for each in clause)
    is_marked = "final" in clause[-1].marks and clause[-1].lemma != rules["nominaliser"]
    is_embedded = any(each.pos == "particle" and each.surface in rules["embedders"] for each in stretch)
    is_order = clause[-1].form == "imperative" or not clause[-1].surface
    return not (is_marked or is_embedded or is_order) and has_question_word(stretch)
