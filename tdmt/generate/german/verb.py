"""The German verb complex."""

import re

from ...knowledge.language import table
from ...transfer.structure import Clause, Constituent, NounPhrase, Phrase, Sequence, Text, bare
from ..generator import has_no_owner, preposition_of
from . import inflection
from .conjugation import WITH_OBJECT

COPULAS = ("sein", "werden", "bleiben", "heißen")
_MODALS = ("können", "müssen", "dürfen", "sollen", "wollen", "mögen")
_SUBJUNCTIVES = ("möchten", "könnten", "sollten", "würden", "müssten", "dürften", "hätten", "wären")
_MODAL_FORMS = (*_MODALS, *_SUBJUNCTIVES)
_PRETERITE = (
    *"sein haben werden wissen scheinen heißen denken brauchen vor|haben sitzen liegen stehen aus|sehen".split(),
    *_MODALS,
    *_SUBJUNCTIVES,
)
"""The verbs whose simple past is heard in speech. The rest use the perfect."""
_TAKE_INFINITIVES = ("lassen", "sehen", "hören", *_MODALS, *_SUBJUNCTIVES)
"""After an infinitive, their participle is an infinitive too."""
_PARTICIPLE = re.compile(r"(?:^| )(?:[a-zü]*ge|be|ver|er|ent|zer)[a-zäöüß]{2,}(?:t|en)$|[a-z]iert$")
_WAYS = ("", "zurück|", "hin|", "los|", "weiter|")
"""The particles that fahren and fliegen share with gehen."""
AGREEMENT = {
    "1sg": (1, False),
    "1pl": (1, True),
    "2sg": (2, False),
    "2pl": (2, True),
    "polite": (3, True),
    "3pl": (3, True),
}


def _stack(clause: Clause, finite: bool) -> tuple[list[tuple[str, str]], str]:
    """The clause's verbs from the outermost, each with the form that it asks of the next, and the tense."""
    flags, verb = clause.flags, clause.verb
    passive = "passive" in flags and verb != "sein"
    past = "past" in flags
    result = (
        "progressive" in flags
        and clause.leaves_result()
        and not _goes_on(clause)
        and not (passive or "imperative" in flags)
        and verb not in ("sein", "haben")
    )
    subjunctive = "subjunctive" in flags and finite
    simple = finite and not subjunctive and (passive or verb in _PRETERITE or _is_existential(clause))
    simple = simple or (finite and not subjunctive and _lasts(clause))
    simple = simple and (verb != "werden" or passive or _is_passive_frame(clause) or bool(clause.inner))
    perfect = "perfect" in flags or result or (past and not simple) or (finite and _is_awaited(clause))
    if perfect and verb in _MODAL_FORMS and finite and not subjunctive:
        perfect, past = False, True
    stack = []
    if perfect:
        auxiliary = (
            "sein" if passive or "sein" in flags else "haben" if "haben" in flags else inflection.auxiliary(verb)
        )
        transitive = any(_is_object(part) for part in clause.complements) and verb not in ("werden", "bleiben")
        stack.append(
            (
                "haben" if transitive and verb != "sein" and "sein" not in flags and not passive else auxiliary,
                "participle",
            )
        )
    elif (
        finite
        and "future" in flags
        and not past
        and not subjunctive
        and verb not in _MODAL_FORMS
        or subjunctive
        and verb not in ("sein", "haben")
        and verb not in _MODAL_FORMS
        and not _is_existential(clause)
    ):
        stack.append(("werden", "infinitive"))
    if passive:
        stack.append(
            ("sein" if "progressive" in flags and not perfect and _leaves_state(clause) else "werden", "participle")
        )
    stack_top = stack[0][0] if stack else verb
    pluperfect = past and ("perfect" in flags or result)
    tense = (
        "subjunctive"
        if subjunctive and stack_top not in _SUBJUNCTIVES
        else "past"
        if pluperfect or (past and not perfect)
        else "present"
    )
    return [*stack, (verb, "")], tense


def _goes_on(clause: Clause) -> bool:
    """Whether the German verb is a state or a regular service, whatever the Japanese one is."""
    runs = clause.verb == "fahren" and isinstance(clause.subject, NounPhrase) and clause.subject.is_a("vehicle")
    return runs or _is_existential(clause) or clause.verb in table("german")["stative_verbs"]


def _lasts(clause: Clause) -> bool:
    """Whether it is the gehen of bis wann ging das, which is no movement."""
    if clause.verb != "gehen" or (clause.word and clause.word.is_a("motion")):
        return False
    parts = (*clause.front, *clause.complements, *clause.adjuncts)
    return any(preposition_of(part, ("bis",)) == "bis" for part in parts)


def _is_awaited(clause: Clause) -> bool:
    """Whether something has not arrived yet, which Japanese says in the present."""
    if "negative" not in clause.flags or not clause.word or not clause.word.is_a("arrive", "receive"):
        return False
    adverbs = (*clause.front, *clause.mid, *clause.adjuncts) if clause.verb not in ("sein", "haben") else ()
    return "past" not in clause.flags and any(isinstance(part, Text) and part.text == "noch" for part in adverbs)


def _is_existential(clause: Clause) -> bool:
    subject = clause.subject
    return (
        clause.verb == "geben" and isinstance(subject, NounPhrase) and subject.person == "3n" and not subject.ellipsis
    )


def choose_verb(clause: Clause) -> None:
    """Where German has several verbs for one: gehen by the way that is taken, and sein before a price."""
    if clause.verb.endswith("gehen") and not clause.inner and not any(isinstance(p, Text) for p in clause.complements):
        clause.verb = _going(clause)
    elif clause.verb == "haben" and has_no_owner(clause):
        clause.verb = "geben"
    elif clause.verb == "sein":
        _identify_person(clause)
        clause.verb = _costing(clause)
    elif "passive" in clause.flags and clause.verb in table("german")["dative_verbs"]:
        _keep_dative(clause)
    elif clause.verb in WITH_OBJECT and ("passive" in clause.flags or any(map(_is_object, clause.complements))):
        clause.verb = WITH_OBJECT[clause.verb]


def _identify_person(clause: Clause) -> None:
    """The verb agrees with a pronoun on either side: ich bin es, das ist es."""
    subject, person = clause.subject, bare(clause.complements[0]) if len(clause.complements) == 1 else None
    if not (isinstance(person, NounPhrase) and person.role == "predicate"):
        return
    if person.head in ("das", "dies") and not person.is_modified() or (person.anaphor and person.person == "3n"):
        person = NounPhrase("das", article="bare")
    elif person.person[:1] not in ("1", "2"):
        return
    if (
        isinstance(subject, NounPhrase)
        and subject.person == "3n"
        and not getattr(clause.complements[0], "preposition", "")
    ):
        if "question" in clause.flags and not person.person:  # Ist es das?
            clause.subject, clause.complements = NounPhrase(person="3n"), [person]
            return
        clause.subject, clause.complements = person, [Constituent(NounPhrase(person="3n"), case="acc")]


def _keep_dative(clause: Clause) -> None:
    """Whoever is helped or told is no subject of the passive: mir wurde gesagt."""
    person = clause.subject
    if not isinstance(person, NounPhrase) or not (person.person[:1] in ("1", "2") or person.is_a("person")):
        return
    if "gap" not in person.flags and "raised" not in clause.flags:
        thing = next((part for part in clause.complements if isinstance(part, NounPhrase)), None)
        clause.subject = thing or NounPhrase(person="3n")
        clause.complements = [part for part in clause.complements if part is not thing]
        clause.front.append(Constituent(person, case="dat"))


def _going(clause: Clause) -> str:
    particle = clause.verb.removesuffix("gehen")
    if particle not in _WAYS or any(isinstance(part, Text) and "Fuß" in part.text for part in clause.adjuncts):
        return clause.verb
    lasts = [p.parts[-1] if isinstance(p, Sequence) and p.parts else p for p in (*clause.complements, *clause.adjuncts)]
    parts = [part for part in lasts if isinstance(part, Constituent)]
    nouns = [(part.preposition, part.phrase) for part in parts if isinstance(part.phrase, NounPhrase)]
    if isinstance(subject := clause.subject, NounPhrase) and clause.word and clause.word.is_a("motion"):
        nouns.append(("mit", subject.antecedent or subject))
    for preposition, noun in nouns:
        if preposition == "mit" and noun.is_a("vehicle"):
            return particle + ("fliegen" if noun.head.startswith("Flug") else "fahren")
    for preposition, noun in nouns:
        is_far = preposition in ("nach", "in", "von") and "name" in noun.flags and noun.is_a("area")
        if is_far or (noun.count and noun.word and "nights" in noun.word.marks):
            return particle + "fahren"
    wished = clause.predicate is not None and "wish" in clause.predicate.marks and clause.word is not None
    is_alone = not particle and not clause.complements and all(map(_is_comment, clause.adjuncts))
    return "hin|gehen" if wished and is_alone else clause.verb


def _costing(clause: Clause) -> str:
    subject = clause.subject
    if not isinstance(subject, NounPhrase) or not subject.word or subject.person:
        return "sein"
    for price in map(bare, clause.complements):
        if isinstance(price, NounPhrase) and price.role == "predicate" and price.count and price.is_a("sum"):
            if subject.is_a("person", "price"):
                return "zahlen" if subject.is_a("person") else "betragen"
            if subject.is_a("thing", "room", "service") and subject.head not in ("das", "dies"):
                return "kosten"
    return "sein"


def _is_comment(part: Phrase) -> bool:
    """Whether it is an adverb that says nothing of the way or the goal."""
    return isinstance(part, Text) and part.word is not None and part.word.is_a("modality", "frequency", "timing")


def _is_passive_frame(clause: Clause) -> bool:
    """Whether a frame spells out a passive, as `*werden serviert` does."""
    words = (part.text for part in clause.complements if isinstance(part, Text))
    return clause.verb == "werden" and any(map(_PARTICIPLE.search, words))


def _is_object(part: Phrase) -> bool:
    """A verb with a reflexive or an accusative takes haben."""
    return isinstance(part, NounPhrase) or (isinstance(part, Text) and part.text.startswith("sich"))


def _leaves_state(clause: Clause) -> bool:
    """Whether a passive with ている is a result (ist geschlossen) and not a process (wird gesprochen)."""
    if clause.predicate and "resultant" in clause.predicate.marks:
        return True
    has_agent = any(getattr(part, "preposition", "") == "von" for part in clause.adjuncts)
    return (
        not has_agent
        and clause.word is not None
        and clause.word.is_a("change", "put", "make", "arrange", "write", "existence")
    )


def governs_infinitive(clause: Clause) -> bool:
    """Whether it has a clause below it, or its frame writes out a verb, as `*lassen を machen` does."""
    last = clause.complements[-1] if clause.complements else None
    word = last.text.rpartition(" ")[2] if isinstance(last, Text) and clause.verb == "lassen" else ""
    is_verb = word.islower() and word.endswith(("en", "ern", "eln")) and word not in table("german")["states_left"]
    return bool(clause.inner) or is_verb


def _cluster(stack: list[tuple[str, str]], governs_infinitive: bool) -> list[str]:
    """The verbs below the first, the innermost first."""
    words = []
    for (_, form), (verb, asks) in zip(stack, stack[1:], strict=False):
        if form != "participle" or (verb in _TAKE_INFINITIVES and governs_infinitive and not asks):
            words.append(inflection.infinitive(verb))
        else:
            words.append("worden" if verb == "werden" and asks else inflection.participle(verb))
    return words[::-1]


def finite_verbs(clause: Clause, person: str) -> tuple[str, str, list[str]]:
    """The finite verb, its separable particle, and the other verbs."""
    stack, tense = _stack(clause, True)
    verb = stack[0][0]
    finite = inflection.finite(verb, tense, *AGREEMENT.get(person, (3, False)))
    if "imperative" in clause.flags and person == "2sg":
        finite = inflection.imperative(verb)
    elif clause.flags & {"imperative", "hortative"} and finite == "sind":
        finite = "seien"
    verbs = _cluster(stack, governs_infinitive(clause)) if len(stack) > 1 else []
    if verbs[:1] == ["geworden"] and _is_passive_frame(clause):
        verbs[0] = "worden"
    return finite, inflection.split(verb)[0], verbs


def nonfinite_verbs(clause: Clause, form: str) -> list[str]:
    stack, _ = _stack(clause, False)
    verb = stack[0][0]
    if form == "participle":
        return [*_cluster(stack, False), inflection.participle(verb)]
    return [
        *_cluster(stack, governs_infinitive(clause)),
        inflection.infinitive(verb) if form == "inf" else inflection.zu_infinitive(verb),
    ]
