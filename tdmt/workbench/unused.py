"""The user's entries whose Japanese stands in a sentence, but which its translation does not use."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge, KnowledgeFile
from ..knowledge.source import END, START
from .word_doubts import misspelling, pos_of


def unused_entries(knowledge: Knowledge, morphemes: Sequence[Morpheme], used: set[str]) -> Iterator[dict[str, str]]:
    """Each with its `entry`, `origin` and likely `cause`. `used` holds the origins in the winning trees."""
    text = "".join(morpheme.surface for morpheme in morphemes)
    runs = _Runs(morphemes)
    for file in (file for file in knowledge.files if file.is_users):
        for word in file.content["words"]:
            origin = f"{file.name}:{word['line']}"
            for spelling in word["ja"] if origin not in used else ():
                parts = spelling.partition("/")[0].split()
                if parts and all(runs.spell(part) or (len(part) > 1 and part in text) for part in parts):
                    yield {
                        "entry": spelling,
                        "origin": origin,
                        "cause": _word_cause(knowledge, file, word, parts, runs),
                    }
                    break
        for pattern in file.content["patterns"]:
            origin = f"{file.name}:{pattern['line']}"
            literals = _literals(pattern, text, runs) if origin not in used else []
            if any(len(literal) > 1 for literal in literals):
                cause = _obstacle(knowledge, pattern, literals, runs)
                cause = cause or "a variable does not fit its level or features, or another tree costs less"
                yield {"entry": pattern["source"], "origin": origin, "cause": cause}


class _Runs:
    """The runs of a sentence's morphemes, by any of their spellings."""

    def __init__(self, morphemes: Sequence[Morpheme]) -> None:
        self._spellings = [{each.surface, *each.spellings, *each.keys} for each in morphemes]

    def spell(self, text: str) -> bool:
        rests: set[str] = set()
        for spellings in self._spellings:
            rests = {rest[len(each) :] for rest in (text, *rests) for each in spellings if rest.startswith(each)}
            if "" in rests:
                return True
        return False


def _literals(pattern: dict[str, Any], text: str, runs: _Runs) -> list[str]:
    """Those of one alternative of the source whose literals all stand in the sentence."""
    reached: dict[int, list[str]] = {START: []}
    positions = [START]
    for position in positions:
        for after in pattern["following"][position]:
            if after == END:
                return reached[position]
            element = pattern["elements"][after]
            is_literal = isinstance(element, str)
            if after not in reached and (not is_literal or element in text or runs.spell(element)):
                reached[after] = reached[position] + [element] * is_literal
                positions.append(after)
    return []


def _obstacle(knowledge: Knowledge, entry: dict[str, Any], parts: list[str], runs: _Runs) -> str:
    if not entry.get(knowledge.language):
        return f"it has no {knowledge.language} target"
    if cut := next((part for part in parts if not runs.spell(part)), ""):
        return f"{cut} starts or ends inside a morpheme"
    return ""


def _word_cause(knowledge: Knowledge, file: KnowledgeFile, word: dict[str, Any], parts: list[str], runs: _Runs) -> str:
    if obstacle := _obstacle(knowledge, word, parts, runs):
        return obstacle
    pos = pos_of(knowledge, file, word)
    return misspelling(" ".join(parts), pos) or f"a pattern or another entry won, or no {pos or 'noun'} fits here"
