"""A target's items, filled with the phrases of its variables and slots, as one phrase."""

from ..knowledge.levels import NOMINAL_LEVELS
from ..knowledge.notation import GLUE, Item, Template
from . import nominal
from .filling import Filler, Values
from .flags import PLACES
from .structure import NONFINITE, Clause, Constituent, NounPhrase, Phrase, Sequence, Text, bare, holds_clause

_PERFECT = frozenset({"perfect", "present"})


class Composer(Filler):
    def compose(self, template: Template, values: Values, head: str, level: str) -> Phrase:
        """The head variable's phrase with the rest attached to it, or a new phrase where the target makes one."""
        items, flags = template
        if len(items) == 1 and _is_bare(items[0], head) and isinstance(only := values[head], Clause):
            return self.set_flags(only, flags) if flags else only
        at = _centre(items, head)
        if at >= 0 and items[at].kind == "verb":
            return self.frame(template, values, head)
        if at < 0:
            parts = self.parts(items, values)
            return parts[0] if len(parts) == 1 and not flags else Sequence(parts, flags)
        before = self.parts(items[:at], values) if at else []
        after = self.parts(items[at + 1 :], values) if at + 1 < len(items) else []
        subordinated = bool(at) and items[at - 1].text.lower() in self._subordinators
        nucleus = self._fill(items[at], values, subordinated and level != "opening-expression")
        if isinstance(nucleus, Clause):
            if before:
                self._attach_before(nucleus, before, flags)
            if after:
                self._attach_after(nucleus, after, flags)
            if "perfect" in flags and (before or after) and (reported := _reported(nucleus)):
                self.set_flags(reported, flags & _PERFECT)
                flags -= _PERFECT
            if "affirmative" in flags and "negative" not in nucleus.flags:
                self._affirm_below(nucleus)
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
        if isinstance(leading, Clause) and flags <= PLACES and (is_argument or (before and not after)):
            if before:
                self._attach_before(leading, before, flags)
            if after:
                self._attach_after(leading, after, flags)
            return nucleus
        if not (before or after or flags):
            return nucleus
        negation = [Text(self.language["negation"])] if "negative" in flags and level == "verb-phrase" else []
        if isinstance(nucleus, Sequence) and not any(map(holds_clause, after)):
            flags |= nucleus.flags & {"question"}
        return Sequence([*before, *negation, nucleus, *after], flags)

    @staticmethod
    def _affirm_below(clause: Clause) -> None:
        """The negation that しか takes up may stand under words such as "I hear" or "should"."""
        below: Clause | None = clause
        while below and "negative" not in below.flags:
            below = below.inner or below.reported()
        if below:
            below.flags.remove("negative")

    def frame(self, template: Template, values: Values, head: str, is_adjective: bool = False) -> Clause:
        """A clause from a target with a verb: what stands before the verb is its subject."""
        items = template.items
        at = _centre(items, head)
        if isinstance(governed := values.get(head), Clause) and self._says_nothing(template, at, governed):
            return self.set_flags(governed, template.flags - {"sein", "haben"})
        clause = Clause(items[at].text, complements=self.parts(items[at + 1 :], values, True))
        if at == 1 and items[0].kind != "word" and not items[0].preposition:
            clause.subject = next(reversed(self.parts(items[:1], values)), None)
        elif at:
            self._open(clause, template, at, values)
        self._assign_roles(clause)
        for part in tuple(clause.complements):
            if isinstance(part, Text) and self._count(clause, part):
                clause.complements.remove(part)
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

    def _open(self, clause: Clause, template: Template, at: int, values: Values) -> None:
        """Give a clause the subject and the adverbials that stand before its verb."""
        items = template.items
        subjects = [
            i for i, item in enumerate(items[:at]) if item.kind != "word" or item.text in self.language["persons"]
        ]
        place = subjects[-1] if subjects else at - 1
        subject, opening = items[place], list(items[:place])
        if subject.preposition in self._wh_words:
            subject, opening = subject._replace(preposition=""), [*opening, Item("word", subject.preposition)]
        if subject.kind == "word":
            clause.subject = nominal.read_noun([subject.text], (), self.language, False)
        else:
            count = [opening.pop()] if opening and "count" in opening[-1].features else []
            clause.subject = next(reversed(self.parts([*count, subject], values)), None)
        clause.mid = self.parts(items[place + 1 : at], values)
        if before := self.parts(opening, values):
            self._attach_before(clause, before, template.flags)

    def _says_nothing(self, template: Template, at: int, inner: Clause) -> bool:
        """Whether an auxiliary adds nothing: the verb below says the same, or is no adjective that one could become."""
        items, verb = template.items, template.items[at].text
        if at != 1 or items[0].text != "_" or any(i.kind != "variable" and i.text != "like" for i in items[2:]):
            return False
        if "adj" in items[-1].features:
            words = inner.adjective.text.split(" ") if inner.adjective else [""]
            is_place = words[-1] in self.language["ungraded"] or words[0] in self.language["prepositions"]
            return bool(inner.verb != self.language["copula"]) or (is_place and verb in self.language["linking_verbs"])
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


def _reported(clause: Clause) -> Clause | None:
    """The finite clause below words such as "it seems that". It takes an adverb, and so the tense that goes with it."""
    return clause.core if not clause.inner and "past" not in clause.flags else None


def _is_bare(item: Item, variable: str) -> bool:
    return item.kind == "variable" and item.text == variable and not (item.features or item.preposition)


def _centre(items: tuple[Item, ...], head: str) -> int:
    """The position of the verb, or else of the noun that heads the target, or else of the head variable, or -1."""
    nucleus = variable = -1
    for at, item in enumerate(items):
        if item.kind == "verb":
            return at
        if item.nucleus and nucleus < 0:
            nucleus = at
        elif item.kind == "variable" and item.text == head and variable < 0:
            variable = at
    return variable if nucleus < 0 else nucleus
