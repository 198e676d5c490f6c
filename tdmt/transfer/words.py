"""Transfer of single words: a sense for each, and for a predicate its frame."""

from collections.abc import Sequence as Listing
from dataclasses import replace

from ..knowledge.examples import NO_EXAMPLE
from ..knowledge.language import table
from ..knowledge.levels import OPEN
from ..knowledge.notation import GLUE, Item, NotationError, Template, parse_target
from ..lexicon.word import Sense, Word
from ..parse.edge import Edge
from ..resolve.protocol import Anaphor, Mention
from . import frames, nominal, sharing
from .frames import Argument, Frame
from .names import spell_name
from .recall import Recalled, recall
from .set_phrases import Written
from .slots import SlotTransfer
from .structure import Clause, NounPhrase, Phrase, Text, bare, has_flag, parts_of

_NOUN_MARKS = frozenset({"wh", "adverbial"})
_HINTS = {"humble": "speaker", "respectful": "hearer"}


class WordTransfer(SlotTransfer):
    def _word(self, edge: Edge, arguments: Listing[Argument], neighbours: tuple[Edge, ...]) -> Phrase:
        word = edge.head
        if word.origin in ("name", "unknown"):
            span = self._morphemes[edge.start].start, self._morphemes[edge.end - 1].end
            self.findings.coined.append((self._source[slice(*span)], word))
        if word.pos in ("verb", "adjective"):
            if word.pos == "verb":
                beside = [
                    each.head for each in neighbours if each.head.pos == "adverb" or "adverbial" in each.head.marks
                ]
            else:
                beside = [] if arguments else [each.head for each in neighbours[:1]]
            return self._clause(edge, [argument for argument in arguments if not argument.taken], beside)
        sense = word.senses[0]
        if len(word.senses) > 1:
            modified = neighbours[0].mask if neighbours and word.pos == "adverb" else 0
            sense = self._rank(edge, word, [(each.head, ()) for each in neighbours], modified)[0][1]
        template = self._target(word, sense)
        words = " ".join([f"{i.preposition} {i.text}" if i.preposition else i.text for i in template.items])
        if word.pos not in ("noun", "name", "pronoun", "counter"):
            flags = template.flags | word.marks & {"wh"}
            if word.pos in ("conjunction", "interjection") and "front" not in flags:
                flags |= {"lead"}
                is_link = words in self._language["coordinators"] and not word.is_a("response")
                words += "" if is_link else f" {GLUE},"
            elif "degree" in flags and self._precedes_adjective(edge):
                flags |= {"before-adjective"}
            return Text(words, flags, word)
        if GLUE in words:
            words = words.replace(f" {GLUE}", "").replace(f"{GLUE} ", "")
        noun = nominal.read_noun(words.split(), template.flags, self._language, True)
        noun.word = word
        noun.flags |= word.marks & _NOUN_MARKS
        if noun.head.partition(" of ")[0].rpartition(" ")[2] in self._language["plural_nouns"]:
            noun.flags |= {"plural", "written-plural"}
        elif noun.head in self._language["one"] and word.pos != "counter" and word.is_a("count", "headcount"):
            noun.flags.add("single")
        elif spouse := self._language["spouses"].get(noun.head):
            noun.flags.add(spouse)
        first = self._morphemes[edge.start]
        if word.origin == "number":
            noun.head, noun.article = first.value, "bare"
            noun.flags |= {"numeral"} | first.marks & {"rounded", "digits"}
            return noun
        if word.pos == "name" and "titled" in first.marks and not noun.article:
            noun.article, noun.gender = self._language["titled_names"]
            noun.flags.add("titled")
        if word.pos in ("name", "pronoun"):
            noun.article = noun.article or "bare"
            noun.flags |= {"name"} if word.pos == "name" else set()
        if word.pos == "pronoun" and self._particle(edge) == OPEN:
            noun.flags.add("contrasted")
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

    def _precedes_adjective(self, edge: Edge) -> bool:
        following = self._morphemes[edge.end : edge.end + 1] if not self._morphemes[edge.end - 1].pause else ()
        return any(each.pos in ("adjective", "adjectival") for each in following)

    def _name(self, edge: Edge) -> NounPhrase:
        spelling = spell_name(edge, self._morphemes)
        noun = NounPhrase(spelling, edge.head, {"name"}, gender="n", article="bare")
        source = self._source[self._morphemes[edge.start].start : self._morphemes[edge.end - 1].end]
        self.findings.coined.append((source, replace(edge.head, origin="name", senses=[Sense(spelling)])))
        self.findings.nouns.append(noun)
        if not self._in_compound:
            self._mention(noun, edge)
        return noun

    def _rank(
        self, edge: Edge, word: Word, neighbours: list[tuple[Word, tuple[str, ...]]], facts: int = 0
    ) -> list[tuple[float, Sense, str]]:
        """The word's senses, the best first."""
        ranked = [(0.0, word.senses[0], "")]
        if len(word.senses) > 1:
            facts |= (
                self._context | self._knowledge.features.mask(self._marks_above) | edge.mask & self._bit["honorific"]
            )
            ranked = frames.rank_senses(word, neighbours, facts, self._knowledge)
        if len(word.senses) > 1 or word is not edge.head:
            self.findings.senses[edge] = word, ranked
        return ranked

    def _recall(self, word: Word, ranked: list[tuple[float, Sense, str]], arguments: list[Argument]) -> Recalled | None:
        """Put first the sense that a recent noun chooses, unless an argument has chosen or a condition weighs more."""
        if len(ranked) < 2 or (ranked[0][2] and ranked[0][0] < NO_EXAMPLE):
            return None
        _, usual = self._frame(word, ranked[0][1])
        omitted = frames.omitted(word, usual, arguments, self._marks_above)
        if not omitted:
            return None
        taken = [noun.mention for each in arguments if isinstance(noun := each.phrase, NounPhrase) and noun.mention]
        found = recall([sense for _, sense, _ in ranked], omitted, self._history, taken, self._knowledge.lexicon)
        if not found or found.distance >= ranked[0][0]:
            return None
        named = {case for each in arguments for case in each.cases if case in usual}
        if not named <= self._frame(word, found.sense)[1].keys():
            return None
        others = [each for each in ranked if each[1] is not found.sense]
        ranked[:] = [(found.distance, found.sense, f"{found.example}, by the earlier {found.mention.text}"), *others]
        return found

    def _prefer_object(self, word: Word, ranked: list[tuple[float, Sense, str]], arguments: list[Argument]) -> None:
        """A sense for when there is no object gives way, if it strands a topic that another takes as its object."""
        things = [each for each in arguments if not each.cases and not each.taken and not each.is_gap]
        things = [each for each in things if each.head.is_a("thing", "information", "money", "booking")]
        if not things:
            return
        usual = self._frame(word, ranked[0][1])[1]
        named = {case for each in arguments for case in each.cases if case in usual and case != "が"}
        for at, (distance, sense, _) in enumerate(ranked):
            if distance > NO_EXAMPLE:
                return
            frame = self._frame(word, sense)[1]
            case = frames.slot_of(things[-1], frame, arguments, word, self._marks_above)
            if (case == "を" and named <= frame.keys()) or (case and not at):
                ranked.insert(0, ranked.pop(at))
                return

    def _frame(self, word: Word, sense: Sense) -> tuple[Template, Frame]:
        """A predicate's target and its slots."""
        if "*" in sense.target and word.origin not in ("name", "unknown", "dictionary"):
            target = frames.read_target(sense.target, self._knowledge.language_name)
            if target.has_verb:
                return target.template, target.slots
        template = self._as_frame(self._target(word, sense), word)
        return template, frames.slots(template)

    def _target(self, word: Word, sense: Sense) -> Template:
        if word.origin not in ("name", "unknown"):
            try:
                return parse_target(sense.target, self._knowledge.language_name)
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
        is_name = "name" in [morpheme.pos for morpheme in span]
        marks = word.marks | {"honorific"} if "honorific" in span[0].marks else word.marks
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
        if self._history:
            self._history[-1].mentions.append(noun.mention)

    def _clause(self, edge: Edge, arguments: list[Argument], beside: list[Word]) -> Clause:
        word, idiom_noun = self._idiom(edge, arguments) if arguments else (edge.head, None)
        neighbours = [(argument.head, argument.cases) for argument in arguments if not argument.taken]
        neighbours += [(each, ("",)) for each in beside]
        governs_clause = bool(arguments) and any(isinstance(bare(each.phrase), Clause) for each in arguments)
        ranked = self._rank(edge, word, neighbours, self._bit["clause"] * governs_clause)
        if len(ranked) > 1 and "!を" in ranked[0][1].conditions:
            self._prefer_object(word, ranked, arguments)
        recalled = None if governs_clause else self._recall(word, ranked, arguments)
        template, frame = self._frame(word, ranked[0][1])
        if "present" in template.flags:  # This sense is a state, whatever the others are.
            word = replace(word, marks=word.marks - {"resultative"} | {"stative"})
        predicate = self._predicate(edge, word.pos)
        predicate.marks |= word.marks
        is_prefixed = "honorific" in self._morphemes[edge.start].marks
        if is_prefixed and word.lemma in table("arguments")["respectful_with_prefix"]:
            word = replace(word, marks=word.marks - {"humble"} | {"respectful"})
            predicate.marks = predicate.marks - {"humble"} | {"respectful"}
        if "が" not in frame and (freed := self._free_subject(template, arguments, word)) is not template:
            template, frame = freed, frames.slots(freed)
        if "に" not in frame and (freed := self._free_recipient(template, arguments, word)) is not template:
            template, frame = freed, frames.slots(freed)
        if word.pos == "verb" and "が" not in frame and OPEN not in frame:
            self.findings.written.append(Written(edge, " ".join(item.text for item in template.items)))
        is_of_things = word is not edge.head and "が" not in frame and word.marks & {"inanimate", "impersonal"}
        if OPEN in frame and not is_of_things:
            predicate.marks = predicate.marks - {"inanimate"} | {"experiencer"}
        elif recalled and recalled.particle == "が":
            predicate.marks |= {"inanimate"}
        if "が" in frame and frame.keys().isdisjoint((OPEN, "を")) and "causing" not in self._marks_above:
            frames.take_as_subject(ranked[0][2], arguments, self._knowledge.lexicon)
        filled = frames.assign(frame, arguments, word, self._marks_above)
        values = self._fill(edge, frame, filled, arguments, None, predicate)
        if recalled and isinstance(meant := values.get(recalled.particle), NounPhrase):
            meant.cue = recalled.mention
        told = (bare(each.phrase) for each in arguments if each.particle == "と")
        is_message = governs_clause and any(isinstance(said, Clause) and _is_message(said) for said in told)
        if "に" in frame and not (is_message and "request" in self._marks_above):
            self._add_beneficiary(word, frame["に"][0], values, predicate)
        if "を" in frame and "を" not in values and not governs_clause:
            self._note_object(word, predicate)
        if idiom_noun:
            values["X"] = idiom_noun
            items = (
                Item("variable", "X", i.features, (), i.preposition) if i.kind == "noun" else i for i in template.items
            )
            template = Template(tuple(items), template.flags)
        clause = self._composer.frame(template, values, "", word.pos == "adjective")
        clause.word, clause.predicate = word, predicate
        if "polite" in self._morphemes[edge.end - 1].marks:
            clause.flags.add("polite")
        elif edge.end == len(self._morphemes):
            clause.flags.add("bare-ending")
        if frame.keys() <= {"が", OPEN, "で", "から"} and "が" in values and values["が"] in self.findings.empty_slots:
            clause.flags.add("intransitive")
        if word.pos == "verb" and clause.verb == self._language["copula"] and self._is_outcome(edge.head, template):
            clause.flags.add("outcome")
        if "present" in template.flags and clause.verb in self._language["auxiliaries"]:
            clause.flags.add("state")
        if "affirmative" in template.flags:
            clause.flags.add("absorbs-negation")
        self._record_arguments(clause, filled)
        for mark, hint in _HINTS.items():
            if mark in word.marks:
                self._hint_by_politeness(clause, hint, self._marks_above)
        quoted = bare(filled["と"].phrase) if "と" in filled and "progressive" in self._marks_above else None
        if isinstance(quoted, Clause) and word.is_a("say"):
            sharing.raise_speaker(clause, quoted)
        return clause

    def _is_outcome(self, verb: Word, template: Template) -> bool:
        """Whether the verb is a change, and its target the state that this leaves: 切れた is "is dead"."""
        if "progressive" in self._marks_above:
            return False
        if verb.lemma in table("arguments")["changes_of_state"]:
            return True
        if verb.is_a("exist", "possess", "stay", "relate"):
            return False
        is_over = "completive" in self._marks_above or "resultative" in verb.marks
        if verb.is_a("cognition") and not is_over:
            return False
        return "present" in template.flags or verb.is_a("break") or (is_over and verb.is_a("become"))

    def _idiom(self, edge: Edge, arguments: list[Argument]) -> tuple[Word, Phrase | None]:
        """The idiom that the predicate makes with an argument, or else the predicate.

        An argument with modifiers takes the place of the idiom's own noun, so that they are kept.
        If the idiom has no noun, an owner becomes its は, as in テレビの映りが悪い.
        """
        spellings = (*edge.head.spellings, *(self._morphemes[edge.start].keys if edge.end - edge.start == 1 else ()))
        for argument in reversed(arguments):
            lexicon = self._knowledge.lexicon
            found = None if argument.is_gap else lexicon.idiom(argument.head.spellings, spellings, argument.cases)
            if not found or (argument.cases and found[0] not in argument.cases):
                continue
            templates = [parse_target(sense.target, self._knowledge.language_name) for sense in found[1].senses]
            if argument.is_word or all(map(_has_plain_noun, templates)):
                argument.taken = True
                return found[1], None if argument.is_word else argument.phrase
            has_topic = any(not each.cases for each in arguments if each is not argument and not each.taken)
            takes_topic = all(OPEN in frames.slots(template) for template in templates)
            owner = _sole_modifier(argument.phrase) if takes_topic and not has_topic else None
            if owner and owner.word and (argument.head.is_a("body-part") or owner.is_a("thing", "place")):
                argument.taken = True
                owner.article = "" if owner.article == "bare" and owner.word.pos == "noun" else owner.article
                arguments.append(Argument(owner, owner.word, OPEN, ()))
                return found[1], None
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


def _has_plain_noun(template: Template) -> bool:
    """Whether it has one noun, and says nothing of it that another in its place would lose."""
    return [len(item.items) <= 2 for item in template.items if item.kind == "noun"] == [True]


def _sole_modifier(phrase: Phrase) -> NounPhrase | None:
    """The noun that modifies a noun, if nothing else does."""
    parts = [bare(part) for part in parts_of(phrase) if not (isinstance(part, Text) and part.text == GLUE)]
    if not isinstance(phrase, NounPhrase) or phrase.determiner or len(parts) != 1:
        return None
    return parts[0] if isinstance(parts[0], NounPhrase) and not phrase.count else None


def _is_message(said: Clause) -> bool:
    """Whether it asks nothing, so that whoever is to be told it is not the speaker."""
    parts = (*said.complements, *said.adjuncts, *said.front, *filter(None, [said.subject]))
    return "question" not in said.flags and not any(has_flag(part, "wh") for part in parts) and not said.inner
