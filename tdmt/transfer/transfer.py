"""From a tree of patterns to a target structure, with the slots and references that resolution must close."""

from collections.abc import Sequence as Listing
from dataclasses import dataclass, field, replace

from ..analyse.morpheme import Morpheme
from ..analyse.romanise import romanise
from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..knowledge.levels import NOMINAL_LEVELS, OPEN
from ..knowledge.notation import CLAUSE_FORMS, GLUE, Item, NotationError, Template, parse_target
from ..knowledge.pattern import Pattern
from ..lexicon.word import Sense, Word
from ..parse.edge import Edge
from ..resolve.protocol import Anaphor, Ellipsis, Mention, Predicate
from . import frames, nominal
from .compose import Composer
from .frames import Argument
from .names import spell_name
from .structure import Clause, Constituent, NounPhrase, Phrase, Text, bare

_CASE_NAMES = {"が": "ga", OPEN: "ga", "を": "wo", "に": "ni"}
_HINTS = {"humble": "speaker", "respectful": "hearer"}
_BRACKETS = {"(": "(" + GLUE, "「": "「" + GLUE, ")": GLUE + ")", "」": GLUE + "」", ":": GLUE + ":", "・": GLUE + ","}


@dataclass(slots=True)
class Findings:
    """What transfer meets in one sentence, in the order of the source."""

    nouns: list[NounPhrase] = field(default_factory=list)
    empty_slots: list[NounPhrase] = field(default_factory=list)
    topic: NounPhrase | None = None
    """A person who is marked as the topic and is a subject."""
    coined: list[tuple[str, Word]] = field(default_factory=list)
    """Names and unknown words, each with its spelling in the source."""
    senses: dict[Edge, tuple[Word, list[tuple[float, Sense, str]]]] = field(default_factory=dict)


class Transfer:
    """Works from the top down, so that arguments reach their predicate past its auxiliaries."""

    def __init__(
        self, knowledge: Knowledge, morphemes: Listing[Morpheme], source: str, utterance: int, context: int
    ) -> None:
        self._knowledge, self._morphemes, self._source = knowledge, morphemes, source
        self._utterance, self._context = utterance, context
        self._language = table(knowledge.language_name)
        self._composer = Composer(self._language)
        self._bit = knowledge.features.bit
        self._in_compound = False
        self._marks_above: tuple[str, ...] = ()
        """The marks of the patterns that the edge being built is the head of."""
        self.findings = Findings()

    def stray(self, position: int) -> Phrase:
        """A morpheme outside every tree. A sign passes through, and a function word with no entry says nothing."""
        morpheme = self._morphemes[position]
        if morpheme.pos == "symbol":
            return Text(_BRACKETS.get(morpheme.surface) or romanise(morpheme.surface))
        return Text("")

    def build(self, edge: Edge, arguments: Listing[Argument] = (), neighbour: Word | None = None) -> Phrase:
        if edge.pattern is None:
            return self._word(edge, arguments, neighbour)
        if edge.pattern.level != "compound-word" or self._in_compound:
            return self._pattern(edge, edge.pattern, arguments, neighbour)
        self._in_compound = True
        phrase = self._pattern(edge, edge.pattern, arguments, neighbour)
        self._in_compound = False
        if isinstance(phrase, NounPhrase):
            self._mention(phrase, edge)
        return phrase

    def _template(self, text: str) -> Template:
        return parse_target(text, self._knowledge.language_name)

    def _pattern(self, edge: Edge, pattern: Pattern, arguments: Listing[Argument], neighbour: Word | None) -> Phrase:
        assert edge.choice
        template = self._template(edge.choice.target.text)
        children = dict(zip(pattern.variables, edge.children, strict=True))
        head = pattern.variables[pattern.head] if pattern.head is not None else ""
        forms = {item.text: item.features for item in template.items if item.kind == "variable"}
        own_slots = frames.slots(template)
        filled = frames.assign(own_slots, arguments, edge.head) if own_slots else {}
        values: dict[str, Phrase] = {}
        marks_above, self._marks_above = self._marks_above, ()
        for name, child in children.items():
            if "name" in forms[name]:
                values[name] = self._name(child)
            elif name != head and "rel" not in forms[name]:
                values[name] = self.build(child, (), children[head].head if head else edge.head)
                if "adv" in forms[name] or "adj" in forms[name]:
                    self._drop_subject(values[name])
        argument = None
        self._marks_above = (*marks_above, *pattern.marks, "subject-known" * bool(pattern.subject))
        if head and head not in values:
            passed = [each for each in arguments if not each.taken]
            for each in passed if pattern.cases else ():
                each.change_voice(pattern.cases)
            if pattern.slot:
                name, child = next(iter(children.items()))
                form = next((each for each in forms[name] if each in CLAUSE_FORMS), "")
                phrase = (
                    Constituent(values[name], form=form) if form and isinstance(values[name], Clause) else values[name]
                )
                passed.append(argument := Argument.marked(phrase, child.head, pattern.slot, not child.pattern))
            beside = next((child.head for name, child in children.items() if name != head), None)
            values[head] = self.build(children[head], passed, neighbour if pattern.slot else neighbour or beside)
        self._marks_above = ()
        for name in [name for name in children if name not in values]:
            values[name] = self._relative(children[name], values.get(head), edge.head)
        if argument and argument.taken:
            template = _without(template, pattern.variables[0], head)
        governed = values.get(head)
        if isinstance(governed, Clause):
            self._prepare(governed, pattern, template, values)
        phrase = self._compose(
            edge, pattern, template, values | self._fill(edge, own_slots, filled, arguments, governed)
        )
        if isinstance(phrase, NounPhrase) and any(child.mask & self._bit.get("future", 0) for child in edge.children):
            phrase.flags.add("future")
        if isinstance(phrase, Clause):
            self._finish(phrase, edge, pattern, values, filled)
        elif isinstance(phrase, NounPhrase) and (phrase is not governed or pattern.has_own_word):
            own = isinstance(governed, NounPhrase) and governed.word and pattern.head is not None and phrase is governed
            phrase.word = replace(edge.head, marks=edge.head.marks | children[head].head.marks) if own else edge.head
            if phrase is not governed:
                self.findings.nouns.append(phrase)
        return phrase

    def _compose(self, edge: Edge, pattern: Pattern, template: Template, values: dict[str, Phrase]) -> Phrase:
        head = pattern.variables[pattern.head] if pattern.head is not None else ""
        if "_" not in values and any(item.text == "_" for item in template.items):
            values["_"] = self._empty_slot(self._predicate(edge, "verb"), "が")
        if not pattern.variables and pattern.level in NOMINAL_LEVELS and all(i.kind == "word" for i in template.items):
            return nominal.read_noun([item.text for item in template.items], template.flags, self._language, True)
        return self._composer.compose(template, values, head, pattern.level)

    def _prepare(self, clause: Clause, pattern: Pattern, template: Template, values: dict[str, Phrase]) -> None:
        """Do to the head's clause what must come before the target is built around it."""
        if "passive" in template.flags and not any(item.kind == "verb" for item in template.items):
            self._promote_object(clause)
        if clause.subject:
            values["_"] = clause.subject
        self._hint(clause, pattern.subject)
        for item in template.items:
            if {"chain", "shared"} & set(item.features) and isinstance(prior := values.get(item.text), Clause):
                self._share_subject(prior, clause)

    def _finish(
        self, clause: Clause, edge: Edge, pattern: Pattern, values: dict[str, Phrase], filled: dict[str, Argument]
    ) -> None:
        if not clause.predicate:
            clause.word = edge.head if edge.mask & self._bit["verb"] else None
            clause.predicate = self._predicate_of(clause, edge)
            self._record_arguments(clause, filled)
        if not any(isinstance(value, Clause) and value.predicate is clause.predicate for value in values.values()):
            self._hint(clause, pattern.subject)
        if pattern.marks:
            clause.predicate.marks |= frozenset(pattern.marks)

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
            span = [next((each for each in own if each.pos not in ("particle", "auxiliary")), own[0])]
        elif len(span) > 1 and "bound" in span[-1].marks and span[-1].pos == "verb":
            marks, span = marks | span[-1].marks - {"bound"}, span[:-1]
        marks |= span[0].marks & {"honorific", "humble", "respectful"}
        return Predicate(span[0].start, span[-1].end, edge.head.lemma, edge.head.classes, marks, pos)

    def _fill(
        self,
        edge: Edge,
        frame: dict[str, tuple[Item, bool]],
        filled: dict[str, Argument],
        arguments: Listing[Argument],
        governed: Phrase | None,
        predicate: Predicate | None = None,
    ) -> dict[str, Phrase]:
        """The phrases of a frame's slots. A required one that no argument fills is an empty slot."""
        if not frame:
            return {}
        values = {case: argument.phrase for case, argument in filled.items()}
        for count in frames.floating_counts(arguments):
            free = next((case for case in ("を", "が") if case in frame), None)
            if noun := frames.counted_noun(filled):
                nominal.add_count(noun, bare(count.phrase))
                count.taken = True
            elif free and free not in values and isinstance(count.phrase, NounPhrase):
                values[free], count.taken = count.phrase, True
        frames.attach_topic(filled, arguments)
        quotes = any(isinstance(bare(each.phrase), Clause) for each in arguments if each.particle in ("と", OPEN))
        for case, (_, required) in frame.items():
            if required and case not in values and case in _CASE_NAMES and not (case == "を" and quotes):
                predicate = predicate or (governed.predicate if isinstance(governed, Clause) else None)
                predicate = predicate or self._predicate(edge, "copula" if edge.mask & self._bit["copula"] else "verb")
                values[case] = self._empty_slot(predicate, "を" if case == "が" and OPEN in frame else case)
        return values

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
        if hint and isinstance(subject := clause.subject, NounPhrase) and subject.ellipsis:
            subject.ellipsis.hint = subject.ellipsis.hint or hint

    def _promote_object(self, clause: Clause) -> None:
        """The passive: the object becomes the subject, and an agent who is named an adjunct."""
        agent = clause.subject
        candidates = [
            part for part in clause.complements if isinstance(bare(part), NounPhrase) or isinstance(part, Constituent)
        ]
        direct = [
            p for p in candidates if not isinstance(p, Constituent) or not (p.preposition or p.case in ("dat", "nom"))
        ]
        promoted = next(iter(direct or candidates), None)
        if isinstance(agent, NounPhrase) and agent in self.findings.empty_slots:
            self.findings.empty_slots.remove(agent)
        elif agent:
            clause.adjuncts.append(Constituent(agent, self._language["agent"]))
            if isinstance(agent, NounPhrase):
                agent.role = "oblique"
        if promoted is None or (isinstance(promoted, Constituent) and promoted.form):
            assert clause.predicate
            clause.subject = NounPhrase(person="3n") if promoted else self._empty_slot(clause.predicate, "が")
        elif direct or self._language["promotes_obliques"] == "true":
            stranded = (
                [Text(promoted.preposition)] if isinstance(promoted, Constituent) and promoted.preposition else []
            )
            at = clause.complements.index(promoted)
            clause.complements[at : at + 1], clause.subject = stranded, bare(promoted)
        else:
            clause.subject = NounPhrase(person="3n")
        if isinstance(subject := clause.subject, NounPhrase):
            subject.role = "subject"
            if subject.ellipsis:
                subject.ellipsis.case = "ga"

    def _share_subject(self, prior: Clause, clause: Clause) -> None:
        """Along a chain, an omitted subject is that of the other clause, and tense and mood are those of the last."""
        first, second = prior.subject, clause.subject
        alike = _describes(prior) == _describes(clause)
        if isinstance(first, NounPhrase) and isinstance(second, NounPhrase) and alike:
            if first.ellipsis and not first.antecedent and (second.ellipsis or second.is_a("being")):
                first.antecedent = second
            elif second.ellipsis and not second.ellipsis.hint and (first.is_a("being") or clause.adjective):
                second.antecedent = first

    def _name(self, edge: Edge) -> NounPhrase:
        spelling = spell_name(edge, self._morphemes)
        noun = NounPhrase(spelling, edge.head, {"name"}, gender="n", article="bare")
        source = self._source[self._morphemes[edge.start].start : self._morphemes[edge.end - 1].end]
        self.findings.coined.append((source, replace(edge.head, origin="name", senses=[Sense(spelling, [], [])])))
        self.findings.nouns.append(noun)
        if not self._in_compound:
            self._mention(noun, edge)
        return noun

    def _relative(self, edge: Edge, noun: Phrase | None, word: Word) -> Phrase:
        gap = NounPhrase(word=word, flags={"gap"}, antecedent=noun if isinstance(noun, NounPhrase) else None)
        argument = Argument(gap, word, OPEN, (), is_gap=True)
        slots_before = len(self.findings.empty_slots)
        clause = self.build(edge, [argument])
        for slot in self.findings.empty_slots[slots_before:]:
            assert slot.ellipsis
            slot.ellipsis.predicate.marks |= {"relative"}
        if isinstance(clause, Clause) and not argument.taken:
            clause.flags.add("where" if word.is_a("place") else "when" if word.is_a("time") else "gapless")
        return clause

    def _word(self, edge: Edge, arguments: Listing[Argument], neighbour: Word | None) -> Phrase:
        word = edge.head
        if word.origin in ("name", "unknown"):
            span = self._morphemes[edge.start].start, self._morphemes[edge.end - 1].end
            self.findings.coined.append((self._source[slice(*span)], word))
        if word.pos in ("verb", "adjective"):
            return self._clause(edge, [argument for argument in arguments if not argument.taken])
        template = self._sense(edge, word, [(neighbour, ())] if neighbour else [])
        words = " ".join(item.preposition + " " * bool(item.preposition) + item.text for item in template.items)
        if word.pos not in ("noun", "name", "pronoun", "counter"):
            flags = template.flags | word.marks & {"wh"}
            if word.pos in ("conjunction", "interjection") and "front" not in flags:
                flags |= {"lead"}
                words += "" if words in self._language["coordinators"] else f" {GLUE},"
            return Text(words, flags, word)
        noun = nominal.read_noun(
            words.replace(f" {GLUE}", "").replace(f"{GLUE} ", "").split(), template.flags, self._language, True
        )
        noun.word = word
        noun.flags |= word.marks & {"wh", "adverbial"}
        first = self._morphemes[edge.start]
        if word.origin == "number":
            noun.head, noun.article = first.value, "bare"
            noun.flags |= {"numeral"} | first.marks & {"rounded", "digits"}
            return noun
        if word.pos in ("name", "pronoun"):
            noun.article = noun.article or "bare"
            noun.flags |= {"name"} if word.pos == "name" else set()
        if "honorific" in first.marks:
            noun.flags.add("honorific")
        self.findings.nouns.append(noun)
        if "anaphor" in word.marks:
            noun.anaphor = Anaphor(
                first.start, self._morphemes[edge.end - 1].end, word.lemma, word.classes, self._particle(edge)
            )
        elif word.pos in ("noun", "name") and not self._in_compound:
            self._mention(noun, edge)
        return noun

    def _sense(
        self, edge: Edge, word: Word, neighbours: list[tuple[Word, tuple[str, ...]]], facts: int = 0
    ) -> Template:
        sense = word.senses[0]
        if len(word.senses) > 1:
            facts |= (
                self._context | self._knowledge.features.mask(self._marks_above) | edge.mask & self._bit["honorific"]
            )
            ranked = frames.rank_senses(word, neighbours, facts, self._knowledge)
            sense = ranked[0][1]
            self.findings.senses[edge] = word, ranked
        elif word is not edge.head:
            self.findings.senses[edge] = word, [(0.0, sense, "")]
        if word.origin not in ("name", "unknown"):
            try:
                return self._template(sense.target)
            except NotationError:
                if word.origin != "dictionary":
                    raise
        return Template(tuple(Item("word", text) for text in sense.target.replace("/", "\x02").split()), frozenset())

    def _particle(self, edge: Edge) -> str:
        following = self._morphemes[edge.end] if edge.end < len(self._morphemes) else None
        if following and following.pos == "auxiliary" and "だ" in following.spellings:
            return "だ"
        return following.surface if following and following.pos in ("particle", "auxiliary") else ""

    def _mention(self, noun: NounPhrase, edge: Edge) -> None:
        span = self._morphemes[edge.start : edge.end]
        start, end, word = span[0].start, span[-1].end, edge.head
        is_name = any(morpheme.pos == "name" for morpheme in span)
        marks = word.marks | span[0].marks & {"honorific"}
        noun.mention = Mention(
            self._utterance,
            start,
            end,
            self._source[start:end],
            word.lemma,
            word.classes,
            marks,
            self._particle(edge),
            is_name,
        )

    def _clause(self, edge: Edge, arguments: list[Argument]) -> Clause:
        word, idiom_noun = self._idiom(edge, arguments)
        neighbours = [(argument.head, argument.cases) for argument in arguments if not argument.taken]
        governs_clause = any(isinstance(bare(argument.phrase), Clause) for argument in arguments)
        template = self._as_frame(self._sense(edge, word, neighbours, self._bit["clause"] * governs_clause), word)
        predicate = self._predicate(edge, word.pos)
        predicate.marks |= word.marks
        frame = frames.slots(template)
        if OPEN in frame:
            predicate.marks |= {"experiencer"}
        filled = frames.assign(frame, arguments, word, "subject-known" in self._marks_above and word.pos == "verb")
        values = self._fill(edge, frame, filled, arguments, None, predicate)
        self._add_beneficiary(word, frame, values, predicate)
        if idiom_noun:
            values["X"] = idiom_noun
            items = (
                Item("variable", "X", i.features, (), i.preposition) if i.kind == "noun" else i for i in template.items
            )
            template = Template(tuple(items), template.flags)
        clause = self._composer.frame(template, values, "", word.pos == "adjective")
        clause.word, clause.predicate = word, predicate
        self._record_arguments(clause, filled)
        for mark in word.marks & _HINTS.keys():
            self._hint(clause, _HINTS[mark])
        return clause

    def _add_beneficiary(
        self, word: Word, frame: dict[str, tuple[Item, bool]], values: dict[str, Phrase], predicate: Predicate
    ) -> None:
        """A request is for the speaker and a humble act for the hearer, so "tell" and "show" get their "me" or "you"."""
        japanese = table("japanese")
        people = {japanese["beneficiaries"].get(mark) for mark in self._marks_above} - {None}
        if len(people) != 1 or "に" not in frame or frame["に"][0].preposition or "nom" in frame["に"][0].features:
            return
        if "に" not in values and word.is_a(*japanese["addressed"]):
            values["に"] = self._empty_slot(predicate, "に")
        if isinstance(slot := values.get("に"), NounPhrase) and slot.ellipsis:
            slot.ellipsis.hint = people.pop()

    def _idiom(self, edge: Edge, arguments: list[Argument]) -> tuple[Word, Phrase | None]:
        """The idiom that the predicate makes with an argument, or else the predicate.

        An argument with modifiers takes the place of the idiom's own noun, so that they are kept.
        """
        spellings = (*edge.head.spellings, *(self._morphemes[edge.start].keys if edge.end - edge.start == 1 else ()))
        for argument in reversed(arguments):
            found = None if argument.is_gap else self._knowledge.lexicon.idiom(argument.head.spellings, spellings)
            if not found or (argument.cases and found[0] not in argument.cases):
                continue
            nouns = {sum(i.kind == "noun" for i in self._template(sense.target).items) for sense in found[1].senses}
            if argument.is_word or nouns == {1}:
                argument.taken = True
                return found[1], None if argument.is_word else argument.phrase
        return edge.head, None

    def _as_frame(self, template: Template, word: Word) -> Template:
        """A bare infinitive or adjective as the frame that it is short for."""
        if any(item.kind == "verb" for item in template.items):
            return template
        items, subject = list(template.items), Item("slot", "が")
        if word.pos == "adjective" or not items:
            return Template((subject, Item("verb", self._language["copula"]), *items), template.flags)
        verb = items.pop(0 if self._language["bare_verb"] == "first" else -1)
        optional_object = Item("group", items=(Item("slot", "を"),))
        return Template((subject, Item("verb", verb.text), *items, optional_object), template.flags)

    def _record_arguments(self, clause: Clause, filled: dict[str, Argument]) -> None:
        assert clause.predicate
        for argument in filled.values():
            if not isinstance(noun := argument.phrase, NounPhrase):
                continue
            if noun.mention:
                clause.predicate.arguments.append((argument.particle, noun.mention))
            if noun.anaphor:
                noun.anaphor.predicate = clause.predicate
            if argument.particle == OPEN and not argument.is_gap and noun.role == "subject" and noun.is_a("being"):
                self.findings.topic = self.findings.topic or noun


def _describes(clause: Clause) -> bool:
    core = clause.core or clause
    return bool(core.adjective or not core.word)


def _without(template: Template, argument: str, head: str) -> Template:
    """A case pattern's target less the side that holds the argument, which the frame has taken."""
    names = [item.text if item.kind == "variable" else "" for item in template.items]
    at = names.index(head)
    return template._replace(items=template.items[at:] if argument in names[:at] else template.items[: at + 1])
