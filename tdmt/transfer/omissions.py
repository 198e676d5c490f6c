"""The omitted things that no target has a slot for: the object of 調べる, the subject of ございます."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from ..analyse.morpheme import Morpheme
from ..knowledge.language import table

_REACH = 16
"""In morphemes."""
_NOUNS = ("noun", "name", "pronoun", "suffix")


def _clause(morphemes: Sequence[Morpheme], at: int) -> range:
    """The positions of what stands before a predicate in its clause."""
    first = at
    while first > max(0, at - _REACH):
        before = morphemes[first - 1]
        if before.form and (before.pause or morphemes[first].pos not in _NOUNS):
            break
        first -= 1
    return range(first, at)


def _is_count(morphemes: Sequence[Morpheme], at: int) -> bool:
    return at > 0 and morphemes[at - 1].pos == "number"


def _is_possible(morphemes: Sequence[Morpheme], at: int) -> bool:
    return at + 1 < len(morphemes) and morphemes[at + 1].lemma in table("omissions")["possible"]


def _lacks_object(morphemes: Sequence[Morpheme], at: int) -> bool:
    rules = table("omissions")
    following = morphemes[at + 1].lemma if at + 1 < len(morphemes) else ""
    is_light = following in table("japanese")["set_phrases"]["light"] and following not in rules["asking"]
    if not (morphemes[at].pos == "verb" or is_light or _is_possible(morphemes, at)):
        return False
    if at and morphemes[at - 1].pos in _NOUNS and not (morphemes[at - 1].pause or _is_count(morphemes, at - 1)):
        return False
    return not any(
        morphemes[each].lemma in rules["object_particles"] and morphemes[each - 1].lemma not in rules["copular"]
        for each in _clause(morphemes, at)
    )


def _lacks_subject(morphemes: Sequence[Morpheme], at: int) -> bool:
    rules = table("omissions")
    if at + 1 < len(morphemes) and morphemes[at + 1].lemma in rules["doing"]:
        return False
    before = morphemes[at - 1] if at and not morphemes[at - 1].pause else None
    if before and (before.form or before.pos == "interjection" or before.lemma in rules["copular"]):
        return False
    return not any(
        morphemes[each].pos in _NOUNS
        and morphemes[each].lemma not in rules["adverbial"]
        and not _is_count(morphemes, each)
        for each in _clause(morphemes, at)
    )


def _valued(morphemes: Sequence[Morpheme], at: int) -> int | None:
    """Of a predicate that gives a value and has no subject: its position, or that of the noun that it negates."""
    rules, own = table("omissions"), morphemes[at]
    if at < 2 or morphemes[at - 1].surface not in rules["equating"][own.lemma]:
        return None
    if own.pos == "auxiliary" and not (at + 1 < len(morphemes) and morphemes[at + 1].lemma in rules["copular"]):
        return None
    value = morphemes[at - 2]
    if (
        not (value.pos in _NOUNS or value.pos == "number")
        or value.lemma in rules["no_value"]
        or "honorific" in value.marks
    ):
        return None
    if any(each.lemma in rules["conditions"] for each in morphemes[at + 1 : at + 3]) or _modifies(morphemes, at):
        return None
    before = morphemes[max(0, at - 2 * _REACH) : at]
    if any(noun.pos in _NOUNS and each.lemma in rules["subject_particles"] for noun, each in pairwise(before)):
        return None
    return at - 2 if own.pos != "verb" and own.lemma in rules["predicative"] else at


def _lacks_goal(morphemes: Sequence[Morpheme], at: int) -> bool:
    before = morphemes[at - 1] if at and not morphemes[at - 1].pause else None
    means = table("omissions")["means"]
    if before and (before.surface not in means or at < 2 or morphemes[at - 2].pos not in _NOUNS):
        return False
    return all(morphemes[each].pos != "particle" or morphemes[each].surface in means for each in _clause(morphemes, at))


def _modifies(morphemes: Sequence[Morpheme], at: int) -> bool:
    """Whether it is the predicate of a relative clause."""
    for each, after in zip(morphemes[at : at + 4], morphemes[at + 1 : at + 5], strict=False):
        if each.pause or after.pos == "particle":
            break
        if after.pos in _NOUNS:
            return each.form == "plain"
    return False


@cache
def _lemmas() -> frozenset[str]:
    """All that may lack something."""
    rules = table("omissions")
    kinds = ("transitive", "predicative", "equating", "going", "offering")
    return frozenset([lemma for kind in kinds for lemma in rules[kind]])


def omissions(morphemes: Sequence[Morpheme]) -> Iterator[tuple[int, str]]:
    """The position of each such predicate, with the case that it lacks."""
    rules, lemmas = table("omissions"), _lemmas()
    for at, own in enumerate(morphemes):
        if own.lemma not in lemmas:
            continue
        if own.lemma in rules["transitive"] and _lacks_object(morphemes, at) and not _modifies(morphemes, at):
            yield at, "wo"
        elif own.lemma in rules["predicative"] and _lacks_subject(morphemes, at) and not _modifies(morphemes, at):
            yield at, "ga"
        elif own.lemma in rules["equating"] and (place := _valued(morphemes, at)) is not None:
            yield place, "ga"
        elif own.lemma in rules["going"] and _lacks_goal(morphemes, at) and not _modifies(morphemes, at):
            yield at, "ni"
        elif own.lemma in rules["offering"] and _is_possible(morphemes, at) and _lacks_object(morphemes, at):
            yield at, "wo"
