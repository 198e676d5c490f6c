"""The nouns that patterns spell out. Transfer builds no phrase for them, but later turns may refer to them."""

from collections.abc import Iterator, Sequence

from ..analyse.morpheme import Morpheme
from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..lexicon.word import Word
from ..resolve.protocol import Mention
from . import nominal
from .set_phrases import Written
from .structure import NounPhrase

_NOUNS = ("noun", "name")
_IN_COMPOUNDS = (*_NOUNS, "suffix")


class SpeltNouns:
    """Of one sentence."""

    def __init__(self, knowledge: Knowledge, morphemes: Sequence[Morpheme], source: str, utterance: int) -> None:
        self._knowledge, self._morphemes, self._source, self._utterance = knowledge, morphemes, source, utterance

    def find(self, built: Sequence[Mention], written: Sequence[Written]) -> Iterator[tuple[Mention, NounPhrase | None]]:
        """Those that none of the `built` mentions overlaps, each with its phrase if a target prints the same noun."""
        morphemes, rules = self._morphemes, table("japanese")["set_phrases"]
        for first, stop in self._compounds({at for each in built for at in range(each.start, each.end)}):
            last, start = morphemes[stop - 1], morphemes[first].start
            after = morphemes[stop] if stop < len(morphemes) and not last.pause else None
            if (after and after.lemma in rules["light"]) or last.lemma in rules["greetings"]:
                continue
            text = self._source[start : last.end]
            whole = self._word((text,) if stop - first > 1 else last.keys)
            if not (word := whole or self._word(last.keys)):
                continue
            particle = after.surface if after and after.pos in ("particle", "auxiliary") else ""
            particle = "だ" if after and particle and "だ" in after.spellings else particle
            marks = word.marks | morphemes[first].marks & {"honorific"}
            mention = Mention(
                self._utterance, start, last.end, text, word.lemma, word.classes, marks, particle, last.pos == "name"
            )
            yield mention, self._printed(word, written)

    def _compounds(self, taken: set[int]) -> Iterator[tuple[int, int]]:
        """The runs of nouns with their suffixes, other than counters, as ranges of morphemes."""
        morphemes, at = self._morphemes, 0
        while at < len(morphemes):
            first, at = at, at + 1
            if morphemes[first].pos not in _NOUNS:
                continue
            while at < len(morphemes) and morphemes[at].pos in _IN_COMPOUNDS and not morphemes[at - 1].pause:
                at += 1
            counts = first > 0 and morphemes[first - 1].pos == "number"
            if not counts and morphemes[at - 1].start not in taken:
                yield first, at

    def _word(self, keys: tuple[str, ...]) -> Word | None:
        for key in keys:
            word = self._knowledge.lexicon.find(key)
            if word and word.pos in _NOUNS:
                return word
        return None

    def _printed(self, word: Word, written: Sequence[Written]) -> NounPhrase | None:
        for sense in word.senses if written else ():
            words = [each for each in sense.target.split() if each[0] != "+"]
            head = words[-1].partition("/")[0] if words else ""
            if head and any(head in each.target for each in written):
                flags = [each[1:] for each in sense.target.split() if each[0] == "+"]
                noun = nominal.read_noun(words, flags, table(self._knowledge.language_name), True)
                noun.word = word
                return noun
        return None
