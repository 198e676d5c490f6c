"""What the generators of all languages share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping
from typing import ClassVar

from ..knowledge.language import table, word_order
from ..knowledge.notation import GLUE
from ..transfer.structure import (
    Adjective,
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    has_flag,
    hearsay_of,
    holds_clause,
    parts_of,
)
from .amounts import drop_measured, measure_object

COMMA = GLUE + ","
SLASH = "\x02"
"""A slash in text that passes through, which is no plural form."""
_SPARE_COMMA = re.compile(r",(?:(?= ?[,:;()」?!]|\.(?: |$))|(?<=[(:;「?!],)(?=\D))")
_NEW_SENTENCE = re.compile(f"{GLUE}[.?!] +[a-zäöü]")
_FIRST_LETTER = re.compile(r"[(「]*(?![!-~]*(?:://|@|www\.))[^\W\d](?![A-Z])")
_SPELLED_UP_TO = 12


def join(parts: Iterable[str]) -> str:
    return " ".join(filter(None, parts))


class Generator(ABC):
    """Writes one sentence."""

    language: ClassVar[str]
    separators: ClassVar[dict[int, int]]
    """A translation table from the English thousands separator and decimal point."""
    quotes: ClassVar[dict[int, int]]
    months: ClassVar[list[str]]

    def __init__(self, informal: bool) -> None:
        self.informal = informal
        self.in_past = False
        """Whether the main clause that is being written is in the past."""
        self.moved: list[Phrase] = []
        """What has been put at the front of its clause, and so is passed over in its own place."""
        self.prepositions: dict[str, str] = table(self.language)["prepositions"]
        self._orders = word_order(self.language)
        self._consequences = 0

    def sentence(self, phrases: Iterable[Phrase], opening: str, stop: str, closing: str) -> str:
        phrases = list(phrases)
        _note_colon(phrases, stop + closing)
        text = self.phrases(phrases)
        if GLUE in text:
            text = _NEW_SENTENCE.sub(lambda found: found[0].upper(), text)
            text = "".join([piece.strip(" ") for piece in text.split(GLUE)])
        text = " ".join(text.split())
        text = (_SPARE_COMMA.sub("", text).strip(" ,") if "," in text else text).replace(SLASH, "/")
        if first := _FIRST_LETTER.match(text):
            text = first[0].upper() + text[first.end() :]
        if text.endswith(("?", "!")) or (text.endswith(".") and stop == "."):
            stop = ""
        text = opening + text + stop + " " * (closing[:1] not in "」") + closing
        return text.translate(self.quotes) if "「" in text or "」" in text else text

    def repeats_consequence(self) -> bool:
        """Count a clause that follows from the one before. The second in a sentence begins a new one."""
        self._consequences += 1
        return self._consequences == 2

    def arrange(self, kind: str, fields: Mapping[str, str]) -> str:
        return " ".join([text for name in self._orders[kind] if (text := fields.get(name))])

    def kind_of(self, noun: NounPhrase) -> str:
        first = getattr(noun.adjectives[0], "text", "") if noun.count and noun.adjectives else ""
        return "ranked-noun-phrase" if first and first in table(self.language)["ranking_adjectives"] else "noun-phrase"

    def phrase(self, phrase: Phrase, case: str = "nom") -> str:
        if isinstance(phrase, Text):
            text = phrase.text
            return text.replace("~ ", " ").removesuffix("~") if "~" in text and text != "~" else text
        if phrase in self.moved:
            return ""
        if isinstance(phrase, NounPhrase):
            return self.noun_phrase(phrase, case)
        if isinstance(phrase, Constituent):
            return self.constituent(phrase, case)
        if isinstance(phrase, Sequence):
            return self.sequence(phrase, case)
        if isinstance(phrase, Adjective):
            return self.adjective(phrase)
        return self.main_clause(phrase)

    def phrases(self, phrases: Iterable[Phrase], case: str = "nom") -> str:
        return join([self.phrase(phrase, case) for phrase in phrases])

    def members(self, noun: NounPhrase) -> list[Phrase]:
        """The parts of a coordination. One that ends in "and so on" has no conjunction before that."""
        language = table(self.language)
        if not any(isinstance(part, Text) and part.text == language["open_list"] for part in noun.after):
            return noun.conjuncts
        return [Text(COMMA) if isinstance(part, Text) else part for part in noun.conjuncts]

    def sequence(self, sequence: Sequence, case: str) -> str:
        """A subordinate clause that opens it is set off from the rest."""
        texts = self.in_a_row(sequence.parts, case)
        for at, part in enumerate(sequence.parts[: min(2, len(texts) - 1)]):
            if isinstance(part, Constituent) and part.form == "sub" and not texts[at + 1].startswith(GLUE):
                opens = at == 0 and bool(part.preposition) or at == 1 and isinstance(sequence.parts[0], Text)
                texts[at] += COMMA * opens
        return join(texts)

    @abstractmethod
    def in_a_row(self, parts: list[Phrase], case: str) -> list[str]:
        """The parts of a sequence, each as it is written beside the others."""

    def attributes_of(self, noun: NounPhrase) -> list[Phrase]:
        """What follows a noun, with a source before its goal and relative clauses last."""
        for part in noun.after:
            if isinstance(part, Constituent) and part.form == "rel" and isinstance(clause := part.phrase, Clause):
                clause.described = clause.described or noun
        if len(noun.after) < 2:
            return noun.after
        parts = sorted(noun.after, key=lambda part: isinstance(part, Constituent) and part.form == "rel")
        language = table(self.language)
        for at in range(len(parts) - 1):
            first, second = (preposition_of(part, self.prepositions) for part in parts[at : at + 2])
            if first in language["goal_prepositions"] and second in language["source_prepositions"]:
                parts[at], parts[at + 1] = parts[at + 1], parts[at]
        return parts

    def numeral(self, noun: NounPhrase, counts: bool = False) -> str:
        """A quantity with the language's separators. A digit string stays as it is."""
        whole, point, fraction = noun.head.partition(".")
        if "digits" in noun.flags or not whole.isdigit():
            return noun.head
        grouped = "rounded" in noun.flags or (counts and len(whole) > 3)
        return ((f"{int(whole):,}" if grouped else whole) + point + fraction).translate(self.separators)

    def converted(self, noun: NounPhrase, form: str) -> str:
        """A number as an ordinal, a month, minutes of the clock or plain digits."""
        if not (noun.head.isascii() and noun.head.isdigit()) or len(noun.head) > 9:
            return noun.head
        number = int(noun.head)
        if form == "ordinal":
            return self.ordinal(number)
        if form == "month" and 1 <= number <= len(self.months):
            return self.months[number - 1]
        if form == "clock":
            return str(number + 12 if number < 12 else number)
        return f"{number:02}" if form == "minutes" else noun.head

    @staticmethod
    def small_number(noun: NounPhrase) -> int | None:
        """The count of a noun, if it is one that is written as a word."""
        count = noun.count
        if (
            not isinstance(count, NounPhrase)
            or count.is_modified()
            or "numeral" not in count.flags
            or "digits" in count.flags
        ):
            return None
        if noun.is_a("sum", "measure") or not count.head.isdigit():
            return None
        return int(count.head) if 0 < int(count.head) <= _SPELLED_UP_TO else None

    @staticmethod
    def extract(clause: Clause, wanted: Callable[[Phrase], bool]) -> Phrase | None:
        """The first argument or adjunct of the clause or its auxiliaries that is wanted at the front."""
        for each in clause.chain():
            subject = [each.subject] if each is clause and each.subject else []
            for part in (*subject, *each.front, *each.complements, *each.adjuncts, *each.mid):
                if wanted(part) and not holds_clause(part):
                    return part
        return None

    def measure(self, clause: Clause) -> None:
        language = table(self.language)
        measure_object(clause, language["amounts"], language["measured_verbs"])
        drop_measured(clause.chain()[-1], language["object_amounts"])

    def shift_back(self, clause: Clause) -> None:
        """The tense of a Japanese subordinate clause is relative to the main clause, and here it is not."""
        if self.in_past and "subjunctive" not in clause.flags:
            clause.flags.add("past")

    def is_negated(self, clause: Clause) -> bool:
        """Whether the verb is negated, which it is not if a word such as "never" says so already."""
        return "negative" in clause.flags and not self.extract(clause, lambda part: has_flag(part, "negative"))

    @abstractmethod
    def ordinal(self, number: int) -> str: ...

    @abstractmethod
    def noun_phrase(self, noun: NounPhrase, case: str) -> str: ...

    @abstractmethod
    def constituent(self, constituent: Constituent, case: str) -> str: ...

    @abstractmethod
    def adjective(self, adjective: Adjective) -> str: ...

    @abstractmethod
    def main_clause(self, clause: Clause) -> str: ...


def _note_colon(phrases: list[Phrase], end: str) -> None:
    """Flag a clause whose object follows a colon."""
    last = None
    for phrase in (*phrases, Text(end)):
        if isinstance(phrase, Clause):
            last = phrase
        elif last and isinstance(phrase, Text) and ":" in phrase.text:
            last.flags.add("introduces")


def listed(adjectives: list[Phrase], texts: list[str]) -> str:
    """The texts of a noun's adjectives, with a comma between two that each say something of it."""
    equal = [isinstance(part, Adjective) and part.is_predicated for part in adjectives]
    return join([text + COMMA * (equal[at : at + 2] == [True, True]) for at, text in enumerate(texts)])


def describe_first_member(noun: NounPhrase) -> None:
    """The adjectives of a coordination follow the determiner of its first member, if that has its own."""
    first = noun.conjuncts[0]
    if isinstance(first, NounPhrase) and not (noun.count or noun.possessor or first.person):
        first.adjectives, noun.adjectives = [*noun.adjectives, *first.adjectives], []


def group_digits(count: Phrase) -> None:
    """Give all the numbers of a count their thousands separators, as the two ends of a range need."""
    if isinstance(count, NounPhrase) and "numeral" in count.flags:
        count.flags.add("rounded")
    for part in parts_of(count):
        group_digits(part)


def preposition_of(phrase: Phrase, prepositions: Container[str]) -> str:
    """The preposition that a phrase begins with, if it has one."""
    if isinstance(phrase, Constituent):
        return phrase.preposition or preposition_of(phrase.phrase, prepositions)
    if isinstance(phrase, Sequence) and phrase.parts:
        return preposition_of(phrase.parts[0], prepositions)
    first = phrase.text.partition(" ")[0] if isinstance(phrase, Text) else ""
    return first if first in prepositions else ""


def is_heavy(phrase: Phrase) -> bool:
    """Whether a clause stands anywhere inside it."""
    return holds_clause(phrase) or any(is_heavy(part) for part in parts_of(phrase))


def is_wh(phrase: Phrase) -> bool:
    if isinstance(phrase, Constituent) and isinstance(phrase.phrase, Clause) and phrase.form in ("adj", "adv"):
        return any(map(is_wh, phrase.phrase.complements))
    if not has_flag(phrase, "wh"):
        return False
    if not isinstance(noun := bare(phrase), NounPhrase):
        return True
    is_paraphrase = noun.head.count(" ") > 1 and noun.word is not None and "wh" not in noun.word.marks
    if is_paraphrase and not noun.is_modified() and not noun.determiner:
        return False
    return not any(isinstance(part, Constituent) and part.form == "rel" for part in noun.after)


def is_past(clause: Clause) -> bool:
    return "past" in clause.flags and "subjunctive" not in clause.flags


def tells_of_past(clause: Clause) -> bool:
    """Whether it is past, other than by when the speaker heard it."""
    return is_past(hearsay_of(clause) or clause)


def has_no_owner(clause: Clause) -> bool:
    """Whether it says that someone has a thing, and the dialogue does not tell who: the thing is just there."""
    subject = clause.subject
    if not (isinstance(subject, NounPhrase) and subject.ellipsis and subject.person == "3n") or subject.antecedent:
        return False
    things = [part for part in map(bare, clause.complements) if isinstance(part, NounPhrase) and part.mention]
    if any(thing.is_a("illness", "sensation") for thing in things):
        return False
    return bool(things) and not any(isinstance(part, Text) for part in clause.complements) and not clause.inner


def has_no_content(noun: NounPhrase) -> bool:
    """Whether no that-clause can say what it consists in, as one can of a proof or a thought."""
    is_thing = noun.is_a("being", "place", "vehicle", "food", "artifact", "ticket", "plan", "service")
    return is_thing or noun.head in ("etwas", "something")


def is_gap(phrase: Phrase) -> bool:
    return (
        isinstance(phrase, NounPhrase)
        and "gap" in phrase.flags
        or isinstance(phrase, Constituent)
        and is_gap(phrase.phrase)
    )


def asks(phrase: Phrase) -> bool:
    """Whether a sentence that is this phrase ends in a question mark."""
    if isinstance(phrase, Clause):
        return "imperative" not in phrase.flags and (
            "question" in phrase.flags or bool(Generator.extract(phrase, is_wh))
        )
    if isinstance(phrase, Sequence):
        return "question" in phrase.flags or any(asks(part) for part in parts_of(phrase)[-1:])
    return False
