"""Words that mean one thing or another by what the dialogue is about: a 店 is a shop, or a place to eat."""

from collections.abc import Iterator, Sequence
from typing import Any

from .morpheme import Morpheme


def follow_topic(tokens: list[Morpheme], earlier: Sequence[Sequence[Morpheme]], topical: list[dict[str, Any]]) -> None:
    """Have such a word looked up as another, if the nearest cue says so."""
    for entry in topical:
        for index, token in enumerate(tokens):
            if token.surface not in entry["words"] or (index and _compounds(tokens[index - 1], token)):
                continue
            for other in _nearest_first(tokens, index, earlier):
                if other.surface in entry["unless"] or not other.marks.isdisjoint(entry["unless"]):
                    break
                if other.surface in entry["after"] or not other.marks.isdisjoint(entry["after"]):
                    token.keys = (entry["means"], entry["means"])
                    break


def _compounds(before: Morpheme, token: Morpheme) -> bool:
    return before.pos in ("noun", "name", "suffix", "number") and before.end == token.start


def _nearest_first(tokens: list[Morpheme], index: int, earlier: Sequence[Sequence[Morpheme]]) -> Iterator[Morpheme]:
    yield from reversed(tokens[max(0, index - 60) : index])
    yield from tokens[index + 1 : index + 20]
    for utterance in reversed(earlier):
        yield from reversed(utterance)
