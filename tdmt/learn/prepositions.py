"""Head-word examples that lead an existing pattern to the preposition which translators chose."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from ..knowledge.pattern import Pattern
from ..lexicon.word import Word
from ..parse.edge import Edge
from .alignment import Pair
from .evidence import Corpus, Proposal, Votes, is_active

SHARE = 0.6
WIDE_SHARE = 0.7
"""For an example that holds whatever the other word is."""
_PARTICLES = ("に", "で", "の", "へ", "から", "と")
_LOOKED_AT = 2
"""The pairs that are parsed to find the pattern."""
_Key = tuple[Word | None, str, Word | None]


def propose(corpus: Corpus, edges_of: Callable[[Pair], list[Edge]]) -> Iterator[Proposal]:
    """An example names both words, or the noun before で alone, or the noun after の alone."""
    votes: defaultdict[_Key, Votes[str]] = defaultdict(Votes)
    cases: defaultdict[tuple[_Key, str], Counter[str]] = defaultdict(Counter)
    others: defaultdict[tuple[_Key, str], set[Word]] = defaultdict(set)
    for pair, at, noun, head in corpus.neighbours():
        particle = noun.particle
        if len(noun.tail) != 1 or particle not in _PARTICLES or not is_active(head) or noun.word.marks & {"formal"}:
            continue
        group, token = corpus.group(pair, at), pair.partner(at + 1)
        if not group or token is None or (head.word.pos == "noun") != (particle == "の"):
            continue
        spelled = " ".join(sense.target for sense in head.word.senses).replace("|", "")
        if pair.tokens[token].lemma not in spelled:
            continue
        before = group.start - bool(group.article) - 2
        preposition = group.preposition if token == (before if particle == "の" else group.verb) else ""
        keys: list[tuple[_Key, Word]] = [((noun.word, particle, head.word), head.word)]
        keys += [((noun.word, particle, None), head.word)] * (particle == "で")
        keys += [((None, particle, head.word), noun.word)] * (
            particle == "の" and not noun.word.is_a("being", "time", "area")
        )
        for key, other in keys:
            votes[key].add(pair, preposition or None)
            cases[key, preposition][group.case] += 1
            others[key, preposition].add(other)
    settled: dict[_Key, str] = {}
    for key in sorted(votes, key=all):
        first, particle, second = key
        winner = votes[key].winner(corpus.least, SHARE if all(key) else WIDE_SHARE)
        if not winner or (not all(key) and len(others[key, winner]) < corpus.least):
            continue
        if winner == settled.get((first, particle, None)) or (winner, particle) == ("of", "の"):
            continue
        slot = corpus.slot("X", winner, cases[key, winner])
        for proposal in _example(corpus, key, slot, votes[key].pairs, edges_of):
            settled[key] = winner
            yield proposal


def _example(
    corpus: Corpus, key: _Key, slot: str, pairs: list[Pair], edges_of: Callable[[Pair], list[Edge]]
) -> Iterator[Proposal]:
    """One for each pattern that joined the words and chose another preposition."""
    first, particle, second = key
    if second and second.pos != "noun" and particle in second.senses[0].target:
        return
    patterns: dict[Pattern, str] = {}
    for pair in sorted(pairs, key=lambda pair: len(pair.ja))[:_LOOKED_AT]:
        for edge in edges_of(pair):
            if not edge.pattern or not edge.choice or edge.pattern.variables != ["X", "Y"]:
                continue
            heads = zip((first, second), edge.children, strict=True)
            if particle in edge.pattern.source and all(
                not word or word.lemma == child.head.lemma for word, child in heads
            ):
                chosen = edge.choice.target.text
                wanted = (
                    target.text
                    for target in edge.pattern.targets
                    if target.text == f"Y {slot}" and not target.conditions
                )
                if slot.split()[0] not in chosen.split() and (target := next(wanted, "")):
                    patterns[edge.pattern] = target
    words = tuple(word for word in (first, second) if word)
    row = [f"={word.lemma}" if word else "*" for word in (first, second)]
    for pattern, target in patterns.items():
        entry = {"source": pattern.source, "to": corpus.language, "target": target, "examples": [row]}
        yield Proposal("examples", particle.join(row).replace("=", ""), entry, words, pairs)
