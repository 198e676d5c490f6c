"""Words that mean one thing or another by what the dialogue is about: a 店 is a shop, or a place to eat."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .morpheme import Morpheme


class _Meaning(NamedTuple):
    word: str
    after: frozenset[str]
    unless: frozenset[str]
    counted: bool


class Topics:
    def __init__(self, topical: list[dict[str, Any]]) -> None:
        self._meanings: dict[str, list[_Meaning]] = {}
        for entry in topical:
            cues = frozenset(entry["after"]), frozenset(entry.get("unless", ()))
            for word in entry["words"]:
                self._meanings.setdefault(word, []).append(_Meaning(entry["means"], *cues, "counted" in entry))

    def follow(self, tokens: list[Morpheme], earlier: Sequence[Sequence[Morpheme]]) -> None:
        """Have such a word looked up as another, if the nearest cue says so."""
        for index, token in enumerate(tokens):
            if token.surface not in self._meanings:
                continue
            before = tokens[index - 1].pos if index and tokens[index - 1].end == token.start else ""
            for meaning in self._meanings[token.surface]:
                fits = before == "number" if meaning.counted else before not in ("noun", "name", "suffix", "number")
                if fits and _is_meant(meaning, _nearest_first(tokens, index, earlier)):
                    token.keys = (meaning.word, meaning.word)
                    break


def _is_meant(meaning: _Meaning, others: Iterator[Morpheme]) -> bool:
    for other in others:
        cues = (other.surface, *other.spellings, *other.marks)
        if not meaning.unless.isdisjoint(cues):
            return False
        if not meaning.after.isdisjoint(cues):
            return True
    return False


def _nearest_first(tokens: list[Morpheme], index: int, earlier: Sequence[Sequence[Morpheme]]) -> Iterator[Morpheme]:
    yield from reversed(tokens[max(0, index - 60) : index])
    yield from tokens[index + 1 : index + 20]
    for utterance in reversed(earlier):
        yield from reversed(utterance)
