"""A target's items, filled with the phrases of its variables and slots, as one phrase."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..knowledge.levels import NOMINAL_LEVELS
from ..knowledge.notation import ARTICLES, CASES, GLUE, INNER_FLAGS, Item, Template
from . import nominal
from .structure import (
    NONFINITE,
    Adjective,
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    has_flag,
    holds_clause,
)

_PLACES = frozenset({"front", "mid", "end", "lead", "degree", "tail"})
_MOODS = ("question", "imperative", "hortative")
_OPPOSITES = {"affirmative": ("negative",), "present": ("past",), "statement": _MOODS}
Values = Mapping[str, Phrase]


class Composer:
    def __init__(self, language: dict[str, Any]) -> None:
        self.language = language
        self._pronouns = {person: word for word, person in language["persons"].items()}

    def compose(self, template: Template, values: Values, head: str, level: str) -> Phrase:
        """The head variable's phrase with the rest attached to it, or a new phrase where the target makes one."""
        items, flags = template
        if len(items) == 1 and items[0] == Item("variable", head) and isinstance(only := values[head], Clause):
            return self.set_flags(only, flags) if flags else only
        if any(item.kind == "verb" for item in items):
            return self.frame(template, values, head)
        at = next((i for i, item in enumerate(items) if item.nucleus), None)
        if at is None:
            at = next((i for i, item in enumerate(items) if item.kind == "variable" and item.text == head), None)
        if at is None:
            parts = self.parts(items, values)
            return parts[0] if len(parts) == 1 and not flags else Sequence(parts, flags)
        before, after = self.parts(items[:at], values), self.parts(items[at + 1 :], values)
        subordinated = bool(at) and items[at - 1].text.lower() in self.language["subordinators"]
        nucleus = self._fill(items[at], values, subordinated and level != "opening-expression")
        if isinstance(nucleus, Clause):
            if before:
                self._attach_before(nucleus, before, flags)
            if after:
                self._attach_after(nucleus, after, flags)
            return self.set_flags(nucleus, flags)
        if level in NOMINAL_LEVELS or items[at].nucleus:
            if phrase := nominal.coordinate([*before, nucleus, *after], self.language):
                return phrase
            if noun := nominal.as_noun(nucleus):
                nominal.modify(noun, before, after, self.language)
                nominal.set_flags(noun, flags)
                if any(isinstance(part, Text) and part.text == self.language["open_list"] for part in after):
                    noun.flags.add("generic")
                return noun
        leading = nucleus.parts[0] if isinstance(nucleus, Sequence) and nucleus.parts else None
        is_argument = not all(isinstance(part, Text) for part in after) and not any(map(holds_clause, after))
        if isinstance(leading, Clause) and flags <= _PLACES and (is_argument or (before and not after)):
            if before:
                self._attach_before(leading, before, flags)
            if after:
                self._attach_after(leading, after, flags)
            return nucleus
        if not (before or after or flags):
            return nucleus
        negation = [Text(self.language["negation"])] if "negative" in flags and level == "verb-phrase" else []
        return Sequence([*before, *negation, nucleus, *after], flags)

    def parts(self, items: Iterable[Item], values: Values, in_frame: bool = False) -> list[Phrase]:
        parts: list[Phrase] = []
        words: list[str] = []
        for item in items:
            if item.kind == "word" and not (in_frame and self._stands_alone(item.text)):
                words.append(item.text)
                continue
            last = words[-1] if words else ""
            subordinated = last.lower() in self.language["subordinators"]
            governs = item.kind == "word" and item.text in self.language["object_pronouns"]
            governs = governs and last in self.language["prepositions"]
            stacks = in_frame and bool(item.preposition) and last in self.language["stacking_prepositions"]
            words = words[:-1] if governs or stacks else words
            parts += [self.text(" ".join(words))] if words else []
            words = []
            if item.kind == "word":
                person, case = self.language["object_pronouns"].get(item.text, ("", ""))
                parts.append(
                    Constituent(NounPhrase(person=person), last * governs, case) if person else Text(item.text)
                )
            elif item.kind == "group":
                if all(inner.text in values for inner in item.items if inner.kind == "slot"):
                    parts += self.parts(item.items, values, in_frame)
            elif item.kind == "noun" or item.text in values:
                if not in_frame and [last, item.preposition] in self.language["genitive_for"]:
                    item = item._replace(preposition="", features=(*item.features, "gen"))
                filled = self._fill(item, values, subordinated and not stacks)
                if parts and (counted := _counted(parts[-1], filled)):
                    filled, parts = counted, parts[:-1]
                parts.append(Sequence([Text(last), filled]) if stacks else filled)
        return parts + [self.text(" ".join(words))] if words else parts

    def _stands_alone(self, word: str) -> bool:
        return word in self.language["reflexives"] or word in self.language["object_pronouns"]

    def text(self, text: str, flags: frozenset[str] = frozenset()) -> Text:
        words = text.split(" ")
        asks = any(word.rstrip("~") in self.language["wh_words"] for word in words[:2])
        asks = asks and not (len(words) > 2 and words[1] in self.language["persons"])  # when you return
        asks = asks and words[:2] not in self.language["not_asking"]
        return Text(text, flags | {"wh"} if asks and GLUE + "," not in text else flags)

    def _fill(self, item: Item, values: Values, subordinated: bool) -> Phrase:
        phrase: Phrase
        if item.kind == "noun":
            phrase = nominal.read_noun([word.text for word in item.items], item.text.split(), self.language, False)
        else:
            phrase = values[item.text]
        case = form = ""
        for feature in item.features:
            if feature in CASES:
                case = feature
            elif feature == "plural":
                nominal.make_plural(phrase)
            elif feature in INNER_FLAGS:
                if isinstance(clause := bare(phrase), Clause):
                    self.set_flags(clause, frozenset([feature]))
            elif feature not in ARTICLES:
                form = form if feature == "name" else feature
            elif isinstance(phrase, NounPhrase):
                phrase.flags.add(f"usually-{ARTICLES[feature]}")
        if isinstance(phrase, Constituent) and not phrase.preposition:
            case, form = case or phrase.case, form or phrase.form
            phrase = phrase.phrase
        preposition = item.preposition
        if isinstance(phrase, Clause) and preposition == self.language["without"]:
            self._affirm(phrase)
        if isinstance(phrase, Clause) and not form:
            if subordinated or preposition in self.language["subordinators"]:
                form = "sub"
            elif item.kind == "slot":
                form, preposition = "that", ""
        if isinstance(phrase, NounPhrase) and (preposition or case == "gen" or form == "poss"):
            phrase.role = "oblique"
            if preposition in self.language["indefinite_prepositions"]:
                phrase.flags.add("any")
            elif preposition in self.language["generic_prepositions"] and phrase.is_a("human"):
                phrase.flags.add("generic")
        return Constituent(phrase, preposition, case, form) if preposition or case or form else phrase

    def _affirm(self, clause: Clause) -> None:
        """Under "without", nothing becomes anything."""
        positives = self.language["positives"]
        for part in map(bare, (*clause.complements, *clause.adjuncts, *clause.mid)):
            if isinstance(part, NounPhrase):
                part.head = positives.get(part.head, part.head)
            elif isinstance(part, Text):
                part.text = positives.get(part.text, part.text)

    def frame(self, template: Template, values: Values, head: str, is_adjective: bool = False) -> Clause:
        """A clause from a target with a verb: what stands before the verb is its subject."""
        items = template.items
        at = next(index for index, item in enumerate(items) if item.kind == "verb")
        if isinstance(governed := values.get(head), Clause) and self._says_nothing(template, at, governed):
            return self.set_flags(governed, template.flags - {"sein", "haben"})
        clause = Clause(items[at].text, complements=self.parts(items[at + 1 :], values, True))
        subjects = [
            i for i, item in enumerate(items[:at]) if item.kind != "word" or item.text in self.language["persons"]
        ]
        if at:
            place = subjects[-1] if subjects else at - 1
            subject, opening = items[place], list(items[:place])
            if subject.preposition in self.language["wh_words"]:
                subject, opening = subject._replace(preposition=""), [*opening, Item("word", subject.preposition)]
            if subject.kind == "word":
                clause.subject = nominal.read_noun([subject.text], (), self.language, False)
            else:
                count = [opening.pop()] if opening and "count" in opening[-1].features else []
                clause.subject = next(reversed(self.parts([*count, subject], values)), None)
            clause.mid = self.parts(items[place + 1 : at], values)
            if before := self.parts(opening, values):
                self._attach_before(clause, before, template.flags)
        self._assign_roles(clause)
        clause.complements = [p for p in clause.complements if not (isinstance(p, Text) and self._count(clause, p))]
        self._date_event(clause)
        self._extrapose(clause)
        for part in clause.complements:
            if isinstance(part, Constituent) and part.form in NONFINITE and isinstance(inner := part.phrase, Clause):
                self._embed(clause, inner, not part.preposition and not clause.inner)
        if isinstance(governed, Clause):
            clause.core, clause.predicate = governed.core or governed, governed.predicate
        if is_adjective:
            self._find_adjective(clause)
        return self.set_flags(clause, template.flags)

    def _says_nothing(self, template: Template, at: int, inner: Clause) -> bool:
        """Whether an auxiliary adds nothing: the verb below says the same, or is no adjective that one could become."""
        items, verb = template.items, template.items[at].text
        if at != 1 or items[0].text != "_" or any(i.kind != "variable" and i.text != "like" for i in items[2:]):
            return False
        if "adj" in items[-1].features:
            return bool(inner.verb != self.language["copula"])
        return "negative" not in inner.flags and inner.verb in self.language["implied_by"].get(verb, ())

    def _assign_roles(self, clause: Clause) -> None:
        subject = clause.subject and bare(clause.subject)
        written = (subject.head or self._pronouns.get(subject.person)) if isinstance(subject, NounPhrase) else ""
        role = "existential" if f"{written} {clause.verb}" in self.language["existentials"] else "object"
        if isinstance(subject, NounPhrase) and subject.role != "subject":
            subject.role, subject.clause = "subject", clause
        for part in clause.complements:
            if isinstance(noun := bare(part), NounPhrase):
                noun.clause = clause
                if clause.verb in self.language["generic_verbs"]:
                    noun.flags.add("generic")
                elif clause.verb in self.language["seeking_verbs"]:
                    noun.flags.add("sought")
                if isinstance(part, Constituent) and part.case == "nom":
                    noun.role = "predicate"
                elif not (isinstance(part, Constituent) and part.preposition):
                    noun.role = role if clause.verb != self.language["copula"] or role == "existential" else "predicate"

    def _date_event(self, clause: Clause) -> None:
        """An event is not a time, but at it."""
        event = clause.subject
        if clause.verb != self.language["copula"] or not isinstance(event, NounPhrase):
            return
        for at, part in enumerate(clause.complements if event.is_a("activity", "meal", "vehicle", "position") else ()):
            time = bare(part)
            if (
                isinstance(time, NounPhrase)
                and time.word
                and time.role == "predicate"
                and "adverbial" not in time.flags
            ):
                preposition = self.language["time_prepositions"].get(time.word.classes[-1] if time.word.classes else "")
                if preposition:
                    time.role, clause.complements[at] = "oblique", Constituent(time, preposition)

    @staticmethod
    def _extrapose(clause: Clause) -> None:
        """A tag or a finite clause among the complements goes after them, with the words that introduce it."""
        parts = clause.complements
        if parts and isinstance(tag := parts[-1], Text) and tag.text.startswith(GLUE + ","):
            clause.tail.append(parts.pop())
        for at, part in enumerate(parts):
            if isinstance(part, Clause) or (isinstance(part, Constituent) and part.form in ("sub", "main")):
                clause.complements, tail = parts[:at], parts[at:]
                if at and isinstance(words := parts[at - 1], Text):
                    kept, comma, introducer = words.text.rpartition(GLUE + "," if GLUE + "," in words.text else " ")
                    clause.complements[-1:] = [Text(kept.strip(), words.flags)] if kept.strip() else []
                    tail.insert(0, Text(comma + introducer))
                clause.tail.insert(0, Sequence(tail))
                return

    @staticmethod
    def _embed(clause: Clause, inner: Clause, is_inner: bool) -> None:
        """A nonfinite clause has no first position and no mood: they go to the clause around it."""
        clause.inner = inner if is_inner else clause.inner
        if any(
            part and inner.subject and bare(part) is bare(inner.subject)
            for part in (clause.subject, *clause.complements)
        ):
            inner.flags.add("raised")
        clause.lead, inner.lead = inner.lead + clause.lead, []
        clause.front, inner.front = inner.front + clause.front, []
        clause.flags |= inner.flags & {"question"}
        inner.flags -= {"question", "imperative"}

    def _find_adjective(self, clause: Clause) -> None:
        if clause.adjective or clause.inner or clause.verb != self.language["copula"]:
            return
        texts = [part for part in clause.complements if isinstance(part, Text) and not self._stands_alone(part.text)]
        if len(texts) == 1 and isinstance(clause.subject, NounPhrase | Constituent) and "wh" not in texts[0].flags:
            clause.adjective = Adjective(texts[0].text)
            clause.complements[clause.complements.index(texts[0])] = clause.adjective

    def _attach_before(self, clause: Clause, parts: list[Phrase], flags: frozenset[str]) -> None:
        if _ends_sentence(parts) or any(
            isinstance(part, Clause) or (isinstance(part, Constituent) and part.form in ("main", "chain"))
            for part in parts
        ):
            last = parts[-1]
            if isinstance(last, Text):
                coordinators, words = self.language["coordinators"], last.text.split(" ")
                kept = max((i + 1 for i, word in enumerate(words) if word in coordinators or GLUE in word), default=0)
                _first_sentence(clause).front[:0] = [Text(" ".join(words[kept:]))] if words[kept:] else []
                parts = [*parts[:-1], Text(" ".join(words[:kept]))]
            self._scope(clause, parts[0]).lead.insert(0, Sequence(parts))
        else:
            self._place(clause, parts, flags, "front")

    @staticmethod
    def _scope(clause: Clause, chained: Phrase) -> Clause:
        """The clause that a chained one joins: below a wish or an obligation, if the two share their subject."""
        prior = chained.phrase if isinstance(chained, Constituent) and chained.form == "chain" else None
        if not (
            isinstance(prior, Clause) and isinstance(prior.subject, NounPhrase) and clause.inner and clause.predicate
        ):
            return clause
        modal = clause.predicate.marks & {
            "wish",
            "obligation",
            "request",
            "offer",
            "intention",
            "advice",
            "ability",
            "permission",
        }
        shared = prior.subject.antecedent is clause.inner.subject and not prior.inner and "past" not in prior.flags
        shared = shared and all(map(_is_chain, prior.lead)) and not (prior.front and clause.front)
        return clause.inner if modal and shared and "negative" not in clause.flags else clause

    def _attach_after(self, clause: Clause, parts: list[Phrase], flags: frozenset[str]) -> None:
        first = parts[0]
        if isinstance(first, Text) and any(map(holds_clause, parts)):
            words, comma, rest = first.text.partition(GLUE + ",")
            if comma and words.strip() in self.language["clause_focus"]:
                clause.mid.append(Text(words.strip()))
                parts = [Text(comma + rest), *parts[1:]]
        if any(map(holds_clause, parts)) or (isinstance(first, Text) and first.text.startswith(GLUE)):
            _add_tail(clause, Sequence(parts))
        else:
            self._place(clause, parts, flags, "end")

    def _place(self, clause: Clause, parts: list[Phrase], flags: frozenset[str], side: str) -> None:
        """Put an adverbial where its own flags say, or else the target's, or else on its side of the target."""
        phrase = parts[0] if len(parts) == 1 else Sequence(parts)
        own = phrase.flags & _PLACES if isinstance(phrase, Text | Sequence | NounPhrase) else frozenset()
        place = min(own or flags & _PLACES or {side})
        core = clause.core or clause
        adverbs = (part for each in clause.chain() for part in (*each.front, *each.mid, *each.adjuncts))
        said = [part.text for part in adverbs if isinstance(part, Text)]
        if isinstance(phrase, Text) and phrase.text in said:
            return
        if isinstance(phrase, Text) and self._count(core, phrase):
            return
        if isinstance(phrase, Text) and (degree := self.language["adjective_degrees"].get(phrase.text)):
            self._find_adjective(core)
            if core.adjective and " " not in core.adjective.text:
                place, phrase = "degree", Text(degree, phrase.flags, phrase.word)
        if place == "degree":
            self._find_adjective(core)
            graded = next((each.adjective for each in (core, *clause.chain()) if each.adjective), None)
            graded = graded or (_attribute_of(core) if core.verb == self.language["copula"] else None)
            graded.degree.insert(0, phrase) if graded else core.adjuncts.append(phrase)
        elif place == "lead":
            clause.lead.insert(0, phrase)
        elif place == "front":
            (clause if has_flag(phrase, "wh") and not holds_clause(phrase) else _first_sentence(clause)).front.insert(
                0, phrase
            )
        elif place == "mid":
            (clause if core in clause.chain() else core).mid.insert(0, phrase)
        elif place == "tail" or holds_clause(phrase):
            _add_tail(clause, phrase)
        else:
            core.adjuncts.append(phrase)
            if isinstance(noun := bare(phrase), NounPhrase):
                noun.clause = core

    def _count(self, clause: Clause, adverb: Text) -> bool:
        """Make an adverb of quantity count what its clause says there is, if it is one."""
        count = self.language["counting_adverbs"].get(adverb.text)
        for part in map(bare, clause.complements if count else ()):
            if isinstance(part, NounPhrase) and part.role in ("existential", "object") and part.mention:
                if part.article or part.count or part.determiner or part.possessor or part.conjuncts:
                    return False
                nominal.add_count(part, Text(count))
                return True
        return False

    def set_flags(self, clause: Clause, flags: frozenset[str]) -> Clause:
        for flag in sorted(flags - _PLACES):
            if flag in _OPPOSITES:
                clause.flags.difference_update(_OPPOSITES[flag])
            elif flag == "negative" and "absorbs-negation" in clause.flags:
                clause.flags.remove("absorbs-negation")
            elif flag == "negative":
                clause.flags ^= {flag}
            elif flag in ("comparative", "superlative"):
                self._grade(clause, flag)
            else:
                clause.flags.add(flag)
        return clause

    def _grade(self, clause: Clause, grade: str) -> None:
        core = clause.core or clause
        self._find_adjective(core)
        adverbs = [bare(part) for part in core.adjuncts if isinstance(part, Constituent) and part.form == "adv"]
        adjective = next(
            (each.adjective for each in (core, *adverbs) if isinstance(each, Clause) and each.adjective), None
        )
        adjective = adjective or (_attribute_of(core) if core.verb == self.language["copula"] else None)
        if adjective:
            adjective.grade = grade
        elif grade == "comparative" and (word := self._gradable(core)):
            word.text = self.language["comparatives"].get(word.text, word.text)
        elif not any(isinstance(part, Text) and part.text == self.language[grade] for part in core.adjuncts):
            core.complements.append(Text(self.language[grade]))

    def _gradable(self, clause: Clause) -> Text | None:
        """A word beside the verb that has a comparative of its own or is one, as in "feel good"."""
        counts = [noun.count for noun in map(bare, clause.complements) if isinstance(noun, NounPhrase)]
        parts = (*clause.complements, *clause.adjuncts, *clause.mid, *counts)
        words = (part for part in parts if isinstance(part, Text))
        known = self.language["comparatives"]
        return next((word for word in words if word.text in known or word.text in known.values()), None)


def _is_chain(lead: Phrase) -> bool:
    return isinstance(lead, Sequence) and isinstance(first := lead.parts[0], Constituent) and first.form == "chain"


def _ends_sentence(parts: list[Phrase]) -> bool:
    """Whether a stop, or a comma and a connective, follows a set phrase."""
    link = parts[-1].text if len(parts) > 1 and isinstance(parts[-1], Text) else ""
    is_joined = link.startswith(GLUE + ", ") and len(parts) == 2 and isinstance(parts[0], Text | Sequence)
    return is_joined or link.endswith(GLUE + ".")


def _add_tail(clause: Clause, phrase: Phrase) -> None:
    """A tag stays last."""
    last = clause.tail[-1] if clause.tail else None
    last = last.parts[-1] if isinstance(last, Sequence) and len(last.parts) == 1 else last
    is_tagged = isinstance(last, Text) and last.text.startswith(GLUE + ",") and last.text.endswith("?")
    clause.tail.insert(len(clause.tail) - is_tagged, phrase)


def _counted(count: Phrase, phrase: Phrase) -> Phrase | None:
    """A count and the noun after it as one phrase, if that is what they are."""
    if not (isinstance(count, Constituent) and count.form == "count" and isinstance(noun := bare(phrase), NounPhrase)):
        return None
    if isinstance(phrase, Constituent) and (phrase.preposition or phrase.form or phrase.case == "gen"):
        return None
    nominal.add_count(noun, count.phrase)
    case = count.case or (phrase.case if isinstance(phrase, Constituent) else "")
    noun.role = "oblique" if count.preposition else noun.role
    return Constituent(noun, count.preposition, case) if count.preposition or case else noun


def _attribute_of(clause: Clause) -> Adjective | None:
    """The adjective of a predicate noun."""
    nouns = (noun for noun in map(bare, clause.complements) if isinstance(noun, NounPhrase))
    return next((part for noun in nouns for part in noun.adjectives[:1] if isinstance(part, Adjective)), None)


def _first_sentence(clause: Clause) -> Clause:
    """The main clause that is said first, where others lead up to this one."""
    first = clause.lead[0] if clause.lead else None
    while isinstance(first, Sequence) and first.parts:
        first = first.parts[0]
    first = first.phrase if isinstance(first, Constituent) and first.form == "chain" else first
    return _first_sentence(first) if isinstance(first, Clause) else clause
