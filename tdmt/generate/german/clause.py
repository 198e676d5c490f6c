"""German clauses: verb first, second and last."""

import re

from ...knowledge.language import table
from ...knowledge.notation import GLUE
from ...transfer.structure import (
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    holds_clause,
    subordinate_in,
)
from ..amounts import limit_subject
from ..chains import (
    chained_clause,
    count_subject,
    name_subject_early,
    name_subject_first,
    name_subject_in_front,
    names_another,
    part_sentences,
    same_subject,
    say_once,
    set_chain_form,
    share_gap,
)
from ..generator import COMMA, has_no_content, is_gap, is_heavy, is_past, is_wh, join, preposition_of, tells_of_past
from ..recasting import detach_question, name_day
from ..tense import settle_tenses
from . import inflection
from .bracket import Part, extrapose
from .field import FieldGenerator, case_in
from .forefield import first_part, is_connected, only_denies, says_only_presence
from .heads import gender_of
from .places import is_clausal
from .preposition import da_compound, locative
from .set_phrases import OPENED, is_sentence, open_set_phrase, opens_with_subordinate
from .verb import choose_verb, finite_verbs, governs_infinitive, nonfinite_verbs

_CHAINED = "chained-to"
"""The form of a zu-infinitive that leads up to another, and so has no commas of its own."""
_WH_AND_VERB = re.compile(r"w(?:ie|as|o) (?!viel|wenig)[a-zäöüß]+en")


class GermanGenerator(FieldGenerator):
    _last_finite = ""
    """An auxiliary is not repeated along a chain."""

    def main_clause(self, clause: Clause) -> str:
        settle_tenses(clause, table("german"))
        count_subject(clause, table("german")["plural_adverbs"])
        name_subject_early(clause)
        detach_question(clause)
        name_day(clause)
        choose_verb(clause)
        self._negate_subject(clause)
        limit_subject(clause, "nur")
        prior = chained_clause(clause)
        shares = prior is not None and same_subject(prior, clause)
        if prior and shares:
            name_subject_first(prior, clause)
        if clause.front and not is_connected(clause):
            name_subject_in_front(clause)
        commands = bool(clause.flags & {"imperative", "hortative"})
        wh = None if commands else self.extract(clause, is_wh)
        asks = "question" in clause.flags
        kind = "imperative" if commands else "wh-question" if wh else "polar-question" if asks else "statement"
        if kind != "statement" and part_sentences(clause, "und"):
            shares = False
        elif any(map(is_clausal, clause.front)) and not prior:
            part_sentences(clause, "")
        elif commands and prior and shares:
            say_once("bitte", prior, clause)
        lead = ""
        for part in clause.lead:
            lead = _continue(lead, self.phrase(part))
        self.in_past = tells_of_past(clause)
        opener = clause.front[0] if clause.front and lead.endswith(COMMA) and kind == "statement" else None
        if isinstance(opener, Text) and opener.text == "deshalb" and self.repeats_consequence():
            lead, clause.front[0] = lead.removesuffix(",") + ".", Text("daher")
        if commands:
            lead = join([lead, self._address(clause)])
        fields = {"wh": self._move(clause, wh)} if wh else {}
        front = [part for part in clause.front if part is not wh]
        first = first_part(clause, front) if kind in ("statement", "imperative") else None
        outside = next(filter(is_clausal, front), None) if kind != "statement" else None
        if outside and kind == "polar-question" and subordinate_in(outside) and not _has_clause(clause):
            clause.tail.append(outside)  # Before the verb it would make the question read as a statement.
        elif outside:
            lead = join([lead, self.phrase(outside) + COMMA])
        front = [part for part in front if part is not outside and part is not first]
        subject = None if commands and self.person(clause) in ("2sg", "2pl") else self.subject(clause)
        if first and first is not outside:
            fields["first"] = self._move(clause, first) + COMMA * is_clausal(first)
        elif kind == "statement" and only_denies(clause):
            fields["first"] = "es"
        elif kind == "statement" and subject:
            is_gapped = shares and not (prior and names_another(prior, clause))
            fields["first"], subject = "" if is_gapped else join([subject.text, subject.clause]), None
        inside = self.field(clause, front, subject)
        finite, particle, verbs = finite_verbs(clause, self.person(clause))
        inside.verbs += [particle, *verbs]
        is_repeated, self._last_finite = finite == self._last_finite, finite
        has_both = prior is not None and prior.verb == clause.verb == "haben" and "negative" not in prior.flags
        if is_repeated and shares and kind == "statement" and (verbs or has_both) and not fields.get("first"):
            finite = ""
        fields |= inside.text() | {"finite": finite}
        if lead.endswith(":"):
            return _continue(lead, self.arrange(kind, fields))
        return self.arrange(kind, fields | {"lead": lead})

    def in_a_row(self, parts: list[Phrase], case: str) -> list[str]:
        """A set phrase may end in its verb, which a noun's clause then follows. No comma is beside a conjunction."""
        last = parts[-1]
        has_verb = isinstance(last, Text) and last.text.rstrip(GLUE + ":, ").endswith(("t", "en"))
        if has_verb and not any(map(holds_clause, parts)):
            texts, clause = extrapose([Part(0, *self.split(part, case)) for part in parts], False)
            texts.append(clause)
        else:
            texts = [self.phrase(part, case) for part in parts]
        for at in range(1, len(texts)):
            if at > 1 and texts[at - 1] == "und" and texts[at].startswith("mit ") and texts[at - 2].startswith("mit "):
                texts[at] = texts[at].removeprefix("mit ")
            if texts[at - 1].endswith(":") and is_sentence(parts[min(at, len(parts) - 1)], texts[at]):
                texts[at] = _capitalised(texts[at])
            elif texts[at - 1] in ("und", "oder") and at > 1 and texts[at].startswith(COMMA):
                texts[at - 2], texts[at] = texts[at - 2].removesuffix(COMMA), texts[at].removeprefix(COMMA)
            elif texts[at] in ("und", "oder") and _ends_in_clause(parts[min(at, len(parts)) - 1]):
                texts[at - 1] += COMMA
        return texts

    def sequence(self, sequence: Sequence, case: str) -> str:
        """A connective or a prepositional phrase before a set phrase takes the place that it has in a clause."""
        if len(sequence.parts) < 2:
            return self.phrases(sequence.parts, case)
        first, second = sequence.parts[:2]
        connects = isinstance(first, Text) and first.text in table("german")["connectives"]
        sets = (
            not isinstance(first, Text) and bool(preposition_of(first, self.prepositions)) and not holds_clause(first)
        )
        sets = sets or (isinstance(first, Text) and first.text.endswith((" nach", " Fall", "falls")))
        if connects or (sets and isinstance(second, Text) and OPENED.match(second.text)):
            return open_set_phrase(self.phrase(first, case), self.phrases(sequence.parts[1:], case))
        last = sequence.parts[-1]
        if isinstance(last, Text) and opens_with_subordinate(sequence) and OPENED.match(last.text):
            return open_set_phrase(self.phrases(sequence.parts[:-1], case) + COMMA, last.text)
        return super().sequence(sequence, case)

    def _negate_subject(self, clause: Clause) -> None:
        """An indefinite subject takes kein if no more is said than that it is there: kein Aufpreis fällt an."""
        subject = clause.subject
        if not isinstance(subject, NounPhrase) or subject.article != "indefinite":
            return
        if not says_only_presence(clause):
            return
        is_plain = not (subject.determiner or subject.count or subject.before or "plural" in subject.flags)
        if is_plain and self.is_negated(clause):
            subject.determiner = "kein"
            clause.flags.remove("negative")

    def _address(self, clause: Clause) -> str:
        """Give a command its subject. Whoever was named in its place is addressed."""
        named, is_named = clause.subject, clause.named_subject()
        subject = NounPhrase(person="1pl" if "hortative" in clause.flags else "2sg")
        for each in clause.chain():
            each.subject = subject if each.subject is named else each.subject
        is_pronoun = isinstance(named, NounPhrase) and named.person
        return self.phrase(named) + COMMA if named and is_named and not is_pronoun else ""

    def _move(self, clause: Clause, part: Phrase) -> str:
        """Write a phrase for the front of its clause, and take it out of its place."""
        if isinstance(part, Text) and part in clause.complements and _WH_AND_VERB.fullmatch(part.text):
            word, _, part.text = part.text.partition(" ")
            return word
        noun = bare(part)
        if isinstance(noun, NounPhrase) and is_wh(part):  # wie viele … noch
            further = [word for word in noun.before if isinstance(word, Text) and word.text == "noch"]
            noun.before, clause.mid = [word for word in noun.before if word not in further], clause.mid + further
        text = self.phrase(part, "nom" if part is clause.subject else case_in(clause, part))
        self.moved.append(part)
        return text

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
        if form == _CHAINED:
            return self._nonfinite(clause, "to")
        if form == "sub":
            self.shift_back(clause)
            return join([preposition, self._subordinate(clause, "")])
        if form == "rel":
            return join([COMMA, self._relative(clause), COMMA])
        named = clause.named_subject()
        if preposition in ("um", "ohne", "statt", "anstatt") and form != "that":
            introducer = "damit" if preposition == "um" else f"{preposition} dass"
            is_finite = named or (clause.predicate and "inanimate" in clause.predicate.marks)
            text = self._subordinate(clause, introducer) if is_finite else self._nonfinite(clause, "to", preposition)
            return join([COMMA, text, COMMA])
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
            return self._subordinate(clause, self._relative_adverb(clause))
        preposition = gap.preposition if isinstance(gap, Constituent) else ""
        case = (gap.case if isinstance(gap, Constituent) else "") or self.prepositions.get(preposition, "acc")
        head = noun.antecedent or noun
        self.moved.append(gap)
        if gap is not clause.subject and not preposition and case == "acc":
            share_gap(clause)
        if head.head in ("etwas", "alles", "nichts", "das"):
            return self._subordinate(clause, da_compound(preposition, "wo") or join([preposition, "was"]))
        pronoun = self._relative_pronoun(head, "nom" if gap is clause.subject else case)
        return self._subordinate(clause, join([preposition, pronoun]))

    def _relative_pronoun(self, head: NounPhrase, case: str) -> str:
        return inflection.relative_pronoun({"3m": "m", "3f": "f"}.get(self.person_of(head), gender_of(head)), case)

    def _relative_adverb(self, clause: Clause) -> str:
        """What introduces a relative clause in which its noun fills no slot."""
        head = clause.described
        is_common = head and head.head[:1].isupper() and "name" not in head.flags
        if "whither" in clause.flags and head and is_common:
            goes = locative(head.head) == "an"
            return f"{'zu' if goes else locative(head.head)} {self._relative_pronoun(head, 'dat' if goes else 'acc')}"
        if clause.flags & {"where", "whither"}:
            return f"{locative(head.head)} {self._relative_pronoun(head, 'dat')}" if head and is_common else "wo"
        if head and "when" in clause.flags and head.head.endswith(("Tag", "tag", "Datum", "datum", "Abend", "Morgen")):
            return f"an {self._relative_pronoun(head, 'dat')}"
        if head and "when" in clause.flags and head.head.endswith(("Uhrzeit", "Zeitpunkt")):
            return f"zu {self._relative_pronoun(head, 'dat')}"
        if head and "when" in clause.flags and head.head.lower().endswith(("zeit", "jahr", "monat", "woche", "nacht")):
            return f"in {self._relative_pronoun(head, 'dat')}"
        if head and "whereby" in clause.flags and head.head[:1].isupper():
            return f"bei {self._relative_pronoun(head, 'dat')}"
        if "when" in clause.flags:
            return "als" if is_past(clause) else "wenn"
        return f"bei {self._relative_pronoun(head, 'dat')}" if head and has_no_content(head) else "dass"

    def _subordinate(self, clause: Clause, introducer: str) -> str:
        choose_verb(clause)
        prior = chained_clause(clause)
        shares = prior is not None and same_subject(prior, clause)
        if prior and shares:
            name_subject_first(prior, clause)
            self.moved += [prior.subject] if prior.subject and clause.subject in self.moved else []
        set_chain_form(clause, "sub")
        _subordinate_conjunct(clause)
        inside = self.field(clause, clause.front, None if shares else self.subject(clause))
        finite, particle, verbs = finite_verbs(clause, self.person(clause))
        if (
            governs_infinitive(clause)
            and verbs[-1:] == [inflection.infinitive(clause.verb)]
            and finite.startswith(("ha", "hä"))
        ):
            inside.verbs.insert(0, finite)  # weil er es hat machen lassen
            finite = ""
        inside.verbs += verbs
        fields = inside.text(closed=True)
        fields |= {"introducer": join([introducer, self.phrases(clause.lead)]), "finite": particle + finite}
        return self.arrange("subordinate", fields)

    def _nonfinite(self, clause: Clause, form: str, introducer: str = "") -> str:
        choose_verb(clause)
        set_chain_form(clause, _CHAINED if form == "to" else form)
        inside = self.field(clause, clause.front, None, finite=False)
        inside.verbs += nonfinite_verbs(clause, form)
        fields = inside.text() | {"introducer": join([introducer, self.phrases(clause.lead)])}
        return self.arrange("nonfinite", fields)


def _ends_in_clause(part: Phrase) -> bool:
    """Whether it is a main clause that ends in a subordinate one, which a comma must close."""
    is_main = isinstance(part, Clause) or (isinstance(part, Constituent) and part.form in ("main", "chain"))
    return is_main and isinstance(main := bare(part), Clause) and any(map(subordinate_in, main.tail[-1:]))


def _has_clause(clause: Clause) -> bool:
    """Whether a clause other than its own bare infinitive follows its verbs."""
    parts = [
        part for each in clause.chain() for part in (*each.complements, *each.tail) if bare(part) is not each.inner
    ]
    return bool(clause.tail) or any(map(is_heavy, parts))


def _continue(text: str, sentence: str) -> str:
    """A whole sentence after a colon begins with a capital."""
    return join([text, _capitalised(sentence) if text.endswith(":") else sentence])


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _subordinate_conjunct(clause: Clause) -> None:
    """A main clause that und joins to a subordinate one has its verb last as well."""
    for lead in clause.lead:
        match lead:
            case Sequence(parts=[Clause() as prior, Text(text=link)]) if link.strip(GLUE + ", ") == "und":
                lead.parts[:] = [Constituent(prior, form="sub"), Text("und")]
