"""What the miners share: an aligned corpus, votes, and the entries that they propose."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ..knowledge.base import Knowledge
from ..knowledge.language import table
from ..lexicon.dictionary import german_noun
from ..lexicon.word import Word
from .alignment import Pair
from .arguments import links
from .source import Unit
from .syntax import Group, Syntax, Verb
from .tagging import NOUNS, VERBS, Token, grammar

T = TypeVar("T", bound=Hashable)
_GENDERS = {"m": "der", "f": "die", "n": "das", "p": "die"}


@dataclass(slots=True, eq=False)
class Proposal:
    kind: str
    """The file that it goes into."""
    key: str
    """The Japanese that it is about, as a list of rejected entries names it."""
    entry: dict[str, Any]
    words: tuple[Word, ...]
    """It can act only where all of these stand."""
    pairs: list[Pair]
    """Where its Japanese occurs, whatever the translation."""


class Votes(Generic[T]):
    """What became of one Japanese expression. A translation votes once, however many pairs repeat it."""

    __slots__ = ("_outcomes",)

    def __init__(self) -> None:
        self._outcomes: dict[str, tuple[Pair, T | None]] = {}

    def add(self, pair: Pair, outcome: T | None) -> None:
        self._outcomes.setdefault(pair.reference, (pair, outcome))

    @property
    def pairs(self) -> list[Pair]:
        return [pair for pair, _ in self._outcomes.values()]

    def counts(self) -> Counter[T]:
        return Counter(outcome for _, outcome in self._outcomes.values() if outcome is not None)

    def winner(self, least: int, share: float) -> T | None:
        """The outcome that has at least so many votes, and such a share of all occurrences."""
        if len(self._outcomes) >= least:
            for outcome, count in self.counts().most_common(1):
                if count >= max(least, share * len(self._outcomes)):
                    return outcome
        return None

    def beats(self, outcome: T, current: str) -> bool:
        """Whether the outcome is clearly commoner than the words of the `current` target."""
        words = set(re.findall(r"[\w-]+", current.partition("*")[2].replace("|", "") or current.split("/")[0]))
        words = {word.lower() for word in words}
        kept = sum(
            any(
                token.tag in (*NOUNS, *VERBS, "name", "adjective", "adverb", "auxiliary")
                and not words.isdisjoint((token.lemma.lower(), token.text))
                for token in pair.tokens
            )
            for pair, found in self._outcomes.values()
            if found != outcome
        )
        return self.counts()[outcome] > 3 * kept


class Corpus:
    """The aligned pairs of one language. `least` is the number of translations that an entry needs."""

    def __init__(self, pairs: Sequence[Pair], knowledge: Knowledge, least: int) -> None:
        self.pairs, self.knowledge, self.least = pairs, knowledge, least
        self.language, self.syntax = knowledge.language, Syntax(knowledge.language)
        self.prepositions: dict[str, str] = table(knowledge.language_name)["prepositions"]
        self.copula: str = table(knowledge.language_name)["copula"]
        self.links = [(pair, link) for pair in pairs for link in links(pair.units)]
        tokens = Counter(token for pair in pairs for token in pair.tokens)
        self._singulars = {token.lemma for token in tokens if token.text == token.lemma.lower()}
        self.frequency: Counter[str] = Counter()
        """Of each lemma in the translations."""
        for token, count in tokens.items():
            self.frequency[token.lemma] += count
        self._verbs = {token.lemma for token in tokens if token.tag in VERBS}
        self._separated = {token.lemma: token.text for token in tokens if "|" in token.text}

    def group(self, pair: Pair, unit: int) -> Group | None:
        """The noun group that a Japanese noun became."""
        token = pair.partner(unit)
        return None if token is None else self.syntax.group(pair.tokens, token, pair.units[unit].particle)

    def neighbours(self) -> Iterator[tuple[Pair, int, Unit, Unit]]:
        """Each noun, with its position and the word that follows it without a comma."""
        for pair in self.pairs:
            for at, (noun, following) in enumerate(zip(pair.units, pair.units[1:], strict=False)):
                if noun.word.pos == "noun" and not noun.pause and noun.word.origin not in ("number", "unknown"):
                    yield pair, at, noun, following

    def noun_target(self, tokens: Sequence[Token]) -> str:
        """A noun, after any adjectives or nouns that belong to it. Empty if its German gender is unknown."""
        *before, head = tokens
        if self.language == "en":
            is_regular = head.lemma in self._singulars or head.text == f"{head.lemma}s"
            last = head.lemma if is_regular else head.text
            return " ".join([*(token.lemma if token.tag == "name" else token.text for token in before), last])
        if head.lemma not in self._singulars:
            return ""
        forms = german_noun(head.lemma)
        if not forms or any(token.tag != "adjective" or not token.text.startswith(token.lemma) for token in before):
            return ""
        words = [_GENDERS[forms.gender], *(f"{token.lemma}~" for token in before), head.lemma]
        return " ".join(words) + " +plural" * (forms.gender == "p")

    def frame(self, verb: Verb, slots: Iterable[str], has_object: bool = False) -> str:
        """The target of a verb whose subject is が."""
        reflexive = "oneself" if self.language == "en" else "sich:dat" if has_object else "sich"
        parts = [
            "が",
            f"*{self._barred(verb.lemma)}",
            reflexive * verb.reflexive,
            verb.particle,
            verb.adjective,
            *slots,
        ]
        return " ".join(filter(None, parts))

    def _barred(self, lemma: str) -> str:
        for prefix in grammar(self.language)["separable"]:
            if lemma.startswith(prefix) and lemma.removeprefix(prefix) in self._verbs:
                return f"{prefix}|{lemma.removeprefix(prefix)}"
        return self._separated.get(lemma, lemma)

    def slot(self, particle: str, preposition: str, cases: Counter[str]) -> str:
        """A slot as a frame writes it, in the German case that was seen most."""
        dative, accusative = cases["dat"], cases["acc"] + cases["direct"]
        if not preposition:
            return particle + ":dat" * (dative > accusative)
        if preposition in grammar(self.language)["two_way"]:
            return f"{preposition} {particle}" + ":acc" * (accusative >= dative)
        return f"{preposition} {particle}"


def is_curated(word: Word) -> bool:
    return ":" in word.origin


def kind_of(word: Word) -> dict[str, str]:
    """The keys that give a new entry the word's part of speech and class."""
    keys = {"pos": word.pos if word.pos != "noun" else "", "class": word.classes[-1] if word.classes else ""}
    return {key: value for key, value in keys.items() if value}


def verb_of(target: str) -> str:
    """The verb of a frame without its bar, or else the target's first word."""
    return (target.partition("*")[2] or target or "-").split()[0].replace("|", "")
