"""Articles and number, which Japanese leaves unsaid."""

from collections.abc import Mapping

from ..knowledge.language import table
from ..transfer.slots import Findings
from ..transfer.structure import Clause, NounPhrase, Phrase, bare, parts_of
from .possessives import NEW, genitive_of, give_to_other, possessor, predicate_of, subject_of
from .usage import choose_usage, comes_in_numbers, is_ranked


def determine(findings: Findings, role: str, usages: Mapping[str, Mapping[str, str]]) -> None:
    """Settle the article of each noun that has none yet. `role` is the speaker's, `usages` what nouns usually take."""
    nouns, topic = findings.nouns, findings.topic
    governors: dict[Phrase, NounPhrase] = {}
    for noun in nouns:
        _inherit(noun, noun.clause)
        governors.update((bare(part), noun) for part in noun.after)
    for noun in nouns:
        if noun.word and "reflexive" in noun.word.marks:
            owner = subject_of(noun, topic)
            noun.person, noun.head = owner.person if owner else _unnamed_self(noun), ""
            noun.antecedent = owner.antecedent if owner else None
            noun.flags |= {"reflexive"} if noun.role != "subject" else set()
        _agree_in_number(noun)
        if noun.word and not (noun.person or noun.determiner or noun.possessor or noun.conjuncts):
            about = topic or (_patient(findings) if noun.is_a("body-part") else None)
            if role == "clerk" or not give_to_other(noun, findings.history):
                _choose_article(noun, role, about, governors.get(noun), usages.get(noun.word.lemma, {}))


def _unnamed_self(noun: NounPhrase) -> str:
    """Who 自分 is where its clause has no person for a subject."""
    predicate = predicate_of(noun)
    return "2sg" if "honorific" in noun.flags or (predicate and "question" in predicate.marks) else "1sg"


def _patient(findings: Findings) -> NounPhrase | None:
    """The third person whom all the sentence's omitted subjects that are people stand for."""
    subjects = [slot for slot in findings.empty_slots if slot.role == "subject"]
    if any(slot.person[:1] in ("1", "2") for slot in subjects):
        return None
    return next((slot.antecedent for slot in subjects if slot.antecedent and slot.antecedent.is_a("person")), None)


def _agree_in_number(noun: NounPhrase) -> None:
    """A predicate noun is plural with its subject, and a mass noun only if it is counted."""
    if "mass" in noun.flags:
        is_counted = noun.count or noun.conjuncts or noun.determiner or (noun.word and noun.word.pos == "counter")
        if "written-plural" not in noun.flags and not is_counted:
            noun.flags.discard("plural")
    elif noun.role == "predicate" and noun.clause and not noun.count and _is_plural(noun.clause.subject):
        noun.flags |= {"plural"} if noun.is_a("person", "organism", "thing") else set()
    elif noun.role == "predicate" and noun.clause and _are_several_people(noun):
        subject = noun.clause.subject
        if isinstance(subject, NounPhrase) and subject.ellipsis and subject.person == "1sg":
            subject.person = "1pl"


def _choose_article(
    noun: NounPhrase, role: str, topic: NounPhrase | None, governor: NounPhrase | None, usual: Mapping[str, str]
) -> None:
    is_label = "usually-bare" in noun.flags and noun.word is not None and "detail" in noun.word.marks
    is_season = noun.role == "predicate" and noun.is_a("season", "month", "weekday") and not noun.is_modified()
    if is_season or (is_label and noun.article == "definite"):
        noun.article = "bare"
    elif noun.role == "existential" and noun.article == "definite" and _is_denied(noun):
        noun.article = "indefinite"
    elif noun.adjectives and (noun.article == "indefinite" or "usually-indefinite" in noun.flags) and is_ranked(noun):
        noun.article = "definite"
    if not noun.article or (noun.article == "definite" and "honorific" in noun.flags):
        noun.possessor = possessor(noun, role, topic, governor is not None)
    if noun.possessor and "mass" not in noun.flags and comes_in_numbers(noun, usual):
        noun.flags.add("plural")
    if noun.article or noun.possessor:
        return
    usage = choose_usage(noun, governor, usual)
    if usage == "bare" and "usually-bare" in noun.flags:
        noun.flags.add("stripped")
    if usage == "possessive":
        noun.possessor = subject_of(noun, topic) or (NounPhrase(person="1sg") if noun.role == "subject" else None)
        usage = "definite"
    if usage.endswith("plural") and "mass" not in noun.flags and not noun.count:
        noun.flags.add("plural")
    noun.article = {"plural": "indefinite", "definite-plural": "definite"}.get(usage, usage)


def _is_denied(noun: NounPhrase) -> bool:
    """Whether it is said that there is none of a common noun, which is then not the one that its entry has in mind."""
    is_common = "name" not in noun.flags and genitive_of(noun) is None
    return is_common and noun.clause is not None and "negative" in noun.clause.flags


def _inherit(phrase: Phrase, clause: Clause | None) -> None:
    """Give the nouns inside a phrase its clause, and the members of a coordination its role."""
    if isinstance(phrase, NounPhrase):
        phrase.clause = phrase.clause or clause
        for member in phrase.conjuncts:
            if isinstance(member, NounPhrase):
                _distribute(phrase, member)
        if phrase.conjuncts:
            phrase.determiner = ""
            phrase.possessor = None if phrase.possessor and phrase.possessor.person else phrase.possessor
    for part in parts_of(phrase):
        _inherit(part, clause)


def _distribute(whole: NounPhrase, member: NounPhrase) -> None:
    member.role = whole.role
    if member.word and "reflexive" in member.word.marks:
        member.word, member.head, member.person = None, "", "1sg"
    predicate = predicate_of(whole)
    is_open = whole.mention and whole.mention.particle in table("arguments")["and_so_on"]
    if is_open and predicate and "exist" in predicate.classes and not predicate.marks & {"wish", "question"}:
        member.flags.add("generic")
    member.flags |= {
        flag for flag in whole.flags if flag.startswith("usually-") or flag in ("generic", "any", "sought")
    }
    member.article = member.article or whole.article
    member.determiner = member.determiner or whole.determiner
    if whole.possessor and whole.possessor.person:
        member.possessor = member.possessor or whole.possessor
    elif whole.possessor:
        member.article = "bare"
    elif whole.after and whole.role not in NEW and whole.flags.isdisjoint({"generic", "usually-indefinite"}):
        member.article = member.article or "definite"


def _are_several_people(noun: NounPhrase) -> bool:
    """A plural, or counted people who are listed: 大人1人と子供1人, but not 母で教師."""
    members = [each for each in map(bare, noun.conjuncts or [noun, *noun.after]) if isinstance(each, NounPhrase)]
    if len(members) > 1 and all(each.count and each.is_a("person", "headcount") for each in members):
        return True
    return _is_plural(noun) and noun.is_a("person", "headcount")


def _is_plural(phrase: Phrase | None) -> bool:
    return isinstance(phrase, NounPhrase) and ("plural" in phrase.flags or phrase.person.endswith("pl"))
