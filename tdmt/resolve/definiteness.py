"""Articles, number and possessives, which Japanese leaves unsaid."""

from collections.abc import Mapping

from ..transfer.slots import Findings
from ..transfer.structure import Adjective, Clause, Constituent, NounPhrase, Phrase, bare, parts_of

_NEW = ("existential", "predicate")


def determine(findings: Findings, role: str, usages: Mapping[str, Mapping[str, str]]) -> None:
    """Settle the article of each noun that has none yet. `role` is the speaker's, `usages` what nouns usually take."""
    nouns, topic = findings.nouns, findings.topic
    for noun in nouns:
        _inherit(noun, noun.clause)
    for noun in nouns:
        if noun.word and "reflexive" in noun.word.marks:
            owner = _subject_of(noun, topic)
            noun.person, noun.head = owner.person if owner else "1sg", ""
            noun.flags |= {"reflexive"} if noun.role != "subject" else set()
        if noun.role == "predicate" and noun.clause and not noun.count and _is_plural(noun.clause.subject):
            noun.flags |= {"plural"} if noun.is_a("person", "organism", "thing") and "mass" not in noun.flags else set()
        if not noun.word or noun.person or noun.determiner or noun.possessor or noun.conjuncts:
            continue
        if not noun.article or (noun.article == "definite" and "honorific" in noun.flags):
            noun.possessor = _possessor(noun, role, topic)
        if noun.article or noun.possessor:
            continue
        usage = _usage(noun, usages.get(noun.word.lemma, {}).get(noun.role, ""))
        if usage == "possessive":
            noun.possessor = _subject_of(noun, topic) or (NounPhrase(person="1sg") if noun.role == "subject" else None)
            usage = "definite"
        if usage.endswith("plural") and "mass" not in noun.flags and not noun.count:
            noun.flags.add("plural")
        noun.article = {"plural": "indefinite", "definite-plural": "definite"}.get(usage, usage)


def _inherit(phrase: Phrase, clause: Clause | None) -> None:
    """Give the nouns inside a phrase its clause, and the members of a coordination its role."""
    if isinstance(phrase, NounPhrase):
        phrase.clause = phrase.clause or clause
        for member in phrase.conjuncts:
            if isinstance(member, NounPhrase):
                _distribute(phrase, member)
        if phrase.conjuncts:
            phrase.determiner = ""
            phrase.possessor = None if phrase.possessor and phrase.possessor.person else phrase.possessor
    for part in parts_of(phrase):
        _inherit(part, clause)


def _distribute(whole: NounPhrase, member: NounPhrase) -> None:
    member.role = whole.role
    member.flags |= {flag for flag in whole.flags if flag.startswith("usually-")}
    member.article = member.article or whole.article
    member.determiner = member.determiner or whole.determiner
    if whole.possessor and whole.possessor.person:
        member.possessor = member.possessor or whole.possessor
    elif whole.possessor:
        member.article = "bare"
    elif whole.after and whole.role not in _NEW:
        member.article = member.article or "definite"


def _is_plural(phrase: Phrase | None) -> bool:
    return isinstance(phrase, NounPhrase) and ("plural" in phrase.flags or phrase.person.endswith("pl"))


def _subject_of(noun: NounPhrase, topic: NounPhrase | None) -> NounPhrase | None:
    """A pronoun for the subject of the noun's clause, or else for the topic, if that is someone else and a person."""
    for subject in (noun.clause and noun.clause.subject and bare(noun.clause.subject), topic):
        if not isinstance(subject, NounPhrase) or _contains(subject, noun) or subject.flags & {"wh", "gap"}:
            continue
        if subject.person and subject.person != "3n":
            return NounPhrase(person=subject.person)
        if subject.is_a("person"):
            female = subject.word is not None and "female" in subject.word.marks
            return NounPhrase(person="3pl" if "plural" in subject.flags else "3f" if female else "3m")
    return None


def _contains(phrase: Phrase, noun: NounPhrase) -> bool:
    return phrase is noun or any(_contains(part, noun) for part in parts_of(phrase))


def _possessor(noun: NounPhrase, role: str, topic: NounPhrase | None) -> NounPhrase | None:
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
    predicate = noun.clause and (noun.clause.core or noun.clause).predicate
    handed_over = (
        predicate and predicate.marks & {"request", "humble"} and noun.role == "object" and not noun.adjectives
    )
    if role == "clerk" and handed_over and ("personal" in marks or noun.is_a("ticket", "card", "baggage")):
        return NounPhrase(person="2sg")
    if "own" in marks:
        return _subject_of(noun, topic) or NounPhrase(person="1pl" if noun.is_a("group") else "1sg")
    if "personal" in marks and not _is_asked_for(noun) and not noun.compound and not noun.adjectives:
        subject = _subject_of(noun, topic)
        if subject and role == "customer" and subject.person == "2sg":
            subject = None
        return subject if subject and role != "clerk" else NounPhrase(person="1sg") if role == "customer" else None
    return None


def _is_asked_for(noun: NounPhrase) -> bool:
    """Nobody asks to be told their own number."""
    predicate = noun.clause and (noun.clause.core or noun.clause).predicate
    if not predicate or not predicate.marks & {"question", "request", "wish"}:
        return False
    return "usually-definite" in noun.flags or bool(
        {"say", "ask", "know", "copula"} & {*predicate.classes, predicate.pos}
    )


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
    if "usually-possessive" in noun.flags and noun.is_a("thing") and not (noun.count or noun.after):
        return "possessive"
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
