"""German clauses: verb first, second and last, and the order of the middle field."""

from dataclasses import dataclass, field

from ...knowledge.language import table
from ...lexicon.dictionary import german_noun
from ...transfer.structure import (
    Adjective,
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    holds_clause,
    parts_of,
)
from ..generator import COMMA, chained_clause, is_gap, is_past, is_wh, join, name_subject_first, same_subject
from . import inflection
from .noun import PRONOUNS, NounGenerator, da_compound, gender_of
from .verb import finite_verbs, nonfinite_verbs

(
    _PRONOUN_SUBJECT, _PRONOUN, _DATIVE_PRONOUN, _SUBJECT, _TIME, _MODAL, _DATIVE, _DEFINITE, _NEGATION,
    _MANNER, _INDEFINITE, _GOAL, _PREDICATE,
) = range(13)  # fmt: skip
"""The places of the middle field."""
_EARLY_ADVERBS = ("gern", "gerne", "lieber", "bitte", "auch", "wohl", "noch", "schon", "gerade", "leider", "vielleicht")
_MANY = frozenset({"plural", "several"})
_NOT_FIRST = ("auch", "nur", "doch", "mal", "denn", "ja")


@dataclass(slots=True)
class _Field:
    """What lies between and after the two halves of the sentence bracket."""

    middle: list[tuple[int, str]] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)

    def text(self) -> dict[str, str]:
        middle = join(text for _, text in sorted(self.middle, key=lambda placed: placed[0]))
        return {"middle": middle, "verbs": join(self.verbs), "tail": join(self.tail)}


class GermanGenerator(NounGenerator):
    _last_finite = ""
    """An auxiliary is not repeated along a chain."""

    def main_clause(self, clause: Clause) -> str:
        prior = chained_clause(clause)
        shares = prior is not None and same_subject(prior, clause)
        if prior and shares:
            name_subject_first(prior, clause)
        lead, front = self.phrases(clause.lead), list(clause.front)
        self.in_past = is_past(clause)
        commands = bool(clause.flags & {"imperative", "hortative"})
        if commands:
            lead = join([lead, self._address(clause)])
        wh = None if commands else self.extract(clause, is_wh)
        kind = (
            "imperative"
            if commands
            else "wh-question"
            if wh
            else "polar-question"
            if "question" in clause.flags
            else "statement"
        )
        fields = {"wh": self._move(clause, wh)} if wh else {}
        front = [part for part in front if part is not wh]
        first = next((part for part in reversed(front) if holds_clause(part)), None) or next(iter(front), None)
        if isinstance(first, Text) and first.text in _NOT_FIRST:
            first = None
        clauses = [part for part in front if holds_clause(part) and (part is not first or kind != "statement")]
        lead = join([lead, *(self.phrase(part) + COMMA for part in clauses)])
        front = [part for part in front if part not in clauses]
        subject = None if clause.subject is wh else clause.subject
        postponed = subject if subject and holds_clause(subject) else None
        written = "es" if postponed else self._subject(clause) if subject else ""
        if commands and self._person(clause) in ("2sg", "2pl"):
            written = ""
        if first in front and kind in ("statement", "imperative"):
            assert first
            front.remove(first)
            fields["first"] = self.phrase(first, "acc") + COMMA * holds_clause(first)
        elif kind == "statement":
            fields["first"], written = "" if shares and written else written, ""
        inside = self._field(clause, front, written, postponed)
        finite, particle, verbs = finite_verbs(clause, self._person(clause))
        inside.verbs += [particle, *verbs]
        if shares and kind == "statement" and verbs and not fields.get("first") and finite == self._last_finite:
            finite = ""
        self._last_finite = finite
        return self.arrange(kind, fields | inside.text() | {"lead": lead, "finite": finite})

    def _address(self, clause: Clause) -> str:
        """Give a command its subject. Whoever was named in its place is addressed."""
        named, is_named = clause.subject, clause.named_subject()
        subject = NounPhrase(person="1pl" if "hortative" in clause.flags else "2sg")
        for each in clause.chain():
            each.subject = subject if each.subject is named else each.subject
        return self.phrase(named) + COMMA if named and is_named and not getattr(named, "person", "") else ""

    def _subject(self, clause: Clause) -> str:
        """A pronoun that a noun is predicated of is `das` or `es`, whatever its antecedent's gender."""
        subject = clause.subject
        assert subject
        if isinstance(subject, NounPhrase) and subject.antecedent and not subject.antecedent.is_a("person"):
            nouns = (bare(part) for part in clause.complements)
            if (
                clause.verb == "sein"
                and subject.person == "3n"
                and any(getattr(noun, "role", "") == "predicate" for noun in nouns)
            ):
                return "das" if subject.anaphor else "es"
        return self.phrase(subject)

    def _person(self, clause: Clause) -> str:
        subject = bare(clause.subject) if clause.subject else None
        if not isinstance(subject, NounPhrase):
            return "3n"
        person = self.person_of(subject)
        if person == "3n" and clause.verb == "sein" and (subject.person or subject.head in ("das", "dies")):
            nouns = (bare(part) for part in clause.complements)
            if any(isinstance(noun, NounPhrase) and noun.role == "predicate" and noun.flags & _MANY for noun in nouns):
                return "3pl"
        return person

    def _move(self, clause: Clause, part: Phrase) -> str:
        """Write a phrase for the front of its clause, and take it out of its place."""
        text = self.phrase(part, "nom" if part is clause.subject else self._case(clause, part))
        self.moved.append(part)
        return text

    @staticmethod
    def _case(clause: Clause, part: Phrase) -> str:
        owner = next((each for each in clause.chain() if part in each.complements), None)
        return "nom" if owner and owner.verb in ("sein", "werden", "bleiben", "heißen") else "acc"

    def embedded(self, clause: Clause, form: str, preposition: str) -> str:
        if form in ("main", "chain", ""):
            return join([preposition, self.main_clause(clause)])
        if form in ("adj", "adv") and clause.verb == "sein":
            words = [
                *clause.lead,
                *clause.front,
                *filter(None, [clause.named_subject()]),
                *clause.mid,
                *clause.adjuncts,
            ]
            return join(
                [
                    preposition,
                    self.phrases(words),
                    "nicht" * self.is_negated(clause),
                    self.phrases(clause.complements + clause.tail),
                ]
            )
        if form == "sub":
            self.shift_back(clause)
            return join([preposition, self._subordinate(clause, "")])
        if form == "rel":
            return join([COMMA, self._relative(clause), COMMA])
        named = clause.named_subject()
        if preposition in ("um", "ohne", "statt", "anstatt") and form != "that":
            introducer = "damit" if preposition == "um" else f"{preposition} dass"
            return join(
                [
                    COMMA,
                    self._subordinate(clause, introducer) if named else self._nonfinite(clause, "to", preposition),
                    COMMA,
                ]
            )
        before = join([da_compound(preposition) or preposition, COMMA]) if preposition else COMMA
        commands = clause.flags & {"imperative", "hortative"}
        if form in ("inf", "participle") and not named:
            return join([preposition, self._nonfinite(clause, form)])
        if (form not in ("that", "whether") or commands) and not named:
            clause.flags -= commands
            return join([before, self._nonfinite(clause, "to"), COMMA])
        wh = self.extract(clause, is_wh)
        introducer = (
            self._move(clause, wh) if wh else "ob" if form == "whether" or "question" in clause.flags else "dass"
        )
        return join([before, self._subordinate(clause, introducer), COMMA])

    def _relative(self, clause: Clause) -> str:
        gap = self.extract(clause, is_gap)
        noun = bare(gap) if gap else None
        if gap is None or not isinstance(noun, NounPhrase):
            return self._subordinate(
                clause, "wo" if "where" in clause.flags else "wenn" if "when" in clause.flags else "dass"
            )
        preposition = gap.preposition if isinstance(gap, Constituent) else ""
        case = (
            "nom"
            if gap is clause.subject
            else getattr(gap, "case", "") or table("german")["prepositions"].get(preposition, "acc")
        )
        head = noun.antecedent or noun
        gender = {"3m": "m", "3f": "f"}.get(self.person_of(head), gender_of(head))
        pronoun = (
            "was" if head.head in ("etwas", "alles", "nichts", "das") else inflection.relative_pronoun(gender, case)
        )
        self.moved.append(gap)
        return self._subordinate(clause, join([preposition, pronoun]))

    def _subordinate(self, clause: Clause, introducer: str) -> str:
        prior = chained_clause(clause)
        shares = prior is not None and same_subject(prior, clause)
        if prior and shares:
            name_subject_first(prior, clause)
            self.moved += [prior.subject] if prior.subject and clause.subject in self.moved else []
        self._set_lead_form(clause, "sub")
        subject = clause.subject
        postponed = subject if subject and holds_clause(subject) else None
        written = "es" if postponed else self._subject(clause) if subject and not shares else ""
        inside = self._field(clause, clause.front, written, postponed)
        finite, particle, verbs = finite_verbs(clause, self._person(clause))
        inside.verbs += verbs
        fields = inside.text() | {
            "introducer": join([introducer, self.phrases(clause.lead)]),
            "finite": particle + finite,
        }
        return self.arrange("subordinate", fields)

    @staticmethod
    def _set_lead_form(clause: Clause, form: str) -> None:
        for lead in clause.lead:
            for part in parts_of(lead):
                if isinstance(part, Constituent) and part.form == "chain":
                    part.form = form

    def _nonfinite(self, clause: Clause, form: str, introducer: str = "") -> str:
        self._set_lead_form(clause, form)
        inside = self._field(clause, clause.front, "", None)
        inside.verbs += nonfinite_verbs(clause, form)
        return self.arrange("nonfinite", inside.text() | {"introducer": join([introducer, self.phrases(clause.lead)])})

    def _field(self, clause: Clause, front: list[Phrase], subject: str, postponed: Phrase | None) -> _Field:
        inside = _Field()
        if subject:
            light = postponed or isinstance(clause.subject, NounPhrase) and _is_light(clause.subject)
            inside.middle.append((_PRONOUN_SUBJECT if light else _SUBJECT, subject))
        for part in front:
            if holds_clause(part):
                inside.tail.append(join([COMMA, self.phrase(part)]))
            else:
                inside.middle.append((_TIME, self.phrase(part, "acc")))
        self._fill(inside, clause, False)
        if postponed:
            inside.tail.insert(0, self.phrase(postponed))
        return inside

    def _fill(self, inside: _Field, clause: Clause, negated: bool) -> None:
        """Add a clause's parts. A bare infinitive below it shares its middle field, and its negation."""
        link = next((p for p in clause.complements if isinstance(p, Constituent) and p.phrase is clause.inner), None)
        inner = clause.inner if link and link.form in ("inf", "participle") else None
        if self.is_negated(clause):
            if negated:
                inside.middle.append((_NEGATION, "nicht"))
            negated = True
        if negated and not inner and not self._negate_noun(clause):
            inside.middle.append((_NEGATION, "nicht"))
        inside.middle += [(_MODAL, self.phrase(part, "acc")) for part in clause.mid if part not in self.moved]
        for part in reversed(clause.adjuncts):
            if part not in self.moved:
                inside.middle.append((_adjunct_place(part), self.phrase(part, "acc")))
        tail = []
        for part in clause.complements:
            if part is link and inner and link:
                if named := inner.named_subject():
                    inside.middle.append((_DEFINITE, self.phrase(named, "acc")))
                if inner.lead:
                    self._set_lead_form(inner, link.form)
                    chained = _Field()
                    self._fill(chained, inner, negated)
                    inside.middle.append((_PREDICATE, join([self.phrases(inner.lead), chained.text()["middle"]])))
                    inside.verbs += chained.verbs
                    inside.tail += chained.tail
                else:
                    self._fill(inside, inner, negated)
                inside.verbs += nonfinite_verbs(inner, link.form)
            elif holds_clause(part):
                correlate, comma, text = self.phrase(part).partition(COMMA)
                inside.middle.append((_GOAL, correlate.strip()))
                tail.append(comma + text if " " in text.replace(COMMA, "").strip().removeprefix("zu ") else text)
            elif part not in self.moved:
                inside.middle.append(self._complement(clause, part, inner is not None))
        inside.tail += tail + [self._afterthought(part) for part in clause.tail]

    def _afterthought(self, part: Phrase) -> str:
        return join([COMMA * holds_clause(part), self.phrase(part, "acc")])

    def _complement(self, clause: Clause, part: Phrase, auxiliary: bool) -> tuple[int, str]:
        if isinstance(part, Text):
            if part.text.startswith("sich"):
                person = self._person(clause)
                dative = part.text.endswith(":dat")
                return _DATIVE_PRONOUN if dative else _PRONOUN, PRONOUNS[person][1 + dative] if person[
                    0
                ] in "12" else "sich"
            early = auxiliary or part.text in _EARLY_ADVERBS
            return _NEGATION if part.text == "nicht" else _MODAL if early else _PREDICATE, self.phrase(part)
        noun, case = bare(part), getattr(part, "case", "") or self._case(clause, part)
        text = self.phrase(part, case)
        if getattr(part, "preposition", ""):
            return _GOAL, text
        if not isinstance(noun, NounPhrase) or (case == "nom" and noun.determiner != "kein"):
            return _PREDICATE, text
        if _is_light(noun):
            return _DATIVE_PRONOUN if case == "dat" else _PRONOUN, text
        definite = (
            noun.article == "definite"
            or noun.possessor
            or "name" in noun.flags
            or noun.determiner in ("dieser", "jener")
        )
        return _DATIVE if case == "dat" else _DEFINITE if definite else _INDEFINITE, text

    @staticmethod
    def _negate_noun(clause: Clause) -> bool:
        """Negate an indefinite object with kein."""
        for part in clause.complements:
            if isinstance(part, Text) and part.text.istitle() and part.text.isalpha():
                known = german_noun(part.text)
                part.text = f"{inflection.determiner('kein', known.gender if known else 'p', 'acc')} {part.text}"
                return True
            noun = bare(part)
            oblique = isinstance(part, Constituent) and (part.preposition or part.case == "dat")
            if not isinstance(noun, NounPhrase) or oblique:
                continue
            if "one" in noun.flags:
                noun.flags.add("none")
                return True
            common = noun.article == "bare" and noun.head[:1].isupper() and not noun.flags & {"name", "adverbial"}
            determined = noun.determiner or noun.possessor or noun.count or noun.before or noun.person or noun.conjuncts
            if (noun.article == "indefinite" or common) and not determined:
                noun.determiner = "kein"
                return True
        return False


def _is_light(noun: NounPhrase) -> bool:
    return bool(noun.person and "one" not in noun.flags) or noun.head in ("das", "dies")


def _adjunct_place(part: Phrase) -> int:
    head = bare(part)
    if isinstance(head, Text) and head.text == "mehr":
        return _GOAL
    if isinstance(head, Sequence) and "time" in head.flags:
        return _TIME
    word = head.word if isinstance(head, Text | NounPhrase) else None
    if word and word.is_a("time", "timing", "frequency"):
        return _TIME
    if isinstance(head, Text) and (head.text in _EARLY_ADVERBS or (word and word.is_a("modality", "connective"))):
        return _MODAL
    if isinstance(part, Constituent) and isinstance(head, NounPhrase):
        if not part.preposition:
            return _DATIVE_PRONOUN if _is_light(head) else _DATIVE if part.case == "dat" else _DEFINITE
        if part.preposition in ("zu", "nach") or (part.case == "acc" and part.preposition in ("in", "auf", "an")):
            return _GOAL
    return _MANNER if not isinstance(head, Adjective) else _PREDICATE
