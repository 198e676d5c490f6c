"""What stands before the finite verb of a German statement."""

from ...knowledge.language import table
from ...transfer.structure import Adjective, Clause, Constituent, NounPhrase, Phrase, Text, bare
from ..generator import COMMA, is_heavy, preposition_of
from .places import is_clausal

_ENDS = ("von", "bis", "zu", "nach")
_STATIC = ("in", "an", "auf", "neben", "vor", "hinter", "unter", "über", "gegenüber", "entlang", "zwischen")
_NOT_FIRST = ("auch", "nur", "doch", "mal", "denn", "ja")
_ALWAYS_FIRST = ("dabei", "sonst")
"""They mean something else in the middle field."""


def says_only_presence(clause: Clause) -> bool:
    """Whether its complements, if any, say no more than that the subject is there."""
    return all(getattr(part, "text", "") in table("german")["presence"] for part in clause.complements)


def only_denies(clause: Clause) -> bool:
    """Whether the clause only says that no such thing happens or is there."""
    if not isinstance(clause.subject, NounPhrase) or clause.subject.determiner != "kein":
        return False
    if clause.complements:
        return says_only_presence(clause)
    return clause.word is not None and not clause.word.is_a(*table("japanese")["agentive"])


def is_connected(clause: Clause) -> bool:
    """Whether a statement opens with a word that ties it to the one before, so that a subordinate clause goes last."""
    first = clause.front[0] if clause.front and not clause.flags & {"imperative", "hortative", "question"} else None
    return isinstance(first, Text) and first.text in table("german")["opening_connectives"] and not clause.tail


def first_part(clause: Clause, front: list[Phrase]) -> Phrase | None:
    """What takes the first position from the subject."""
    if not front:
        return _first_of_middle(clause)
    words = [part for part in front if isinstance(part, Text)]
    if opener := next((word for word in words if word.text in _ALWAYS_FIRST), None):
        return opener
    if aside := next((word for word in words if word.text.endswith(COMMA)), None):
        links = (word for word in words if word.text in table("german")["consequence"])
        return next(filter(is_clausal, front), None) or next(links, aside)
    if is_connected(clause):
        return front[0]
    first = next(filter(is_clausal, front), front[0])
    return None if isinstance(first, Text) and first.text in _NOT_FIRST else first


def _first_of_middle(clause: Clause) -> Phrase | None:
    """What takes it where nothing is marked for the front."""
    subject = clause.subject
    if isinstance(subject, NounPhrase):
        denies = subject.head in ("niemand", "nichts")
        if denies or subject.determiner == "kein" or any(getattr(part, "text", "") == "nur" for part in subject.before):
            words = [*table("german")["guessing_adverbs"], *["noch"] * denies]
            adverbs = (part for part in (*clause.mid, *clause.adjuncts) if isinstance(part, Text))
            return next((part for part in adverbs if part.text in words), None)
    if clause.verb == "geben" and len(clause.complements) == 1:
        thing = clause.complements[0]
        if isinstance(thing, NounPhrase) and thing.head == "das":
            return thing
        if isinstance(thing, NounPhrase) and thing.role == "existential" and not thing.person:
            return _setting(clause.adjuncts)
    if clause.verb == "sein" and getattr(subject, "person", "") == "3n" and (way := _way(clause)):
        return way
    is_new = isinstance(subject, NounPhrase) and subject.article == "indefinite" and not subject.determiner
    if is_new and clause.verb in table("german")["locating_verbs"] and not clause.flags & {"negative", "passive"}:
        parts = [*clause.complements, *clause.adjuncts]
        return None if any(isinstance(part, Adjective | Text) for part in clause.complements) else _setting(parts)
    return None


def _way(clause: Clause) -> Phrase | None:
    """Where a distance is measured from or to: vom Bahnhof sind es fünf Minuten."""
    amounts = (noun for noun in map(bare, clause.complements) if isinstance(noun, NounPhrase))
    if not any(noun.role == "predicate" and noun.is_a("duration", "measure") for noun in amounts):
        return None
    ends = [part for part in clause.adjuncts if preposition_of(part, _ENDS) in _ENDS]
    noun = bare(ends[0]) if len(ends) == 1 else None
    return ends[0] if isinstance(noun, NounPhrase) and noun.is_a("place", "vehicle") else None


def _setting(parts: list[Phrase]) -> Phrase | None:
    """The one place where something is said to be, which opens the sentence: im Zimmer gibt es einen Safe."""
    places = [part for part in parts if _is_place(part)]
    return places[0] if len(places) == 1 and not is_heavy(places[0]) else None


def _is_place(part: Phrase) -> bool:
    noun = bare(part)
    if not isinstance(part, Constituent):
        return (getattr(noun, "text", "") or getattr(noun, "head", "")) in table("german")["place_adverbs"]
    is_static = part.preposition in _STATIC and part.case != "acc"
    return is_static and isinstance(noun, NounPhrase) and noun.is_a("place", "thing") and not noun.person
