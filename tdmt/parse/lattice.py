"""The words that a sentence's morphemes may make, alone or joined."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from ..analyse.morpheme import Morpheme
from ..analyse.romanise import is_katakana, romanise, to_katakana
from ..knowledge.base import Knowledge
from ..knowledge.features import Bundle, bundle_of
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
_STEMS: Final = ("verb", *_NOMINAL)
_FUNCTION: Final = ("particle", "auxiliary")
_INFLECTING: Final = ("verb", "adjective", "auxiliary", "suffix")
_WORDLESS: Final = (*_FUNCTION, "symbol")
_FOUND: Final = frozenset({"venue", "outlet", "postal"})
"""The marks of the names that analysis has found and spelled."""
_LONGEST_COMPOUND: Final = 5
_Reading = tuple[Word, int, float]
"""A word with its features and its cost."""


def _edge(start: int, end: int, cost: float, mask: int, word: Word) -> Edge:
    bundle = bundle_of(mask)
    return Edge(start, end, cost, word, bundle.structure, bundle.traits)


def _is_clipped(key: str, morpheme: Morpheme) -> bool:
    """Whether a key is only the end of an auxiliary, which makes no word with its stem: いられる is not いれる."""
    return morpheme.pos == "auxiliary" and key != morpheme.lemma and morpheme.lemma.endswith(key)


def _has_prefix(morpheme: Morpheme) -> bool:
    return "honorific" in morpheme.marks and morpheme.pos != "verb"


class Lattice:
    def __init__(self, knowledge: Knowledge) -> None:
        self._lexicon = knowledge.lexicon
        self._features = knowledge.features
        self._japanese = table("japanese")
        self._bit = knowledge.features.bit
        self._readings = lru_cache(maxsize=3_000)(self._read)
        self.form_bits = lru_cache(maxsize=None)(self._form_bits)

    def _form_bits(self, form: str, marks: frozenset[str]) -> int:
        return self._features.mask([form, *(marks & FORMS)])

    def words(self, morphemes: Sequence[Morpheme], start: int) -> list[Edge]:
        """Every word that starts at this morpheme."""
        first = morphemes[start]
        readings = self._readings(
            first.surface, first.pos, first.form, first.keys, first.marks, first.reading, first.value
        )
        edges = [Edge(start, start + 1, cost, word, each.structure, each.traits) for word, each, cost in readings]
        if start + 1 == len(morphemes):
            return edges
        following = morphemes[start + 1]
        if len(edges) > 1 and following.pos == "auxiliary":
            for edge in edges:
                edge.cost -= 2 * OTHER_POS_COST * (edge.head.pos == "adjective" and edge.head.origin != "dictionary")
        if "honorific" in first.marks and "できる" in following.keys:
            bits = self._bit["bare"] | self._bit["honorific"]
            humble = self._lookup((first.surface + "する",), ("verb",), "", compiled=False)
            edges += [_edge(start, start + 1, verb.cost - OTHER_POS_COST, verb.mask | bits, verb) for verb in humble]
        if first.pause:
            return edges
        before = morphemes[start - 1] if start else None
        opens = not before or before.pause or before.pos in ("interjection", "conjunction", "symbol")
        if opens or first.pos not in _FUNCTION:
            for end, word in self._joined(morphemes, start):
                if opens or word.pos not in ("conjunction", "interjection") or (before and before.pos in _FUNCTION):
                    edges += self._compound_edges(word, start, end, first, morphemes[end - 1])
        return edges + self._loanword(morphemes, start, edges) if "ァ" <= first.surface < "一" else edges

    def _compound_edges(self, word: Word, start: int, end: int, first: Morpheme, last: Morpheme) -> list[Edge]:
        mask = word.mask | self._inflection(word, last.form, last.marks)
        if "honorific" in first.marks:
            mask |= self._bit["honorific"]
        derived = word.origin == "dictionary" and (first.pos == "prefix" or last.pos == "suffix")
        edges = [_edge(start, end, word.cost + DERIVED_COST * derived, mask, word)]
        if word.pos == "noun" and "verbal" in last.marks:
            for verb in self._lookup((word.lemma + "する",), ("verb",), ""):
                edges.append(_edge(start, end, verb.cost + BARE_VERB_COST, verb.mask | self._bit["bare"], verb))
        return edges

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
        return [_edge(start, end, word.cost, word.mask | self._bit["unknown"], word)]

    def _joined(self, morphemes: Sequence[Morpheme], start: int) -> list[tuple[int, Word]]:
        """The words of several morphemes, each with its end. An honorific prefix may be no part of one."""
        first = morphemes[start]
        found = self._joined_to(first.surface, morphemes, start)
        if _has_prefix(first):
            found += self._joined_to(first.surface[1:], morphemes, start)
        return found

    def _joined_to(self, stem: str, morphemes: Sequence[Morpheme], start: int) -> list[tuple[int, Word]]:
        lexicon, first = self._lexicon, morphemes[start]
        found: list[tuple[int, Word]] = []
        nominal = (first.pos in _NOMINAL or first.form == "root") and morphemes[start + 1].pos in _NOMINAL
        nominal = nominal and not any("number" in word.marks for word in lexicon.listed(stem))
        for end in range(start + 2, len(morphemes) + 1):
            last = morphemes[end - 1]
            nominal = nominal and last.pos in _NOMINAL and end - start <= _LONGEST_COMPOUND
            verbal = end - start == 2 and last.pos in ("verb", "adjective") and first.pos in _STEMS
            if not (nominal or verbal or lexicon.begins_word(stem)):
                break
            words: list[Word] = []
            if last.form and last.pos in _INFLECTING and (stem == first.surface or not _has_prefix(first)):
                keys = tuple([stem + key for key in last.keys if "/" not in key and not _is_clipped(key, last)])
                compiled = verbal and bool(stem) and last.lemma not in self._japanese["never_joined"]
                words = self._lookup(keys, ("verb", "adjective"), "", compiled)
            whole = stem + last.surface
            if stem and last.surface:
                for word in lexicon.listed(whole):
                    if word.pos != "verb" and word not in words:
                        words.append(word)
                if nominal and not words:
                    words = self._lookup((whole,), ("noun", "name", "adjective", "adverb"), "")
            for word in words:
                found.append((end, word))
            if last.pause:
                break
            stem = whole
        return found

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
                for word, _ in sorted(entries, key=lambda entry: entry[1] != reading) if len(entries) > 1 else entries:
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
    ) -> list[tuple[Word, Bundle, float]]:
        bits = self._features.mask(marks - FORMS)
        if pos == "number":
            word = self._lexicon.coin(value, "noun", "number", "", "number")
            return [(word, bundle_of(word.mask | bits | self._bit["number"]), word.cost)]
        allowed = self._japanese["readings"][pos]
        if pos == "suffix" and form:
            allowed = ["adjective", "verb"]
        kana = to_katakana(keys[0].partition("/")[2]) if keys else ""
        compiled = pos not in _WORDLESS and "latin" not in marks and (pos != "name" or is_katakana(surface))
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
        if pos not in _WORDLESS and all(word.pos == "counter" for word in words):
            words.append(self._coin(surface, pos, allowed[0], keys, marks, reading, value))
        readings: list[_Reading] = []
        for word in words:
            mask = word.mask | bits | self._inflection(word, form, marks)
            mask |= self._bit["unknown"] if word.origin == "unknown" else 0
            readings.append((word, mask, word.cost + OTHER_POS_COST * (word.pos not in (allowed[0], "counter"))))
        if pos == "verb" and form == "stem" and "polite" not in marks:
            if "honorific" in marks:
                readings = [(word, mask | self._bit["bare"], cost) for word, mask, cost in readings]
            nouns = self._lookup((surface,), ("noun",), "", len(surface) > 1 and surface[0] > "ー")
            readings += [(noun, noun.mask | bits, noun.cost + 2 * BARE_VERB_COST) for noun in nouns]
        elif pos == "noun" and ("verbal" in marks or "honorific" in marks):
            verbs = self._lookup(self._verbs_of(keys, marks), ("verb",), "")
            readings += [(verb, verb.mask | bits | self._bit["bare"], verb.cost + BARE_VERB_COST) for verb in verbs]
        return [(word, bundle_of(mask), cost) for word, mask, cost in readings]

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
