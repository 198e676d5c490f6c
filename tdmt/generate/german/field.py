"""The German middle field: the parts of a clause put in their places, and what goes after the verbs."""

import re

from ...knowledge.language import table
from ...knowledge.notation import GLUE
from ...transfer.structure import Adjective, Clause, Constituent, NounPhrase, Phrase, Sequence, Text, bare, holds_clause
from ..amounts import join_amount, limit_count
from ..chains import set_chain_form
from ..generator import COMMA, join, preposition_of
from . import places
from .bracket import Field, Part
from .negation import negate_noun
from .noun import PRONOUNS
from .places import is_clausal
from .preposition import PrepositionGenerator
from .rewording import reword
from .subjects import identified_as, is_about_what_was_said, is_impersonal
from .verb import COPULAS, choose_verb, governs_infinitive, nonfinite_verbs

_JOINING = ("und", "oder", "sondern", "beziehungsweise", COMMA)
"""What keeps two complements together."""
_DEFINITE_OBJECT = re.compile(r"(?:d(?:as|ie|en)|Ihre?n?) [A-ZÄÖÜ]\w+")
_ZU_INFINITIVE = re.compile(r"\b(?:zu |[a-zäöü]+zu)[a-zäöüß]+n$")
_SET_OFF = ("rel", "to", "that", "whether", "nominal")
"""The forms in which a clause after a noun stands between commas."""
_AMOUNTS = frozenset({"viel", "viele", "zu viel", "zu viele", "wenig", "wenige", "genug", "mehr", "weniger"})


class FieldGenerator(PrepositionGenerator):
    def person(self, clause: Clause) -> str:
        """The row of `PRONOUNS` that the verb agrees with."""
        subject = bare(clause.subject) if clause.subject else None
        if not isinstance(subject, NounPhrase) or getattr(clause.subject, "case", "") in ("dat", "acc"):
            return "3n"
        if (predicate := identified_as(clause)) is not None:
            is_listed = any(getattr(part, "text", "") in ("und", "und ich") for part in clause.complements[1:2])
            return "3pl" if is_listed or predicate.flags & {"plural", "several"} else "3n"
        return "3pl" if "several" in subject.flags and subject.is_a("sum", "measure") else self.person_of(subject)

    def split(self, phrase: Phrase, case: str) -> tuple[str, str]:
        """A phrase, and apart from it the clause that its last noun has."""
        clause = None if phrase in self.moved else self._last_clause(phrase)
        if not clause:
            return self.phrase(phrase, case), ""
        self.moved.append(clause)
        return self.phrase(phrase, case), self.constituent(clause, case)

    def _last_clause(self, phrase: Phrase) -> Constituent | None:
        inner = bare(phrase)
        if isinstance(inner, Sequence) and inner.parts:
            return self._last_clause(inner.parts[-1])
        if not isinstance(inner, NounPhrase) or not (inner.after or inner.conjuncts):
            return None
        last = (self.attributes_of(inner) or inner.conjuncts)[-1]
        if isinstance(last, Constituent) and isinstance(last.phrase, Clause):
            return last if last.form in _SET_OFF and last.preposition in ("", "um") else None
        return self._last_clause(last)

    def subject(self, clause: Clause) -> Part | None:
        """A clause that is the subject leaves `es` in its place."""
        subject = clause.subject
        if not subject or subject in self.moved:
            return None
        if holds_clause(subject):
            return Part(places.PRONOUN_SUBJECT, "es")
        if isinstance(subject, NounPhrase) and subject.antecedent and identified_as(clause):
            return Part(places.subject_place(clause), "das" if subject.anaphor else "es")
        if is_about_what_was_said(clause):
            return Part(places.PRONOUN_SUBJECT, "das")
        return Part(places.subject_place(clause), *self.split(subject, "nom"))

    def field(self, clause: Clause, front: list[Phrase], subject: Part | None, finite: bool = True) -> Field:
        self.measure(clause)
        limit_count(clause, "nur")
        inside = Field([subject] if subject and not is_impersonal(clause) else [])
        for part in front:
            if is_clausal(part):
                inside.tail.append(join([COMMA, self.phrase(part), COMMA]))
            elif part not in self.moved:
                text, attribute = self.split(part, "acc")
                if text.endswith(COMMA):
                    inside.add_adverbial(places.CONNECTIVE, join([COMMA, text]))
                else:
                    inside.add_adverbial(places.adverb_place(text, False) or places.TIME, text, attribute)
        self._fill(inside, clause, False)
        if finite and clause.subject and holds_clause(clause.subject):
            inside.tail.insert(0, self.phrase(clause.subject))
        return inside

    def _fill(self, inside: Field, clause: Clause, negated: bool) -> None:
        """Add a clause's parts. A bare infinitive below it shares its middle field, and its negation."""
        reword(clause)
        join_amount(clause, _AMOUNTS)
        link = _link(clause) if clause.inner else None
        inner = clause.inner if link and link.form in ("inf", "participle") else None
        if self.is_negated(clause):
            if negated:
                inside.add(places.NEGATION, "nicht")
            negated = True
        written = [part for part in clause.complements if isinstance(part, Text) and part.text == "nicht"]
        if written and not negated and not inner and negate_noun(clause):
            self.moved += written
        if negated and not inner and not negate_noun(clause):
            inside.add(places.NEGATION, "nicht")
        if inner and clause.verb == "lassen":
            _name_agent(clause, inner)
            inner.flags |= {"caused"} if any(bare(part) is inner.subject for part in clause.complements) else set()
        tail = self._add_adverbials(inside, clause, negated) if clause.mid or clause.adjuncts else []
        coordinated, joined = "", False
        for part in clause.complements:
            if part in self.moved:
                continue
            joins = isinstance(part, Text) and part is not clause.complements[0] and part.text.split(" ")[0] in _JOINING
            if joins and isinstance(part, Text) and tail and part.text in ("und", "oder"):
                tail[-1] = join([tail[-1].removesuffix(COMMA), part.text])
                joined = True
                continue
            if (joins or joined) and inside.middle and not holds_clause(part) and part is not link:
                case = part.case if isinstance(part, Constituent) else ""
                inside.add(inside.middle[-1].place, *self.split(part, case or case_in(clause, part)))
                joined = joins
                continue
            if part is link and inner and link:
                self._add_infinitive(inside, inner, link.form, negated)
            elif holds_clause(part):
                correlate, comma, text = self.phrase(part).partition(COMMA)
                if not comma:
                    correlate, comma, text = "", COMMA, " " + correlate
                inside.add(places.GOAL, correlate.strip())
                comma, joined = comma * (not joined), False
                tail.append(comma + text if " " in text.replace(COMMA, "").strip().removeprefix("zu ") else text)
            elif isinstance(part, Text) and part.text.startswith("und ") and part is clause.complements[0]:
                coordinated = part.text
            elif isinstance(part, Text) and _is_written_infinitive(clause, part):
                tail.append(join([COMMA * (part.text.removeprefix("zu ").count(" ") > 0), part.text]))
            elif isinstance(part, Text) and part is clause.complements[-1] and _is_written_verb(clause, part, inner):
                inside.verbs.append(part.text)
            elif isinstance(part, Text):
                for place, text in self._words(clause, part, inner is not None, negated):
                    (inside.add_adverbial if places.CONNECTIVE <= place < places.NEW_SUBJECT else inside.add)(
                        place, text
                    )
                joined = part.text.endswith(" etwas")
            else:
                case = (part.case if isinstance(part, Constituent) else "") or case_in(clause, part)
                text, attribute = self.split(part, case)
                if text.lstrip(GLUE + " ").startswith(","):
                    tail.append(join([text, attribute, COMMA]))
                else:
                    inside.add(self._complement_place(clause, part, case, text), text, attribute)
        inside.tail += [coordinated, *tail]
        case = "nom" if clause.verb in COPULAS else "acc"
        for part in clause.tail:
            inside.tail.append(join([COMMA * is_clausal(part), self.phrase(part, case)]))

    def _add_adverbials(self, inside: Field, clause: Clause, negated: bool) -> list[str]:
        """Those that are clauses are returned, to follow the verbs."""
        clauses = []
        described = places.describable_object(clause)
        adverbials = (*clause.mid, *reversed(clause.adjuncts))
        said = [
            getattr(part, "text", "") or getattr(part, "head", "")
            for part in map(bare, (*adverbials, *clause.front, *clause.complements))
        ]
        needless = [table("german")["needless_beside"].get(text) for text in said]
        for part in adverbials:
            if part in self.moved or (isinstance(part, Text) and part.text in needless):
                continue
            if is_clausal(part):
                clauses.append(join([COMMA, self.phrase(part, "acc"), COMMA]))
                continue
            text, attribute = self.split(part, "acc")
            if place := places.adverb_place(text, negated):
                pass
            elif isinstance(part, Text) and part.word and part.word.is_a("modality", "connective"):
                place = places.COMMENT
            elif _compares(text, clause):
                place = places.PREDICATE + 1
            elif isinstance(part, Sequence) and text.startswith("auch ") and _names_day(part) and not negated:
                place = places.TIME
            elif part in clause.mid or (negated and text.startswith(("auch ", "sogar "))):
                place = places.COMMENT + 99
            else:
                place = places.adjunct_place(part, clause, described, negated)
            inside.add_adverbial(place, text, attribute)
        return clauses

    def _add_infinitive(self, inside: Field, inner: Clause, form: str, negated: bool) -> None:
        if named := inner.named_subject():
            inside.add(places.DEFINITE, *self.split(named, "acc"))
        if inner.lead:
            set_chain_form(inner, form)
            chained = Field()
            self._fill(chained, inner, negated)
            chained.verbs += nonfinite_verbs(inner, form)
            fields = chained.text()
            inside.add(places.PREDICATE, join([self.phrases(inner.lead), fields["middle"]]))
            inside.verbs.append(fields["verbs"])
            inside.tail.append(fields["tail"])
        else:
            choose_verb(inner)
            self._fill(inside, inner, negated)
            inside.verbs += nonfinite_verbs(inner, form)

    def _words(self, clause: Clause, part: Text, auxiliary: bool, negated: bool) -> list[tuple[int, str]]:
        """The fixed words of a frame. Adverbs and a pronoun that begin them have places of their own."""
        if part.text.startswith("sich") and part.text[4:5] in ":":
            person, dative = self.person(clause), part.text.endswith(":dat")
            pronoun = PRONOUNS[person][1 + dative] if person[0] in "12" else "sich"
            if "caused" in clause.flags:
                return [(places.DEFINITE + 1, pronoun)]
            return [(places.DATIVE_PRONOUN if dative else places.REFLEXIVE, pronoun)]
        placed: list[tuple[int, str]] = []
        words = self.phrase(part).split(" ")
        while words:
            length = 2 if places.adverb_place(" ".join(words[:2]), negated) else 1
            text = " ".join(words[:length])
            is_object = text == "das" and places.adverb_place(" ".join(words[1:]), negated)
            is_object = is_object or (text == "das" and auxiliary and len(words) == 2 and words[1].islower())
            place = places.DEMONSTRATIVE if is_object else places.adverb_place(text, negated)
            if not place or (clause.verb == "sein" and len(words) == length and not placed):
                break
            placed.append((place, text))
            words = words[length:]
        rest = " ".join(words)
        if rest == "das":
            return [*placed, (places.DEMONSTRATIVE, rest)]
        if rest in places.INDEFINITE_PRONOUNS:
            return [*placed, (places.INDEFINITE, rest)]
        if rest == "nicht" or (auxiliary and rest.startswith("nicht ")):
            return [*placed, (places.NEGATION, rest)]
        if _DEFINITE_OBJECT.fullmatch(rest) and clause.verb not in COPULAS and not auxiliary:
            return [*placed, (places.DEFINITE, rest)]
        following = clause.complements[clause.complements.index(part) + 1 :]
        governs = any(isinstance(each, Constituent) and each.preposition for each in following)
        if governs and not auxiliary and clause.verb not in COPULAS and not (rest.islower() and rest.endswith("en")):
            return [*placed, (places.INDEFINITE + 1, rest)]
        return [*placed, (places.COMMENT + 99 if auxiliary else places.PREDICATE, rest)]

    def _complement_place(self, clause: Clause, part: Phrase, case: str, text: str) -> int:
        noun = bare(part)
        if preposition_of(part, self.prepositions):
            is_topic = text.startswith("bei") and part is clause.complements[0] and len(clause.complements) > 1
            return places.TIME if is_topic else places.PREDICATE + 1 if _compares(text, clause) else places.GOAL
        if not isinstance(noun, NounPhrase) or (case == "nom" and noun.determiner != "kein"):
            return places.PREDICATE
        if places.is_light(noun):
            return places.DATIVE_PRONOUN if case == "dat" else places.PRONOUN if noun.person else places.DEMONSTRATIVE
        if clause.inner and clause.inner.subject is noun and (noun.is_a("being") or not noun.word):
            return places.DATIVE
        return places.DATIVE if case == "dat" else places.DEFINITE if places.is_definite(noun) else places.INDEFINITE


def _names_day(sequence: Sequence) -> bool:
    return any(isinstance(part, NounPhrase) and part.is_a("relative-time") for part in sequence.parts)


def _link(clause: Clause) -> Constituent | None:
    """The complement that holds an auxiliary's inner clause."""
    return next((p for p in clause.complements if isinstance(p, Constituent) and p.phrase is clause.inner), None)


def case_in(clause: Clause, part: Phrase) -> str:
    """The case of a complement for which the frame names none."""
    if part in clause.complements:
        return "nom" if clause.verb in COPULAS else "acc"
    return case_in(clause.inner, part) if clause.inner else "acc"


def _name_agent(clause: Clause, inner: Clause) -> None:
    """Two accusatives would be confused, so whoever is had to do something to a thing comes with von."""
    agent = inner.subject
    if not isinstance(agent, NounPhrase) or not agent.head or not agent.is_a("being") or agent.is_a("kin"):
        return
    if any(isinstance(part, NounPhrase) for part in inner.complements):
        clause.complements = [part for part in clause.complements if bare(part) is not agent]
        inner.adjuncts.append(Constituent(agent, "von"))


def _compares(text: str, clause: Clause) -> bool:
    """Whether it is what a predicate is compared with, and so follows it."""
    if clause.verb not in COPULAS or not text.startswith(("als ", "wie ")):
        return False
    predicates = [part for part in clause.complements if isinstance(part, Adjective | Text)]
    is_graded = any(isinstance(part, Adjective) and (part.grade or part.degree) for part in predicates)
    return is_graded or text.startswith("wie ") or any(part.text.endswith(("anders", "er")) for part in predicates)


def _is_infinitive(part: Text) -> bool:
    """Whether it is a verb that a frame writes out between an infinitive and its auxiliary: schwimmen lassen dürfen."""
    return part.text in ("lassen", "gehen", "bleiben", "können", "müssen", "dürfen", "wollen")


def _is_written_infinitive(clause: Clause, part: Text) -> bool:
    """Whether it is a zu-infinitive that a frame writes out: hat angefangen zu regnen."""
    is_last = clause.verb in table("german")["phase_verbs"] and part is clause.complements[-1]
    return is_last and bool(_ZU_INFINITIVE.search(part.text))


def _is_written_verb(clause: Clause, part: Text, inner: Clause | None) -> bool:
    """Whether the last words of a frame belong to the verb complex."""
    if inner:
        return clause.complements[-2:] == [_link(clause), part] and _is_infinitive(part)
    return not clause.inner and " " not in part.text and governs_infinitive(clause)
