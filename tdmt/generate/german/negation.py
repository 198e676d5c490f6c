"""German negation that a noun takes on itself: kein, nichts, niemand."""

from ...knowledge.language import table
from ...lexicon.dictionary import german_noun
from ...transfer.structure import Clause, Constituent, NounPhrase, Phrase, Text, bare
from . import inflection
from .verb import COPULAS


def negate_noun(clause: Clause) -> bool:
    """Negate an indefinite object with kein, unless it is the manner of the act that is denied."""
    negative_words = table("german")["negative_words"]
    for part in clause.complements:
        if isinstance(part, Text):
            first, space, rest = part.text.partition(" ")
            if first in negative_words and not (first == "etwas" and rest and clause.verb in COPULAS):
                part.text = negative_words[first] + space + rest
                return True
            if part.text.istitle() and part.text.isalpha():
                known = None if part.text in table("german")["plural_objects"] else german_noun(part.text)
                part.text = f"{inflection.determiner('kein', known.gender if known else 'p', 'acc')} {part.text}"
                return True
        noun = bare(part)
        oblique = isinstance(part, Constituent) and (part.preposition or part.case == "dat")
        if not isinstance(noun, NounPhrase) or oblique:
            continue
        if "one" in noun.flags:
            noun.flags.add("none")
            return True
        members = [member for member in noun.conjuncts if isinstance(member, NounPhrase)]
        if members and not noun.is_modified() and all(map(_is_any, members)):
            for member in members:
                member.determiner = "kein"
            return True
        if _deny_indefinite(noun):
            return True
        common = (
            noun.article == "bare"
            and noun.head.rpartition(" ")[2][:1].isupper()
            and not noun.flags & {"name", "adverbial"}
        )
        determined = noun.determiner or noun.possessor or noun.count or noun.before or noun.person or noun.conjuncts
        if (noun.article == "indefinite" or common) and not determined and not any(map(_is_manner, clause.adjuncts)):
            noun.determiner = "kein"
            return True
    return False


def _deny_indefinite(noun: NounPhrase) -> bool:
    """Make nichts of etwas and niemand of jemand, also before an adjective."""
    first, space, rest = noun.head.partition(" ")
    if first in ("etwas", "jemand") and not noun.before:
        noun.head = table("german")["negative_words"][first] + space + rest
        return True
    if noun.head == "~" and [getattr(part, "text", "") for part in noun.before] == ["etwas"]:
        noun.before = [Text("nichts")]
        return True
    return False


def _is_any(noun: NounPhrase) -> bool:
    return noun.article == "indefinite" and not (noun.determiner or noun.possessor or noun.count or noun.before)


def _is_manner(part: Phrase) -> bool:
    if isinstance(part, Constituent):
        return part.form == "adv"
    if isinstance(part, Text) and (part.text.startswith("so ") or part.text == "genau"):
        return True
    return isinstance(part, Text) and part.word is not None and part.word.is_a("manner", "degree")
