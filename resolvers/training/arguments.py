"""Counting the classes of the arguments that predicates take in unlabelled text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from tdmt.lexicon import thesaurus
from tdmt.resolve import Morpheme
from tdmt.resolve.protocol import CASES

from ..selection import TOTAL
from ..storage import Model
from .analysis import Engine

_CASES = {"が": "ga", "は": "ga", "を": "wo", "に": "ni"}
_NOUNS = ("noun", "name", "pronoun", "suffix")
LEAST = 4
"""The number of arguments that a predicate must have been seen with."""

Classes = tuple[str, ...]


def count_arguments(engine: Engine, texts: Iterable[str]) -> Model:
    """Works on morphemes alone: a noun and its particle go with the next predicate."""
    find = engine.translator._knowledge.lexicon.find

    @cache
    def by_keys(keys: tuple[str, ...]) -> Classes:
        return next((word.classes for key in keys if (word := find(key))), ())

    def classes(morpheme: Morpheme) -> Classes:
        if "personal-name" in morpheme.marks or morpheme.lemma in ("さん", "達", "等"):
            return ("being", "person", "personal-name")
        return ("place", "area", "district") if "place-name" in morpheme.marks else by_keys(morpheme.keys)

    counts: dict[str, dict[str, Counter[str]]] = {case: defaultdict(Counter) for case in CASES}
    for text in texts:
        for sentence in engine.translator._analyser.analyse(text):
            for case, predicate, noun in _arguments(sentence.morphemes, classes):
                verbal = "verbal" in predicate.marks and by_keys((f"{predicate.lemma}する",))
                for key in (TOTAL, predicate.lemma, *(verbal or classes(predicate))[-1:]):
                    counts[case][key].update((TOTAL, *noun))
    kept = {
        case: {key: _repeated(seen) for key, seen in sorted(table.items()) if seen[TOTAL] >= LEAST}
        for case, table in counts.items()
    }
    return {"kind": "selection", "method": "counts", "counts": kept}


def _repeated(seen: Counter[str]) -> dict[str, int]:
    """Less the lowest classes that were seen once."""
    layers = thesaurus.classes()
    return {name: count for name, count in sorted(seen.items()) if count > 1 or len(layers.get(name, ())) < 3}


def _arguments(
    morphemes: list[Morpheme], classes: Callable[[Morpheme], Classes]
) -> Iterator[tuple[str, Morpheme, Classes]]:
    waiting: list[tuple[str, Classes]] = []
    for at, morpheme in enumerate(morphemes):
        following = [each.lemma for each in morphemes[at + 1 : at + 3]] + [""]
        if morpheme.pos in _NOUNS and following[0] in _CASES:
            noun = classes(morpheme)
            if noun and noun[0] not in ("quality", "action") and (following[0] != "は" or "time" not in noun):
                waiting.append((following[0], noun))
        elif morpheme.pos in ("verb", "adjective", "adjectival") or following[0] in ("為る", "出来る", "だ", "です"):
            if morpheme.pos != "verb" and at + 1 < len(morphemes) and morphemes[at + 1].pos in _NOUNS:
                continue
            if morpheme.pos in ("particle", "auxiliary"):
                continue
            passive = bool({"れる", "られる"} & {*following})
            is_last = not any(each.pos in ("noun", "name", "adjectival") for each in morphemes[at + 2 :])
            for particle, noun in waiting:
                if particle != "は" or is_last:
                    yield "wo" if passive and _CASES[particle] == "ga" else _CASES[particle], morpheme, noun
            waiting = [each for each in waiting if each[0] == "は" and not is_last]
