"""Which English tense and aspect a Japanese past, present or ている is."""

from ...knowledge.language import table
from ...lexicon.word import Word
from ...transfer.structure import (
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Text,
    bare,
    holds_clause,
    parts_of,
    subordinate_in,
)
from ..tense import is_dated_past

_PHASE_VERBS = ("try", "go", "come", "start")
_JOURNEYS = ("go", "come", "leave")
_UNPLANNED = frozenset({"negative", "future", "subjunctive", "subordinate", "passive"})
_TAKEN_ON = frozenset({"humble", "attempt", "preparatory"})
_WILLED = frozenset({"request", "ability", "offer", "wish", "permission", "advice"})
"""Under these, ている asks for an act to go on, which the plain verb says."""
_NOT_TO_COME = frozenset({"past", "progressive", "perfect", "imperative", "hortative"})


def settle_past(clause: Clause) -> None:
    """Choose between the simple past and the present perfect by the adverbials. "Would like" becomes "wanted"."""
    flags, first = clause.flags, clause.complements[0] if clause.complements else None
    if clause.verb == "would" and "past" in flags and isinstance(first, Text) and first.text == "like":
        clause.verb, clause.complements = "want", clause.complements[1:]
    if (
        "progressive" in flags
        and "past" not in flags
        and is_dated_past(clause, table("english"))
        and clause.leaves_result()
    ):
        flags ^= {"progressive", "past"}
    if "perfect" in flags:
        changes = not flags & {"past", "subjunctive"} and (
            is_dated_past(clause, table("english")) or _names_day(clause)
        )
    else:
        changes = "past" in flags and _has_adverb(clause, *table("english")["perfect_adverbs"])
    if changes:
        flags ^= {"past", "perfect"}
    elif _has_lasted(clause):
        flags.add("perfect")


def is_kept_promise(clause: Clause) -> bool:
    """Whether a set phrase writes "will" for an act that the Japanese says is done, or is being done."""
    if clause.verb != "will" or clause.inner or "subjunctive" in clause.flags:
        return False
    is_past = "past" in clause.flags and clause.predicate is not None and "past" in clause.predicate.marks
    return is_past or not clause.flags.isdisjoint(("perfect", "progressive"))


def _has_lasted(clause: Clause) -> bool:
    """Whether a present state is said to hold since some time."""
    if clause.inner or not clause.flags.isdisjoint(("past", "future", "subjunctive", "imperative")):
        return False
    return any(isinstance(part, Constituent) and part.preposition == "since" for part in clause.adjuncts)


def aspect(clause: Clause, finite: bool) -> tuple[bool, bool]:
    """Whether the verb is in the perfect, and whether in the progressive."""
    flags = clause.flags
    perfect = "perfect" in flags or (not finite and "past" in flags)
    continuing = "progressive" in flags and "passive" not in flags and not _is_state(clause)
    if not finite and clause.predicate and not _WILLED.isdisjoint(clause.predicate.marks):
        continuing = False
    continuing = continuing and not {"subjunctive", "past"} <= flags
    awaited = "negative" in flags and _has_adverb(clause, "yet")
    if continuing and (clause.leaves_result() or awaited):
        return True, False
    if awaited and finite and "past" not in flags and clause.word and clause.word.is_a("arrive", "receive"):
        return True, False
    return perfect, (continuing and not _is_habit(clause)) or (finite and not perfect and _is_arranged(clause))


def is_act_to_come(clause: Clause) -> bool:
    """Whether it is a single act in the Japanese present, which lies after the time of speaking."""
    word = _act(clause)
    if not word or word.pos != "verb" or clause.flags & _NOT_TO_COME or _is_state(clause) or _is_habit(clause):
        return False
    is_taken_on = clause.predicate is not None and not _TAKEN_ON.isdisjoint(clause.predicate.marks)
    if word.is_a("stay") or (is_taken_on and word.is_a("perceive", "think", "know")):
        return True
    if word.is_a("think", "perceive") and clause.verb in table("english")["deliberate_verbs"]:
        return True
    return not word.is_a(*table("japanese")["stative"])


def _act(clause: Clause) -> Word | None:
    """The Japanese verb, also where a verb such as "try" stands around it."""
    return clause.word or (clause.core.word if clause.core and clause.verb in _PHASE_VERBS else None)


def is_intended(clause: Clause) -> bool:
    """Whether a Japanese present is a future: an action at a time to come, or one that the speaker takes on."""
    if clause.flags & _NOT_TO_COME or "subordinate" in clause.flags:
        return False
    word, subject = _act(clause), clause.subject if isinstance(clause.subject, NounPhrase) else NounPhrase()
    marks = clause.predicate.marks if clause.predicate else frozenset()
    is_promise = not clause.flags & {"question", "negative"}
    if clause.inner and "causative" in marks and clause.verb in ("have", "let"):
        return is_promise and subject.person[:1] == "1"
    if "change" in marks and clause.verb in ("get", "become") and "question" not in clause.flags:
        recurs = any(
            _names(part, "time-of-day", "season") for part in (*(clause.core or clause).adjuncts, *clause.front)
        )
        return not marks & {"explanatory", "past", "progressive"} and not recurs and not _is_habit(clause)
    if not word or word.pos != "verb":
        return False
    if any("future" in part.flags or (part.word and "future" in part.word.marks) for part in _adverbials(clause)):
        return True
    if not is_act_to_come(clause) or "progressive" in marks:
        return False
    times = [part.word for part in _adverbials(clause) if part.word]
    if subject.person[:1] in ("1", "2") and any("day-word" in time.marks or time.is_a("date") for time in times):
        return True
    if clause.verb in table("english")["performative_verbs"] and not clause.front:
        return _has_adverb(clause, *table("english")["future_adverbs"])
    if _is_foretold(clause, word, subject, marks):
        return True
    if (
        is_promise
        and "humble" not in marks
        and marks & {"completive", "explanatory"}
        and not word.is_a("go", "stay", "leave")
    ):
        parts = (*clause.complements, *clause.adjuncts, *clause.front)
        is_timed = any(_names(part, "clock-time", "weekday", "date") for part in parts)
        return is_timed or _has_adverb(clause, *table("english")["future_adverbs"])
    if is_promise:
        is_taken_on = (
            bool(subject.ellipsis)
            or "focus" in subject.flags
            or word is not clause.word
            or not _TAKEN_ON.isdisjoint(marks)
        )
        is_own = "humble" in marks or (is_taken_on and subject.person[:1] == "1")
        return is_own or _has_adverb(clause, *table("english")["future_adverbs"])
    if "negative" in clause.flags or subject.person[:1] != "2":
        return False
    is_timed = word.is_a("arrive") and any(time.is_a("clock-time") for time in times)
    return is_timed or ("respectful" in marks and word.is_a("motion", "stay", "consume", "use"))


def _is_foretold(clause: Clause, word: Word, subject: NounPhrase, marks: frozenset[str]) -> bool:
    """Whether it is an outcome, a favour, what follows from a condition, or a step that a named person is to take."""
    if marks & {"explanatory", "past"} or clause.flags & {"passive", "chained"}:
        return False
    if _has_adverb(clause, *table("english")["habit_adverbs"]):
        return False
    if any(spelling in table("english")["outcome_verbs"] for spelling in word.spellings):
        return not subject.is_a("public-transport")
    if "question" in clause.flags:
        return "bare-ending" in clause.flags and word.is_a("give") and subject.person[:1] == "2"
    conjunctions = [found[0] for part in (*clause.front, *clause.tail) if (found := subordinate_in(part))]
    is_general = subject.is_a("time", "weather", "plant", "material", "natural-object")
    is_favour = "favour" in marks and subject.person[:1] != "2" and "negative" not in clause.flags
    if is_favour or "hearsay" in marks or (not is_general and ("if" in conjunctions or "once" in conjunctions)):
        return True
    is_named = subject.is_a("person") and subject.mention is not None and subject.mention.particle == "が"
    return (
        is_named
        and "polite" in clause.flags
        and "negative" not in clause.flags
        and word.is_a("transfer", "motion", "handling", "show")
    )


def is_asked_plan(clause: Clause) -> bool:
    """Whether it is a plain question about what someone means to do."""
    subject = clause.subject
    if (
        not {"question", "bare-ending"} <= clause.flags
        or clause.flags & _UNPLANNED
        or not clause.predicate
        or not clause.word
    ):
        return False
    is_person = isinstance(subject, NounPhrase) and subject.person in ("2sg", "2pl", "1pl")
    is_person = is_person and not (clause.word.is_a("give") or "favour" in clause.predicate.marks)
    is_person = is_person and not _has_adverb(clause, "ever", *table("english")["habit_adverbs"])
    is_plain = not clause.predicate.marks & {"explanatory", "polite", "humble", "respectful", "tagged", "reporting"}
    return is_person and is_plain and clause.word.is_a(*table("japanese")["agentive"]) and is_act_to_come(clause)


def _is_arranged(clause: Clause) -> bool:
    """Whether it is a journey that the speaker has planned and tells of by way of explanation, or that is asked of."""
    if "question" in clause.flags:
        return _is_journey_in_question(clause)
    if not (clause.word and clause.word.is_a("go", "travel", "stay", "leave") and clause.predicate):
        return False
    if clause.word.is_a("leave") and clause.verb.partition(" ")[0] in ("get", "have", "end"):
        return False
    return "explanatory" in clause.predicate.marks and "future" not in clause.flags and is_intended(clause)


def _is_journey_in_question(clause: Clause) -> bool:
    subject = clause.subject
    if clause.verb.partition(" ")[0] not in _JOURNEYS or clause.flags & _UNPLANNED or clause.inner:
        return False
    is_person = isinstance(subject, NounPhrase) and (subject.person[:1] == "2" or subject.is_a("person"))
    is_general = any(isinstance(part, Text) and part.text == "how" for part in (*clause.front, *clause.adjuncts))
    return is_person and not is_general and is_act_to_come(clause) and not is_intended(clause)


def _is_state(clause: Clause) -> bool:
    """Whether the verb is a state or a regular service, and so has no progressive."""
    if clause.verb == "wear":
        return False
    if clause.verb in table("english")["stative_verbs"] or (clause.word and "stative" in clause.word.marks):
        return True
    if (
        clause.verb == "say"
        and "progressive" in clause.flags
        and any(map(holds_clause, (*clause.complements, *clause.tail)))
    ):
        return True
    if clause.verb in ("forget", "hear") and "past" in clause.flags:
        return True
    return clause.verb == "run" and isinstance(clause.subject, NounPhrase) and clause.subject.is_a("vehicle")


def _is_habit(clause: Clause) -> bool:
    if "habit" in clause.flags or _has_adverb(clause, "sometimes"):
        return True
    once_more = table("english")["repeating_adverbs"]
    words = [part.word for part in _adverbials(clause) if not (isinstance(part, Text) and part.text in once_more)]
    is_service = "progressive" in clause.flags and clause.predicate is not None and "humble" in clause.predicate.marks
    if is_service and clause.word and clause.word.is_a("give", "trade", "receive", "show"):
        return not any(word and word.is_a("relative-time", "timing") for word in words)
    return any(word and (word.is_a("frequency") or "habitual" in word.marks) for word in words)


def _names_day(clause: Clause) -> bool:
    """Whether it says on which day, which rules out the present perfect."""
    days = (part.phrase for part in clause.adjuncts if isinstance(part, Constituent) and part.preposition == "on")
    return any(isinstance(day, NounPhrase) and day.is_a("weekday", "date") for day in days)


def _has_adverb(clause: Clause, *words: str) -> bool:
    return any(isinstance(part, Text) and part.text in words for part in (*clause.adjuncts, *clause.mid))


def _adverbials(clause: Clause) -> list[Text | NounPhrase]:
    parts = (bare(part) for part in (*clause.adjuncts, *clause.mid, *clause.front))
    return [part for part in parts if isinstance(part, Text | NounPhrase)]


def _names(part: Phrase, *classes: str) -> bool:
    """Whether a word of these classes stands in it. A word such as 明日 counts as a date."""
    word = part.word if isinstance(part, Text | NounPhrase) else None
    is_named = word is not None and (word.is_a(*classes) or ("future" in word.marks and "date" in classes))
    return is_named or any(_names(each, *classes) for each in parts_of(part))
