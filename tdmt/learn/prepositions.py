"""Head-word examples that lead an existing pattern to the preposition which translators chose."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from ..knowledge.pattern import Pattern
from ..lexicon.word import Word
from ..parse.edge import Edge
from .alignment import Pair
from .arguments import Link
from .evidence import Corpus, Proposal, Votes

SHARE = 0.6
WIDE_SHARE = 0.7
"""For an example that has a class, or holds whatever the other word is."""
_PARTICLES = ("に", "で", "から", "と")
_LOOKED_AT = 2
"""The pairs that are parsed to find the pattern."""
_Term = Word | str
"""A word, the name of a class, or `*`."""
_Key = tuple[_Term, str, _Term]


def propose(corpus: Corpus, edges_of: Callable[[Pair], list[Edge]]) -> Iterator[Proposal]:
    """The widest examples come first, and a narrower one is proposed only where it says something else."""
    votes: defaultdict[_Key, Votes[str]] = defaultdict(Votes)
    cases: defaultdict[tuple[_Key, str], Counter[str]] = defaultdict(Counter)
    words: defaultdict[tuple[_Key, str], set[tuple[Word, Word]]] = defaultdict(set)
    for pair, link in _links(corpus):
        noun, head = pair.units[link.noun].word, pair.units[link.predicate].word
        group, token = corpus.group(pair, link.noun), pair.partner(link.predicate)
        spelled = " ".join(sense.target for sense in head.senses).replace("|", "")
        if not group or token is None or pair.tokens[token].lemma not in spelled:
            continue
        governor = group.start - bool(group.article) - 2 if link.particle == "の" else group.verb
        preposition = group.preposition if token == governor else ""
        for key in _keys(noun, link.particle, head):
            votes[key].add(pair, preposition or None)
            cases[key, preposition][group.case] += 1
            words[key, preposition].add((noun, head))
    settled: set[tuple[Word, str, Word, str]] = set()
    for key in sorted(votes, key=_narrowness):
        is_exact = _narrowness(key) == 4
        winner = votes[key].winner(corpus.least - is_exact or 1, SHARE if is_exact else WIDE_SHARE)
        if not winner or (winner, key[1]) == ("of", "の") or (not is_exact and len(words[key, winner]) < corpus.least):
            continue
        covered = {(noun, key[1], head, winner) for noun, head in words[key, winner]}
        if not covered <= settled:
            slot = corpus.slot("X", winner, cases[key, winner])
            for proposal in _example(corpus, key, slot, votes[key].pairs, edges_of):
                settled |= covered
                yield proposal


def _links(corpus: Corpus) -> Iterator[tuple[Pair, Link]]:
    """The arguments that their predicate's frame does not take, and the nouns joined by の."""
    for pair, link in corpus.links:
        if link.particle in _PARTICLES and link.particle not in pair.units[link.predicate].word.senses[0].target:
            yield pair, link
    for pair, at, noun, head in corpus.neighbours():
        is_whole = head.word.pos == "noun" and head.word.origin != "number" and bool(head.tail or head.pause)
        if noun.tail == ("の",) and is_whole and "formal" not in noun.word.marks:
            yield pair, Link(at, "の", at + 1)


def _keys(noun: Word, particle: str, head: Word) -> Iterator[_Key]:
    """The predicate may be left more open than the noun before it, which is always exact.

    A class in its place would reach the neighbouring classes too, and `*` before の would take in every owner.
    """
    yield noun, particle, head
    if particle != "の":
        yield from ((noun, particle, name) for name in head.classes[2:])
    if particle == "で":
        yield noun, particle, "*"


def _narrowness(key: _Key) -> int:
    return sum(2 if isinstance(term, Word) else term != "*" for term in key[::2])


def _fits(term: _Term, word: Word) -> bool:
    return term.lemma == word.lemma if isinstance(term, Word) else term == "*" or word.is_a(term)


def _example(
    corpus: Corpus, key: _Key, slot: str, pairs: list[Pair], edges_of: Callable[[Pair], list[Edge]]
) -> Iterator[Proposal]:
    """One for each pattern that joined the words and chose another preposition."""
    terms, particle = key[::2], key[1]
    patterns: set[Pattern] = set()
    for pair in sorted(pairs, key=lambda pair: len(pair.ja))[:_LOOKED_AT]:
        for edge in edges_of(pair):
            pattern = edge.pattern
            if not pattern or not edge.choice or pattern.variables != ("X", "Y") or particle not in pattern.source:
                continue
            is_ours = all(_fits(term, child.head) for term, child in zip(terms, edge.children, strict=True))
            is_offered = any(target.text == f"Y {slot}" and not target.conditions for target in pattern.targets)
            if is_ours and is_offered and slot.split()[0] not in edge.choice.target.text.split():
                patterns.add(pattern)
    words = tuple(term for term in terms if isinstance(term, Word))
    row = [f"={term.lemma}" if isinstance(term, Word) else term for term in terms]
    for source in sorted({pattern.source for pattern in patterns}):
        entry = {"source": source, "to": corpus.language, "target": f"Y {slot}", "examples": [row]}
        yield Proposal("examples", particle.join(row).replace("=", ""), entry, words, pairs)
