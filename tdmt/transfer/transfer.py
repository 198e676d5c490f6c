"""From a tree of patterns to a target structure."""

from collections.abc import Sequence as Listing
from dataclasses import replace

from ..analyse.romanise import romanise
from ..knowledge.language import table
from ..knowledge.levels import NOMINAL_LEVELS, OPEN
from ..knowledge.notation import CLAUSE_FORMS, GLUE, Template
from ..knowledge.pattern import Pattern
from ..lexicon.word import Sense, Word
from ..parse.edge import Edge
from ..resolve.protocol import Predicate
from . import frames, nominal, sharing
from .frames import Argument, Target
from .names import unread_run
from .narration import is_past_event
from .relatives import read_as_state, relation
from .set_phrases import Written
from .structure import Clause, Constituent, NounPhrase, Phrase, Text, bare
from .voice import VoiceTransfer

_BRACKETS = {"(": "(" + GLUE, "「": "「" + GLUE, ")": GLUE + ")", "」": GLUE + "」", ":": GLUE + ":", "・": GLUE + ","}

_NO_PEOPLE = ("place", "thing", "activity", "state", "mind", "information", "money", "group")


class Transfer(VoiceTransfer):
    """Works from the top down, so that arguments reach their predicate past its auxiliaries."""

    def stray(self, position: int) -> Phrase:
        """A morpheme outside every tree. A sign passes through, and a function word with no entry says nothing.

        Function words that make up a whole sentence, or all that lies between two commas, are an unknown word.
        """
        morpheme = self._morphemes[position]
        if morpheme.pos == "symbol":
            return Text(_BRACKETS.get(morpheme.surface) or romanise(morpheme.surface))
        self._strays.append(position)
        run = unread_run(self._strays, self._morphemes)
        if not run:
            return Text("")
        latin = romanise("".join([each.surface for each in run])).title()
        spelling = self._source[run[0].start : run[-1].end]
        self.findings.coined.append((spelling, Word((spelling,), "noun", (), frozenset(), [Sense(latin)], "unknown")))
        return Text(latin)

    def build(self, edge: Edge, arguments: Listing[Argument] = (), neighbours: tuple[Edge, ...] = ()) -> Phrase:
        """`neighbours` are what the edge's head word belongs to, and then what modifies it."""
        if edge.pattern is None:
            return self._word(edge, arguments, neighbours)
        if edge.pattern.level != "compound-word" or self._in_compound:
            return self._pattern(edge, edge.pattern, arguments, neighbours)
        self._in_compound = True
        phrase = self._pattern(edge, edge.pattern, arguments, neighbours)
        self._in_compound = False
        if isinstance(phrase, NounPhrase):
            self._mention(phrase, edge)
        return phrase

    def _pattern(
        self, edge: Edge, pattern: Pattern, arguments: Listing[Argument], neighbours: tuple[Edge, ...]
    ) -> Phrase:
        assert edge.choice
        target = frames.read_target(edge.choice.target.text, self._knowledge.language_name)
        template, own_slots, forms = target.template, target.slots, target.forms
        if target.has_verb and "が" not in own_slots and not target.has_subject and arguments:
            template = self._free_subject(template, arguments, edge.head)
            own_slots = own_slots if template is target.template else frames.slots(template)
        marks, cases = pattern.marks, pattern.cases
        if "passive" in template.flags and self._is_respectful(edge, arguments):
            template = template._replace(flags=template.flags - {"passive"} | {"progressive"} & {*marks})
            marks, cases = tuple("respectful" if mark == "passive" else mark for mark in marks), {}
        children = dict(zip(pattern.variables, edge.children))  # noqa: B905 (the keyword doubles its time)
        head = pattern.variables[pattern.head] if pattern.head is not None else ""
        causes = "causative" in marks and "が" in own_slots
        above = (*self._marks_above, "causing") if causes else self._marks_above
        filled = frames.assign(own_slots, arguments, edge.head, above) if own_slots else {}
        if "が" not in own_slots and pattern.level not in NOMINAL_LEVELS:
            self.findings.written.append(Written(edge, edge.choice.target.text))
        values: dict[str, Phrase] = {}
        marks_above, self._marks_above = self._marks_above, ()
        for name, child in children.items():
            if "name" in forms[name]:
                values[name] = self._name(child)
            elif name != head and "rel" not in forms[name]:
                leads = "chain" in forms[name] or ("shared" in forms[name] and "complex" in marks)
                early = self._early_arguments(arguments, child, children[head]) if leads and head else ()
                values[name] = self._dependent(child, forms[name], early, children[head] if head else edge)
        argument = None
        self._marks_above = (*marks_above, *marks, "subject-known" * bool(pattern.subject))
        if head and head not in values:
            passed = [each for each in arguments if not each.taken] if arguments else []
            for each in passed if cases else ():
                each.change_voice(cases)
            if "dislocated" in marks:
                name = pattern.variables[-1]
                passed.append(argument := Argument.marked(values[name], children[name].head, OPEN, False))
            elif pattern.slot:
                name, child = pattern.variables[0], edge.children[0]
                given = _in_form(values[name], forms[name])
                passed.append(argument := Argument.marked(given, child.head, pattern.slot, not child.pattern))
            if not pattern.slot and len(children) > 1:
                neighbours += tuple([child for name, child in children.items() if name != head])
            known = len(self.findings.empty_slots)
            values[head] = self.build(children[head], passed, neighbours)
            if argument and not argument.taken:
                self._give_to_embedded(argument, known)
            elif argument and argument.phrase is self.findings.topic and not self._context & self._bit["question"]:
                sharing.follow_topic(self.findings.topic, self.findings.empty_slots[known:])
        self._marks_above = ()
        for name, child in children.items():
            if name not in values:
                values[name] = self._relative(child, values.get(head), edge.head)
        slotted = pattern.variables[-1 if "dislocated" in marks else 0] if argument else ""
        if argument and argument.taken:
            template = _without(template, slotted, head)
        elif argument and self._is_set_off(edge) and _is_loose_topic(argument, template, slotted):
            values[slotted] = Constituent(argument.phrase, self._language["loose_topic"])
        elif argument and argument.particle == "を" and self._takes_no_object(values[head], argument.phrase):
            values[slotted] = Constituent(argument.phrase, self._language["loose_object"])
        governed = values.get(head)
        if isinstance(governed, Clause):
            if "passive" in template.flags and "passive" in marks and "intransitive" in governed.flags:
                template = template._replace(flags=template.flags - {"passive"})
            elif "passive" in template.flags and not target.has_verb:
                self._promote_object(governed, marks)
            if "perfect" in template.flags and "progressive" in marks and "state" in governed.flags:
                template = template._replace(flags=template.flags - {"perfect"})
            if causes and self._leave_causee(governed):
                template = template._replace(items=tuple([item for item in template.items if item.text != "_"]))
            self._prepare(governed, pattern, target, values, (*marks_above, *marks))
        filling = values | self._fill(edge, own_slots, filled, arguments, governed) if own_slots else values
        if target.has_subject and "_" not in filling:
            filling["_"] = self._empty_slot(self._predicate(edge, "verb"), "が")
        if not pattern.variables and pattern.level in NOMINAL_LEVELS and all(i.kind == "word" for i in template.items):
            words = [item.text for item in template.items]
            phrase: Phrase = nominal.read_noun(words, template.flags, self._language, True)
        else:
            phrase = self._composer.compose(template, filling, head, pattern.level)
        if isinstance(phrase, NounPhrase) and any(child.mask & self._bit.get("future", 0) for child in edge.children):
            phrase.flags.add("future")
        if isinstance(phrase, Clause):
            self._rule_out_people(phrase)
            if edge.children and edge.children[0].mask & self._bit.get("each", 0):
                self._deny_each(values[pattern.variables[0]], phrase)
            if causes:
                self._hint(phrase, pattern.subject)
            elif marks is not pattern.marks and self._context & self._bit["question"]:
                self._hint(phrase, "hearer")
            predicate = self._finish(phrase, edge, pattern, values, filled)
            if marks:
                predicate.marks = predicate.marks.union(marks)
        elif isinstance(phrase, NounPhrase) and (phrase is not governed or pattern.has_own_word):
            own = isinstance(governed, NounPhrase) and governed.word and pattern.head is not None and phrase is governed
            phrase.word = replace(edge.head, marks=edge.head.marks | children[head].head.marks) if own else edge.head
            if phrase is not governed:
                self.findings.nouns.append(phrase)
        return phrase

    def _dependent(self, edge: Edge, forms: tuple[str, ...], arguments: Listing[Argument], governor: Edge) -> Phrase:
        is_limit = edge.head.is_a("time") and self._particle(edge) in table("arguments")["limits"]
        phrase = self.build(edge, arguments, () if is_limit else (governor,))
        if isinstance(phrase, Clause):
            if edge.mask & self._bit["stem"] and is_past_event(phrase, self._is_narrated(edge)):
                phrase.flags.add("past")
            elif edge.end < len(self._morphemes) and self._morphemes[edge.end].pos in ("noun", "suffix"):
                phrase.flags.add("relative-tense")  # As before とき, where た means "by then".
            if "adv" in forms or "adj" in forms:
                self._drop_subject(phrase)
        return phrase

    def _is_narrated(self, edge: Edge) -> bool:
        """Whether it is a polite te-form before a comma, which tells what has happened. A copula tells no event."""
        if table("splices")["copula"] in self._morphemes[edge.end - 1].spellings:
            return False
        following = self._morphemes[edge.end : edge.end + 1]
        is_linked = any(each.pause and each.pos == "particle" for each in following)
        return is_linked and bool(edge.mask & self._bit["polite"]) and not edge.mask & self._bit["future"]

    def _early_arguments(self, arguments: Listing[Argument], first: Edge, last: Edge) -> list[Argument]:
        """Of the arguments before two clauses, those that the first has a place for and a better claim to."""

        def wants(clause: Edge, case: str) -> bool:
            return bool(clause.mask & self._bit[f"takes-{case}"] and not clause.mask & self._bit[f"filled-{case}"])

        early = []
        for each in arguments:
            if each.taken or each.is_gap or each.head.is_a("being", "time") or not isinstance(each.phrase, NounPhrase):
                continue
            if each.particle == OPEN and not each.cases:
                is_first = wants(first, "を") and not first.head.is_a("motion") and each.head.is_a("thing")
                is_first = is_first and bool(last.mask & self._bit["verb"]) and not last.mask & self._bit["ability"]
            else:
                is_first = each.particle in ("を", "に") and wants(first, each.particle)
                is_first = is_first and not wants(last, each.particle)
            early += [each] * is_first
        return early

    def _give_to_embedded(self, topic: Argument, known: int) -> None:
        """A thing that its clause has no place for is the omitted object of one inside it. A person stays the topic."""
        noun = topic.phrase
        if (
            topic.particle == OPEN
            and isinstance(noun, NounPhrase)
            and noun.is_a("person")
            and noun.person[:1] not in ("1", "2")
        ):
            self.findings.topic = self.findings.topic or noun
        is_thing = (
            topic.head.is_a("thing", "information", "demonstrative", "activity", "money", "room")
            or "detail" in topic.head.marks
        )
        if topic.particle != OPEN or not is_thing or not isinstance(noun, NounPhrase) or "adverbial" in noun.flags:
            return
        if slot := sharing.fill_object(noun, self.findings.empty_slots[known:]):
            self.findings.empty_slots.remove(slot)
            topic.taken = True

    def _is_set_off(self, edge: Edge) -> bool:
        """Whether a particle or a comma follows the first child, and the language has a preposition for a topic."""
        end = edge.children[0].end
        return bool(self._language["loose_topic"]) and (end < edge.children[1].start or self._morphemes[end - 1].pause)

    def _takes_no_object(self, clause: Phrase, noun: Phrase) -> bool:
        """Whether a noun with を has met a predicate that is a copula in this language."""
        is_thing = isinstance(noun, NounPhrase) and not noun.is_a("quantity", "time", "money")
        return is_thing and isinstance(clause, Clause) and clause.verb == self._language["copula"] and not clause.inner

    def _rule_out_people(self, clause: Clause) -> None:
        """Nobody is a thing, a place or an event, so an omitted subject that is said to be one is no person."""
        subject = clause.subject
        if clause.verb != self._language["copula"] or not isinstance(subject, NounPhrase) or not subject.ellipsis:
            return
        if any(map(_is_no_person, map(bare, clause.complements))):
            subject.ellipsis.predicate.marks |= {"impersonal"}
            subject.ellipsis.hint = ""

    def _deny_each(self, noun: Phrase, clause: Clause) -> None:
        """Under a negation どの…も is none of them, which "not every" would not say."""
        if isinstance(noun, NounPhrase) and noun.determiner and any("negative" in c.flags for c in clause.chain()):
            is_subject = noun is clause.subject
            noun.determiner = self._language["none_of" if is_subject else "not_any_of"]
            noun.flags |= {"negative"} if noun.determiner == self._language["none_of"] else set()

    def _prepare(
        self, clause: Clause, pattern: Pattern, target: Target, values: dict[str, Phrase], marks: tuple[str, ...]
    ) -> None:
        """Do to the head's clause what must come before the target is built around it."""
        if "が" in target.slots and pattern.cases.get("を") == ["が"]:
            self._drop_object(clause)
            if clause.predicate and "causative" not in pattern.marks:
                clause.predicate.marks |= {"inanimate"}
        if clause.subject:
            values["_"] = clause.subject
        if pattern.subject and "respectful" in pattern.marks:
            self._hint_by_politeness(clause, pattern.subject, marks)
        elif pattern.subject:
            self._hint(clause, pattern.subject)
        for name, forms in target.forms.items():
            if not isinstance(other := values.get(name), Clause) or other is clause:
                continue
            if "chain" in forms or "shared" in forms:
                sharing.share_subject(other, clause)
                sharing.share_object(other, clause)
            elif "adv" in forms or "ing" in forms:
                self._raise_subject(other, clause)
            elif "joined" in pattern.marks or "question" in other.flags:
                sharing.carry_subject(other, clause)

    def _raise_subject(self, manner: Clause, clause: Clause) -> None:
        """A subject that was parsed into an adverbial belongs to the main clause, if that has none."""
        named, empty = manner.named_subject(), clause.subject
        if (
            manner is not clause
            and isinstance(named, NounPhrase)
            and named.is_a("person")
            and empty in self.findings.empty_slots
        ):
            self._drop_subject(clause)
            manner.flags.add("raised")
            for each in clause.chain():
                each.subject = named if each.subject is empty else each.subject

    def _finish(
        self, clause: Clause, edge: Edge, pattern: Pattern, values: dict[str, Phrase], filled: dict[str, Argument]
    ) -> Predicate:
        if not clause.predicate:
            clause.word = edge.head if edge.mask & self._bit["verb"] else None
            clause.predicate = self._predicate_of(clause, edge)
            self._record_arguments(clause, filled)
        predicate = clause.predicate
        if pattern.subject and not any(isinstance(v, Clause) and v.predicate is predicate for v in values.values()):
            self._hint(clause, pattern.subject)
        return predicate

    def _relative(self, edge: Edge, noun: Phrase | None, word: Word) -> Phrase:
        gap = NounPhrase(word=word, flags={"gap"}, antecedent=noun if isinstance(noun, NounPhrase) else None)
        argument = Argument(gap, word, OPEN, (), is_gap=True)
        slots_before = len(self.findings.empty_slots)
        clause = self.build(edge, [argument])
        for slot in self.findings.empty_slots[slots_before:]:
            assert slot.ellipsis
            slot.ellipsis.predicate.marks |= {"relative"}
        if isinstance(clause, Clause):
            clause.described = gap.antecedent
            if argument.taken:
                clause.gap = gap
                read_as_state(clause, word)
            else:
                clause.flags.add(relation(word, clause))
        return clause


def _in_form(phrase: Phrase, forms: tuple[str, ...]) -> Phrase:
    """A clause in the form that its variable asks for."""
    for form in forms if isinstance(phrase, Clause) else ():
        if form in CLAUSE_FORMS:
            return Constituent(phrase, form=form)
    return phrase


def _is_loose_topic(topic: Argument, template: Template, name: str) -> bool:
    """Whether no frame took it and its target writes it bare, so that it would be read as an object."""
    noun = topic.phrase
    if topic.particle != OPEN or not isinstance(noun, NounPhrase) or not noun.mention or noun.count:
        return False
    if not noun.is_a("thing", "place", "activity", "group", "information") or "adverbial" in topic.head.marks:
        return False
    items = template.items
    at = next((at for at, item in enumerate(items) if item.kind == "variable" and item.text == name), None)
    return at is not None and not items[at].preposition and (at == 0 or items[at - 1].kind == "variable")


def _is_no_person(noun: Phrase) -> bool:
    if not (isinstance(noun, NounPhrase) and noun.word and noun.role == "predicate") or "name" in noun.flags:
        return False
    return noun.is_a(*_NO_PEOPLE) and not noun.is_a("label") and "sentient" not in noun.word.marks


def _without(template: Template, argument: str, head: str) -> Template:
    """A case pattern's target less the side that holds the argument, which the frame has taken."""
    names = [item.text if item.kind == "variable" else "" for item in template.items]
    at = names.index(head)
    return Template(template.items[at:] if argument in names[:at] else template.items[: at + 1], template.flags)
