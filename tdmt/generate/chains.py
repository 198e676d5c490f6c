"""Clauses in a row, which may share their subject, tense and mood."""

from ..knowledge.notation import GLUE
from ..transfer.structure import (
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    hearsay_of,
    parts_of,
    subordinate_in,
)
from .generator import Generator, is_wh
from .tense import goes_on_beside, led_to_state, recurs

_MOODS = frozenset({"imperative", "hortative", "question"})


def chained_clause(clause: Clause) -> Clause | None:
    """The clause that comes just before this one in a chain. It is given this one's tense and mood."""
    prior = _chained(clause.lead[-1]) if clause.lead else None
    if prior:
        _hand_on(clause, prior)
        prior.flags |= {"chained", "past"} if _is_over(prior, clause) else {"chained"}
        if "past" in prior.flags:
            prior.flags.discard("future")
        elif goes_on_beside(prior, clause):
            prior.flags.add("progressive")
        clause.flags |= {"habit"} if recurs(prior) else set()
        if same_subject(prior, clause) and _can_share_mood(prior, clause):
            prior.flags |= clause.flags & _MOODS
    return prior


def _chained(lead: Phrase) -> Clause | None:
    for part in lead.parts if isinstance(lead, Sequence) else ():
        if isinstance(part, Constituent) and part.form == "chain" and isinstance(part.phrase, Clause):
            return part.phrase
    return None


def _hand_on(clause: Clause, prior: Clause) -> None:
    """The earlier clauses of a longer chain lead up to the prior one, and only the last has the conjunction."""
    conjunction = parts_of(clause.lead[-1])[-1]
    while len(clause.lead) > 1 and _chained(clause.lead[-2]):
        prior.lead.insert(0, clause.lead.pop(-2))
        parts = parts_of(prior.lead[0])
        if isinstance(link := parts[-1], Text) and isinstance(conjunction, Text) and link.text == conjunction.text:
            parts[-1] = link if " " in link.text else Text(GLUE + ",")
    earlier = _chained(prior.lead[-1]) if prior.lead else None
    if earlier and same_subject(earlier, prior) and not prior.front:
        parts = parts_of(prior.lead[-1])
        link = parts[-1]
        if isinstance(link, Text) and link.text == getattr(conjunction, "text", "") and " " not in link.text:
            parts[-1] = Text(GLUE + ",")


def _is_over(prior: Clause, clause: Clause) -> bool:
    """Whether a chained clause is past: with the next, with what that reports, or as a mishap that led to it."""
    if "lasting" in prior.flags:
        return False
    if "past" in (hearsay_of(clause) or clause).flags or (clause.core and "past" in clause.core.flags):
        return True
    if "perfect" in clause.flags and clause.predicate and "past" in clause.predicate.marks:
        return True
    is_mishap = prior.predicate is not None and "completive" in prior.predicate.marks
    is_event = not prior.inner and not prior.flags & {"progressive", "negative", "subordinate"}
    if not is_event or clause.flags & {"imperative", "hortative", "subordinate"}:
        return False
    return is_mishap or led_to_state(prior, clause)


def _can_share_mood(prior: Clause, clause: Clause) -> bool:
    """A state is not asked for along with an act, and what an auxiliary asks it asks of its own verb alone."""
    if "question" in clause.flags:
        if Generator.extract(clause, is_wh) and not Generator.extract(prior, is_wh):
            return False
        return bool(prior.inner) == bool(clause.inner) and not any(isinstance(bare(p), Clause) for p in clause.front)
    return not prior.inner and not prior.flags & {"progressive", "passive"}


def part_sentences(clause: Clause, conjunction: str) -> bool:
    """End a statement with a stop where the conjunction would join it to this clause, a question or a command."""
    lead = clause.lead[-1] if clause.lead else None
    if not isinstance(lead, Sequence) or len(lead.parts) != 2:
        return False
    prior, link = bare(lead.parts[0]), lead.parts[1]
    if not isinstance(prior, Clause) or prior.flags & _MOODS or not isinstance(link, Text):
        return False
    if link.text.strip(GLUE + ", ") not in (conjunction, ""):
        return False
    lead.parts[1] = Text(GLUE + ".")
    earlier = parts_of(prior.lead[-1]) if prior.lead and _chained(prior.lead[-1]) else []
    if conjunction and earlier and isinstance(earlier[-1], Text) and earlier[-1].text == GLUE + ",":
        earlier[-1] = Text(conjunction)
    return True


def set_chain_form(clause: Clause, form: str) -> None:
    """Give the clauses that are chained to this one its form."""
    for lead in clause.lead:
        for part in parts_of(lead):
            if isinstance(part, Constituent) and part.form == "chain":
                part.form = form


def same_subject(first: Clause, second: Clause) -> bool:
    one, other = first.subject, second.subject
    if not (isinstance(one, NounPhrase) and isinstance(other, NounPhrase)):
        return False
    if one.antecedent is other or other.antecedent is one:
        return True
    if one.person and one.person == other.person:
        is_dummy = any(each.person == "3n" and not (each.ellipsis or each.antecedent) for each in (one, other))
        return one.person[0] in "12" or (one.antecedent is other.antecedent and not is_dummy)
    return False


def names_another(prior: Clause, clause: Clause) -> bool:
    """Whether "it" is said to be one thing and then another, and so is said twice."""
    subjects = (prior.subject, clause.subject)
    if not all(isinstance(each, NounPhrase) and each.ellipsis and each.person == "3n" for each in subjects):
        return False
    return all(any(getattr(bare(p), "role", "") == "predicate" for p in c.complements) for c in (prior, clause))


def name_subject_first(prior: Clause, clause: Clause) -> None:
    """Of two clauses with one subject, let the first have the noun."""
    if isinstance(prior.subject, NounPhrase) and prior.subject.antecedent is clause.subject:
        prior.subject, clause.subject = clause.subject, prior.subject


def say_once(word: str, prior: Clause, clause: Clause) -> None:
    """A word such as "please" in a chained clause is said only with the first."""
    for parts in (clause.front, clause.mid):
        for part in [part for part in parts if isinstance(part, Text) and part.text == word]:
            parts.remove(part)
            if not any(isinstance(each, Text) and each.text == word for each in (*prior.front, *prior.mid)):
                prior.front.append(part)


def name_subject_in_front(clause: Clause) -> None:
    """A subordinate clause that comes first has the noun for which its subject stands."""
    for part in clause.front:
        for each in (part, *parts_of(part)):
            if isinstance(each, Constituent) and each.form == "sub" and isinstance(first := each.phrase, Clause):
                if isinstance(clause.subject, NounPhrase) and clause.subject.head and not clause.subject.person:
                    name_subject_first(first, clause)
                return


def name_subject_early(clause: Clause) -> None:
    """Of two finite clauses about one person, the one that is said first has the noun."""
    before = [lead.parts[0] for lead in clause.lead[-1:] if isinstance(lead, Sequence) and lead.parts]
    after = [found[1] for part in clause.tail if (found := subordinate_in(part))]
    for first, second in [*((each, clause) for each in before), *((clause, each) for each in after)]:
        if isinstance(first, Clause) and _stands_for(first.subject, second.subject):
            first.subject, second.subject = second.subject, first.subject


def _stands_for(pronoun: Phrase | None, noun: Phrase | None) -> bool:
    if not (isinstance(pronoun, NounPhrase) and pronoun.ellipsis and pronoun.person[:1] == "3"):
        return False
    mention = noun.mention if isinstance(noun, NounPhrase) else None
    return (
        mention is pronoun.ellipsis.antecedent
        and mention is not None
        and mention.start < pronoun.ellipsis.predicate.start
    )


def count_subject(clause: Clause, adverbs: list[str]) -> None:
    """An omitted subject who acts together with others is plural."""
    subject = clause.subject
    if not (isinstance(subject, NounPhrase) and subject.ellipsis and subject.person in ("1sg", "2sg")):
        return
    parts = (part for each in clause.chain() for part in (*each.adjuncts, *each.mid, *each.complements))
    if any(isinstance(part, Text) and part.text in adverbs for part in parts):
        subject.person = subject.person[0] + "pl"


def share_gap(clause: Clause) -> None:
    """The relative pronoun is also the omitted object of the clause before "and"."""
    prior = chained_clause(clause)
    for each in prior.chain() if prior else ():
        each.complements = [part for part in each.complements if not _is_omitted_object(bare(part))]


def _is_omitted_object(noun: Phrase) -> bool:
    if not isinstance(noun, NounPhrase):
        return False
    return noun.ellipsis.case == "wo" if noun.ellipsis else noun.person == "3n" and not noun.word
