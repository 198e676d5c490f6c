"""The words of one target language: the user's over the curated ones, and those over the dictionary."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache
from itertools import dropwhile
from typing import Any

from ..knowledge.features import Features
from ..knowledge.levels import PARTICLES, WORD_CATEGORIES
from ..knowledge.packing import unpack
from . import dictionary, thesaurus
from .listing import Listing
from .word import Sense, Word

USER_COST, CURATED_COST, DICTIONARY_COST, NAME_COST, UNKNOWN_COST = 0.3, 0.5, 0.7, 0.8, 2.0
_SLOT = re.compile("|".join(sorted(PARTICLES, key=len, reverse=True)))
_IDIOM = re.compile(f"(.+?)({_SLOT.pattern}) +(.+)")
_DEFAULT_CLASSES = {"verb": "action", "adjective": "quality", "adverb": "circumstance"}


def slots_of(target: str) -> list[str]:
    """The features of a predicate with this frame."""
    slots = dict.fromkeys(_SLOT.findall(target))
    return [f"takes-{slot}" for slot in slots] + ["transitive"] * ("を" in slots)


def _read_senses(rows: list[Any]) -> list[Sense]:
    return [Sense(target, tuple(map(tuple, examples)), tuple(conditions)) for target, examples, conditions in rows]


def _english_loan(spelling: str) -> str:
    """The English of a katakana noun that the dictionary has no German for. It says more than a romanisation."""
    entries = dictionary.lookup(spelling) if all("ァ" <= letter <= "ー" for letter in spelling) else ()
    english = next((entry.en for entry in entries if entry.pos == "noun"), "")
    words = [word for word in english.partition("/")[0].split() if word[0] != "+" and word != "the"]
    return "-".join(word[0].upper() + word[1:] for word in words)


@cache
def _shared_marks(marks: frozenset[str]) -> frozenset[str]:
    return marks


class Lexicon:
    def __init__(self, language: str, features: Features) -> None:
        self._language = language
        self._features = features
        self._listings: dict[str, tuple[Listing, ...]] = {}
        self._beginnings: dict[str, str] | None = None
        self._words: dict[str, tuple[Word, ...]] = {}
        self._idioms: dict[str, list[tuple[str, str, Listing]]] = {}
        """By their noun, the predicates of idioms with their particles."""
        self._senses: dict[tuple[str, str], list[tuple[bool, Any]]] = {}
        self.compiled = lru_cache(maxsize=2_000)(self._compiled)
        self.find = lru_cache(maxsize=2_000)(self._find)
        self.classes_of = lru_cache(maxsize=None)(self._classes_of)
        self._kind_mask = cache(self._mask_of_kind)
        self.coin = lru_cache(maxsize=1_000)(self._coin)

    def add(self, entries: Iterable[Sequence[Any]], file: str, cost: float) -> None:
        """List words, each a pair of its spellings and its entry, below those that are listed already."""
        for spellings, entry in entries:
            listing = Listing(entry, file, cost)
            alone = (listing,)
            for spelling in spellings:
                if " " in spelling and (idiom := _IDIOM.fullmatch(spelling)):
                    self._idioms.setdefault(idiom[1], []).append((idiom[3], idiom[2], listing))
                else:
                    self._listings[spelling] = self._listings.get(spelling, ()) + alone

    def _index_beginnings(self) -> dict[str, str]:
        """By their first character, all listed spellings less their last, each after a line break."""
        groups: dict[str, list[str]] = {}
        for spelling in self._listings:
            groups.setdefault(spelling[:1], [""]).append(spelling[:-1])
        return {first: "\n".join(group) for first, group in groups.items()}

    def begins_word(self, text: str) -> bool:
        """Whether a longer listed spelling begins with the text. All words must have been added."""
        if self._beginnings is None:
            self._beginnings = self._index_beginnings()
        return not text or "\n" + text in self._beginnings.get(text[0], "")

    def add_senses(self, entries: Iterable[dict[str, Any]], is_users: bool) -> None:
        """Give further senses to words that are listed elsewhere, or in the dictionary."""
        for entry in entries:
            for spelling in entry["ja"] if self._language in entry else ():
                self._senses.setdefault((spelling, entry["pos"]), []).append((is_users, entry[self._language]))

    def _extended(self, spellings: Iterable[str], pos: str, senses: list[Sense], is_users: bool = False) -> list[Sense]:
        """Of equals the first wins, so a user's senses follow the default. No others join a user's word."""
        for spelling in spellings:
            for by_user, further in self._senses.get((spelling, pos), ()):
                if by_user or not is_users:
                    at = 1 if by_user else len(senses)
                    senses[at:at] = _read_senses(unpack(further))
        return senses

    def idiom(
        self, nouns: Iterable[str], predicates: Iterable[str], cases: Container[str] = ()
    ) -> tuple[str, Word] | None:
        """The particle and the word of an idiom made of a noun and a predicate, each by any of its spellings.

        The particle is one of the `cases`, if there are any: 気がする is not 気にする.
        """
        for noun in nouns:
            for predicate in predicates if noun in self._idioms else ():
                for verb, particle, listing in self._idioms[noun]:
                    if verb == predicate and (not cases or particle in cases):
                        return particle, self._word(listing)
        return None

    def listed(self, spelling: str) -> tuple[Word, ...]:
        """The first listed word of each part of speech."""
        if found := self._words.get(spelling):
            return found
        if spelling not in self._listings:
            return ()
        words: dict[str, Word] = {}
        for listing in self._listings[spelling]:
            word = self._word(listing)
            words.setdefault(word.pos, word)
        return self._words.setdefault(spelling, tuple(words.values()))

    def _compiled(self, spelling: str) -> tuple[tuple[Word, str], ...]:
        """The dictionary's words, each with its reading."""
        words = []
        for entry in dictionary.lookup(spelling):
            if target := getattr(entry, self._language):
                senses = self._extended((spelling,), entry.pos, [Sense(target)])
                words.append(
                    (self._make((spelling,), entry.pos, entry.word_class, (), senses, "dictionary"), entry.reading)
                )
        return tuple(words)

    def _find(self, spelling: str) -> Word | None:
        """The word that an example means."""
        if listed := self.listed(spelling):
            return min(listed, key=lambda word: word.pos == "counter")
        if entries := dictionary.lookup(spelling):
            return self._make((spelling,), entries[0].pos, entries[0].word_class, (), [], "dictionary")
        return None

    def _classes_of(self, spelling: str) -> thesaurus.Path:
        """The classes of the word that an example means. Most entries say them, and need not be made into words."""
        entry = self._listings[spelling][0].entry if spelling in self._listings else {}
        if "class" in entry and entry.get("pos") != "counter":
            return thesaurus.classes()[entry["class"]]
        word = self._find(spelling)
        return word.classes if word else ()

    def _coin(self, spelling: str, pos: str, word_class: str, target: str, origin: str) -> Word:
        """A word that no list has: a name, a number or an unknown word."""
        if origin == "unknown" and pos == "noun":
            target = _english_loan(spelling) or target
        word = self._make((spelling,), pos, word_class, (), [Sense(target)], origin)
        word.cost = {"name": NAME_COST, "unknown": UNKNOWN_COST}.get(origin, CURATED_COST)
        return word

    def _word(self, listing: Listing) -> Word:
        if listing.word:
            return listing.word
        entry, is_users = listing.entry, listing.cost == USER_COST
        pos, word_class = self.kind(entry) or ("", "")
        spellings = tuple([spelling.partition("/")[0] or spelling for spelling in entry["ja"]])
        senses = _read_senses(entry[self._language])
        senses = self._extended(dict.fromkeys(spellings), pos or "noun", senses, is_users)
        marks = entry.get("marks", ())
        if is_users and (hidden := self._hidden(listing, pos)):
            pos, marks = hidden.pos, marks or hidden.marks
            word_class = word_class or "".join(hidden.classes[-1:])
            senses += hidden.senses if all(sense.examples or sense.conditions for sense in senses) else []
        word = self._make(spellings, pos or "noun", word_class, marks, senses, f"{listing.file}:{entry['line']}")
        word.cost = listing.cost
        listing.word = listing.word or word  # Another thread may have made it meanwhile.
        return listing.word

    def _hidden(self, listing: Listing, pos: str) -> Word | None:
        """The word that a user's entry takes the place of, and takes from what it does not say itself."""
        spelling = listing.entry["ja"][0]
        below = dropwhile(lambda other: other is not listing, self._listings.get(spelling, ()))
        words = [self._word(other) for other in below if other is not listing]
        words += [word for word, _ in self.compiled(spelling)]
        return min(
            (w for w in words if w.pos == (pos or w.pos)), key=lambda w: w.pos not in ("noun", "name"), default=None
        )

    def kind(self, entry: dict[str, Any], seen: tuple[dict[str, Any], ...] = ()) -> tuple[str, str] | None:
        """An entry's part of speech and class. None if it is `like` an unknown word or, in a cycle, like itself."""
        pos = word_class = ""
        if like := entry.get("like"):
            seen = (*seen, entry)
            others = [other.entry for other in self._listings.get(like, ()) if other.entry not in seen]
            model = min(others, key=lambda other: other.get("pos", "noun") != entry.get("pos", "noun"), default=None)
            compiled = next(((other.pos, other.word_class) for other in dictionary.lookup(like)), None)
            if not (found := (model and self.kind(model, seen)) or compiled):
                return None
            pos, word_class = found
        return entry.get("pos", pos), entry.get("class", word_class)

    def _make(
        self,
        spellings: tuple[str, ...],
        pos: str,
        word_class: str,
        marks: Iterable[str],
        senses: list[Sense],
        origin: str,
    ) -> Word:
        classes = thesaurus.classes().get(word_class or _DEFAULT_CLASSES.get(pos, ""), ())
        shared_marks = _shared_marks(frozenset(marks))
        mask = self._kind_mask(pos, classes, shared_marks)
        if pos in ("verb", "adjective"):
            frames = [sense.target if "*" in sense.target else "がを" if pos == "verb" else "が" for sense in senses]
            mask |= self._features.mask(slots_of(" ".join(frames)))
        return Word(spellings, pos, classes, shared_marks, senses, origin, DICTIONARY_COST, mask)

    def _mask_of_kind(self, pos: str, classes: thesaurus.Path, marks: frozenset[str]) -> int:
        return self._features.mask(["word", pos, *WORD_CATEGORIES[pos], *marks, *[f"@{name}" for name in classes]])
