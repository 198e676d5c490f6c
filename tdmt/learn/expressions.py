"""Lexicalised patterns: a noun and its particle that become one adverb, or a preposition and a bare noun."""

from collections import defaultdict
from collections.abc import Iterator

from ..lexicon.word import Word
from .alignment import Pair
from .evidence import Corpus, Proposal, Votes
from .source import is_unmodified

SHARE = 0.55
_PARTICLES = ("で", "に", "から", "まで")
_VERBS_DECIDE = ("being", "place", "thing")
"""With these, the preposition belongs to the verb."""


def propose(corpus: Corpus) -> Iterator[Proposal]:
    votes: defaultdict[tuple[str, str, Word], Votes[str]] = defaultdict(Votes)
    verbs: defaultdict[tuple[str, str, Word], set[Word]] = defaultdict(set)
    for pair, at, noun, following in corpus.neighbours():
        if len(noun.tail) == 1 and noun.particle in _PARTICLES and is_unmodified(pair.units, at):
            key = noun.surface, noun.particle, noun.word
            outcome = _adverbial(corpus, pair, at)
            votes[key].add(pair, outcome)
            verbs[key].update([following.word] * bool(outcome))
    for (surface, particle, word), each in votes.items():
        target = each.winner(corpus.least, SHARE)
        is_free = len(verbs[surface, particle, word]) >= corpus.least
        if target and is_free and len(surface) > 1 and not word.is_a(*_VERBS_DECIDE, "time") and not word.marks:
            entry = {"source": f"{surface} {particle}", "level": "adverbial", corpus.language: target}
            yield Proposal("patterns", surface + particle, entry, (word,), each.pairs)


def _adverbial(corpus: Corpus, pair: Pair, at: int) -> str | None:
    if (token := pair.partner(at)) is None:
        return None
    found = pair.tokens[token]
    if found.tag == "adverb":
        return found.text
    group = corpus.group(pair, at)
    if group and group.preposition and not group.article and group.start == group.head and found.tag == "noun":
        if any(beside.text == "of" for beside in pair.tokens[max(token - 1, 0) : token + 2]):
            return None
        return f"{group.preposition} {found.lemma}"
    return None
