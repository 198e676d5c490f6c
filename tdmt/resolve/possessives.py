"""Whose a thing is, where Japanese leaves that unsaid."""

from collections.abc import Sequence

from ..transfer.structure import Constituent, NounPhrase, Phrase, bare, holds_clause, parts_of
from .protocol import Predicate, Utterance

NEW = ("existential", "predicate")
"""The roles of a noun that is new to the hearer."""
_NO_LOSS = frozenset({"trade", "make", "receive", "alter", "break", "use"})
"""What is done with てしまった to things that need not be one's own."""
_TO_THE_HEARER = frozenset({"question", "request", "advice", "tagged", "offer", "conjecture"})
_SPOUSES = {"wife": "3m", "husband": "3f"}
_SEXES = {"male": "3m", "female": "3f"}
_TAKING_IN = frozenset({"receive", "perceive", "think", "seek", "decide", "ask", "oppose", "stay"})


def subject_of(noun: NounPhrase, topic: NounPhrase | None) -> NounPhrase | None:
    """A pronoun for the subject of the noun's clause, or else for the topic, if that is someone else and a person."""
    for subject in (noun.clause and noun.clause.subject and bare(noun.clause.subject), topic):
        if not isinstance(subject, NounPhrase) or _contains(subject, noun) or subject.flags & {"wh", "gap"}:
            continue
        if subject.person and subject.person != "3n":
            return NounPhrase(person=subject.person)
        if subject.is_a("person"):
            if subject.word and not subject.word.marks & {"male", "female"} and not subject.flags & {"name", "plural"}:
                return NounPhrase(person="3n", antecedent=subject)
            female = subject.word is not None and "female" in subject.word.marks
            return NounPhrase(person="3pl" if "plural" in subject.flags else "3f" if female else "3m")
    return None


def _contains(phrase: Phrase, noun: NounPhrase) -> bool:
    return phrase is noun or any(_contains(part, noun) for part in parts_of(phrase))


def genitive_of(noun: NounPhrase) -> Constituent | None:
    """The noun's own genitive. One that comes after another phrase belongs to that: a room with a view of the sea."""
    first = next((part for part in noun.after if not holds_clause(part)), None)
    return first if isinstance(first, Constituent) and (first.case == "gen" or first.preposition == "of") else None


def predicate_of(noun: NounPhrase) -> Predicate | None:
    return (noun.clause.core or noun.clause).predicate if noun.clause else None


def person_by_sex(marks: frozenset[str]) -> str:
    """3m or 3f, or empty if a word's marks do not tell."""
    return next((person for mark, person in _SEXES.items() if mark in marks), "")


def give_to_other(noun: NounPhrase, history: Sequence[Utterance]) -> bool:
    """A relative such as 奥様 is not the hearer's in a statement that is passed on, or follows talk of another."""
    predicate = predicate_of(noun)
    if not (noun.word and "yours" in noun.word.marks and noun.is_a("kin") and predicate) or noun.after:
        return False
    if noun.article or noun.role == "existential" or predicate.marks & _TO_THE_HEARER or len(history) < 2:
        return False
    people = [(each, mention) for each in history for mention in each.mentions if "person" in mention.classes]
    if any("own" in mention.marks and each.speaker != history[-1].speaker for each, mention in people):
        return False
    recent = [mention for each, mention in people if each.index > history[-1].index - 3]
    others = [mention for mention in recent if mention.particle and not mention.marks & {"own", "yours"}]
    if not others and "hearsay" not in predicate.marks:
        return False
    owner = person_by_sex(others[-1].marks) if others else ""
    for spouse in (person for flag, person in _SPOUSES.items() if flag in noun.flags):
        owner = spouse
    noun.possessor, noun.article = (NounPhrase(person=owner), "") if owner else (None, "definite")
    return True


def possessor(noun: NounPhrase, role: str, topic: NounPhrase | None, is_attribute: bool) -> NounPhrase | None:
    """The pronoun that a noun takes. `role` is the speaker's, and an attribute is one of another noun."""
    assert noun.word
    marks = noun.word.marks
    is_yours = "yours" in marks or ("personal" in marks and "honorific" in noun.flags and role != "customer")
    attributes = [part for part in noun.after if isinstance(part, Constituent)]
    if "own" in marks and noun.is_a("kin") and not (genitive_of(noun) or noun.count) and _is_introduced(noun):
        return NounPhrase(person="1sg")
    if genitive_of(noun) or any(part.form for part in attributes):
        return None
    if (attributes and not (is_yours and role == "clerk")) or noun.count:
        return None
    if noun.flags & {"usually-indefinite", "usually-bare"} or noun.role in NEW:
        return None
    if _is_had(noun):
        return None
    if is_yours:
        other = subject_of(noun, topic) if role != "clerk" and noun.is_a("kin") and noun.role != "subject" else None
        return NounPhrase(person="2sg") if not other or other.person[0] != "3" else None if noun.adjectives else other
    predicate = predicate_of(noun)
    acts = predicate.marks if predicate and noun.role == "object" and not noun.adjectives else frozenset()
    if (
        role == "clerk"
        and acts & {"request", "humble"}
        and not (predicate and "give" in predicate.classes and _is_supplied(noun))
        and ("personal" in marks or noun.is_a("ticket", "card", "baggage"))
    ):
        return NounPhrase(person="2sg")
    classes = frozenset(predicate.classes if predicate else ())
    is_taken_off = ("request" in acts and "wear" in classes) or ("humble" in acts and "receive" in classes)
    if is_taken_off and noun.is_a("clothing", "accessory"):
        return NounPhrase(person="2sg")
    is_lost = "resultative" in acts and bool(classes & {"know", "possess"})
    is_mishap = "past" in acts and (is_lost or "completive" in acts) and not _NO_LOSS & classes
    if is_mishap and noun.is_a("accessory", "baggage", "clothing", "device", "ticket", "card"):
        return subject_of(noun, topic)
    if "own" in marks:
        owner = subject_of(noun, topic if topic and topic.role == "subject" else None)
        if owner and owner.person == "1pl" and not noun.flags.isdisjoint(_SPOUSES):
            owner = None
        if owner and owner.person == "2sg" and role == "customer" and noun.is_a("kin"):
            owner = None
        return owner or NounPhrase(person="1pl" if noun.is_a("group") else "1sg")
    if noun.compound or noun.adjectives:
        return None
    if (
        noun.is_a("companion")
        and noun.role == "subject"
        and role != "clerk"
        and not noun.flags & {"honorific", "plural"}
    ):
        is_told = predicate is not None and "question" not in predicate.marks
        return (
            NounPhrase(person="1sg")
            if is_told and noun.mention and noun.mention.particle in ("が", "から", "に")
            else None
        )
    if role == "customer" and noun.is_a("kin") and not is_attribute and _is_about_own(noun, predicate):
        subject = subject_of(noun, topic)
        return subject if subject and subject.person == "1pl" else NounPhrase(person="1sg")
    if "personal" in marks and not (_is_asked_for(noun, predicate) or _is_anothers(noun, predicate)):
        subject = subject_of(noun, topic)
        if subject and role == "customer" and subject.person == "2sg":
            subject = None
        if not subject and not role and noun.role == "subject" and noun.is_a("body-part") and predicate:
            return NounPhrase(person="2sg" if "question" in predicate.marks else "1sg")
        return subject if subject and role != "clerk" else NounPhrase(person="1sg") if role == "customer" else None
    return None


def _is_supplied(noun: NounPhrase) -> bool:
    """Whether what a clerk gives is the house's own, and not the guest's given back."""
    return noun.is_a("clothing", "accessory", "device") or (noun.is_a("baggage") and bool(noun.compound))


def _is_introduced(relative: NounPhrase) -> bool:
    """Whether a relative is said to be who someone else is, or is told apart by an attribute: my daughter in Osaka."""
    if relative.role != "predicate":
        return bool(relative.after) and relative.role not in NEW and not _is_had(relative)
    subject = relative.clause.subject if relative.clause else None
    is_other = isinstance(subject, NounPhrase) and subject.person[:1] == "3" and not subject.head
    is_described = any(getattr(part, "is_predicated", True) for part in relative.adjectives)
    return is_other and not (is_described or relative.after)


def _is_had(noun: NounPhrase) -> bool:
    verb = noun.clause.word if noun.clause else None
    return noun.role == "object" and verb is not None and verb.is_a("exist", "possess")


def _is_about_own(relative: NounPhrase, predicate: Predicate | None) -> bool:
    """A customer's 子供 is their own, unless it is any child that a price or a place is for."""
    if relative.flags & {"generic", "any"} or predicate is None or "question" in predicate.marks:
        return False
    return relative.clause is not None and relative.clause.described is None and "ability" not in predicate.marks


def _is_anothers(noun: NounPhrase, predicate: Predicate | None) -> bool:
    """Nobody awaits, hears or weighs their own reply."""
    if not predicate or noun.role not in ("object", "oblique") or _TAKING_IN.isdisjoint(predicate.classes):
        return False
    return noun.is_a("speech", "wish", "thought")


def _is_asked_for(noun: NounPhrase, predicate: Predicate | None) -> bool:
    """Nobody asks to be told their own number."""
    if noun.clause and noun.clause.described and noun.role == "subject" and noun.word and "detail" in noun.word.marks:
        return True
    if not predicate or not predicate.marks & {"question", "request", "wish"}:
        return False
    return "usually-definite" in noun.flags or bool(
        {"say", "ask", "know", "copula"} & {*predicate.classes, predicate.pos}
    )
