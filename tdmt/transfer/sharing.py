"""Which omitted arguments are those of another clause, or the topic, of their sentence."""

from collections.abc import Sequence as Listing

from ..knowledge.language import table
from ..knowledge.levels import OPEN
from ..resolve.protocol import Mention, Utterance
from .frames import Argument
from .structure import Clause, Constituent, NounPhrase, Sequence, bare, hearsay_of


def share_subject(prior: Clause, clause: Clause) -> None:
    """Along a chain, an omitted subject is that of the other clause."""
    clause = hearsay_of(clause) or clause
    first, second = prior.subject, clause.subject
    if not (isinstance(first, NounPhrase) and isinstance(second, NounPhrase)) or _differ(first, second):
        return
    is_state = _describes(prior) or (prior.word is not None and prior.word.is_a("quality", "exist"))
    if first.ellipsis and not first.antecedent and is_state and second.mention and second.is_a("thing", "place"):
        is_topic = second.mention.particle == OPEN and second.mention.start < first.ellipsis.predicate.start
        first.antecedent = second if is_topic and "experiencer" not in first.ellipsis.predicate.marks else None
    is_suffered = prior.predicate is not None and "suffered" in prior.predicate.marks
    is_topic = first.is_a("person") and getattr(first.mention, "particle", "") == OPEN and not _describes(clause)
    if is_suffered or not (is_topic or "gap" in second.flags or _describes(prior) == _describes(clause)):
        return
    if first.ellipsis and not first.antecedent and (second.ellipsis or second.is_a("being")):
        is_new = second.mention is not None and second.mention.start > first.ellipsis.predicate.start
        first.antecedent = None if is_new else second
    elif second.ellipsis and not second.ellipsis.hint:
        is_shared = first.is_a("being") or clause.adjective or (first.is_a("thing") and _befalls_things(clause))
        second.antecedent = first if is_shared else second.antecedent


def carry_subject(prior: Clause, clause: Clause) -> None:
    """Someone who has been brought in by way of background is whom the next clause tells of."""
    for lead in clause.lead:
        if isinstance(lead, Sequence) and isinstance(between := lead.parts[0], Clause):
            carry_subject(prior, between)
    slot = clause.subject
    if not (isinstance(slot, NounPhrase) and slot.ellipsis and prior.predicate) or slot.antecedent:
        return
    told, first = slot.ellipsis.predicate, prior.named_subject()
    if "question" in prior.flags & clause.flags and isinstance(first, NounPhrase) and first.is_a("vehicle"):
        slot.antecedent = first if "motion" in told.classes and "ride" not in told.classes else None
        return
    if slot.ellipsis.hint or told.pos != "verb" or {"think", "feel"} & {*told.classes}:
        return
    is_background = "explanatory" in prior.predicate.marks or "existence" in prior.predicate.classes
    is_of_others = is_background and not told.marks.isdisjoint(table("arguments")["told_of_others"])
    if is_of_others and told.marks.isdisjoint(table("arguments")["of_the_speakers"]):
        named = [mention for particle, mention in prior.predicate.arguments if particle == "が" and _is_other(mention)]
        nouns = [bare(part) for each in prior.chain() for part in (each.subject, *each.complements) if part]
        slot.antecedent = next((n for n in nouns if isinstance(n, NounPhrase) and n.mention in named), None)


def follow_topic(topic: NounPhrase, slots: Listing[NounPhrase]) -> None:
    """What is felt or cannot be done, in a statement about a third person, is theirs."""
    for slot in (
        slots if topic.person[:1] not in ("1", "2") and getattr(topic.mention, "particle", OPEN) == OPEN else ()
    ):
        if slot.ellipsis and slot.ellipsis.case == "ga" and not (slot.antecedent or slot.ellipsis.hint):
            marks = slot.ellipsis.predicate.marks
            is_theirs = "experiencer" in marks or {"ability", "negative"} <= marks
            if (
                is_theirs
                and not marks & {"relative", "wish", "question"}
                and "know" not in slot.ellipsis.predicate.classes
            ):
                slot.antecedent = topic


def raise_speaker(clause: Clause, quoted: Clause) -> None:
    """In 夫が行くと言っている, the one who is named inside the quotation is also who says it."""
    slot, named = clause.subject, quoted.named_subject()
    if not (isinstance(slot, NounPhrase) and slot.ellipsis and isinstance(named, NounPhrase) and named.mention):
        return
    if _is_other(named.mention) and not (slot.ellipsis.hint or quoted.lead or quoted.front):
        clause.subject, named.clause, slot.antecedent = named, clause, named
        for each in quoted.chain():
            each.subject = slot if each.subject is named else each.subject


def share_object(prior: Clause, clause: Clause) -> None:
    """What one act of a chain is done to, the next is done to as well, if that names nothing."""
    things = [part for part in (prior.core or prior).complements if isinstance(part, NounPhrase) and part.mention]
    handed_on = table("arguments")["handed_on"]
    if not things or not things[0].is_a(*handed_on["objects"]):
        return
    core = clause.core or clause
    for slot in core.complements if core.word and core.word.is_a(*handed_on["verbs"]) else ():
        if isinstance(slot, NounPhrase) and slot.ellipsis and slot.ellipsis.case == "wo" and not slot.cue:
            slot.antecedent = things[0]


def attach_topic(filled: dict[str, Argument], arguments: Listing[Argument]) -> None:
    """Make a topic that found no slot the owner of the subject (象は鼻が長い), or of an aspect that is the object."""
    owned = filled["が"].phrase if "が" in filled and filled["が"].particle == "が" and OPEN not in filled else None
    owners: tuple[str, ...] = ("being", "thing")
    aspect = filled.get("が" if OPEN in filled else "を")
    is_aspect = aspect and aspect.cases and aspect.head.is_a(*table("arguments")["aspects"])
    if aspect and is_aspect and (owned is None or filled["が"].head.is_a("being")):
        owned, owners = aspect.phrase, ("thing", "interior", "booking")
    if not isinstance(owned, NounPhrase) or not owned.head or owned.article == "bare":
        return
    if owned.is_a("being", "ingredient", "drink"):
        return
    for topic in arguments:
        is_free = not (topic.taken or topic.cases or topic.is_gap or owned.possessor or owned.determiner or owned.after)
        if is_free and isinstance(owner := topic.phrase, NounPhrase) and topic.head.is_a(*owners):
            owned.possessor, owner.role, topic.taken = owner, "oblique", True


def fill_object(topic: NounPhrase, slots: Listing[NounPhrase]) -> NounPhrase | None:
    """Put a topic in the first of these empty slots that is an object, which is returned."""
    for slot in slots:
        if not (slot.ellipsis and slot.clause) or slot.ellipsis.case != "wo" or slot.cue:
            continue
        parts = slot.clause.complements
        for at, part in enumerate(parts if "relative" not in slot.ellipsis.predicate.marks else ()):
            if bare(part) is slot:
                parts[at] = Constituent(topic, part.preposition, part.case) if isinstance(part, Constituent) else topic
                topic.role, topic.clause = slot.role, slot.clause
                topic.flags.add("usually-definite")
                return slot
    return None


def bystander(history: Listing[Utterance]) -> Mention | None:
    """The last third person whom the last few utterances have spoken about."""
    for utterance in history[:-5:-1]:
        for mention in reversed(utterance.mentions):
            if mention.particle and _is_other(mention):
                return mention
    return None


def _is_other(mention: Mention) -> bool:
    return "person" in mention.classes and not {"guest", "personal-pronoun"} & {*mention.classes}


def _befalls_things(clause: Clause) -> bool:
    core = clause.core or clause
    if any(isinstance(part, NounPhrase) for part in core.complements) or not core.word:
        return False
    return core.word.is_a(*table("arguments")["changes"]) or "inanimate" in core.word.marks


def _differ(first: NounPhrase, second: NounPhrase) -> bool:
    """Whether the grammar says that one omitted subject is the speaker and the other the hearer."""
    return {slot.ellipsis.hint for slot in (first, second) if slot.ellipsis} == {"speaker", "hearer"}


def _describes(clause: Clause) -> bool:
    core = clause.core or clause
    return bool(core.adjective or not core.word)
