"""The English verb group: auxiliaries, tense, agreement and negation."""

from ...knowledge.language import table
from ...transfer.structure import Clause, NounPhrase, Text, bare
from . import inflection

_MODAL_PASTS = {"can": "could", "will": "would", "shall": "should"}
_MODALS = (*_MODAL_PASTS, "could", "would", "should", "must", "may", "might")
_SUBSTITUTES = {
    "can": "be able to",
    "could": "be able to",
    "must": "have to",
    "should": "have to",
    "may": "be allowed to",
}
_NEGATED = {
    "can": "can't",
    "will": "won't",
    "am": "am not",
    "may": "may not",
    "might": "might not",
    "shall": "shall not",
}
_NO_PROGRESSIVE = (
    "be",
    "have",
    "know",
    "like",
    "want",
    "need",
    "love",
    "hate",
    "believe",
    "understand",
    "mean",
    *_MODALS,
)
_BE = {"1sg": ("am", "was"), "3": ("is", "was"), "plural": ("are", "were")}
THIRD_SINGULAR = ("3m", "3f", "3n")


def _stack(clause: Clause, nonfinite: bool) -> list[tuple[str, str]]:
    """The clause's verbs from the outermost, each with the form that it asks of the next."""
    _wish_in_past(clause)
    flags, verb = clause.flags, clause.verb
    marks = clause.word.marks if clause.word else frozenset()
    passive = "passive" in flags and verb != "be"
    continuing = "progressive" in flags and not passive and verb not in _NO_PROGRESSIVE and "stative" not in marks
    perfect = "perfect" in flags or (nonfinite and "past" in flags)
    if verb in table("english")["stative_verbs"] or _is_service(clause):
        continuing = False
    if perfect and not nonfinite and "subjunctive" not in flags and "past" not in flags and _is_dated_past(clause):
        perfect = False
        flags.add("past")
    if continuing and (clause.leaves_result() or ("negative" in flags and _has_adverb(clause, "yet"))):
        continuing, perfect = False, True
    if "negative" in flags and clause.word and clause.word.is_a("arrive", "receive") and "past" not in flags:
        perfect = perfect or (not nonfinite and not continuing and _has_adverb(clause, "yet"))
    continuing = (continuing and not _is_habit(clause)) or (not nonfinite and not perfect and _is_arranged(clause))
    stack = []
    if not nonfinite and verb not in _MODALS:
        if "subjunctive" in flags:
            stack.append(("would", ""))
            perfect = perfect or "past" in flags
        elif "future" in flags or (not continuing and not perfect and _is_intended(clause)):
            stack.append(("will", ""))
    stack += [("have", "participle")] * perfect + [("be", "gerund")] * continuing + [("be", "participle")] * passive
    if verb in _MODALS and (stack or nonfinite or (verb == "must" and "past" in flags)):
        return [*stack, (_SUBSTITUTES.get(verb, ""), "")]
    if verb in _MODALS and verb not in _MODAL_PASTS and "past" in flags and clause.inner and verb != "could":
        clause.inner.flags.add("past")
    return [*stack, ("could" if verb == "can" and "subjunctive" in flags else verb, "")]


def _is_service(clause: Clause) -> bool:
    return clause.verb == "run" and isinstance(clause.subject, NounPhrase) and clause.subject.is_a("vehicle")


def _is_dated_past(clause: Clause) -> bool:
    """Whether an adverbial names a time that is over, which rules out the present perfect."""
    parts = (*clause.adjuncts, *clause.front)
    texts = [
        part.text if isinstance(part, Text) else part.head for part in parts if isinstance(part, Text | NounPhrase)
    ]
    return any(
        word in table("english")["past_words"] for text in texts for word in text.split(" ")[:3] if "since" not in text
    )


def _wish_in_past(clause: Clause) -> None:
    """The past of "would like" is "wanted"."""
    first = clause.complements[0] if clause.complements else None
    if clause.verb == "would" and "past" in clause.flags and isinstance(first, Text) and first.text == "like":
        clause.verb, clause.complements = "want", clause.complements[1:]


def _has_adverb(clause: Clause, *words: str) -> bool:
    return any(isinstance(part, Text) and part.text in words for part in (*clause.adjuncts, *clause.mid))


def _adverbials(clause: Clause) -> list[Text | NounPhrase]:
    parts = (bare(part) for part in (*clause.adjuncts, *clause.mid, *clause.front))
    return [part for part in parts if isinstance(part, Text | NounPhrase)]


def _is_habit(clause: Clause) -> bool:
    return any(
        part.word and (part.word.is_a("frequency") or "habitual" in part.word.marks) for part in _adverbials(clause)
    )


def _is_arranged(clause: Clause) -> bool:
    """Whether it is a journey that the speaker has planned and tells of by way of explanation."""
    if not (clause.word and clause.word.is_a("go", "travel", "stay") and clause.predicate) or "future" in clause.flags:
        return False
    return "explanatory" in clause.predicate.marks and "question" not in clause.flags and _is_intended(clause)


def is_act_to_come(clause: Clause) -> bool:
    """Whether it is a single act in the Japanese present, which lies after the time of speaking."""
    word = clause.word
    if not word or word.pos != "verb" or clause.flags & {"past", "progressive", "perfect", "imperative", "hortative"}:
        return False
    is_state = word.is_a(*table("japanese")["stative"]) or "stative" in word.marks or clause.verb in _NO_PROGRESSIVE
    return not is_state and not _is_habit(clause)


def _is_intended(clause: Clause) -> bool:
    """Whether a Japanese present is a future: an action at a time to come, or one that the speaker takes on."""
    word = clause.word
    if clause.inner and clause.predicate and "causative" in clause.predicate.marks and clause.verb in ("have", "let"):
        subject = clause.subject
        is_open = not clause.flags & {"past", "progressive", "subordinate", "imperative", "question", "negative"}
        return is_open and isinstance(subject, NounPhrase) and subject.person[:1] == "1"
    if (
        not word
        or word.pos != "verb"
        or clause.flags & {"past", "progressive", "subordinate", "imperative", "hortative"}
    ):
        return False
    if any("future" in part.flags or (part.word and "future" in part.word.marks) for part in _adverbials(clause)):
        return True
    if not is_act_to_come(clause):
        return False
    is_promised = clause.predicate is not None and "humble" in clause.predicate.marks and not word.is_a("exist")
    if (is_promised or _has_adverb(clause, *table("english")["future_adverbs"])) and not clause.flags & {
        "question",
        "negative",
    }:
        return True
    subject = clause.subject
    words = [part.word for part in _adverbials(clause) if part.word]
    is_dated = any("day-word" in each.marks or each.is_a("date") for each in words)
    if is_dated and isinstance(subject, NounPhrase) and subject.person[:1] in ("1", "2"):
        return True
    if "negative" in clause.flags:
        return False
    if "question" in clause.flags:
        is_respectful = clause.predicate is not None and "respectful" in clause.predicate.marks
        is_timed = word.is_a("arrive") and any(each.is_a("clock-time") for each in words)
        asks_hearer = isinstance(subject, NounPhrase) and subject.person[:1] == "2"
        return asks_hearer and (is_timed or (is_respectful and word.is_a("motion", "stay", "consume", "use")))
    return isinstance(subject, NounPhrase) and subject.ellipsis is not None and subject.person[:1] == "1"


def _inflect(verb: str, form: str) -> str:
    first, space, rest = verb.partition(" ")
    return inflection.verb(first, form) + space + rest if form and first else verb


def _rest(stack: list[tuple[str, str]]) -> list[str]:
    return [_inflect(verb, form) for (_, form), (verb, _) in zip(stack, stack[1:], strict=False)]


def nonfinite_verbs(clause: Clause, form: str) -> list[str]:
    stack = _stack(clause, "chained" not in clause.flags or "past" not in clause.flags)
    return [_inflect(stack[0][0], form), *_rest(stack)]


def finite_verbs(clause: Clause, person: str, negated: bool, inverted: bool) -> tuple[str, list[str]]:
    """The auxiliary that can stand before the subject, or nothing, and the other verbs."""
    stack = _stack(clause, False)
    first, _, following = stack[0][0].partition(" ")
    past = "past" in clause.flags and "subjunctive" not in clause.flags
    rest = [following, *_rest(stack)]
    is_auxiliary = first in _MODALS or first == "be" or (first == "have" and stack[0][1] == "participle")
    if not is_auxiliary and (negated or inverted):
        first, rest, is_auxiliary = "do", [first, *rest], True
    if first in _MODALS:
        finite = _MODAL_PASTS.get(first, first) if past else first
    elif first == "be":
        finite = _BE["3" if person in THIRD_SINGULAR else "1sg" if person == "1sg" else "plural"][past]
    else:
        finite = _inflect(first, "past" if past else "third" if person in THIRD_SINGULAR else "")
    if negated and inverted and finite in ("am", "may", "might", "shall"):
        rest.insert(0, "not")
    elif negated:
        finite = _NEGATED.get(finite, finite + "n't")
    return (finite, rest) if is_auxiliary else ("", [finite, *rest])
