"""What the knowledge holds of a word or a thesaurus class, written as entries that a user's file can start from."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from ..analyse.normalise import normalise
from ..errors import TdmtError
from ..knowledge.base import Knowledge, outline
from ..knowledge.language import table
from ..knowledge.levels import PARTICLES
from ..knowledge.notation import suggestion
from ..lexicon import dictionary, thesaurus
from .user_file import flow
from .word_doubts import morphemes_of, pos_of

PATTERNS_SHOWN = 10
MEMBERS = 40
"""The words shown for a class."""
EXAMPLES = 4
"""The examples shown for a pattern's target."""


def class_lines() -> Iterator[str]:
    for top, middles in table("thesaurus").items():
        yield f"{top}:"
        yield from (f"  {middle}: [{', '.join(leaves)}]" for middle, leaves in middles.items())


def lookup_lines(knowledge: Knowledge, query: str, top: int = PATTERNS_SHOWN) -> list[str]:
    """The lines for a class, or for a word with the first `top` of the patterns that spell it."""
    query = normalise(query).strip()
    if query.lstrip("@") in thesaurus.classes():
        return list(_class(knowledge, query.lstrip("@")))
    if not query:
        raise TdmtError("nothing to look up: give a word or a class")
    morphemes = morphemes_of(query)
    spellings = [query]
    if morphemes and all(morpheme.pos == "auxiliary" for morpheme in morphemes[1:]):
        spellings += [key for key in morphemes[0].keys if key and "/" not in key]
    for spelling in spellings:
        if lines := [*_words(knowledge, spelling), *_patterns(knowledge, spelling, top)]:
            return lines
    if query.isascii():
        raise TdmtError(f"no word or class '{query}'{suggestion(query.lstrip('@'), thesaurus.classes())}")
    raise TdmtError(f"no word or pattern has {query}; its morphemes are {' '.join(each.lemma for each in morphemes)}")


def _class(knowledge: Knowledge, name: str) -> Iterator[str]:
    paths = thesaurus.classes()
    yield f"# class {' > '.join(paths[name])}"
    if below := [path[-1] for path in paths.values() if path[:-1] == paths[name]]:
        yield f"# below it: {', '.join(below)}"
    words = (word for file in knowledge.files for word in file.section("words"))
    members = list(dict.fromkeys(word["ja"][0] for word in words if name in paths.get(word.get("class", ""), ())))
    yield f"# {len(members):,} listed: {', '.join(members[:MEMBERS])}{', …' * (len(members) > MEMBERS)}"


def _words(knowledge: Knowledge, spelling: str) -> Iterator[str]:
    """In order of precedence, and then the idioms that hold the word."""
    language = knowledge.language
    yield from _listed(knowledge, "word", lambda listed: spelling in (listed, listed.partition("/")[0]))
    for found in dictionary.lookup(spelling):
        if target := getattr(found, language):
            entry = {"ja": spelling, "pos": found.pos, "class": found.word_class}
            yield from _entry("word, dictionary", entry, language, [target])
    yield from _listed(knowledge, "further senses", spelling.__eq__, "senses")
    idiom = re.compile(f"{re.escape(spelling)}({'|'.join(PARTICLES)}) .+|.+ {re.escape(spelling)}")
    yield from _listed(knowledge, "idiom", idiom.fullmatch)


def _listed(knowledge: Knowledge, kind: str, matches: Callable[[str], object], section: str = "words") -> Iterator[str]:
    language = knowledge.language
    for file in knowledge.files:
        for word in file.section(section):
            if language in word and any(map(matches, word["ja"])):
                pos, word_class = pos_of(knowledge, file, word), (knowledge.lexicon.kind(word) or ("", ""))[1]
                spellings = word["ja"] if word["ja"][1:] else word["ja"][0]
                entry = {"ja": spellings, "pos": pos or "noun", "class": word_class, "marks": word.get("marks")}
                targets = word[language]
                senses = [_target(text, ["".join(each) for each in rows], when) for text, rows, when in targets]
                yield from _entry(f"{kind}, {file.name}:{word['line']}", entry, language, senses)


def _spells(pattern: dict[str, Any], query: str) -> bool:
    literals = (each for each in pattern["elements"] if isinstance(each, str))
    in_literal = any(query in literal if query[1:] else query == literal for literal in literals)
    return in_literal or outline(pattern["source"]) == outline(query)


def _patterns(knowledge: Knowledge, spelling: str, top: int) -> Iterator[str]:
    """The user's first, then the shortest, and of those the one with the most targets."""
    language = knowledge.language
    found = [
        (file, pattern)
        for file in knowledge.files
        for pattern in file.section("patterns")
        if pattern[language] and _spells(pattern, spelling)
    ]
    found.sort(key=lambda pair: (not pair[0].is_users, len(pair[1]["elements"]), -len(pair[1][language])))
    for file, pattern in found[:top]:
        keys = ("source", "level", "head", "class", "slot", "cases", "subject", "tight", "cost", "marks")
        targets = [_target(text, rows[:EXAMPLES], when) for text, rows, when in pattern[language]]
        cut = f", the first {EXAMPLES} examples" * any(len(rows) > EXAMPLES for _, rows, _ in pattern[language])
        entry = {key: pattern[key] for key in keys}
        yield from _entry(f"pattern, {file.name}:{pattern['line']}{cut}", entry, language, targets)
    if len(found) > top:
        yield f"# and {len(found) - top:,} more patterns"


def _target(text: str, examples: list[Any], conditions: list[str]) -> Any:
    more = {key: value for key, value in (("examples", examples), ("when", conditions)) if value}
    return {"target": text, **more} if more else text


def _entry(heading: str, entry: dict[str, Any], language: str, targets: list[Any]) -> Iterator[str]:
    yield f"# {heading}"
    entry = {key: value for key, value in entry.items() if value}
    if len(targets) == 1 and "ja" in entry:
        yield f"- {_flow(entry | {language: targets[0]})}"
        return
    for at, (key, value) in enumerate(entry.items()):
        yield f"{' ' if at else '-'} {key}: {_flow(value)}"
    yield f"  {language}:"
    yield from (f"    - {_flow(target)}" for target in targets)


def _flow(value: Any) -> str:
    """One line of YAML. The way through JSON makes plain text of the text that carries its line."""
    return flow([json.loads(json.dumps(value))])[1:-1]
