"""The omitted things that no target has a slot for: the object of 調べる, the subject of ございます."""

from collections.abc import Iterator, Sequence
from functools import cache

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


def _lacks_object(morphemes: Sequence[Morpheme], at: int) -> bool:
    rules = table("omissions")
    following = morphemes[at + 1].lemma if at + 1 < len(morphemes) else ""
    is_light = following in table("japanese")["set_phrases"]["light"] and following not in rules["asking"]
    if not (morphemes[at].pos == "verb" or is_light):
        return False
    if at and morphemes[at - 1].pos in _NOUNS and not morphemes[at - 1].pause:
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


def _modifies(morphemes: Sequence[Morpheme], at: int) -> bool:
    """Whether it is the predicate of a relative clause."""
    for each, after in zip(morphemes[at : at + 4], morphemes[at + 1 : at + 5], strict=False):
        if each.pause or after.pos == "particle":
            break
        if after.pos in _NOUNS:
            return each.form == "plain"
    return False


@cache
def _lemmas(kind: str) -> frozenset[str]:
    return frozenset(table("omissions")[kind])


def omissions(morphemes: Sequence[Morpheme]) -> Iterator[tuple[int, str]]:
    """The position of each such predicate, with the case that it lacks."""
    transitive, predicative = _lemmas("transitive"), _lemmas("predicative")
    for at, own in enumerate(morphemes):
        if own.lemma in transitive and _lacks_object(morphemes, at) and not _modifies(morphemes, at):
            yield at, "wo"
        elif own.lemma in predicative and _lacks_subject(morphemes, at) and not _modifies(morphemes, at):
            yield at, "ga"
