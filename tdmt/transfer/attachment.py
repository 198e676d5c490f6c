"""Where in a clause the things go that a target has before and after it."""

from ..knowledge.language import table
from ..knowledge.notation import GLUE
from . import nominal
from .flags import PLACES, Flagger, attribute_of
from .structure import (
    Adjective,
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    has_flag,
    hearsay_of,
    holds_clause,
    subordinate_in,
)


class Attacher(Flagger):
    def _attach_before(self, clause: Clause, parts: list[Phrase], flags: frozenset[str]) -> None:
        if _ends_sentence(parts) or any(
            isinstance(part, Clause) or (isinstance(part, Constituent) and part.form in ("main", "chain"))
            for part in parts
        ):
            match parts:
                case [Text() as word, Constituent(phrase=Clause() as prior, form="chain"), _, *_]:
                    _first_sentence(prior).front.insert(0, word)
                    parts = parts[1:]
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
        if isinstance(prior, Clause) and (said := hearsay_of(clause)) and not (prior.lead or prior.front):
            first, second = prior.subject, said.subject
            is_shared = getattr(first, "antecedent", None) is second or getattr(second, "antecedent", None) is first
            return said if is_shared and not clause.lead else clause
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
            "invitation",
            "conjecture",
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
        own = phrase.flags & PLACES if isinstance(phrase, (Text, Sequence, NounPhrase)) else frozenset()
        place = min(own or flags & PLACES or {side})
        if place == "mid" and isinstance(phrase, NounPhrase) and phrase.mention and "adverbial" not in phrase.flags:
            place = side  # The flag is for a word on the other side, and no noun stands inside the verb.
        core = clause.core or clause
        if isinstance(phrase, Text) and (_has_adverb(clause, phrase.text) or self._count(core, phrase)):
            return
        if isinstance(phrase, Text) and (degree := self.language["adjective_degrees"].get(phrase.text)):
            self._find_adjective(core)
            if core.adjective and " " not in core.adjective.text:
                place, phrase = "degree", Text(degree, phrase.flags, phrase.word)
        if isinstance(phrase, Text) and phrase.text in self.language["polar_adverbs"] and "negative" not in core.flags:
            core = next((each for each in clause.chain() if "negative" in each.flags), core)
        if place == "front" and self._place_condition(clause, phrase):
            return
        if place == "end" and "progressive" not in core.flags and self._sets_time(phrase):
            core = _first_step(core)
        if place == "degree" and self._make_small(core, phrase):
            return
        if place == "degree":
            self._find_adjective(core)
            graded = next((each.adjective for each in (core, *clause.chain()) if each.adjective), None)
            graded = graded or (attribute_of(core) if core.verb == self.language["copula"] else None)
            graded = graded or self._other_adjective(clause, core)
            if not graded and has_flag(phrase, "before-adjective") and not (core.word and core.word.pos == "adjective"):
                graded = _first_attribute(core)
            graded.degree.insert(0, phrase) if graded else core.adjuncts.append(phrase)
        elif place == "lead":
            clause.lead.insert(0, phrase)
        elif place == "front" and getattr(phrase, "text", "") in self.language["inferring"] and _gives_reason(clause):
            clause.mid.insert(0, phrase)
        elif place == "front":
            (clause if has_flag(phrase, "wh") and not holds_clause(phrase) else _first_sentence(clause)).front.insert(
                0, phrase
            )
        elif place == "mid":
            core.flags |= {"already"} if _says_already(phrase) else set()
            (clause if core in clause.chain() else core).mid.insert(0, phrase)
        elif place == "tail" or holds_clause(phrase):
            _add_tail(clause, phrase)
        else:
            core.adjuncts.append(phrase)
            if isinstance(noun := bare(phrase), NounPhrase):
                noun.clause = core

    def _other_adjective(self, clause: Clause, core: Clause) -> Adjective | None:
        """For an adverb of degree beside a verb: the adverb next to it, or an adjective that a target writes out."""
        last = core.adjuncts[-1] if core.adjuncts else None
        if isinstance(last, Constituent) and last.form == "adv" and isinstance(last.phrase, Clause):
            return last.phrase.adjective
        for parts in (core.adjuncts, core.complements):
            if parts and isinstance(adverb := parts[-1], Text) and adverb.text in self.language["graded_adverbs"]:
                parts[-1] = adjective = Adjective(adverb.text)
                return adjective
        for each in (core, clause):
            word = each.complements[0] if each.complements else None
            is_linked = each.verb in self.language["linking_verbs"] and len(each.complements) == 1
            if not (is_linked or (each is not core and each.verb == self.language["copula"])):
                continue
            if isinstance(word, Text) and word.text.islower() and self._is_gradable(word.text):
                each.complements[0] = adjective = Adjective(word.text.rpartition(" ")[2])
                return adjective
        return None

    def _make_small(self, clause: Clause, degree: Phrase) -> bool:
        """A charge that arises a little is a small one."""
        small = self.language["small_amounts"].get(getattr(degree, "text", ""))
        for noun in _nouns(clause) if small and clause.word and clause.word.is_a("existence") else ():
            is_new = noun.role == "existential" or "usually-indefinite" in noun.flags
            if is_new and noun.is_a("price") and not (noun.count or "mass" in noun.flags):
                noun.adjectives.insert(0, Adjective(small))
                return True
        return False

    def _is_gradable(self, text: str) -> bool:
        """Whether it is one word, or one that is only made stronger, which the source's own adverb then does."""
        *others, last = text.split(" ")
        stronger = self.language["adjective_degrees"].values()
        return last not in self.language["ungraded"] and all(word in stronger for word in others)

    def _place_condition(self, clause: Clause, phrase: Phrase) -> bool:
        """A condition belongs to what is reported, not to the hearing of it. A sentence before it stays out of it."""
        conjunction, condition = subordinate_in(phrase) or ("", None)
        if not condition or conjunction not in self.language["conditional_subordinators"]:
            return False
        if sentences := [lead for lead in condition.lead if isinstance(lead, Sequence) and _is_sentence(lead)]:
            condition.lead = [lead for lead in condition.lead if lead not in sentences]
            first = _first_sentence(clause)
            first.front.insert(0, phrase)
            first.lead[:0] = sentences
            condition.front = [p for p in condition.front if getattr(p, "text", "") not in self.language["consequence"]]
            return True
        if (said := hearsay_of(clause)) and not (clause.lead or said.lead):
            said.front.insert(0, phrase)
            return True
        return False

    def _sets_time(self, phrase: Phrase) -> bool:
        """Whether it says when something happens, and not by when or for how long."""
        head = bare(phrase)
        if not isinstance(head, Text | NounPhrase) or not head.word or has_flag(phrase, "wh"):
            return False
        is_point = head.word.is_a("clock-time", "date", "weekday", "relative-time", "time-of-day")
        is_point = is_point and "habitual" not in head.word.marks
        return is_point and getattr(phrase, "preposition", "") not in self.language["deadline_prepositions"]

    def _count(self, clause: Clause, adverb: Text) -> bool:
        """Make an adverb of quantity count what its clause says there is, if it is one."""
        count = self.language["counting_adverbs"].get(adverb.text)
        if not count:
            return False
        for part in map(bare, clause.complements):
            if isinstance(part, NounPhrase) and part.role in ("existential", "object") and part.mention:
                if part.article or part.count or part.determiner or part.possessor or part.conjuncts:
                    return False
                nominal.add_count(part, Text(count))
                return True
        return False


def _nouns(clause: Clause) -> list[NounPhrase]:
    parts = [bare(part) for part in (clause.subject, *clause.complements) if part]
    return [part for part in parts if isinstance(part, NounPhrase)]


def _first_attribute(clause: Clause) -> Adjective | None:
    """The adjective that opens one of its arguments."""
    for first in (bare(noun.adjectives[0]) for noun in _nouns(clause) if noun.adjectives):
        adjective = first.adjective if isinstance(first, Clause) else first
        if isinstance(adjective, Adjective) and not adjective.is_fixed:
            return adjective
    return None


def _is_chain(lead: Phrase) -> bool:
    return isinstance(lead, Sequence) and isinstance(first := lead.parts[0], Constituent) and first.form == "chain"


def _is_sentence(lead: Sequence) -> bool:
    return isinstance(lead.parts[0], Clause)


def _first_step(clause: Clause) -> Clause:
    """The first act of the chain that the clause ends."""
    lead = clause.lead[0] if clause.lead else None
    first = bare(lead.parts[0]) if isinstance(lead, Sequence) and _is_chain(lead) else None
    is_act = isinstance(first, Clause) and first.word is not None and first.word.pos == "verb"
    return _first_step(first) if isinstance(first, Clause) and is_act else clause


def _ends_sentence(parts: list[Phrase]) -> bool:
    """Whether a stop, or a comma and a connective, follows a set phrase."""
    link = parts[-1].text if len(parts) > 1 and isinstance(parts[-1], Text) else ""
    is_joined = link.startswith(GLUE + ", ") and len(parts) == 2 and isinstance(parts[0], Text | Sequence)
    return is_joined or link.endswith(GLUE + ".")


def _has_adverb(clause: Clause, text: str) -> bool:
    for each in clause.chain():
        for part in (*each.front, *each.mid, *each.adjuncts):
            if isinstance(part, Text) and part.text == text:
                return True
        if any(isinstance(part, Text) and f" {part.text}".endswith(f" {text}") for part in each.complements):
            return True
    return False


def _add_tail(clause: Clause, phrase: Phrase) -> None:
    """A tag stays last."""
    last = clause.tail[-1] if clause.tail else None
    last = last.parts[-1] if isinstance(last, Sequence) and len(last.parts) == 1 else last
    is_tagged = isinstance(last, Text) and last.text.startswith(GLUE + ",") and last.text.endswith("?")
    clause.tail.insert(len(clause.tail) - is_tagged, phrase)


def _first_sentence(clause: Clause) -> Clause:
    """The main clause that is said first, where others lead up to this one."""
    first = clause.lead[0] if clause.lead else None
    while isinstance(first, Sequence) and first.parts:
        first = first.parts[0]
    first = first.phrase if isinstance(first, Constituent) and first.form == "chain" else first
    return _first_sentence(first) if isinstance(first, Clause) else clause


def _says_already(phrase: Phrase) -> bool:
    return isinstance(phrase, Text) and phrase.word is not None and phrase.word.lemma in table("arguments")["already"]


def _gives_reason(clause: Clause) -> bool:
    """Whether a state is told first, as the reason for this clause."""
    first = _first_sentence(clause)
    if first is clause or not clause.predicate or "reasoned" not in clause.predicate.marks:
        return False
    goes_on = first.predicate is not None and not first.predicate.marks.isdisjoint(("progressive", "stative"))
    return bool(first.adjective or goes_on or (first.word and first.word.is_a("existence")))
