"""Anaphor-candidate pairs with the attributes of Paul and Yamamoto (2000, section 5)."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from tdmt.resolve import Anaphor, Mention, Utterance

from . import discourse
from .window import ends_clause, position

DELTA = 0.1
HISTORY = 50
"""The number of latest candidates that compete, beside the dialogue's first."""
FREQUENCIES = ("word-word", "word-class", "class-class")
DISTANCES = ("utterances", "clauses", "candidates", "morphemes")

Frequencies = Mapping[str, Sequence[int]]
"""How often a pair was coreferential, and how often not."""


class Pair(NamedTuple):
    mention: Mention
    keys: tuple[str, ...]
    """What it is counted under, for each of `FREQUENCIES`."""
    attributes: dict[str, float]


def ratio(frequencies: Frequencies, key: str) -> float:
    positive, negative = frequencies.get(key, (0, 0))
    return (positive - negative) / (positive + negative) if positive or negative else -DELTA


def ratios(frequencies: Frequencies, pair: Pair) -> dict[str, float]:
    return {name: ratio(frequencies, key) for name, key in zip(FREQUENCIES, pair.keys, strict=True)}


def best_ratio(frequencies: Frequencies, pair: Pair) -> float:
    """That of the most specific kind of pair that was seen in training."""
    return ratio(frequencies, next((key for key in pair.keys if key in frequencies), ""))


def _clauses(utterance: Utterance) -> list[int]:
    """The number of clauses that have ended before each morpheme, and at the end."""
    if "clauses" not in utterance.notes:
        stops, morphemes = {stop - 1 for _, stop in utterance.sentences}, utterance.morphemes
        ends = (at in stops or ends_clause(morphemes, at) for at in range(len(morphemes)))
        utterance.notes["clauses"] = list(accumulate(ends, initial=0))
    counts: list[int] = utterance.notes["clauses"]
    return counts


def pairs(anaphor: Anaphor, history: Sequence[Utterance]) -> list[Pair]:
    """Latest candidate first. The word of an omitted argument is its case and predicate."""
    predicate, here = anaphor.predicate, position(history[-1], anaphor.start)
    word, kind = anaphor.lemma, "".join(anaphor.classes[-1:])
    shared = [f"anaphor={word or 'omitted'}", f"anaphor-particle={anaphor.particle}"]
    if predicate:
        shared += [f"predicate={predicate.lemma}", *(f"predicate={{{name}}}" for name in predicate.classes)]
        if not word:
            word, kind = (f"{anaphor.particle}:{each}" for each in (predicate.lemma, "".join(predicate.classes[-1:])))
    before = history[-2::-1]
    morphemes = list(accumulate((len(each.morphemes) for each in before), initial=here))
    clauses = list(accumulate((_clauses(each)[-1] for each in before), initial=_clauses(history[-1])[here]))
    found = list(islice(discourse.candidates(anaphor.start, predicate, history), HISTORY + 1))
    if len(found) > HISTORY:
        first = next(at for at, each in enumerate(history) if each.mentions)
        found[-1] = history[first].mentions[0], history[first], len(history) - 1 - first
    made = []
    for rank, (mention, turn, back) in enumerate(found, 1):
        at, leaf = position(turn, mention.start), "name" if mention.is_name else "".join(mention.classes[-1:])
        names = [*shared, f"candidate={mention.lemma}", f"candidate-particle={mention.particle}"]
        names += [f"candidate={{{name}}}" for name in mention.classes] + ["candidate-pos=name"] * mention.is_name
        names += ["agreement=particle"] * (mention.particle == anaphor.particle)
        names += ["agreement=class"] * (bool(mention.classes) and mention.classes[:1] == anaphor.classes[:1])
        distances = back, clauses[back] - _clauses(turn)[at], rank, morphemes[back] - at
        keys = f"{word} {mention.lemma}", f"{word} {{{leaf}}}", f"{{{kind}}} {{{leaf}}}"
        made.append(Pair(mention, keys, dict.fromkeys(names, 1.0) | dict(zip(DISTANCES, distances, strict=True))))
    return made
