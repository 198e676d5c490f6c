"""Anaphora resolvers: the filter and preference of Paul and Yamamoto (2000, section 5), and a log-linear ranker."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tdmt.resolve import Anaphor, AnaphoraResolver, Mention, Utterance

from . import storage
from .ellipsis import SCALE
from .pairs import Pair, best_ratio, pairs, ratios
from .salience import ANNOUNCED, competitors
from .tree import Tree

COREFERENT, UNRELATED = "coreferent", "unrelated"


class FilterAndPreference:
    """DT+PREF, or either half. Where the tree rejects every candidate, the dialogue's first is the antecedent."""

    def __init__(
        self, model: storage.Model, filters: bool = True, prefers: bool = True, by_distance: bool = True
    ) -> None:
        self.tree = Tree(model["tree"], (COREFERENT, UNRELATED))
        self._frequencies = {key: (abs(yes), abs(no)) for key, (yes, no) in model["frequencies"].items()}
        self._filters, self._prefers, self._by_distance = filters, prefers, by_distance

    def filter(self, candidates: list[Pair]) -> list[Pair]:
        if not self._filters:
            return candidates
        decide, frequencies = self.tree.decide, self._frequencies
        return [pair for pair in candidates if decide(pair.attributes | ratios(frequencies, pair)) == COREFERENT]

    def preference(self, pair: Pair) -> float:
        distance = pair.attributes["candidates"] if self._by_distance else 1
        return (best_ratio(self._frequencies, pair) + 1) / distance

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        if not (candidates := pairs(anaphor, history)):
            return None
        kept = self.filter(candidates)
        best = (max(kept, key=self.preference) if self._prefers else kept[0]) if kept else candidates[-1]
        if explain:
            why = f"preference {self.preference(best):.2f}" if kept else "the dialogue's first candidate"
            anaphor.reasons.append(f"{len(kept)} of {len(candidates)} candidates kept; {best.mention.text}: {why}")
        return best.mention


ANNOUNCED_PRIOR = 3 * SCALE
"""Set, not learned: the labelled dialogues seldom announce a subject while another noun competes."""


class LogLinear:
    """Ranks the candidates together with the answer that no noun is meant."""

    def __init__(self, model: storage.Model) -> None:
        self.weights: dict[str, int] = model["weights"]
        if not all(isinstance(weight, int) for weight in self.weights.values()):
            raise ValueError("a weight is no whole number")
        self.weights = self.weights | {ANNOUNCED: self.weights.get(ANNOUNCED, 0) + ANNOUNCED_PRIOR}

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        weight = self.weights.get
        mention, cues = max(competitors(anaphor, history), key=lambda each: sum(filter(None, map(weight, each[1]))))
        if explain:
            strongest = sorted(cues, key=lambda cue: -weight(cue, 0))[:3]
            anaphor.reasons.append(f"{mention.text if mention else 'no noun'}: {', '.join(strongest)}")
        return mention


METHODS: dict[str, Callable[[storage.Model], AnaphoraResolver]] = {"log-linear": LogLinear, "tree": FilterAndPreference}


def from_file(path: str | Path) -> AnaphoraResolver:
    return storage.build(path, "anaphora", METHODS)


def log_linear(path: str | Path = storage.SHIPPED / "anaphora.json") -> LogLinear:
    return storage.build(path, "anaphora", {"log-linear": LogLinear})


def dt_pref(path: str | Path = storage.SHIPPED / "anaphora-tree.json", **halves: bool) -> FilterAndPreference:
    return storage.build(path, "anaphora", {"tree": lambda model: FilterAndPreference(model, **halves)})


dt = partial(dt_pref, prefers=False)
pref = partial(dt_pref, filters=False)
