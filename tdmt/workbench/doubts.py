"""Warnings about knowledge that loads, but cannot be what its author meant. Each is `file:line: warning: cause`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from ..knowledge.base import EXAMPLES, Knowledge, KnowledgeFile, outline
from ..knowledge.features import Constraint
from ..knowledge.graph import Symbol, read_symbols
from ..knowledge.language import table
from ..knowledge.levels import CATEGORIES, LEVELS, WORD_CATEGORIES
from ..knowledge.notation import suggestion
from ..knowledge.pattern import Pattern
from ..knowledge.source import END, START
from ..lexicon import thesaurus
from ..lexicon.dictionary import german_noun
from ..transfer.nominal import read_noun
from .word_doubts import word_doubts

_STOP = re.compile("(?<![!-~])[。!?]")


def doubts(knowledge: Knowledge, files: Sequence[KnowledgeFile]) -> Iterator[str]:
    yield from unknown_genders(knowledge, files)
    yield from word_doubts(knowledge, files)
    yield from _repeated_words(knowledge, {file.name for file in files})
    yield from _idle_patterns(knowledge, {file.name for file in files})
    yield from _idle_examples(knowledge, files)


def unknown_genders(knowledge: Knowledge, files: Iterable[KnowledgeFile]) -> Iterator[str]:
    if knowledge.language != "de":
        return
    for file in files:
        for word in file.content["words"]:
            nouns = [noun for target, _, _ in word.get("de", ()) if (noun := _genderless(target))]
            if nouns and (knowledge.lexicon.kind(word) or ("",))[0] in ("", "noun", "counter"):
                cause = f"the gender of '{nouns[0]}' is unknown; write der, die or das before it"
                yield f"{file.name}:{word['line']}: warning: {cause}"


def _genderless(target: str) -> str:
    """The noun of a German target, if neither an article nor the dictionary gives its gender."""
    german = table("german")
    words = [word.strip('"') for word in target.split() if word[0] != "+"]
    noun = read_noun(words, (), german, True)
    if noun.gender or noun.person or "+plural" in target:
        return ""
    before_preposition = takewhile(lambda word: word not in german["prepositions"], noun.head.split())
    capitalised = [word for word in before_preposition if word[0].isupper()]
    return "" if not capitalised or any(map(german_noun, capitalised)) else capitalised[-1]


def _repeated_words(knowledge: Knowledge, names: set[str]) -> Iterator[str]:
    """A user's word may replace a curated one, and that a mined one. Among equals, the second is never used."""
    first: dict[object, str] = {}
    for file in knowledge.files:
        rank = file.is_users, EXAMPLES in file.path.parents
        for word in (word for word in file.content["words"] if knowledge.language in word):
            pos, here = (knowledge.lexicon.kind(word) or ("",))[0] or "noun", f"{file.name}:{word['line']}"
            for spelling in word["ja"]:
                winner = first.setdefault((rank, spelling, pos), here)
                if winner != here and (file.name in names or winner.rpartition(":")[0] in names):
                    yield f"{here}: warning: the {pos} {spelling} is listed twice; {winner} wins"


def _idle_patterns(knowledge: Knowledge, names: set[str]) -> Iterator[str]:
    families = _families(knowledge)
    users = {file.name for file in knowledge.files if file.is_users}
    first: dict[object, Pattern] = {}
    for pattern in knowledge.patterns:
        file = pattern.origin.rpartition(":")[0]
        twin = pattern
        if not any(target.rows or target.conditions for target in pattern.targets):
            key = file in users, pattern.source.replace(" ", ""), pattern.level, pattern.slot, pattern.head
            twin = first.setdefault(key, pattern)
        if file not in names:
            continue
        if obstacle := _obstacle(*read_symbols(pattern.graph, knowledge.features), families):
            yield f"{pattern.origin}: warning: the pattern can never match: {obstacle}"
        elif twin is not pattern:
            cause = f"the same source as {twin.origin}, with no examples or conditions to choose between them"
            yield f"{pattern.origin}: warning: {cause}"


def _families(knowledge: Knowledge) -> list[tuple[int, set[int]]]:
    """Features that exclude one another: for the categories and for the classes, all bits and the sets that occur."""
    mask = knowledge.features.mask
    marks = {mark for file in knowledge.files for word in file.content["words"] for mark in word.get("marks", ())}
    categories = {mask([*names, *marks, "word", "number"]) for names in WORD_CATEGORIES.values()}
    categories |= {mask([*LEVELS[p.level].gives, *LEVELS[p.level].keeps, *p.marks]) for p in knowledge.patterns}
    classes = {mask(f"@{name}" for name in path) for path in thesaurus.classes().values()}
    return [(mask(CATEGORIES), categories), (mask(f"@{name}" for name in thesaurus.classes()), classes)]


def _obstacle(symbols: list[Symbol], following: list[list[int]], families: list[tuple[int, set[int]]]) -> str:
    """Why no alternative of the source matches any sentence, or nothing."""
    cause, reached = "", [(START, False, False)]
    for position, begun, ended in reached:
        for after in following[position]:
            if after == END:
                return ""
            symbol = symbols[after]
            marker = None if isinstance(symbol, str | Constraint) else symbol
            if (marker[0] == "start" and begun) if marker else ended:
                cause = "the start or end of the sentence stands inside it"
            elif found := _impossibility(symbol, families):
                cause = found
            elif (state := (after, begun or not marker, ended or bool(marker and marker[1] == "end"))) not in reached:
                reached.append(state)
    return cause


def _impossibility(symbol: Symbol, families: list[tuple[int, set[int]]]) -> str:
    if isinstance(symbol, Constraint):
        return "" if _is_satisfiable(symbol, families) else "a variable asks for features that exclude one another"
    if isinstance(symbol, str):
        stop = _STOP.search(symbol)
        return f"'{stop[0]}' ends a sentence; write a pattern for each side" if stop else ""
    return "nothing follows the end or precedes the start" if symbol[0] == "end" or symbol[1] == "start" else ""


def _is_satisfiable(constraint: Constraint, families: list[tuple[int, set[int]]]) -> bool:
    wanted = [present for present, absent in constraint.tests if not absent]
    barred = sum({absent for present, absent in constraint.tests if not present and absent.bit_count() == 1})
    if any(not present & ~barred for present in wanted):
        return False
    return all(
        any(all(mask & present for present in wanted if not present & ~family) for mask in masks)
        for family, masks in families
    )


def _idle_examples(knowledge: Knowledge, files: Iterable[KnowledgeFile]) -> Iterator[str]:
    targets: dict[str, list[str]] = {}
    for pattern in knowledge.patterns:
        for source in {pattern.source, outline(pattern.source)}:
            targets.setdefault(source, []).extend(target.text for target in pattern.targets if not target.conditions)
    for file in files:
        for entry in (entry for entry in file.content["examples"] if entry["to"] == knowledge.language):
            known = targets.get(entry["source"]) or targets.get(outline(entry["source"]), [])
            if entry["target"] not in known:
                cause = f"no pattern '{entry['source']}' has the target '{entry['target']}' to take examples"
                yield f"{file.name}:{entry['line']}: warning: {cause}{suggestion(entry['target'], known)}"
