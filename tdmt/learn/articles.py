"""What each noun usually takes as a subject, an object and after a preposition."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from ..knowledge.compiler import ROLES
from ..lexicon.word import Word
from .evidence import Corpus, Proposal, Votes
from .source import is_unmodified

SHARE = 0.5
STRICT_SHARE = 0.62
"""For a count noun without an article, and for a plural subject: a corpus has more general truths than a dialogue."""
DOUBT = 1
"""A vote against every usage, which weighs most on rare nouns."""
BORROWED = 0.3
"""The weight of a vote from another language."""
_OWNED = ("body-part", "kin", "companion", "mind")
"""Whatever else is "my" in a corpus may be anybody's in a dialogue."""
_ASKED_FOR = ("food", "bedding", "toiletry", "ticket", "facility", "room", "car")
"""Objects that are new to a dialogue at a desk, whatever they are in a corpus."""
_USAGES = {
    ("definite", "noun"): "definite",
    ("definite", "plural"): "definite-plural",
    ("indefinite", "noun"): "indefinite",
    ("possessive", "noun"): "possessive",
    ("possessive", "plural"): "possessive-plural",
    ("", "noun"): "bare",
    ("", "plural"): "plural",
}
_BY_PATTERN = ("by", "per", "als")
"""After these, the article depends on the preposition and not on the noun."""

Usages = dict[tuple[str, str], Counter[str]]
"""By noun and role."""


def count_usages(corpus: Corpus) -> tuple[Usages, dict[str, Word]]:
    """Only a noun with no modifier on either side counts, and only where it became the word that we give it."""
    votes: defaultdict[tuple[str, str], Votes[str]] = defaultdict(Votes)
    words = {}
    for pair in corpus.pairs:
        for at, unit in enumerate(pair.units):
            word = unit.word
            if word.pos != "noun" or not unit.tail or not is_unmodified(pair.units, at):
                continue
            group = corpus.group(pair, at)
            if not group or group.start != group.head or group.role not in ROLES or group.preposition in _BY_PATTERN:
                continue
            head, after = pair.tokens[group.head], pair.tokens[group.head + 1 : group.head + 2]
            if head.lemma not in word.senses[0].target.replace("/", " ").split() or (after and after[0].text == "of"):
                continue
            if usage := _USAGES.get((group.article, head.tag)):
                votes[word.lemma, group.role].add(pair, usage)
                words[word.lemma] = word
    return {key: each.counts() for key, each in votes.items()}, words


def propose(corpus: Corpus, own: Usages, words: Mapping[str, Word], borrowed: Usages) -> Iterator[Proposal]:
    """`borrowed` are the counts of a language with more text. What goes bare there says nothing here."""
    for lemma, word in words.items():
        target = word.senses[0].target
        if word.marks & {"adverbial", "formal", "own", "yours"} or target.startswith("the ") or "+bare" in target:
            continue
        usages = {}
        for role in ROLES:
            weights: defaultdict[str, float] = defaultdict(float, own.get((lemma, role), {}))
            for usage, count in borrowed.get((lemma, role), {}).items():
                weights["unknown" if usage == "bare" else usage] += BORROWED * count
            if usage := _decide(word, role, weights, corpus.least):
                usages[role] = usage
        if usages and "+definite" not in target:
            yield Proposal("articles", lemma, {"ja": lemma, "to": corpus.language, **usages}, (word,), [])


def _decide(word: Word, role: str, counts: Mapping[str, float], least: int) -> str:
    """The number first, then the article. Empty if neither differs from what the noun gets anyway."""
    if sum(counts.values()) < least or word.is_a("time"):
        return ""
    total, target, weight = sum(counts.values()) + DOUBT, word.senses[0].target, defaultdict(float, counts)
    is_mass, is_plural = "+mass" in target, "+plural" in target
    plurals = weight["plural"] + weight["definite-plural"] + weight["possessive-plural"]
    if weight["possessive"] + weight["possessive-plural"] * is_plural > SHARE * total:
        return "possessive" if word.is_a(*_OWNED) and role != "subject" else ""
    if plurals > (STRICT_SHARE if role == "subject" else SHARE) * total and not is_mass:
        if weight["plural"] > weight["definite-plural"] + weight["possessive-plural"]:
            return "" if role == "subject" and word.is_a("person", "artifact") else "plural"
        return "" if weight["possessive-plural"] > weight["definite-plural"] else "definite-plural"
    if role == "object" or (role == "oblique" and is_mass):
        is_new = 4 * weight["indefinite"] > weight["definite"] or (role == "object" and word.is_a(*_ASKED_FOR))
        if weight["definite"] > SHARE * total and not is_new:
            return "definite"
    elif is_mass:
        return "bare" * (weight["bare"] > SHARE * total and not word.is_a("thing"))
    elif role == "oblique" and weight["indefinite"] > SHARE * total:
        return "indefinite"
    is_article_free = not is_mass and role != "subject" and not word.is_a("being", "food")
    return "bare" * (is_article_free and weight["bare"] > STRICT_SHARE * total)
