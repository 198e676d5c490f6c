"""Changes to the words of an English clause that its negation, its mood or its subject call for."""

from ...knowledge.language import table
from ...transfer.structure import Clause, NounPhrase, Text, bare
from ..generator import has_no_owner

_INDEFINITE = ("some", "any")


def grade_amount(clause: Clause) -> None:
    """In a comparison "a lot of" is "more", and "much" or "many" after a word of degree."""
    amount = clause.adjective
    if not amount or amount.text != "a lot of":
        return
    noun = next((part for part in map(bare, clause.complements) if isinstance(part, NounPhrase)), None)
    if amount.grade == "comparative":
        amount.text = "more"
    elif noun and any(isinstance(part, Text) and part.text in ("as", "too", "so") for part in amount.degree):
        amount.text = "many" if "plural" in noun.flags else "much"


def deny_each(clause: Clause) -> None:
    """A negation denies every member of an object: not meat or fish, not anything."""
    for noun in (part for each in clause.chain() for part in each.complements if isinstance(part, NounPhrase)):
        noun.conjuncts = [Text("or") if getattr(part, "text", "") == "and" else part for part in noun.conjuncts]
        if noun.head == "both" and "contrasted" not in noun.flags and not noun.is_modified():
            noun.head = "either"
        if noun.head.startswith(("something", "someone")) and noun.role == "object" and "question" not in clause.flags:
            noun.head = "any" + noun.head.removeprefix("some")


def say_some_once(noun: NounPhrase) -> None:
    """A "some" or "any" takes the place of the one that the noun has already: anything unusual, any identification."""
    first = noun.before[-1] if noun.before else None
    if noun.determiner in _INDEFINITE and isinstance(first, Text) and first.text in _INDEFINITE:
        noun.determiner, noun.before = first.text, noun.before[:-1]
    if noun.determiner in _INDEFINITE and noun.head.startswith(("something", "someone", "somewhere")):
        noun.head, noun.determiner, noun.article = noun.determiner + noun.head.removeprefix("some"), "", "bare"


def drop_will(clause: Clause) -> None:
    """Let the verb after it carry the tense, as it must under "if" and "when"."""
    if inner := clause.inner:
        clause.verb, clause.inner = inner.verb, inner.inner
        clause.complements = [*inner.complements, *clause.complements]
        clause.adjuncts += inner.adjuncts
    elif clause.complements and isinstance(first := clause.complements[0], Text):
        clause.verb, _, rest = first.text.partition(" ")
        clause.complements[:1] = [Text(rest)] if rest else []


def disown(clause: Clause) -> None:
    """What nobody is known to have, there is."""
    if clause.verb == "have" and has_no_owner(clause):
        clause.verb, clause.subject = "be", NounPhrase("there", article="bare", role="subject")
        for noun in clause.complements:
            if isinstance(noun, NounPhrase):
                noun.role = "existential"


def identify(clause: Clause) -> None:
    """An amount is predicated of "it", whatever that stands for. "It is this" is "this is it"."""
    subject = clause.subject
    pointed = bare(clause.complements[0]) if clause.verb == "be" and len(clause.complements) == 1 else None
    if isinstance(pointed, NounPhrase) and pointed.role == "predicate" and getattr(subject, "person", "") == "3n":
        is_demonstrative = pointed.head in ("this", "that") and not pointed.is_modified()
        if is_demonstrative and not getattr(clause.complements[0], "preposition", ""):
            clause.subject, clause.complements = NounPhrase(pointed.head, article="bare"), [NounPhrase(person="3n")]
    if clause.verb != "be" or not isinstance(subject, NounPhrase) or not subject.ellipsis or subject.person != "3pl":
        return
    for part in clause.complements:
        if isinstance(noun := bare(part), NounPhrase) and noun.role == "predicate" and noun.is_a("duration", "date"):
            clause.subject = NounPhrase(person="3n")


def lift_negation(clause: Clause) -> None:
    """Speech negates the verb, and not having to do anything is other than having to do nothing."""
    if "negative" not in clause.flags or (clause.verb in ("be", "have") and not clause.inner):
        return
    positives = table("english")["positives"]
    for part in (bare(part) for each in clause.chain() for part in (*each.complements, *each.adjuncts)):
        if isinstance(part, NounPhrase) and part.head in positives:
            part.head, part.flags = positives[part.head], part.flags - {"negative"}
        elif isinstance(part, Text) and part.text in positives and part.text != "never":
            part.text, part.flags = positives[part.text], part.flags - {"negative"}
