"""The target structure: words chosen, but not yet ordered or inflected."""

from dataclasses import dataclass, field

from ..knowledge.language import table
from ..knowledge.notation import GLUE
from ..lexicon.word import Word
from ..resolve.protocol import Anaphor, Ellipsis, Mention, Predicate

NONFINITE = ("inf", "to", "ing", "participle", "adj", "adv")
CONVERSIONS = ("ordinal", "month", "digits", "minutes", "clock")
"""The forms that a number may take."""


@dataclass(slots=True, eq=False)
class Text:
    """Words that do not inflect, or an attributive adjective."""

    text: str
    flags: frozenset[str] = frozenset()
    word: Word | None = None


@dataclass(slots=True, eq=False)
class Adjective:
    text: str
    degree: list["Phrase"] = field(default_factory=list)
    grade: str = ""
    """comparative, superlative or empty"""
    is_predicated: bool = False
    """It was a clause of its own, and is no part of what the noun names."""
    is_fixed: bool = False
    """It is part of the noun's entry, as in die heiße Quelle, and so does not describe it."""


@dataclass(slots=True, eq=False)
class NounPhrase:
    head: str = ""
    word: Word | None = None
    flags: set[str] = field(default_factory=set)
    """plural, mass, name, place, negative, and `numeral` with `rounded` for a number.

    What governs it may add `generic` (a whole kind), `any` or `sought` (any one of its kind) and `usually-` an article.
    `focus` is a pronoun with が: that person and no other. `contrasted` is one with は.
    `partitive` is counted by a floating count, and so is some of what there is.
    `stripped` says that it is bare only because a target asked for that.
    """
    gender: str = ""
    plural_form: str = ""
    article: str = ""
    """definite, indefinite, bare, or empty while it is open"""
    determiner: str = ""
    person: str = ""
    """A pronoun: 1sg, 1pl, 2sg, 2pl, 3m, 3f, 3n, 3pl or g."""
    possessor: "NounPhrase | None" = None
    count: "Phrase | None" = None
    before: list["Phrase"] = field(default_factory=list)
    adjectives: list["Phrase"] = field(default_factory=list)
    compound: list["Phrase"] = field(default_factory=list)
    after: list["Phrase"] = field(default_factory=list)
    conjuncts: list["Phrase"] = field(default_factory=list)
    """In place of a head: the members, with their conjunctions between them."""
    role: str = ""
    """subject, object, oblique, predicate, existential, or empty outside a clause"""
    clause: "Clause | None" = None
    mention: Mention | None = None
    ellipsis: Ellipsis | None = None
    """It is an empty slot."""
    cue: Mention | None = None
    """The noun of the dialogue that chose the sense of its predicate, and that it therefore most likely stands for."""
    anaphor: Anaphor | None = None
    """It is an open reference."""
    antecedent: "NounPhrase | None" = None
    """The noun that a pronoun, or the gap of a relative clause, stands for."""

    def is_a(self, *classes: str) -> bool:
        return self.word is not None and self.word.is_a(*classes)

    def has_attribute(self) -> bool:
        """Whether more follows it than a suffix such as -san."""
        return any(not (isinstance(part, Text) and part.text.startswith(GLUE + " -")) for part in self.after)

    def is_modified(self) -> bool:
        return bool(self.before or self.adjectives or self.compound or self.after or self.count or self.possessor)


@dataclass(slots=True, eq=False)
class Constituent:
    """A phrase in the form that its governor asks for."""

    phrase: "Phrase"
    preposition: str = ""
    case: str = ""
    form: str = ""


@dataclass(slots=True, eq=False)
class Sequence:
    parts: list["Phrase"]
    flags: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False)
class Clause:
    """A verb with its arguments. An auxiliary is a clause around `inner`, with its own polarity and tense."""

    verb: str
    subject: "Phrase | None" = None
    complements: list["Phrase"] = field(default_factory=list)
    adjuncts: list["Phrase"] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    lead: list["Phrase"] = field(default_factory=list)
    """What comes before the clause and is no part of it."""
    front: list["Phrase"] = field(default_factory=list)
    mid: list["Phrase"] = field(default_factory=list)
    tail: list["Phrase"] = field(default_factory=list)
    adjective: Adjective | None = None
    inner: "Clause | None" = None
    """The nonfinite clause among the complements."""
    core: "Clause | None" = None
    """The clause of the Japanese predicate, if this one is built around it."""
    gap: NounPhrase | None = None
    """In a relative clause, the slot that its head noun fills."""
    described: NounPhrase | None = None
    """The head noun of a relative clause."""
    word: Word | None = None
    predicate: Predicate | None = None

    def named_subject(self) -> "Phrase | None":
        """The subject, if the source gives one and no clause around this one has taken it."""
        subject = self.subject
        unsaid = isinstance(subject, NounPhrase) and (subject.ellipsis or "gap" in subject.flags or not subject.word)
        return None if unsaid or "raised" in self.flags else subject

    def leaves_result(self) -> bool:
        """Whether its verb with ている is the state after the event."""
        if not self.word or ("stative" in self.word.marks and "resultative" not in self.word.marks):
            return False
        words = [part.word for part in map(bare, (*self.adjuncts, *self.mid)) if isinstance(part, Text | NounPhrase)]
        if any(word and ("habitual" in word.marks or word.is_a("frequency")) for word in words):
            return False
        is_over = "already" in self.flags or any(word and word.lemma in table("arguments")["already"] for word in words)
        is_over = is_over or (self.predicate is not None and "completive" in self.predicate.marks)
        if is_over and self.word.is_a("transfer", "communication", "handling", "decide", "change"):
            return True
        return "resultative" in self.word.marks or (self.word.is_a("break") and not self.complements)

    def has_adverbial(self, spellings: list[str]) -> bool:
        """Whether one of these Japanese words is an adverbial of it."""
        parts = [part for part in (*self.front, *self.adjuncts, *self.mid) if isinstance(part, Text | NounPhrase)]
        return any(spelling in spellings for part in parts if part.word for spelling in part.word.spellings)

    def reported(self) -> "Clause | None":
        """The finite clause below words such as "it seems that", if that is the Japanese predicate."""
        if not self.core or self.inner:
            return None
        parts = [bare(each) for part in (*self.complements, *self.tail) for each in (part, *parts_of(part))]
        return next((each for each in parts if isinstance(each, Clause) and (each.core or each) is self.core), None)

    def chain(self) -> list["Clause"]:
        """The clause and those below it, down to the main verb."""
        return [self, *self.inner.chain()] if self.inner else [self]


Phrase = Text | Adjective | NounPhrase | Constituent | Sequence | Clause


def bare(phrase: Phrase) -> Phrase:
    while isinstance(phrase, Constituent):
        phrase = phrase.phrase
    return phrase


def parts_of(phrase: Phrase) -> list[Phrase]:
    """The immediate parts of anything but a clause."""
    if isinstance(phrase, Constituent):
        return [phrase.phrase]
    if isinstance(phrase, Sequence):
        return phrase.parts
    if isinstance(phrase, Adjective):
        return phrase.degree
    if isinstance(phrase, NounPhrase):
        parts = phrase.before + phrase.adjectives + phrase.compound + phrase.after + phrase.conjuncts
        if phrase.possessor or phrase.count:
            parts[:0] = [part for part in (phrase.possessor, phrase.count) if part]
        return parts
    return []


def unlink(phrase: Phrase) -> None:
    """Cut the links that point up a structure, so that it is freed without the garbage collector."""
    if isinstance(phrase, Clause):
        phrase.described = None
        if phrase.gap:
            phrase.gap.antecedent = phrase.gap.clause = None
        if phrase.subject:
            unlink(phrase.subject)
        parts = phrase.lead + phrase.front + phrase.mid + phrase.complements + phrase.adjuncts + phrase.tail
    else:
        parts = parts_of(phrase)
    if isinstance(phrase, NounPhrase):
        phrase.clause = phrase.antecedent = None
    for part in parts:
        unlink(part)


def has_flag(phrase: Phrase, flag: str) -> bool:
    """Whether the phrase or a part of it has the flag. Clauses inside it do not count."""
    if isinstance(phrase, Text):
        return flag in phrase.flags
    if isinstance(phrase, Constituent):
        return has_flag(phrase.phrase, flag)
    if isinstance(phrase, (NounPhrase, Sequence)) and flag in phrase.flags:
        return True
    for part in parts_of(phrase):  # noqa: SIM110 (a generator is three times slower)
        if has_flag(part, flag):
            return True
    return False


def holds_clause(phrase: Phrase) -> bool:
    """Whether it is a clause, or words around one. An adjective used as an adverb is none."""
    if isinstance(phrase, Constituent):
        return phrase.form not in ("adj", "adv") and holds_clause(phrase.phrase)
    return isinstance(phrase, Clause) or (isinstance(phrase, Sequence) and any(map(holds_clause, phrase.parts)))


def subordinate_in(phrase: Phrase) -> tuple[str, Clause] | None:
    """The last word of the conjunction and the clause, if the phrase is a subordinate clause."""
    word = ""
    for part in phrase.parts if isinstance(phrase, Sequence) else (phrase,):
        if isinstance(part, Constituent) and part.form == "sub" and isinstance(part.phrase, Clause):
            return part.preposition or word, part.phrase
        if not isinstance(part, Text):
            break
        word = part.text.rpartition(" ")[2]
    return None


def hearsay_of(clause: Clause) -> Clause | None:
    """What is said, if the clause is words such as "I hear" or "it seems" around that."""
    is_relayed = clause.core and clause.predicate and not clause.predicate.marks.isdisjoint(("hearsay", "conjecture"))
    return clause.reported() if is_relayed else None
