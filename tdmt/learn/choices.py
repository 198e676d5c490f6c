"""Examples for the senses that a word has already: the nouns with which translators chose each.

The sense itself is known to be right for the word, so far less evidence is needed than for a new one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from ..knowledge.examples import NO_EXAMPLE
from ..lexicon.word import Sense, Word
from ..transfer.frames import rank_senses
from .alignment import Pair
from .arguments import Link
from .evidence import Corpus, Proposal, Votes
from .tagging import grammar

SHARE = 0.6
"""Of all translations of the noun with the predicate, those that use no listed sense included."""
_NOT_WORDS = re.compile(r"\([^)]*\)|[+:][\w-]+|\|")
_FUNCTION_WORDS = frozenset(("be", "sein", "can", "a", "an", "ein", "eine", "sich", "oneself", "one's", "es", "it"))
_Wording = frozenset[str]
"""The words that a translation has if it uses a sense."""


def propose(corpus: Corpus) -> Iterator[Proposal]:
    """An example stands for its noun alone. Reaching its class mates spoils as many translations as it mends."""
    seen: defaultdict[tuple[Word, str, Word], Votes[_Wording]] = defaultdict(Votes)
    for pair, link in corpus.links:
        noun, word = pair.units[link.noun].word, pair.units[link.predicate].word
        if len(word.senses) > 1 and link.particle != "で":
            seen[noun, link.particle, word].add(pair, _wording_used(pair, link))
    for (noun, particle, word), votes in seen.items():
        winner = votes.winner(1, SHARE)
        if not winner or corpus.knowledge.lexicon.idiom(noun.spellings, word.spellings):
            continue
        distance, chosen, _ = rank_senses(word, [(noun, (particle,))], 0, corpus.knowledge)[0]
        if distance < 0.01 or chosen.conditions or _wording(chosen.target) == winner:
            continue
        is_telling = (
            distance >= NO_EXAMPLE and particle == "を" and winner.isdisjoint(grammar(corpus.language)["light"])
        )
        sense = _sense_worded(word, particle, winner)
        if sense and votes.counts()[winner] >= corpus.least - 1 - is_telling:
            further = {"target": sense.target, "examples": [f"={noun.lemma}{particle}"]}
            entry = {"ja": word.lemma, "pos": word.pos, corpus.language: further}
            yield Proposal("choices", noun.lemma + particle + word.lemma, entry, (noun, word), votes.pairs)


@cache
def _wording(target: str) -> _Wording:
    words = re.findall(r"[A-Za-zÄÖÜäöüß'-]+", _NOT_WORDS.sub("", target.partition("*")[2] or target))
    return frozenset(words) - _FUNCTION_WORDS


def _wording_used(pair: Pair, link: Link) -> _Wording | None:
    """The fullest wording of a sense that the translation has, where the noun is translated as listed."""
    noun, word = pair.partner(link.noun), pair.units[link.predicate].word
    targets = " ".join(sense.target for sense in pair.units[link.noun].word.senses)
    if noun is None or pair.tokens[noun].lemma not in targets:
        return None
    free = {token.lemma for token, owner in zip(pair.tokens, pair.owners, strict=True) if owner in (-1, *link[::2])}
    free |= {token.text for token in pair.tokens if token.tag in ("preposition", "particle")}
    used = {wording for sense in word.senses if (wording := _wording(sense.target)) and wording <= free}
    fullest = max(used, key=len, default=None)
    return fullest if fullest and all(wording <= fullest for wording in used) else None


def _sense_worded(word: Word, particle: str, wording: _Wording) -> Sense | None:
    """The first such sense that has a place for the noun, and brings no conditions or article of its own."""
    for sense in word.senses:
        has_slot = particle in sense.target or (particle == "が" and "*" not in sense.target)
        is_meant = not sense.examples or any(each == particle for _, each in sense.examples)
        is_plain = not sense.conditions and not re.search(r":(def|indef|bare|own|plural)|\*(be|sein) ", sense.target)
        if has_slot and is_meant and is_plain and _wording(sense.target) == wording:
            return sense
    return None
