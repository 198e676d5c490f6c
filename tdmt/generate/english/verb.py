"""The English verb group: auxiliaries, tense, agreement and negation."""

from ...transfer.structure import Clause
from . import inflection
from .rewording import drop_will
from .tense import aspect, is_asked_plan, is_intended, is_kept_promise, settle_past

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
_BE = {"1sg": ("am", "was"), "3": ("is", "was"), "plural": ("are", "were")}
THIRD_SINGULAR = ("3m", "3f", "3n")


def _stack(clause: Clause, nonfinite: bool) -> list[tuple[str, str]]:
    """The clause's verbs from the outermost, each with the form that it asks of the next."""
    if is_kept_promise(clause):
        drop_will(clause)
    if not nonfinite:
        settle_past(clause)
    flags, verb = clause.flags, clause.verb
    passive = "passive" in flags and verb != "be"
    perfect, continuing = aspect(clause, not nonfinite)
    stack = []
    if not nonfinite and verb not in _MODALS:
        if "subjunctive" in flags:
            stack.append(("would", ""))
            perfect = perfect or "past" in flags
        elif "future" in flags or (not continuing and not perfect and is_intended(clause)):
            stack.append(("will", ""))
        elif not continuing and not perfect and is_asked_plan(clause):
            stack.append(("be going to", ""))
    stack += [("have", "participle")] * perfect + [("be", "gerund")] * continuing + [("be", "participle")] * passive
    if verb in _MODALS and (stack or nonfinite or (verb == "must" and "past" in flags)):
        return [*stack, (_SUBSTITUTES.get(verb, ""), "")]
    if verb in _MODALS and verb not in _MODAL_PASTS and "past" in flags and clause.inner and verb != "could":
        clause.inner.flags.add("past")
    return [*stack, ("could" if verb == "can" and "subjunctive" in flags else verb, "")]


def _inflect(verb: str, form: str) -> str:
    first, space, rest = verb.partition(" ")
    return inflection.verb(first, form) + space + rest if form and first else verb


def _rest(stack: list[tuple[str, str]]) -> list[str]:
    return [_inflect(verb, form) for (_, form), (verb, _) in zip(stack, stack[1:], strict=False)]


def nonfinite_verbs(clause: Clause, form: str) -> list[str]:
    if form == "gerund" and "passive" not in clause.flags:
        clause.flags.discard("progressive")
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
