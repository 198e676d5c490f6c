"""Sentences that are written with only a comma between them, as speech often is."""

from collections.abc import Collection, Sequence

from ..knowledge.language import table
from .morpheme import Morpheme, Sentence

_PREDICATES = ("verb", "adjective", "adjectival", "auxiliary")
_BOUND = ("particle", "auxiliary", "suffix", "symbol")
_PASSED_OVER = ("particle", "auxiliary", "interjection", "conjunction", "prefix", "symbol")
_REACH = 40
"""In morphemes: how far to look on either side of a comma."""
_SHORT = 8

Clause = Sequence[Morpheme]


def part(sentence: Sentence, reserved: Collection[str]) -> list[Sentence]:
    """The sentence, parted at each comma between a finished clause and a new one that no `reserved` word may join."""
    morphemes, pieces, start, depth = sentence.morphemes, [], 0, 0
    for at, morpheme in enumerate(morphemes[:-1]):
        if morpheme.pos == "symbol":
            depth += (morpheme.surface in ("「", "(")) - (morpheme.surface in ("」", ")"))
        if not morpheme.pause or depth > 0 or not (morpheme.form or "final" in morpheme.marks):
            continue
        left, right = morphemes[max(start, at - _REACH) : at + 1], morphemes[at + 1 : at + _REACH]
        if _is_finished(left) and not _only_opens(left) and _begins_anew(right) and not _joins(reserved, left, right):
            morpheme.pause = False
            stop = "?" if _asks(left) else "."
            pieces.append(Sentence(morphemes[start : at + 1], "" if start else sentence.opening, stop))
            start = at + 1
    return [*pieces, Sentence(morphemes[start:], "", sentence.stop, sentence.closing)] if start else [sentence]


def _text(clause: Clause) -> str:
    return "".join([each.surface for each in clause])


def _joins(reserved: Collection[str], left: Clause, right: Clause) -> bool:
    """Whether one of the words is a comma, or stands beside or across this one."""
    before, after = _text(left), _text(right)
    if "、" in reserved or any(spelling in reserved for spelling in (*left[-1].spellings, *right[0].spellings)):
        return True
    return any(word in before[-len(word) :] + after[: len(word)] for word in reserved if len(word) > 1)


def _ends_with(clause: Clause, kind: str) -> bool:
    return _text(clause[-5:]).endswith(tuple(table("splices")[kind]))


def _has_question_word(clause: Clause) -> bool:
    return any(each.surface in table("splices")["question_words"] for each in clause)


def _is_finished(clause: Clause) -> bool:
    rules, end = table("splices"), len(clause)
    while end > 1 and "final" in clause[end - 1].marks:
        end -= 1
    last, finals = clause[end - 1], [each.surface for each in clause[end:]]
    if last.pos not in _PREDICATES:
        return last.lemma == "て" and any(each in rules["after_request"] for each in finals)
    if last.lemma == "です" and end > 1 and clause[end - 2].pos == "particle" and clause[end - 2].lemma != "の":
        return False  # A filler, as in それがですね.
    if _ends_with(clause, "closing") or _ends_with(clause, "asking"):
        return True
    if finals[-1:] == ["か"]:
        return any("polite" in each.marks for each in clause[-4:]) and _has_question_word(clause)
    if finals[-1:] == ["の"]:
        return _has_question_word(clause)
    return bool(finals) and finals[-1] in rules["final"]


def _asks(clause: Clause) -> bool:
    return _ends_with(clause, "asking") or (clause[-1].surface == "の" and _has_question_word(clause))


def _only_opens(clause: Clause) -> bool:
    is_bare = all(each.pos in _PASSED_OVER or each.lemma in table("splices")["opening"] for each in clause)
    return is_bare and not _asks(clause)


def _begins_anew(rest: Clause) -> bool:
    """Whether it is a clause of its own, and no quotative, alternative, name or afterthought."""
    rules = table("splices")
    if rest[0].pos in _BOUND or _text(rest[:4]).startswith(tuple(rules["continuing"])):
        return False
    if len(rest) < _SHORT and (rest[-1].pos in ("noun", "pronoun") or rest[-1].surface in rules["afterthoughts"]):
        return False
    return any(each.pos in _PREDICATES for each in rest)
