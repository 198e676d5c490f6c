"""The words that a sentence's morphemes may make, alone or joined."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from ..analyse.morpheme import Morpheme
from ..analyse.romanise import is_katakana, romanise
from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..knowledge.levels import FORMS
from ..lexicon.word import Word
from .edge import Edge

OTHER_POS_COST: Final = 0.15
"""For a word whose part of speech is not the one that the tagger gave."""
BARE_VERB_COST: Final = 0.3
DERIVED_COST: Final = 0.9
"""For a dictionary word with an affix, so that a pattern for the affix wins."""
_NOMINAL: Final = ("noun", "name", "prefix", "suffix", "adjectival")
_FUNCTION: Final = ("particle", "auxiliary")
_FOUND: Final = frozenset({"venue", "outlet", "postal"})
"""The marks of the names that analysis has found and spelled."""
_LONGEST_COMPOUND: Final = 5
_Reading = tuple[Word, int, float]


def _is_clipped(key: str, morpheme: Morpheme) -> bool:
    """Whether a key is only the end of an auxiliary, which makes no word with its stem: いられる is not いれる."""
    return morpheme.pos == "auxiliary" and key != morpheme.lemma and morpheme.lemma.endswith(key)


class Lattice:
    def __init__(self, knowledge: Knowledge) -> None:
        self._lexicon = knowledge.lexicon
        self._features = knowledge.features
        self._japanese = table("japanese")
        self._bit = knowledge.features.bit
        self._readings = lru_cache(maxsize=6_000)(self._read)
        self.form_bits = lru_cache(maxsize=None)(self._form_bits)

    def _form_bits(self, form: str, marks: frozenset[str]) -> int:
        return self._features.mask([form, *(marks & FORMS)])

    def words(self, morphemes: Sequence[Morpheme], start: int) -> list[Edge]:
        """Every word that starts at this morpheme."""
        first = morphemes[start]
        readings = self._readings(
            first.surface, first.pos, first.form, first.keys, first.marks, first.reading, first.value
        )
        edges = [Edge(start, start + 1, cost, mask, word) for word, mask, cost in readings]
        if len(edges) > 1 and start + 1 < len(morphemes) and morphemes[start + 1].pos == "auxiliary":
            for edge in edges:
                edge.cost -= 2 * OTHER_POS_COST * (edge.head.pos == "adjective" and edge.head.origin != "dictionary")
        if "honorific" in first.marks and start + 1 < len(morphemes) and "できる" in morphemes[start + 1].keys:
            bits = self._bit["bare"] | self._bit["honorific"]
            humble = self._lookup((first.surface + "する",), ("verb",), "", compiled=False)
            edges += [Edge(start, start + 1, verb.cost - OTHER_POS_COST, verb.mask | bits, verb) for verb in humble]
        before = morphemes[start - 1] if start else None
        opens = not before or before.pause or before.pos in ("interjection", "conjunction", "symbol")
        if opens or first.pos not in _FUNCTION:
            for end, word in self._joined(morphemes, start):
                if opens or word.pos not in ("conjunction", "interjection") or (before and before.pos in _FUNCTION):
                    last = morphemes[end - 1]
                    mask = (
                        word.mask
                        | self._features.mask(first.marks & {"honorific"})
                        | self._inflection(word, last.form, last.marks)
                    )
                    derived = word.origin == "dictionary" and (first.pos == "prefix" or last.pos == "suffix")
                    edges.append(Edge(start, end, word.cost + DERIVED_COST * derived, mask, word))
                    if word.pos == "noun" and "verbal" in last.marks:
                        edges += [
                            Edge(start, end, verb.cost + BARE_VERB_COST, verb.mask | self._bit["bare"], verb)
                            for verb in self._lookup((word.lemma + "する",), ("verb",), "")
                        ]
        return edges + self._loanword(morphemes, start, edges) if "ァ" <= first.surface < "一" else edges

    def _loanword(self, morphemes: Sequence[Morpheme], start: int, known: list[Edge]) -> list[Edge]:
        """A run of katakana as one unknown word, where the tagger has cut it into scraps that no list has."""
        end = start
        while (
            end < len(morphemes)
            and is_katakana(morphemes[end].surface)
            and not (end > start and morphemes[end - 1].pause)
        ):
            end += 1
        run = morphemes[start:end]
        if (
            len(run) < 2
            or (start and is_katakana(morphemes[start - 1].surface))
            or any(edge.end == end for edge in known)
        ):
            return []
        if not any(len(piece.surface) < 3 and not self._lexicon.listed(piece.surface) for piece in run):
            return []
        surface = "".join(piece.surface for piece in run)
        word = self._lexicon.coin(surface, "noun", "", romanise(surface).title(), "unknown")
        return [Edge(start, end, word.cost, word.mask | self._bit["unknown"], word)]

    def _joined(self, morphemes: Sequence[Morpheme], start: int) -> Iterator[tuple[int, Word]]:
        first = morphemes[start]
        stems = [first.surface]
        if "honorific" in first.marks and first.pos != "verb":
            stems.append(first.surface[1:])
        for stem in stems:
            nominal = (first.pos in _NOMINAL or first.form == "root") and not any(
                "number" in word.marks for word in self._lexicon.listed(stem)
            )
            for end in range(start + 2, len(morphemes) + 1):
                previous, last = morphemes[end - 2], morphemes[end - 1]
                nominal = nominal and last.pos in _NOMINAL and end - start <= _LONGEST_COMPOUND
                verbal = end - start == 2 and last.pos in ("verb", "adjective") and first.pos in {"verb", *_NOMINAL}
                if previous.pause or not (nominal or verbal or not stem or self._lexicon.begins_word(stem)):
                    break
                words: list[Word] = []
                if last.form and last.pos in ("verb", "adjective", "auxiliary", "suffix"):
                    keys = tuple(stem + key for key in last.keys if "/" not in key and not _is_clipped(key, last))
                    if stem == stems[0] or len(stems) == 1:
                        compiled = verbal and bool(stem) and last.lemma not in self._japanese["never_joined"]
                        words += self._lookup(keys, ("verb", "adjective"), "", compiled)
                whole = stem + last.surface
                if stem and last.surface:
                    words += [word for word in self._lexicon.listed(whole) if word.pos != "verb" and word not in words]
                    if nominal and not words:
                        words = self._lookup((whole,), ("noun", "name", "adjective", "adverb"), "")
                yield from ((end, word) for word in words)
                stem = whole

    def _lookup(self, keys: tuple[str, ...], allowed: Sequence[str], reading: str, compiled: bool = True) -> list[Word]:
        """The best word of each allowed part of speech. The dictionary is asked only if no list has the first."""
        found: dict[str, Word] = {}
        for key in keys:
            for word in self._lexicon.listed(key):
                if word.pos in allowed:
                    found.setdefault(word.pos, word)
        if (
            compiled
            and allowed[0] not in found
            and not (found and (allowed[0] in ("name", "verb") or "pronoun" in found))
        ):
            for key in keys:
                entries = self._lexicon.compiled(key) if "/" not in key else ()
                for word, _ in sorted(entries, key=lambda entry: entry[1] != reading):
                    if word.pos in allowed:
                        found.setdefault(word.pos, word)
                if allowed[0] in found:
                    break
        return list(found.values())

    def _inflection(self, word: Word, form: str, marks: frozenset[str]) -> int:
        if word.pos == "adjective" and not form:
            return self._bit["adjectival"] | self._bit["root"]
        return self.form_bits(form, marks) if word.pos in ("verb", "adjective") else 0

    def _read(
        self, surface: str, pos: str, form: str, keys: tuple[str, ...], marks: frozenset[str], reading: str, value: str
    ) -> list[_Reading]:
        bits = self._features.mask(marks - FORMS)
        if pos == "number":
            word = self._lexicon.coin(value, "noun", "number", "", "number")
            return [(word, word.mask | bits | self._bit["number"], word.cost)]
        allowed = self._japanese["readings"][pos]
        if pos == "suffix" and form:
            allowed = ["adjective", "verb"]
        kana = "".join(chr(ord(letter) + 0x60) for letter in keys[0].partition("/")[2]) if keys else ""
        foreign_name = is_katakana(surface)
        compiled = pos not in {*_FUNCTION, "symbol"} and "latin" not in marks and (pos != "name" or foreign_name)
        if pos in ("prefix", "suffix") and surface < "ァ":
            compiled = False
        words = self._lookup(keys, allowed, kana, compiled) or self._lookup((surface,), allowed, kana, compiled)
        if marks & _FOUND:
            words = [] if marks & {"outlet", "specific"} else words
            words = [
                word for word in words if word.pos == "name" and word.origin != "dictionary" and word.is_a("place")
            ]
        if "personal-name" in marks:
            words = [word for word in words if word.pos == "name"]
        if not any(word.pos != "counter" for word in words) and pos not in {*_FUNCTION, "symbol"}:
            words.append(self._coin(surface, pos, allowed[0], keys, marks, reading, value))
        readings = [
            (
                word,
                word.mask
                | bits
                | self._inflection(word, form, marks)
                | self._bit["unknown"] * (word.origin == "unknown"),
                word.cost + OTHER_POS_COST * (word.pos not in (allowed[0], "counter")),
            )
            for word in words
        ]
        if pos == "verb" and form == "stem" and "polite" not in marks:
            if "honorific" in marks:
                readings = [(word, mask | self._bit["bare"], cost) for word, mask, cost in readings]
            nouns = self._lookup((surface,), ("noun",), "", len(surface) > 1 and surface[0] > "ー")
            readings += [(noun, noun.mask | bits, noun.cost + 2 * BARE_VERB_COST) for noun in nouns]
        elif pos == "noun":
            verbs = self._lookup(self._verbs_of(keys, marks), ("verb",), "")
            readings += [(verb, verb.mask | bits | self._bit["bare"], verb.cost + BARE_VERB_COST) for verb in verbs]
        return readings

    def _verbs_of(self, keys: tuple[str, ...], marks: frozenset[str]) -> tuple[str, ...]:
        """The verbs that a noun may stand for: 予約する for 予約, 探す for お探し."""
        stems = [key for key in keys if key and "/" not in key]
        verbs = [stem + "する" for stem in stems] if "verbal" in marks else []
        if "honorific" in marks:
            verbs += [stem[:-1] + self._japanese["stem_endings"].get(stem[-1], stem[-1] + "る") for stem in stems]
        return tuple(verbs)

    def _coin(
        self, surface: str, pos: str, usual: str, keys: tuple[str, ...], marks: frozenset[str], reading: str, value: str
    ) -> Word:
        latin = value or romanise(reading or surface)
        if pos == "name":
            as_spelt = "latin" in marks or marks & _FOUND
            word_class = next((name for mark, name in self._japanese["name_classes"].items() if mark in marks), "")
            return self._lexicon.coin(surface, "name", word_class, latin if as_spelt else latin.title(), "name")
        spelling = keys[1] if usual in ("verb", "adjective") and len(keys) > 1 else surface
        return self._lexicon.coin(spelling, usual, "", latin.title() if usual == "noun" else latin, "unknown")
