"""Verbs that the tagger has whole and no lexicon has at all, parted so that a pattern can translate their ending."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..lexicon.lexicon import Lexicon
from .morpheme import Morpheme
from .tagger import Tagger


class DerivedVerbs:
    def __init__(self, endings: dict[str, Any], tagger: Tagger, lexicon: Lexicon) -> None:
        """`endings` has, for each one, an auxiliary before which the tagger reads the rest of the verb rightly."""
        self._endings, self._any = endings, tuple(endings)
        self._tagger, self._lexicon = tagger, lexicon

    def part(self, tokens: list[Morpheme]) -> Iterator[Morpheme]:
        for token in tokens:
            if token.pos == "verb" and len(token.keys) > 1 and token.keys[1].endswith(self._any):
                yield from self._parts(token)
            else:
                yield token

    def _parts(self, verb: Morpheme) -> tuple[Morpheme, ...]:
        whole = verb.keys[1]
        if self._is_known(verb):
            return (verb,)
        ending = max(filter(whole.endswith, self._any), key=len)
        stem = whole.removesuffix(ending)
        first = self._tagger.tag(stem + self._endings[ending])[0]
        if first.pos != "verb" or first.surface != stem or not verb.surface.startswith(stem):
            return (verb,)
        rest, middle = verb.surface.removeprefix(stem), verb.start + len(stem)
        second = replace(
            verb, surface=rest, lemma=ending, spellings=(rest, ending), keys=(ending, ending), start=middle
        )
        second.reading = verb.reading.removeprefix(first.reading)
        return replace(first, start=verb.start, end=middle), second

    def _is_known(self, verb: Morpheme) -> bool:
        lexicon = self._lexicon
        if any(word.pos == "verb" for key in verb.keys for word in lexicon.listed(key)):
            return True
        return any(word.pos == "verb" for key in verb.keys[1:] for word, _ in lexicon.compiled(key))
