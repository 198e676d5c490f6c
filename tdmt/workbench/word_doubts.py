"""Warnings about a user's word that no sentence will use as its author meant."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from ..analyse.analyser import Analyser
from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge, KnowledgeFile
from ..knowledge.language import table
from ..knowledge.levels import PARTICLES
from ..lexicon import dictionary

PREDICATES = ("verb", "adjective")


@cache
def _analyser() -> Analyser:
    return Analyser(table("japanese"))


def morphemes_of(text: str) -> list[Morpheme]:
    return [morpheme for sentence in _analyser().analyse(text) for morpheme in sentence.morphemes]


def predicate_pos(spelling: str) -> str:
    """`verb` or `adjective` if the spelling ends in the dictionary form of one, and is not known as a noun."""
    known = {entry.pos for entry in dictionary.lookup(spelling)}
    last = next(reversed(morphemes_of(spelling)), None)
    return last.pos if last and last.pos in PREDICATES and last.form == "plain" and "noun" not in known else ""


def pos_of(knowledge: Knowledge, file: KnowledgeFile, word: dict[str, Any]) -> str:
    """An entry's part of speech: its own, or that of a predicate that it replaces. Empty for the default."""
    origin = f"{file.name}:{word['line']}"
    made = (each.pos for each in knowledge.lexicon.listed(word["ja"][0]) if each.origin == origin)
    return (knowledge.lexicon.kind(word) or ("",))[0] or next((pos for pos in made if pos != "noun"), "")


def word_doubts(knowledge: Knowledge, files: Iterable[KnowledgeFile]) -> Iterator[str]:
    for file in (file for file in files if file.is_users):
        for word in (word for word in file.content["words"] if knowledge.language in word):
            pos = pos_of(knowledge, file, word)
            causes = [misspelling(spelling, pos) for spelling in word["ja"] if "/" not in spelling]
            for cause in filter(None, (*causes, *_sense_doubts(word[knowledge.language], pos))):
                yield f"{file.name}:{word['line']}: warning: {cause}"


def misspelling(spelling: str, pos: str) -> str:
    """Why analysis will not give this spelling with this part of speech, or nothing."""
    if not pos and (found := predicate_pos(spelling)):
        return f"{spelling} is listed as a noun, the default; add pos: {found}"
    morphemes = morphemes_of(spelling)
    if pos not in PREDICATES or not morphemes:
        return ""
    last = morphemes[-1]
    if pos == "verb" and not last.form and "verbal" in last.marks:
        return f"a verbal noun is listed as a verb with する: write {spelling}する"
    if pos == "adjective" and last.pos == "auxiliary" and morphemes[-2:-1] and not morphemes[-2].form:
        return f"a na-adjective is listed without its copula: write {spelling[: last.start]}"
    if pos == "verb" and last.form and ("polite" in last.marks or last.lemma == "た"):
        return f"{spelling} is inflected, so it matches only this form at best: write the dictionary form"
    return ""


def _sense_doubts(senses: list[list[Any]], pos: str) -> Iterator[str]:
    for target, _, _ in senses:
        if pos in PREDICATES and "*" not in target and any(item.strip("()") in PARTICLES for item in target.split()):
            yield f"the frame '{target}' needs a * before its verb"
