"""Articles, number and possessives, which Japanese leaves unsaid."""

from collections.abc import Iterable, Mapping

from ..transfer.structure import Adjective, Constituent, NounPhrase, bare

_NEW = ("existential", "predicate")


def determine(nouns: Iterable[NounPhrase], role: str, usages: Mapping[str, Mapping[str, str]]) -> None:
    """Settle the article of each noun that has none yet. `role` is the speaker's, `usages` what nouns usually take."""
    for noun in nouns:
        for member in noun.conjuncts:
            if isinstance(member, NounPhrase):
                member.role, member.clause = noun.role, noun.clause
    for noun in nouns:
        if not noun.word or noun.person or noun.determiner or noun.possessor or noun.conjuncts:
            continue
        if not noun.article or (noun.article == "definite" and "honorific" in noun.flags):
            noun.possessor = _possessor(noun, role)
        if noun.article or noun.possessor:
            continue
        usage = _usage(noun, usages.get(noun.word.lemma, {}).get(noun.role, ""))
        if usage == "possessive":
            noun.possessor = _subject_of(noun)
            usage = "definite"
        if usage.endswith("plural") and "mass" not in noun.flags and not noun.count:
            noun.flags.add("plural")
        noun.article = {"plural": "indefinite", "definite-plural": "definite"}.get(usage, usage)


def _subject_of(noun: NounPhrase) -> NounPhrase | None:
    """A pronoun for the subject of the noun's clause, if that is someone else and a person."""
    subject = bare(noun.clause.subject) if noun.clause and noun.clause.subject else None
    if not isinstance(subject, NounPhrase) or subject is noun:
        return None
    if subject.person and subject.person != "3n":
        return NounPhrase(person=subject.person)
    if not subject.is_a("person") or "wh" in subject.flags:
        return None
    female = subject.word is not None and "female" in subject.word.marks
    return NounPhrase(person="3pl" if "plural" in subject.flags else "3f" if female else "3m")


def _possessor(noun: NounPhrase, role: str) -> NounPhrase | None:
    assert noun.word
    marks = noun.word.marks
    if any(isinstance(part, Constituent) and (part.preposition or part.case or part.form) for part in noun.after):
        return None
    if noun.count or "usually-indefinite" in noun.flags or "usually-bare" in noun.flags:
        return None
    if noun.role in _NEW or (
        noun.role == "object" and noun.clause and noun.clause.word and noun.clause.word.is_a("exist", "possess")
    ):
        return None
    if "yours" in marks or ("personal" in marks and "honorific" in noun.flags and role != "customer"):
        return NounPhrase(person="2sg")
    if "own" in marks:
        return _subject_of(noun) or NounPhrase(person="1pl" if noun.is_a("group") else "1sg")
    if "personal" in marks and not noun.compound:
        subject = _subject_of(noun)
        return subject if subject and not role else NounPhrase(person="1sg") if role == "customer" else None
    return None


def _usage(noun: NounPhrase, usual: str) -> str:
    for usage in ("definite", "indefinite", "bare"):
        if f"usually-{usage}" in noun.flags:
            return usage
    ranked = any(
        part.grade == "superlative"
        if isinstance(part, Adjective)
        else isinstance(part, Constituent) and part.form == "ordinal"
        for part in noun.adjectives
    )
    if ranked or "name" in noun.flags:
        return "definite"
    if noun.count or "adverbial" in noun.flags:
        return "bare"
    if any(isinstance(part, Constituent) and (part.case == "gen" or part.preposition == "of") for part in noun.after):
        return "indefinite" if noun.role == "existential" else "definite"
    if noun.role in _NEW:
        return "indefinite"
    described = bool(noun.adjectives or noun.after)
    if noun.role == "subject" and described:
        return "definite"
    if described:
        past = any(isinstance(part, Constituent) and "past" in getattr(part.phrase, "flags", ()) for part in noun.after)
        return "definite" if past else "indefinite"
    if noun.mention and noun.mention.antecedent and "mass" not in noun.flags:
        return "definite"
    if usual and not noun.compound:
        return usual
    if noun.role == "subject" or (noun.role == "oblique" and "mass" not in noun.flags):
        return "definite"
    if noun.role == "object" and noun.is_a("body-part"):
        return "possessive"
    return "definite" if noun.role == "object" and noun.is_a("identifier", "label", "price", "time") else "indefinite"
