"""The places of the German middle field, and which of them a subject or an adverbial takes."""

from ...knowledge.language import table
from ...transfer.structure import Adjective, Clause, Constituent, NounPhrase, Phrase, Sequence, Text, bare, holds_clause
from ..generator import preposition_of

(
    PRONOUN_SUBJECT, PRONOUN, DATIVE_PRONOUN, DEMONSTRATIVE, SUBJECT, CONNECTIVE, TIME, COMMENT, NEW_SUBJECT,
    DATIVE, DEFINITE, SETTING, LATE, NEGATION, NO_LONGER, MANNER, INDEFINITE, ATTRIBUTE, GOAL, PREDICATE,
) = range(0, 2000, 100)  # fmt: skip
"""The places of the middle field, with room between them for the order of the adverbs."""
REFLEXIVE = PRONOUN_SUBJECT + 2
INDEFINITE_PRONOUNS = ("etwas", "nichts", "jemand", "niemand")
_CONDITIONS = ("wenn ", "falls ", "sofern ", "soweit ", "sobald ")
_LOCATIVE = ("in", "an", "auf", "bei")
_CIRCUMSTANTIAL = ("wegen", "aufgrund", "trotz", "laut")
_DESCRIBING = (*_LOCATIVE, "mit", "ohne", "für", "ab", "von", "bis", "wie", "nach", "pro", "inklusive")


def is_light(noun: NounPhrase) -> bool:
    return bool(noun.person and "one" not in noun.flags) or (
        noun.head in ("das", "dies", "einander") and not noun.count
    )


def is_definite(noun: NounPhrase) -> bool:
    if noun.conjuncts and isinstance(first := noun.conjuncts[0], NounPhrase):
        return is_definite(first)
    if noun.determiner:
        return noun.determiner in ("dieser", "jener", "solcher", "derselbe")
    return (
        noun.head in ("beide", "alle", "so etwas")
        or noun.article == "definite"
        or noun.possessor is not None
        or "name" in noun.flags
    )


def subject_place(clause: Clause) -> int:
    subject = clause.subject
    if not isinstance(subject, NounPhrase):
        return SUBJECT
    if is_light(subject):
        return PRONOUN_SUBJECT if subject.person else PRONOUN_SUBJECT + 1
    if subject.determiner == "kein" and not any(isinstance(part, NounPhrase) for part in clause.complements):
        return NEW_SUBJECT
    is_new = subject.head in INDEFINITE_PRONOUNS or (subject.article == "indefinite" and not subject.determiner)
    if not is_new and subject.is_a("person") and not subject.has_attribute():
        return REFLEXIVE + 1  # Before a pronoun object, which would be taken for the subject.
    if subject.is_a("person") and subject.word and any(isinstance(part, NounPhrase) for part in clause.complements):
        return SUBJECT
    return NEW_SUBJECT if is_new and not clause.adjective and clause.verb != "wären" else SUBJECT


def adverb_place(text: str, negated: bool) -> int:
    """The place of an adverb that the language's table lists, or 0."""
    language = table("german")
    if text in ("mehr", "nicht mehr"):
        return NO_LONGER if text != "mehr" else 0
    if negated and text in language["negation_adverbs"]:
        return int(LATE + language["negation_adverbs"].index(text))
    if negated and text in language["denied_adverbs"]:
        return MANNER
    if text in language["late_adverbs"]:
        return LATE
    if text in language["connectives"]:
        return int(CONNECTIVE + language["connectives"].index(text))
    return int(COMMENT + language["comments"].index(text)) if text in language["comments"] else 0


def describable_object(clause: Clause) -> bool:
    """Whether the clause asks for something indefinite that its prepositional phrases can be read as describing."""
    if clause.verb not in table("german")["object_first_verbs"]:
        return False
    for part in clause.complements:
        noun = part.phrase if isinstance(part, Constituent) and not part.preposition and part.case == "acc" else part
        if isinstance(noun, Text) and noun.text.endswith("etwas"):
            return True
        if isinstance(noun, NounPhrase) and not is_light(noun):
            return not is_definite(noun) and not any(map(holds_clause, noun.after))
    return False


def adjunct_place(part: Phrase, clause: Clause, described: bool, negated: bool) -> int:
    head = bare(part)
    if isinstance(head, Text) and head.text == "mehr":
        nouns = [noun for noun in map(bare, clause.complements) if isinstance(noun, NounPhrase)]
        has_kein = any(getattr(each, "determiner", "") == "kein" for noun in nouns for each in (noun, *noun.conjuncts))
        return NO_LONGER if negated and not has_kein else ATTRIBUTE
    if isinstance(head, Text) and head.text in table("german")["prompt_adverbs"] and not negated:
        return COMMENT + 98
    preposition = preposition_of(part, table("german")["prepositions"])
    word = head.word if isinstance(head, Text | NounPhrase) else None
    is_time = (isinstance(head, Sequence) and "time" in head.flags) or (
        word and word.is_a("time", "timing", "frequency")
    )
    if isinstance(head, Sequence) and preposition in ("von", "ab", "bis"):
        is_time = is_time or any(isinstance(n := bare(p), NounPhrase) and n.is_a("time") for p in head.parts)
    if preposition in _CIRCUMSTANTIAL:
        return TIME + 2
    if described and preposition in _DESCRIBING and not isinstance(head, Text):
        if is_time and preposition not in _LOCATIVE:
            return ATTRIBUTE + 1
        if not is_time and (preposition != "bei" or (word and word.is_a("place"))):
            return ATTRIBUTE
    if preposition == "um" and word and word.is_a("duration"):
        return MANNER
    if is_time:
        is_count = word is not None and word.is_a("frequency") and "habitual" not in word.marks
        return TIME + 1 if is_count or (word and word.is_a("duration", "clock-time")) else TIME
    if isinstance(part, Constituent) and isinstance(head, NounPhrase):
        if not preposition:
            return DATIVE_PRONOUN if is_light(head) else DATIVE if part.case == "dat" else DEFINITE
        if preposition in ("zu", "nach") or (part.case == "acc" and preposition in _LOCATIVE):
            return GOAL
        dwells = clause.word is not None and clause.word.is_a("existence", "live", "arrive", "put")
        if (negated or "place" in head.flags) and preposition in _LOCATIVE and not dwells:
            return SETTING
    return MANNER if not isinstance(head, Adjective) else PREDICATE


def is_clausal(part: Phrase) -> bool:
    """Whether commas set it off, as they do a clause and a set phrase such as "wenn möglich"."""
    if isinstance(part, Sequence) and part.parts and is_clausal(part.parts[0]):
        return True
    return (part.text + " ").startswith(_CONDITIONS) if isinstance(part, Text) else holds_clause(part)
