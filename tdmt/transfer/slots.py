"""The empty slots of a sentence: which there are, and what the grammar says of them."""

from collections.abc import Sequence as Listing
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..knowledge.levels import OPEN
from ..knowledge.notation import Item, Template
from ..lexicon.word import Sense, Word
from ..parse.edge import Edge
from ..resolve.protocol import Anaphor, Ellipsis, Mention, Predicate, Utterance
from . import frames, nominal, sharing
from .compose import Composer
from .frames import Argument, Frame
from .set_phrases import Written, own_predicates
from .spelt_nouns import SpeltNouns
from .structure import Clause, NounPhrase, Phrase, Sequence, Text, bare

_CASE_NAMES = {"が": "ga", OPEN: "ga", "を": "wo", "に": "ni"}
_POLITENESS = frozenset({"honorific", "humble", "respectful"})


@dataclass(slots=True)
class Findings:
    """What transfer meets in one sentence, in the order of the source."""

    nouns: list[NounPhrase] = field(default_factory=list)
    empty_slots: list[NounPhrase] = field(default_factory=list)
    written: list[Written] = field(default_factory=list)
    """The patterns and verbs whose target has no slot for a subject."""
    unprinted: list[Ellipsis] = field(default_factory=list)
    """The omitted arguments of their predicates, and omitted objects that a frame can do without."""
    spelt_out: list[Anaphor] = field(default_factory=list)
    """The demonstratives among the literals of patterns."""
    literal_nouns: SpeltNouns | None = None
    history: Listing[Utterance] = ()
    """The last few utterances, and its own."""
    topic: NounPhrase | None = None
    """A person who is marked as the topic and is a subject."""
    coined: list[tuple[str, Word]] = field(default_factory=list)
    """Names and unknown words, each with its spelling in the source."""
    senses: dict[Edge, tuple[Word, list[tuple[float, Sense, str]]]] = field(default_factory=dict)

    def spelt_nouns(self) -> list[tuple[Mention, NounPhrase | None]]:
        """The nouns among the literals of patterns."""
        built = [noun.mention for noun in self.nouns if noun.mention]
        return list(self.literal_nouns.find(built, self.written)) if self.literal_nouns else []


@cache
def _composer(language: str) -> Composer:
    return Composer(table(language))


class SlotTransfer:
    def __init__(
        self,
        knowledge: Knowledge,
        morphemes: Listing[Morpheme],
        source: str,
        utterance: int,
        context: int,
        history: Listing[Utterance] = (),
    ) -> None:
        """`history` ends with the utterance itself, whose mentions grow as its sentences are transferred."""
        self._history = history
        self._knowledge, self._morphemes, self._source = knowledge, morphemes, source
        self._utterance, self._context = utterance, context
        self._language = table(knowledge.language_name)
        self._composer = _composer(knowledge.language_name)
        self._bit = knowledge.features.bit
        self._in_compound = False
        self._strays: list[int] = []
        """The positions of the function words so far that are outside every tree."""
        self._marks_above: tuple[str, ...] = ()
        """The marks of the patterns that the edge being built is the head of."""
        self.findings = Findings(literal_nouns=SpeltNouns(knowledge, morphemes, source, utterance), history=history)

    def _predicate_of(self, clause: Clause, edge: Edge) -> Predicate:
        for part in (clause.subject, *clause.complements):
            noun = bare(part) if part else None
            if isinstance(noun, NounPhrase) and noun.ellipsis and noun.ellipsis.predicate.lemma == edge.head.lemma:
                return noun.ellipsis.predicate
        return self._predicate(edge, "copula" if edge.mask & self._bit["copula"] else "verb")

    def _predicate(self, edge: Edge, pos: str) -> Predicate:
        """The Japanese predicate of an edge: its head word, or a lexicalised pattern's last verb."""
        marks = edge.head.marks
        while edge.pattern and edge.pattern.head is not None and edge.pattern.level != "compound-word":
            edge = edge.children[edge.pattern.head]
        span = self._morphemes[edge.start : edge.end]
        if edge.pattern and edge.pattern.head is None:
            own = self._morphemes[edge.children[-1].end if edge.children else edge.start : edge.end] or span
            span = [self._morphemes[at] for at in own_predicates(edge, self._morphemes)][-1:] or [
                next((each for each in own if each.pos not in ("particle", "auxiliary")), own[0])
            ]
        elif len(span) > 1 and "bound" in span[-1].marks and span[-1].pos == "verb":
            marks, span = marks | span[-1].marks - {"bound"}, span[:-1]
        marks |= span[0].marks & _POLITENESS
        return Predicate(span[0].start, span[-1].end, edge.head.lemma, edge.head.classes, marks, pos)

    def _fill(
        self,
        edge: Edge,
        frame: Frame,
        filled: dict[str, Argument],
        arguments: Listing[Argument],
        governed: Phrase | None,
        predicate: Predicate | None = None,
    ) -> dict[str, Phrase]:
        """The phrases of a frame's slots. A required one that no argument fills is an empty slot."""
        if not frame:
            return {}
        values: dict[str, Phrase] = {}
        quotes = False
        if arguments:
            values = {case: argument.phrase for case, argument in filled.items()}
            for count in frames.floating_counts(arguments):
                self._place_count(count, edge.head, frame, filled, values)
            sharing.attach_topic(filled, arguments)
            quotes = _has_quotation(filled, arguments)
        for case, (_, required) in frame.items():
            is_object = case == "を" or (case == "が" and OPEN in frame)
            if required and case not in values and case in _CASE_NAMES and not (is_object and quotes):
                predicate = predicate or (governed.predicate if isinstance(governed, Clause) else None)
                predicate = predicate or self._predicate(edge, "copula" if edge.mask & self._bit["copula"] else "verb")
                values[case] = self._empty_slot(predicate, "を" if is_object else case)
        return values

    @staticmethod
    def _place_count(
        count: Argument, verb: Word, frame: Frame, filled: dict[str, Argument], values: dict[str, Phrase]
    ) -> None:
        """A floating count goes to the noun that it counts, or stands in for one that is left out."""
        may_act = count.head.is_a("headcount") or not verb.is_a("communication", "cognition", "go", "traverse")
        free = "を" if "を" in frame else "が" if "が" in frame and may_act else None
        if noun := frames.counted_noun(filled, count.head, frame):
            nominal.add_count(noun, bare(count.phrase))
            if noun.mention and noun.mention.particle in ("が", "を") and not count.head.is_a("quantifier"):
                noun.flags = noun.flags - {"usually-definite"} | {"partitive"}
            if noun.article == "definite" and verb.is_a("exist") and not count.head.is_a("quantifier"):
                noun.article = ""
            count.taken = True
        elif free and free not in values and isinstance(count.phrase, NounPhrase):
            values[free], count.taken = count.phrase, True

    def _empty_slot(self, predicate: Predicate, case: str) -> NounPhrase:
        slot = NounPhrase(ellipsis=Ellipsis(predicate, _CASE_NAMES[case]))
        self.findings.empty_slots.append(slot)
        return slot

    def _drop_subject(self, phrase: Phrase) -> None:
        """An adjective that modifies has no subject to resolve."""
        if isinstance(phrase, Clause) and phrase.subject in self.findings.empty_slots:
            self.findings.empty_slots.remove(phrase.subject)

    @staticmethod
    def _hint(clause: Clause, hint: str) -> None:
        slot = subject.ellipsis if hint and isinstance(subject := clause.subject, NounPhrase) else None
        if slot and ("impersonal" not in slot.predicate.marks or clause.word or clause.inner):
            slot.hint = slot.hint or hint

    def _hint_by_politeness(self, clause: Clause, hint: str, marks: Listing[str]) -> None:
        """A humble or respectful verb is the speaker's or the hearer's, unless it may tell of someone else."""
        slot, asks = clause.subject, self._context & self._bit["question"]
        other = sharing.bystander(self._history) if "request" not in marks else None
        is_report = not {"progressive", "past", "hearsay", "conjecture"}.isdisjoint(marks)
        is_relayed = "progressive" in marks and clause.word is not None and clause.word.is_a("say")
        if other and is_relayed and other.particle in ("が", OPEN) and isinstance(slot, NounPhrase):
            slot.cue = other
        elif not other or not (is_report or other.utterance == self._utterance):
            self._hint(clause, "" if "hearsay" in marks else hint)
        elif not is_relayed and (hint == "speaker" or asks):
            self._hint(clause, hint)

    def _free_subject(self, template: Template, arguments: Listing[Argument], verb: Word) -> Template:
        """A clerk's respectful form is written with "you". Another person who is named takes that place.

        So does an argument that is the noun which a set phrase writes out as its subject.
        """
        for at, (item, following) in enumerate(pairwise(template.items)):
            if item.kind == "noun" and following.kind == "verb" and any(_is_spelt_subject(a, item) for a in arguments):
                slot = Item("slot", "が", ("def",))
                return template._replace(items=(*template.items[:at], slot, *template.items[at + 1 :]))
        if not self._context & self._bit["clerk"] or not any(map(_is_third_person, arguments)) or verb.is_a("exist"):
            return template
        for at, item in enumerate(template.items):
            if item.kind == "verb":
                break
            if item.kind == "word" and self._language["persons"].get(item.text) == "2sg":
                return template._replace(items=(*template.items[:at], Item("slot", "が"), *template.items[at + 1 :]))
        return template

    def _free_recipient(self, template: Template, arguments: Listing[Argument], verb: Word) -> Template:
        """A humble verb is written with "you" for its recipient. One who is named takes that place."""
        named = next(filter(_is_recipient, arguments), None)
        if not named or not verb.is_a("give", "carry", "show", "say"):
            return template
        items = template.items
        for at, item in enumerate(items[1:], 1):
            if item.kind == "word" and item.text == self._language["recipient"] and items[at - 1].kind == "verb":
                if named.is_word and named.head.is_a("guest"):  # The hearer by another name.
                    named.taken = True
                    return template
                return template._replace(items=(*items[:at], Item("slot", "に", ("dat",)), *items[at + 1 :]))
        return template

    def _add_beneficiary(self, word: Word, dative: Item, values: dict[str, Phrase], predicate: Predicate) -> None:
        """A request is for the speaker and a humble act for the hearer, so "tell" gets its "me" or "you"."""
        japanese = table("japanese")
        marks = (*self._marks_above, *(word.marks if word.is_a("give") else ()))
        people = {japanese["beneficiaries"].get(mark) for mark in marks} - {None}
        is_written_on = word.is_a("write") and "を" not in values and "dat" not in dative.features
        if people == {"speaker"} and ("preparatory" in marks or "negative" in marks):
            return  # What is seen to beforehand, or is to be kept back, concerns someone else.
        if len(people) != 1 or dative.preposition or "nom" in dative.features or is_written_on:
            return
        if "に" not in values and word.is_a(*japanese["addressed"]):
            values["に"] = self._empty_slot(predicate, "に")
        if isinstance(slot := values.get("に"), NounPhrase) and slot.ellipsis and not word.is_a("ride", "put"):
            slot.ellipsis.hint = people.pop()

    def _note_object(self, word: Word, predicate: Predicate) -> None:
        """List an omitted object that the target can do without."""
        if word.is_a(*table("japanese")["needs_object"]) and "passive" not in self._marks_above:
            self.findings.unprinted.append(Ellipsis(predicate, "wo"))

    def _record_arguments(self, clause: Clause, filled: dict[str, Argument]) -> None:
        assert clause.predicate
        for argument in filled.values():
            if not isinstance(noun := argument.phrase, NounPhrase):
                continue
            if noun.mention:
                clause.predicate.arguments.append((argument.particle, noun.mention))
            elif noun.person and argument.particle == "が":
                noun.flags.add("focus")
            if noun.anaphor:
                noun.anaphor.predicate = clause.predicate
            if argument.particle == OPEN and not argument.is_gap and noun.role == "subject" and noun.is_a("being"):
                self.findings.topic = self.findings.topic or noun


def _has_quotation(filled: dict[str, Argument], arguments: Listing[Argument]) -> bool:
    for each in arguments:
        if each.particle in ("と", OPEN) and isinstance(bare(each.phrase), Clause):
            return True
    return "と" in filled and isinstance(bare(filled["と"].phrase), (Text, Sequence))


def _is_third_person(argument: Argument) -> bool:
    """Whether it is a person who could be the subject, and not the hearer by another name."""
    if argument.taken or argument.cases not in ((), ("が",)) or not argument.head.is_a("person"):
        return False
    return argument.is_gap or not argument.head.is_a("guest", "personal-pronoun", "personal-name")


def _is_recipient(argument: Argument) -> bool:
    return not argument.taken and argument.cases[:1] == ("に",) and argument.head.is_a("person")


def _is_spelt_subject(argument: Argument, item: Item) -> bool:
    """Whether it could be the subject, and is the very noun that a target writes out."""
    is_free = not (argument.taken or argument.is_gap) and argument.cases in ((), ("が",))
    return is_free and getattr(argument.phrase, "head", "") == item.items[-1].text
