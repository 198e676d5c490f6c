"""Changes to the words of a German clause that its other words call for."""

from ...knowledge.language import table
from ...transfer.structure import Clause, Constituent, NounPhrase, Phrase, Text, has_flag, holds_clause, parts_of
from .places import adverb_place
from .verb import COPULAS


def reword(clause: Clause) -> None:
    language = table("german")
    if clause.verb in language["object_verbs"]:
        _supply_object(clause, language["object_verbs"][clause.verb])
    _agree_with_object(clause)
    _avoid_cognate(clause)
    for parts in (clause.front, clause.mid, clause.adjuncts):
        for at, part in enumerate(parts):
            if not isinstance(part, Text):
                continue
            if part.text == "noch" and part.word and language["so_far"] in part.word.spellings and _is_limited(clause):
                parts[at] = Text("bisher", part.flags, part.word)
            elif part.text in ("nirgendwo", "irgendwo") and clause.word and clause.word.is_a("go"):
                parts[at] = Text(part.text + "hin", part.flags, part.word)
            elif part.text == "mehr" and _asks_if_still(clause, part):
                parts[at] = Text("noch", part.flags, part.word)
            elif "question" in clause.flags and part.text in language["in_questions"]:
                parts[at] = Text(language["in_questions"][part.text], part.flags, part.word)


def _agree_with_object(clause: Clause) -> None:
    """What a thing is used or treated as has its case: als kleinen Dank."""
    if "passive" in clause.flags or clause.verb in COPULAS:
        return
    for part in (*clause.complements, *clause.adjuncts, *clause.front):
        if isinstance(part, Constituent) and part.preposition == "als" and not part.case and not part.form:
            is_thing = isinstance(part.phrase, NounPhrase) and not part.phrase.is_a("being")
            if is_thing and any(isinstance(each, NounPhrase) for each in clause.complements):
                part.case = "acc"


def _avoid_cognate(clause: Clause) -> None:
    """Say etwas essen for Essen essen."""
    for noun in clause.complements:
        if isinstance(noun, NounPhrase) and noun.head.lower() == clause.verb and noun.article != "definite":
            is_plain = not (noun.is_modified() or noun.determiner) and noun.is_a("food")
            noun.head, noun.article = ("etwas", "bare") if is_plain else (noun.head, noun.article)


def _asks_if_still(clause: Clause, adverb: Text) -> bool:
    """Whether it is the mehr of nicht mehr, in a question that has lost its negation."""
    if "question" not in clause.flags or not adverb.word or adverb.word.lemma not in table("arguments")["already"]:
        return False
    words = [getattr(part, "text", "") or getattr(part, "determiner", "") for part in clause.complements]
    is_denied = any("negative" in each.flags for each in clause.chain())
    return not is_denied and not any(word.startswith(("nicht", "kein")) for word in words)


def _supply_object(clause: Clause, pronoun: str) -> None:
    """One does not just sagen or wissen: without an object or a clause, the verb has a pronoun, also in place of so."""
    if "passive" in clause.flags or not clause.word or (clause.predicate and "inanimate" in clause.predicate.marks):
        return
    parts = (*clause.complements, *clause.adjuncts, *clause.front, *clause.mid)
    if any(map(holds_clause, (*clause.complements, *clause.tail))) or any(map(_may_be_object, parts)):
        return
    if (
        "introduces" in clause.flags
        or clause.described
        or any(isinstance(p, Text | NounPhrase) for p in clause.complements)
    ):
        return
    if pronoun == "sich":
        clause.complements += [Text(pronoun)] * bool(clause.word.is_a("meet"))
        return
    manner = next((part for part in clause.adjuncts if isinstance(part, Text) and part.text == "so"), None)
    if pronoun == "so" and not manner:
        return
    if manner:
        clause.adjuncts.remove(manner)
    is_neuter = pronoun == "es" and not manner
    clause.complements.append(NounPhrase(person="3n") if is_neuter else NounPhrase("das", article="bare"))


def _may_be_object(part: Phrase) -> bool:
    if isinstance(part, Constituent) and isinstance(part.phrase, NounPhrase):
        is_circumstance = part.preposition not in ("", "von", "über", "an", "um", "auf") or part.phrase.is_a(
            "weekday", "clock-time"
        )
        return not is_circumstance and part.case != "dat" or has_flag(part, "wh")
    if isinstance(part, NounPhrase):
        return not part.is_a("time")
    if isinstance(part, Text):
        if adverb_place(part.text, False) or part.text == "so":
            return False
        return part.word is None or part.word.is_a("quantifier", "degree", "amount") or "wh" in part.flags
    return not (isinstance(part, Constituent) and part.form in ("adv", "sub"))


def _is_limited(clause: Clause) -> bool:
    """Whether nur is in it, beside which noch would mean that no more is left."""
    return any(_says_only(part) for each in clause.chain() for part in (*each.mid, *each.adjuncts, *each.complements))


def _says_only(part: Phrase) -> bool:
    return part.text == "nur" if isinstance(part, Text) else any(map(_says_only, parts_of(part)))
