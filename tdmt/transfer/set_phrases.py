"""The omitted arguments and demonstratives of what a pattern or a word translates whole, pronouns and all."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..parse.edge import Edge
from ..resolve.protocol import Anaphor, Ellipsis, Predicate
from .omissions import omissions

_WORD = re.compile(r"\w+")
_FUNCTION_WORDS = ("particle", "auxiliary")
_DESCRIBING = ("adjective", "adverb")
_REACH = 12
"""In morphemes."""


class Written(NamedTuple):
    """A pattern or a word as it was translated."""

    edge: Edge
    target: str


def _literals(edge: Edge) -> list[int]:
    """The positions that no variable of the edge covers."""
    positions: list[int] = []
    start = edge.start
    for child in edge.children:
        positions += range(start, child.start)
        start = child.end
    positions += range(start, edge.end)
    return positions


def demonstratives(
    fragments: Sequence[Edge | int], morphemes: Sequence[Morpheme], knowledge: Knowledge
) -> Iterator[Anaphor]:
    """Those that a pattern spells out, unless they open a conjunction such as それでは."""
    if "pronoun" not in [morpheme.pos for morpheme in morphemes]:
        return
    conjunctions = tuple(table("japanese")["set_phrases"]["conjunctions"])
    edges = [each for each in fragments if isinstance(each, Edge)]
    for edge in edges:
        edges += edge.children
        for at in _literals(edge) if edge.pattern else ():
            own = morphemes[at]
            word = knowledge.lexicon.find(own.surface) if own.pos == "pronoun" else None
            if not word or "anaphor" not in word.marks:
                continue
            following = morphemes[at + 1 : at + 4]
            if not "".join(each.surface for each in (own, *following)).startswith(conjunctions):
                particle = "".join(each.surface for each in following[:1] if each.pos == "particle")
                yield Anaphor(own.start, own.end, word.lemma, word.classes, particle)


def own_predicates(edge: Edge, morphemes: Sequence[Morpheme]) -> list[int]:
    """The positions of the content verbs, verbal nouns and adjectives that no variable of the edge covers."""
    head = edge.children[edge.pattern.head] if edge.pattern and edge.pattern.head is not None else None
    found = []
    for at in _literals(edge):
        if morphemes[at].pos not in _FUNCTION_WORDS and _is_predicate(morphemes, at, head):
            found.append(at)
    return found


def _is_predicate(morphemes: Sequence[Morpheme], at: int, head: Edge | None) -> bool:
    rules, own = table("japanese")["set_phrases"], morphemes[at]
    if own.lemma in rules["empty"]:
        return False
    if head and at >= head.end:
        return own.lemma in rules["attitudes"]
    before = morphemes[at - 1] if at and not morphemes[at - 1].pause else None
    after = morphemes[at + 1] if at + 1 < len(morphemes) and not own.pause else None
    if own.pos == "verb":
        joined = before and (before.form == "stem" or before.lemma == "て" or before.pos == "noun")
        return not (joined and (own.lemma in rules["light"] or own.lemma in rules["auxiliary"]))
    if own.pos == "adjective":
        return own.lemma not in rules["auxiliary"] and not (after and after.pos not in _FUNCTION_WORDS)
    if after is None:
        return False
    if after.lemma in rules["light"]:
        return own.pos == "noun"
    may_describe = own.pos == "adjectival" or ("verbal" in own.marks and "honorific" in own.marks)
    return may_describe and after.lemma == rules["copula"]


def omitted_arguments(
    written: Sequence[Written], slots: Sequence[Ellipsis], morphemes: Sequence[Morpheme], knowledge: Knowledge
) -> Iterator[Ellipsis]:
    """Those that no slot stands for. Each has its class, unless neither the grammar nor the target gives the person."""
    found = list(_omitted_people(written, slots, morphemes, knowledge))
    yield from found
    for at, case in omissions(morphemes):
        own = morphemes[at]
        others = [
            each for each in (*slots, *found) if each.predicate.start < own.end and own.start < each.predicate.end
        ]
        if all(each.case != case for each in others):
            word = knowledge.lexicon.find(own.lemma)
            pos = "verb" if own.pos == "verb" or case == "wo" else "adjective" if own.pos in _DESCRIBING else "copula"
            predicate = Predicate(own.start, own.end, own.lemma, word.classes if word else (), own.marks, pos)
            yield Ellipsis(others[0].predicate if others else predicate, case, in_set_phrase=True)


def _omitted_people(
    written: Sequence[Written], slots: Sequence[Ellipsis], morphemes: Sequence[Morpheme], knowledge: Knowledge
) -> Iterator[Ellipsis]:
    rules, persons = table("japanese")["set_phrases"], table(knowledge.language_name)["persons"]
    for edge, target in written:
        for at in own_predicates(edge, morphemes):
            own = morphemes[at]
            is_taken = any(s.case == "ga" and s.predicate.start <= own.start < s.predicate.end for s in slots)
            if is_taken or _is_greeting(morphemes, at, edge):
                continue
            tail = _tail(morphemes, at)
            if _has_subject(morphemes, at, tail) or _is_relative(morphemes, at + len(tail)):
                continue
            word = next((found for key in own.keys if (found := knowledge.lexicon.find(key))), None)
            is_verb = own.pos == "verb" or any(each in rules["light"] for each in tail[:1])
            pos = "verb" if is_verb else "copula" if own.pos == "noun" else "adjective"
            predicate = Predicate(own.start, own.end, own.lemma, word.classes if word else (), own.marks, pos)
            printed = next((persons[each] for each in _WORD.findall(target) if each in persons), "")
            hint = _doer(own.lemma, tail)
            side = {"speaker": "1", "hearer": "2"}.get(hint, "12")
            person = printed if printed and printed[0] in side else f"{side}sg" if hint else ""
            reasons = [f"the target says so: {target}" if person == printed else f"the grammar says: the {hint}"]
            yield Ellipsis(predicate, "ga", hint, person, reasons=reasons if person else [], in_set_phrase=True)
            if hint == "hearer" and own.lemma in rules["telling"] + rules["told"]:
                reasons = ["the grammar says: the speaker"]
                yield Ellipsis(predicate, "ni", "speaker", "1sg", reasons=reasons, in_set_phrase=True)


def _tail(morphemes: Sequence[Morpheme], at: int) -> list[str]:
    """The lemmas of the function words and auxiliary verbs after a predicate."""
    rules = table("japanese")["set_phrases"]
    tail = []
    for before, each in zip(morphemes[at : at + _REACH], morphemes[at + 1 : at + _REACH], strict=False):
        if before.pause or not (each.pos in _FUNCTION_WORDS or each.lemma in rules["light"] + rules["auxiliary"]):
            break
        tail.append(each.lemma)
    return tail


def _doer(lemma: str, tail: list[str]) -> str:
    """Who acts in a favour: the hearer, or the speaker who is let."""
    rules = table("japanese")["set_phrases"]
    if any(each in rules["favours"] for each in tail):
        is_let = any(each in rules["causatives"] for each in tail) and lemma not in rules["told"]
        return "speaker" if is_let else "hearer"
    return "hearer" if lemma in rules["giving"] else "speaker" if lemma in rules["humble"] else ""


def _is_relative(morphemes: Sequence[Morpheme], last: int) -> bool:
    """Whether a noun follows the last morpheme of a predicate."""
    following = morphemes[last + 1].pos if last + 1 < len(morphemes) and not morphemes[last].pause else ""
    return morphemes[last].form == "plain" and following in ("noun", "name")


def _is_greeting(morphemes: Sequence[Morpheme], at: int, edge: Edge) -> bool:
    rules = table("japanese")["set_phrases"]
    if morphemes[at].lemma in rules["bare_greetings"]:
        has_argument = at > 0 and morphemes[at - 1].pos == "particle" and not morphemes[at - 1].pause
        return not (edge.children or has_argument or morphemes[-1].lemma == table("japanese")["question_particle"])
    return morphemes[at].lemma in rules["greetings"]


def _has_subject(morphemes: Sequence[Morpheme], at: int, tail: list[str]) -> bool:
    """Whether its clause has a noun with が, a person with は, or any topic of an adjective."""
    rules = table("japanese")["set_phrases"]
    describes = morphemes[at].pos in ("adjective", "adjectival") or morphemes[at].lemma in rules["agentless"]
    for position in range(at - 1, max(0, at - _REACH), -1):
        each, noun = morphemes[position], morphemes[position - 1]
        if each.form:
            break
        if each.pos != "particle" or noun.form or noun.pos == "particle":
            continue
        if each.lemma == "が" and not any(lemma in rules["favours"] for lemma in tail):
            return True
        if each.lemma in rules["topics"] and (describes or noun.lemma in rules["speakers"]):
            return True
    return False
