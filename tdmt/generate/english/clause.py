"""English clauses: statements, questions, commands, and what is embedded in them."""

from ...knowledge.language import table
from ...knowledge.notation import GLUE
from ...transfer.structure import (
    Adjective,
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Text,
    bare,
    has_flag,
    holds_clause,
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
from ..generator import COMMA, is_gap, is_past, is_wh, join, preposition_of
from ..recasting import detach_question, name_day
from ..tense import settle_tenses
from .extraction import open_gerund, relative_adverb, strand
from .field import FieldGenerator
from .noun import is_pronoun, person_of
from .rewording import deny_each, disown, drop_will, grade_amount, identify, lift_negation
from .tense import is_act_to_come, is_intended
from .verb import finite_verbs, nonfinite_verbs

_NONFINITE_FORMS = {"inf": "", "to": "", "ing": "gerund", "participle": "participle"}
_BEFORE_NEGATION = ("probably", "also", "still", "just", "definitely", "certainly", "surely", "sometimes", "actually")
_TENSELESS = ("should", "might", "may")
"""They stay as they are after a past, where "should have" would say something else."""


class EnglishGenerator(FieldGenerator):
    _main: Clause | None = None
    """The main clause that is being written."""
    _last_finite = ""
    """An auxiliary is not repeated along a chain."""

    def main_clause(self, clause: Clause) -> str:
        settle_tenses(clause, table("english"))
        count_subject(clause, table("english")["plural_adverbs"])
        name_subject_early(clause)
        detach_question(clause)
        name_day(clause)
        prior = chained_clause(clause)
        shares = prior is not None and same_subject(prior, clause)
        if prior and shares:
            name_subject_first(prior, clause)
        name_subject_in_front(clause)
        commands = bool(clause.flags & {"imperative", "hortative"})
        if "question" in clause.flags:
            open_gerund(clause.chain()[-1])
        wh = None if commands else self.extract(clause, is_wh)
        if (commands or wh or "question" in clause.flags) and part_sentences(clause, "and"):
            shares = False
        elif commands and prior and shares:
            say_once("please", prior, clause)
        elif prior and shares and is_intended(clause) and is_act_to_come(prior):
            prior.flags.add("future")
        clause.lead = [Text(self.phrases(clause.lead))] if clause.lead else []
        self.in_past, self._main = is_past(clause), clause
        if commands:
            return self._command(clause, shares)
        if "question" not in clause.flags and not wh:
            is_gapped = prior and shares and not clause.front and not names_another(prior, clause)
            return self._finite(clause, "statement", continued=prior if is_gapped else None)
        if wh is clause.subject:
            return self._finite(clause, "statement")
        if prior and shares and not wh and not clause.front and _is_plain_act(prior) and _is_plain_act(clause):
            clause.flags.discard("past")
            return self.arrange("nonfinite", self._fields(clause, nonfinite_verbs(clause, ""), self._person(prior)))
        return self._finite(clause, "wh-question" if wh else "polar-question", wh)

    def shift_back(self, clause: Clause) -> None:
        if clause.verb not in _TENSELESS:
            super().shift_back(clause)

    def in_a_row(self, parts: list[Phrase], case: str) -> list[str]:
        texts = []
        for part in parts:
            follows = isinstance(part, Text) and part.text == COMMA + " so"
            texts.append(GLUE + ". So" if follows and self.repeats_consequence() else self.phrase(part, case))
        match parts:
            case [first, Text(text="and"), _] if preposition_of(first, self.prepositions) == "with":
                texts[2] = texts[2].removeprefix("with ")
        return texts

    def embedded(self, clause: Clause, form: str, preposition: str) -> str:
        if form in ("main", "chain"):
            return join([preposition, self.main_clause(clause)])
        clause.flags.add("subordinate" if form not in ("that", "whether") else "reported")
        if (
            clause.verb == "will"
            and form == "sub"
            and isinstance(clause.subject, NounPhrase)
            and clause.subject.person[:1] == "2"
        ):
            drop_will(clause)
        if form == "nominal":
            form = "ing" if preposition else "that" if clause.named_subject() else "to"
        if form == "that" and clause.flags & {"imperative", "hortative"}:
            form = "to"
        if form in ("adj", "adv"):
            return join([preposition, self._description(clause, form == "adv")])
        if form == "ing" and preposition in ("after", "before") and _would_dangle(clause, self._main):
            form = "sub"
        if form in _NONFINITE_FORMS:
            subject = clause.named_subject()
            named = join(["for" * (form == "to"), self.phrase(subject, "acc")]) if subject else ""
            return join([preposition, named, self._nonfinite(clause, form)])
        self.shift_back(clause)
        if form != "that" or "question" in clause.flags:
            clause.tail += [part for part in clause.front if holds_clause(part)]
            clause.front = [part for part in clause.front if not holds_clause(part)]
        if form == "rel":
            return self._relative(clause)
        introducer, wh = "", None
        if form in ("that", "whether"):
            wh = self.extract(clause, is_wh)
            introducer = "" if wh else "whether" if form == "whether" or "question" in clause.flags else "that"
        continued = self._continued(clause)
        if "light-introducer" in clause.flags and not preposition:
            introducer = {"whether": "if", "that": ""}.get(introducer, introducer)
        if introducer == "that" and preposition in self.prepositions:
            preposition = "" if preposition in ("about", "of", "at", "for") else preposition + " the fact"
        text = self._finite(clause, "subordinate", None if wh is clause.subject else wh, continued)
        return join([preposition, introducer, text])

    def _relative(self, clause: Clause) -> str:
        gap = self.extract(clause, is_gap)
        if gap and gap is not clause.subject and not (isinstance(gap, Constituent) and gap.preposition):
            share_gap(clause)
        noun = bare(gap) if gap else None
        pronoun = "who" if isinstance(noun, NounPhrase) and noun.is_a("person") and gap is clause.subject else "that"
        if gap is None:
            pronoun = relative_adverb(clause)
        elif isinstance(gap, Constituent) and gap.preposition and strand(clause, gap):
            pronoun = ""
        elif isinstance(gap, Constituent) and gap.preposition:
            pronoun = f"{gap.preposition} {'whom' if isinstance(noun, NounPhrase) and noun.is_a('person') else 'which'}"
        if isinstance(noun, NounPhrase) and noun.antecedent:
            noun.flags |= noun.antecedent.flags & {"plural"}
            pronoun = (
                pronoun.removesuffix("that") if noun.antecedent.head in ("what", "whatever", "whoever") else pronoun
            )
        self.moved += [gap] if gap else []
        return join([pronoun, self._finite(clause, "subordinate", None, self._continued(clause))])

    def _continued(self, clause: Clause) -> Clause | None:
        """The clause that is chained to a subordinate one, if that leaves its subject to it."""
        prior = chained_clause(clause)
        if not prior or not same_subject(prior, clause) or clause.front:
            return None
        name_subject_first(prior, clause)
        self.moved += [prior.subject] if prior.subject and clause.subject in self.moved else []
        prior.flags = prior.flags - {"question"} | {"subordinate"}
        return prior

    def _description(self, clause: Clause, adverb: bool) -> str:
        """A predicate without its copula."""
        subject = self.phrase(named, "acc") if (named := clause.named_subject()) else ""
        if clause.verb != "be":
            return join([subject, self._nonfinite(clause, "ing" if adverb else "to")])
        parts = [
            self.adjective(part, adverb) if isinstance(part, Adjective) else self.phrase(part, "acc")
            for part in clause.complements
        ]
        around = [self.phrases(clause.lead), self.phrases(clause.front), subject, self.phrases(clause.mid)]
        return join([*around, "not" * self.is_negated(clause), *parts, self.phrases(clause.adjuncts + clause.tail)])

    def _command(self, clause: Clause, continues: bool) -> str:
        negated, together = self.is_negated(clause), "hortative" in clause.flags
        auxiliary = "let's" * (not continues) + " not" * negated if together else "don't" * negated
        fields = self._fields(clause, nonfinite_verbs(clause, ""), "1pl" if together else "2sg")
        if clause.subject and clause.named_subject() and not is_pronoun(clause.subject):
            fields["front"] = join([self.phrase(clause.subject), COMMA, fields["front"]])
        return self.arrange("imperative", fields | {"finite": auxiliary.strip()})

    def _nonfinite(self, clause: Clause, form: str) -> str:
        prior = chained_clause(clause)
        if prior and same_subject(prior, clause):
            set_chain_form(clause, form)
            form = "inf" if form == "to" else form
        verbs = [
            "not" * self.is_negated(clause),
            "to" * (form == "to"),
            *nonfinite_verbs(clause, _NONFINITE_FORMS[form]),
        ]
        return self.arrange("nonfinite", self._fields(clause, verbs, self._person(clause)))

    def _finite(self, clause: Clause, kind: str, wh: Phrase | None = None, continued: Clause | None = None) -> str:
        """`continued` is the clause before this one in a chain, if it has the subject of both."""
        lift_negation(clause)
        if self.is_negated(clause):
            deny_each(clause)
        grade_amount(clause)
        self.measure(clause)
        limit_subject(clause, "only")
        agreement = self._person(clause) if wh and getattr(clause.subject, "head", "") == "there" else ""
        fronted = self._front_wh(clause, wh) if wh else ""
        identify(clause)
        disown(clause)
        subject = clause.subject
        postponed = isinstance(subject, Constituent) and isinstance(subject.phrase, Clause)
        nominal = subject if isinstance(subject, Constituent) and subject.form == "nominal" else None
        if (
            nominal
            and not clause.adjective
            and isinstance(nominal.phrase, Clause)
            and not nominal.phrase.named_subject()
        ):
            nominal.form, postponed = "ing", False
        person, negated = agreement or self._person(continued or clause), self.is_negated(clause)
        if negated and self._negate_noun(clause):
            negated = False
        finite, verbs = finite_verbs(clause, person, negated, kind.endswith("question"))
        early = [part for part in clause.mid if isinstance(part, Text) and part.text in _BEFORE_NEGATION]
        early = early if negated and not kind.endswith("question") else []
        clause.mid = [part for part in clause.mid if part not in early]
        fields = self._fields(clause, verbs, person) | {"early": self.phrases(early)}
        written = "" if continued or not subject else "it" if postponed else self.phrase(subject)
        if postponed and subject:
            fields["complements"] = join([fields["complements"], self.phrase(subject)])
        is_repeated, self._last_finite = continued is not None and finite == self._last_finite == "will", finite
        if is_repeated and kind == "statement":
            finite = ""
        elif (written, finite) == ("I", "am not"):
            written, finite = "I'm", "not"
        return self.arrange(kind, fields | {"wh": fronted, "subject": written, "finite": finite})

    @staticmethod
    def _negate_noun(clause: Clause) -> bool:
        """Say "there is no room" for "there isn't a room"."""
        noun = bare(clause.complements[0]) if clause.complements else None
        if not (isinstance(noun, NounPhrase) and noun.role == "existential" and noun.article == "indefinite"):
            return False
        if noun.determiner or noun.possessor or noun.count or noun.before or "question" in clause.flags:
            return False
        noun.determiner = "no"
        return True

    def _front_wh(self, clause: Clause, wh: Phrase) -> str:
        """A preposition that the verb asks for stays behind."""
        owner = next((each for each in clause.chain() if wh in each.complements), None)
        if owner and isinstance(wh, Constituent) and wh.preposition and not has_flag(wh, "place"):
            owner.complements[owner.complements.index(wh)] = Text(wh.preposition)
            return self.phrase(wh.phrase, "acc")
        text = self.phrase(wh, "acc")
        for each in clause.chain():
            for parts in (each.complements, each.adjuncts, each.front, each.mid):
                parts[:] = [part for part in parts if part is not wh]
        if text == "from where":
            (clause.core or clause).complements.append(Text("from"))
            return "where"
        return text

    @staticmethod
    def _person(clause: Clause) -> str:
        subject = bare(clause.subject) if clause.subject else None
        if not isinstance(subject, NounPhrase):
            return "3n"
        if subject.head == "there" and not subject.word:
            nouns = (bare(part) for each in clause.chain() for part in each.complements)
            subject = next((noun for noun in nouns if isinstance(noun, NounPhrase)), subject)
            if subject.head.startswith("how many"):
                return "3pl"
            if "numeral" in subject.flags:
                return "3n" if subject.head == "1" else "3pl"
            subject = first if subject.conjuncts and isinstance(first := subject.conjuncts[0], NounPhrase) else subject
            return "3pl" if person_of(subject) == "3pl" else "3n"
        return person_of(subject)


def _would_dangle(clause: Clause, main: Clause | None) -> bool:
    """Whether someone other than the subject of the main clause does it."""
    if not main or not isinstance(doer := clause.subject, NounPhrase) or not isinstance(main.subject, NounPhrase):
        return False
    is_thing = main.subject.person == "3n" or (bool(main.subject.head) and not main.subject.is_a("being"))
    is_other = doer.person[:1] in ("1", "2") and is_thing if doer.ellipsis else bool(doer.person or doer.head)
    return is_other and not same_subject(clause, main) and "imperative" not in main.flags


def _is_plain_act(clause: Clause) -> bool:
    """Whether its question needs "do" and no other auxiliary, so that two such can share one."""
    is_simple = "question" in clause.flags and not clause.flags & {"negative", "progressive", "passive", "perfect"}
    return is_simple and not clause.inner and clause.verb not in ("be", "can", "could", "would", "will", "should")
