"""Counts from the Tatoeba training pairs: where a Japanese word occurs, and what the translations say there."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import fugashi
import lemminflect
from HanTa import HanoverTagger

from tdmt._files import read_text

from .jmdict import Word

LONGEST_RUN = 4
SAMPLE = 400
PARTICLES = ("を", "に", "と", "から")
Bag = frozenset[str]


@cache
def german_tagger() -> HanoverTagger.HanoverTagger:
    return HanoverTagger.HanoverTagger("morphmodel_ger.pgz")


@cache
def _english_lemmas(token: str) -> Bag:
    return frozenset({token}.union(*lemminflect.getAllLemmas(token).values()))


@cache
def _german_lemmas(token: str) -> Bag:
    lemmas = {token, german_tagger().analyze(token)[0]}
    if token.islower():
        tags = [tag for tag, _ in german_tagger().tag_word(token)[:3] if tag[0] in "VA"]
        lemmas.update(german_tagger().analyze(token, pos=tag)[0] for tag in tags)
    return frozenset(lemmas)


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _german_bag(text: str) -> Bag:
    """Lemmas, and each verb joined to the word that ends its clause, which may be its separable prefix."""
    bag: set[str] = set()
    for clause in filter(None, map(tokens, re.split(r"[,.!?;]| und ", text))):
        lemmas = set().union(*map(_german_lemmas, clause), _german_lemmas(clause[0].lower()))
        bag |= lemmas
        if clause[-1].islower() and len(clause[-1]) < 9:
            bag.update(clause[-1] + lemma for lemma in lemmas if lemma.endswith("n") and lemma.islower())
    return frozenset(bag | {"sich"} if bag & {"mich", "dich", "uns", "euch"} else bag)


class Translations:
    """One language's side of the corpus, as a bag of lemmas for each sentence that has a translation."""

    def __init__(self, bags: dict[int, Bag]) -> None:
        self.bags = bags
        self.frequency = Counter(lemma for bag in bags.values() for lemma in bag)

    def association(self, sentences: Sequence[int], glosses: Sequence[Bag]) -> tuple[list[float], int]:
        """How many more of the sentences have each gloss than chance would give, and how many were looked at.

        A sentence with `give up` does not count for `give`.
        """
        bags = [self.bags[number] for number in sentences if number in self.bags]
        bags = bags[:: len(bags) // SAMPLE + 1]
        if not bags:
            return [0.0] * len(glosses), 0
        counts: Counter[Bag] = Counter()
        distinct = {gloss for gloss in glosses if gloss}
        for bag in bags:
            found = [gloss for gloss in distinct if gloss <= bag]
            counts.update(gloss for gloss in found if not any(gloss < other for other in found))
        surplus = []
        for gloss in glosses:
            chance = float(len(bags))
            for lemma in gloss:
                chance *= self.frequency[lemma] / len(self.bags)
            surplus.append(max(0.0, counts[gloss] - 2 * chance))
        return surplus, len(bags)


class Corpus:
    def __init__(self, path: Path, words: Sequence[Word]) -> None:
        pairs = [turn for line in read_text(path, "utf-8").splitlines() for turn in json.loads(line)["turns"]]
        english = {number: tokens(pair.get("en", "")) for number, pair in enumerate(pairs)}
        english = {number: line for number, line in english.items() if line}
        inner = Counter(token for line in english.values() for token in line[1:])
        for line in english.values():  # A first word keeps its capital if it is a name: Bill is no bill.
            if inner[line[0].lower()] >= inner[line[0]]:
                line[0] = line[0].lower()
        self.en = Translations({n: frozenset().union(*map(_english_lemmas, line)) for n, line in english.items()})
        self.de = Translations({n: _german_bag(pair["de"]) for n, pair in enumerate(pairs) if pair.get("de")})
        self.english_forms = Counter(token for line in english.values() for token in line)
        self.indefinite = Counter(token for line in english.values() for token in _after_article(line))
        self.sentences: dict[tuple[Word, bool], list[int]] = defaultdict(list)  # True: with する
        self.uses: Counter[tuple[Word, str]] = Counter()
        self.particles: dict[Word, Counter[str]] = defaultdict(Counter)
        self._find([unicodedata.normalize("NFKC", pair["ja"]) for pair in pairs], words)

    def _find(self, sentences: Sequence[str], words: Sequence[Word]) -> None:
        index: dict[str, list[Word]] = defaultdict(list)
        for word in words:
            for spelling in {*word.spellings, *([word.kana] if word.usually_kana or word.common else [])}:
                index[spelling].append(word)

        @cache
        def matches(spelling: str, lemma: str, reading: str) -> list[Word]:
            spelt = index.get(spelling, [])
            read = [word for word in spelt if word.reading == reading]
            return (
                [word for word in read if lemma in word.spellings]
                or [word for word in index.get(lemma, []) if word.reading == reading]
                or read
                or [word for word in spelt if word.common]
                or spelt
            )

        tagger = fugashi.Tagger()
        features: dict[str, tuple[str, str, str, bool]] = {}
        for number, sentence in enumerate(sentences):
            morphemes = []
            for node in tagger(sentence):
                raw = node.feature_raw + node.surface
                if raw not in features:
                    tags = node.feature
                    lemma = (tags.lemma or "").partition("-")[0]
                    bound = tags.pos1 in ("助詞", "助動詞", "補助記号")
                    features[raw] = tags.orthBase or node.surface, lemma, tags.kanaBase or "", bound
                morphemes.append((node.surface, *features[raw]))
            for start, (_, _, _, _, bound) in enumerate(morphemes):
                stem = sound = ""
                for end in range(start, start if bound else min(start + LONGEST_RUN, len(morphemes))):
                    surface, base, lemma, reading, _ = morphemes[end]
                    spelling = stem + base if stem + base in index or not stem else stem + surface
                    if not stem or spelling in index:
                        verbal = end + 1 < len(morphemes) and morphemes[end + 1][2] in ("為る", "出来る", "致す")
                        for word in matches(spelling, "" if stem else lemma, sound + reading):
                            self.uses[word, spelling] += 1
                            self.sentences[word, verbal].append(number)
                            if (
                                start
                                and morphemes[start - 1][0] in PARTICLES
                                and (verbal or base[-1] in "うくぐすつぬぶむる")
                            ):
                                self.particles[word][morphemes[start - 1][0]] += 1
                    stem, sound = stem + surface, sound + reading


def _after_article(line: list[str]) -> Iterator[str]:
    """The words that follow `a` or `an` directly, or after an adjective."""
    for place, token in enumerate(line[:-1]):
        if token in ("a", "an"):
            yield line[place + 1]
            if place + 2 < len(line) and _is_adjective(line[place + 1]):
                yield line[place + 2]


@cache
def _is_adjective(token: str) -> bool:
    return token != "little" and "ADJ" in lemminflect.getAllLemmas(token)
