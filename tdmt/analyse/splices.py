"""Sentences that are written with only a comma between them, as speech often is."""

from collections.abc import Callable, Collection

from ..knowledge.language import table
from .clause_ends import (
    NOMINALS,
    PREDICATES,
    Clause,
    Ending,
    asks,
    ending_of,
    ends_with,
    has_particle,
    has_question_word,
    is_polite,
    last_stretch,
    text_of,
)
from .inflection import imperative
from .morpheme import Morpheme, Sentence

_BOUND = ("particle", "auxiliary", "suffix", "symbol")
_PASSED_OVER = ("particle", "auxiliary", "interjection", "conjunction", "prefix", "symbol")
_OPENERS = ("interjection", "conjunction")
_REACH = 40
"""In morphemes: how far to look on either side of a comma."""
_SHORT = 8


def part(sentence: Sentence, reserved: Collection[str]) -> list[Sentence]:
    """The sentence, parted at each comma between a finished clause and a new one that no `reserved` word may join.

    A piece keeps its comma, by which a pattern knows that the speaker went straight on.
    """
    morphemes, pieces, start, depth = sentence.morphemes, [], 0, 0
    for at, morpheme in enumerate(morphemes[:-1]):
        if morpheme.pos == "symbol":
            depth += (morpheme.surface in ("「", "(")) - (morpheme.surface in ("」", ")"))
        if not morpheme.pause or depth > 0:
            continue
        left, right = morphemes[max(start, at - _REACH) : at + 1], morphemes[at + 1 : at + _REACH]
        ending = ending_of(left)
        if ending is Ending.OPEN or not _begins_anew(left, right, sentence.stop) or not _PARTS[ending](left, right):
            continue
        if (_only_opens(left) and right[0].pos not in _BOUND) or _joins(reserved, left, right):
            continue
        if _is_repeated(left, right):
            continue
        piece, is_request = morphemes[start : at + 1], ending is Ending.CONNECTIVE
        if is_request:
            morpheme.pause = False
            piece.append(imperative(morpheme))
        stop = "?" if not is_request and asks(left) else "."
        pieces.append(Sentence(piece, "" if start else sentence.opening, stop))
        start = at + 1
    return [*pieces, Sentence(morphemes[start:], "", sentence.stop, sentence.closing)] if start else [sentence]


def _joins(reserved: Collection[str], left: Clause, right: Clause) -> bool:
    """Whether one of the words is a comma, or stands beside or across this one."""
    before, after = text_of(left), text_of(right)
    if "、" in reserved or any(spelling in reserved for spelling in (*left[-1].spellings, *right[0].spellings)):
        return True
    return any(word in before[-len(word) :] + after[: len(word)] for word in reserved if len(word) > 1)


def _is_repeated(left: Clause, right: Clause) -> bool:
    """Whether a short answer is said twice, which makes it one formula."""
    return len(left) <= 2 and left[0].pos == "pronoun" and text_of(left) == text_of(right)


def _only_opens(clause: Clause) -> bool:
    """Whether it is a formula, with no more than other such words or a topic before it."""
    rules, stretch = table("splices"), last_stretch(clause)
    before = clause[: -len(stretch)]
    if before and before[-1].surface == rules["topic_marker"]:
        clause = stretch
    words = {each.lemma for each in clause if each.pos not in _PASSED_OVER}
    is_formula = words.issubset([*rules["opening"], *rules["opening_with"]]) and clause[-1].pos != "particle"
    is_formula = is_formula and any(each.lemma in rules["opening"] for each in clause)
    return (is_formula or text_of(stretch) in rules["opening_clauses"]) and not ends_with(clause, "asking")


def _begins_anew(left: Clause, rest: Clause, stop: str) -> bool:
    """Whether it is a sentence of its own, and no quotative, alternative, name or afterthought."""
    rules, last = table("splices"), rest[-1]
    opening = text_of(rest[:4])
    is_bound = rest[0].pos in _BOUND and not opening.startswith(tuple(rules["conjunctions"]))
    if is_bound or opening.startswith(tuple(rules["continuing"])):
        return False
    if not any(each.pause for each in rest[:-1]) and ends_with(rest, "dependent"):
        return False
    if last.surface == rules["nominaliser"] and stop != "?" and has_question_word(left) and len(rest) < _SHORT:
        return False
    if ends_with(left, "tags") and len(rest) > 2:
        return True
    is_statement = not asks(left) and left[-1].lemma != rules["question"]
    if is_statement and (stop == "?" or _is_named(left, last)):
        return True
    if not any(each.pos in PREDICATES for each in rest):
        is_closed = "final" in last.marks and last.surface in rules["final"]
        return is_closed or has_particle(rest[:-1], [rules["topic_marker"]])
    is_phrase = last.pos in NOMINALS or (last.surface in rules["afterthoughts"] and rest[-2:][0].pos in NOMINALS)
    return not (is_phrase and len(rest) < _SHORT)


def _is_named(left: Clause, last: Morpheme) -> bool:
    """Whether the clause gives a name, and so has no place for a phrase that ends in this particle."""
    rules = table("splices")
    is_name = left[-1].lemma == rules["copula"] and any(each.pos == "name" for each in left[-2:])
    return is_name and last.pos == "particle" and last.surface != rules["topic_marker"]


def _after_closed(left: Clause, right: Clause) -> bool:
    """Unless it is an embedded question, or a te-form with a final particle after which a story goes on."""
    rules = table("splices")
    if ends_with(left, "hedging"):
        return not any(each.surface in rules["question_words"] for each in left)
    is_story = any(each.lemma in (rules["past"], rules["nominaliser"]) for each in right[-3:]) and not _is_reason(right)
    return not (is_story and ends_with(left, "narrating"))


def _after_plain(left: Clause, right: Clause) -> bool:
    """In polite speech a plain form describes the noun that follows, unless it exclaims."""
    rules, stretch = table("splices"), last_stretch(left)
    if _exclaims(stretch) or right[0].pos in _BOUND:
        return True
    if is_polite(right):
        return len(stretch) <= 4 and stretch[0].pos == "pronoun" and has_particle(stretch[:2], [rules["topic_marker"]])
    is_listed = len(stretch) == 1 and right[0].pos == stretch[0].pos
    return not is_listed and right[-1].pos not in NOMINALS


def _exclaims(clause: Clause) -> bool:
    """Whether it is an event or a feeling with no more than adverbs before it."""
    words = [each for each in clause if each.pos not in ("adverb", "interjection")]
    if not all(each.pos in PREDICATES for each in words[1:]) or not words:
        return False
    rules = table("splices")
    return words[0].lemma in rules["exclaiming"] or (words[0].pos in PREDICATES and words[-1].lemma == rules["past"])


def _after_nominalised(left: Clause, right: Clause) -> bool:
    """The clause is an argument of what follows, unless that has a subject of its own or is a reason or a request."""
    rules = table("splices")
    if has_question_word(last_stretch(left)):
        return True
    if is_polite(right):
        return False
    if left[-2].pos == "adjective" and not ends_with(left, "assuring"):
        return _is_reason(right)
    is_request = right[-1].lemma == rules["connective"]
    is_reason = _is_reason(right) and not ends_with(right, "focusing")
    is_apart = is_request or is_reason or has_particle(right, rules["subject_markers"])
    return is_apart or ends_with(left, "assuring") or right[0].pos in _OPENERS + _BOUND


def _after_polite_question(left: Clause, right: Clause) -> bool:
    """It is not asked for by what follows, nor the first of two alternatives."""
    rules = table("splices")
    if text_of(right[:4]).startswith(tuple(rules["asking_for"])) and not _is_reason(right):
        return False
    if has_question_word(left):
        return True
    is_alternative = right[-1].lemma == rules["question"] and not has_question_word(right)
    is_choice = any(each.surface in rules["choosing"] for each in right)
    return not (is_choice or (is_alternative and _are_alike(left, right)))


def _are_alike(left: Clause, right: Clause) -> bool:
    """Whether two questions end in the same words, or both name a thing."""
    first, second = ([each for each in clause if each.pos not in _BOUND][-1:] for clause in (left, right))
    if not first or not second:
        return False
    return first[0].pos == second[0].pos or (first[0].pos in NOMINALS and second[0].pos in NOMINALS)


def _after_plain_question(left: Clause, right: Clause) -> bool:
    """It is no embedded question, alternative or guess at a cause."""
    rules, before = table("splices"), left[-2]
    if before.lemma == rules["volitional"]:
        return not has_question_word(left) and all(each.lemma != rules["question"] for each in right[:-1])
    if is_polite(right) or has_question_word(last_stretch(left)):
        return False
    if any(each.lemma == rules["question"] or each.lemma in rules["embedding"] for each in right):
        return False
    is_option = before.pos in NOMINALS and right[0].pos in ("noun", "name", "number")
    is_closed = "final" in right[-1].marks and not is_option
    return is_closed or right[0].pos in _OPENERS or has_particle(right, [rules["topic_marker"]])


def _after_connective(left: Clause, right: Clause) -> bool:
    """Whether the te-form is a request."""
    rules, stretch = table("splices"), last_stretch(left)
    words = [each for each in stretch if each.pos != "adverb" and each.pos not in _OPENERS]
    if is_polite(left) or left[-2].pos not in ("verb", "auxiliary") or left[-2].lemma in rules["states_only"]:
        return False
    if text_of(words) in rules["appeals"] or stretch[0].surface in rules["inviting"]:
        is_alone = all(each.pos in _OPENERS for each in left[: -len(stretch)])
        return is_alone and (not is_polite(right) or len(words) < len(stretch)) and right[-1].lemma != left[-1].lemma
    if is_polite(right) or not ends_with(right, "reasons") or any(each.pause for each in right[:-1]):
        return False
    if any(time in text_of(left) for time in table("japanese")["gone_by"]):
        return False
    if has_particle(stretch, rules["doers"]) and not any(cue in text_of(stretch) for cue in rules["urging"]):
        return False
    if any(each.lemma in (rules["past"], rules["nominaliser"]) and each.form != "stem" for each in right[-4:]):
        return False
    is_apart = has_particle(right, rules["own_subject"]) or any(each.lemma in rules["states"] for each in right[-3:])
    return is_apart or any(cue in text_of(left) for cue in rules["urging"])


def _is_reason(clause: Clause) -> bool:
    return ends_with(clause, "reasons") or ends_with(clause, "polite_reasons")


_PARTS: dict[Ending, Callable[[Clause, Clause], bool]] = {
    Ending.CLOSED: _after_closed,
    Ending.PLAIN: _after_plain,
    Ending.NOMINALISED: _after_nominalised,
    Ending.POLITE_QUESTION: _after_polite_question,
    Ending.PLAIN_QUESTION: _after_plain_question,
    Ending.CONNECTIVE: _after_connective,
}
