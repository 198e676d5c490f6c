"""Anaphora resolvers: the filter and preference of Paul and Yamamoto (2000, section 5), and trained rankers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from math import exp
from operator import add, mul
from pathlib import Path

from tdmt.resolve import Anaphor, AnaphoraResolver, Mention, Utterance

from . import storage
from .contest import Rival, contest
from .ellipsis import SCALE
from .network import ZERO, Layer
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


class EntityRanker:
    """Ranks entities and the answer that no noun is meant. Each context of the anaphor has its own weights.

    It reads the files of the method `entities`. Training gives an `EntityNetwork` instead.
    """

    def __init__(self, model: storage.Model) -> None:
        self.weights: dict[str, dict[str, int]] = model["weights"]
        if {type(weight) for table in self.weights.values() for weight in table.values()} - {int}:
            raise ValueError("a weight is no whole number")

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        contexts, found, _ = contest(anaphor, history)
        rivals = [(each.mention, each.cues) for each in found]
        total = dict.fromkeys(chain.from_iterable(cues for _, cues in rivals), 0)
        for table in filter(None, map(self.weights.get, contexts)):
            for cue in table.keys() & total.keys():
                total[cue] += table[cue]
        if ANNOUNCED in total:
            total[ANNOUNCED] += ANNOUNCED_PRIOR
        mention, cues = max(rivals, key=lambda each: sum(map(total.__getitem__, each[1])))
        if explain:
            strongest = sorted(cues, key=lambda cue: -total[cue])[:3]
            anaphor.reasons.append(f"{mention.text if mention else 'no noun'}: {', '.join(strongest)}")
        return mention


LEAST_CHANCE = 0.4
"""A wrong antecedent misleads more than a neuter pronoun."""
PAIR_STEP = 0.05
"""The unit of a pair's weight."""


class Pairs:
    """For each frame, a file has its traits and then their weights, a byte each in hexadecimal, parted by tabs."""

    def __init__(self, frames: dict[str, str]) -> None:
        for row in frames.values():
            if len(bytes.fromhex(row.rpartition("\t")[2])) != row.count("\t"):
                raise ValueError("a frame needs a weight for each trait")
        self._frames = frames
        self._read: dict[str, dict[str, int]] = {}

    def of(self, frames: Iterable[str]) -> Iterator[dict[str, int]]:
        """The stored weights of the traits, for each frame that has any."""
        for frame in frames:
            if frame in self._frames:
                if frame not in self._read:
                    *traits, weights = self._frames[frame].split("\t")
                    self._read[frame] = dict(zip(traits, bytes.fromhex(weights), strict=True))
                yield self._read[frame]


class EntityNetwork:
    """Ranks the same by a layer of rectified units. The anaphor's contexts feed the units, and weigh them too.

    A pair of a frame and a trait, as 預かる and 荷物, is too rare for a row of weights, and has one of its own.
    """

    def __init__(self, model: storage.Model) -> None:
        self._step = float(model["step"])
        self._output = [int(each) for each in model["output"]]
        self.cues = Layer(model["cues"], len(self._output))
        self._contexts = Layer(model["contexts"], len(self._output))
        self._gates = Layer(model["gates"], len(self._output))
        self._pairs = Pairs(model.get("pairs", {}))

    def scores(self, contexts: list[str], rivals: list[list[str]]) -> list[float]:
        """The logarithm of the odds of each competitor, given its cues."""
        return self._scores(contexts, [self.cues.add(cues) for cues in rivals])

    def _scores(self, contexts: list[str], sums: list[int]) -> list[float]:
        rectified, shared, unit = self.cues.rectified, self._contexts.add(contexts), self._step**2
        gates = list(map(add, self._output, self._gates.values(self._gates.add(contexts))))
        return [unit * sum(map(mul, rectified(shared + total), gates)) for total in sums]

    def _sum(self, rival: Rival) -> int:
        if not (entity := rival.entity):
            return self.cues.add(rival.standing)
        reading = entity.reading
        if self not in reading.sums:
            reading.sums[self] = self.cues.add(reading.cues(entity.turn))
        return self.cues.add(rival.standing, reading.sums[self])

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        contexts, rivals, frames = contest(anaphor, history)
        if len(rivals) == 1 and not explain:
            return rivals[0].mention
        scores = self._scores(contexts, [self._sum(each) for each in rivals])
        for weights in self._pairs.of(frames):
            for at, rival in enumerate(rivals):
                for trait in rival.traits:
                    if trait in weights:
                        scores[at] += (weights[trait] - ZERO) * PAIR_STEP
        for at, rival in enumerate(rivals if anaphor.lemma else ()):
            scores[at] += ANNOUNCED_PRIOR / SCALE * (ANNOUNCED in rival.standing)
        best = max(scores)
        winner = rivals[scores.index(best)]
        mention = winner.mention
        chance = 1 / sum([exp(each - best) for each in scores], 0.0)
        if mention and not rivals[0].entity and chance < LEAST_CHANCE:
            anaphor.reasons += [f"no noun: {mention.text} is the likeliest, but too unlikely"] * explain
            return None
        anaphor.chance = chance
        if explain:
            cues = winner.cues
            without = self.scores(contexts, [[each for each in cues if each != cue] for cue in cues])
            strongest = [cue for _, cue in sorted(zip(without, cues, strict=True))[:3]]
            anaphor.reasons.append(f"{mention.text if mention else 'no noun'}: {', '.join(strongest)}")
        return mention


METHODS: dict[str, Callable[[storage.Model], AnaphoraResolver]] = {
    "network": EntityNetwork,
    "entities": EntityRanker,
    "log-linear": LogLinear,
    "tree": FilterAndPreference,
}


def from_file(path: str | Path) -> AnaphoraResolver:
    return storage.build(path, "anaphora", METHODS)


def entity_ranker(path: str | Path = storage.SHIPPED / "anaphora-entities.json") -> AnaphoraResolver:
    return storage.build(path, "anaphora", {name: METHODS[name] for name in ("network", "entities")})


def log_linear(path: str | Path = storage.SHIPPED / "anaphora.json") -> AnaphoraResolver:
    """Files that rank entities are read under this name as well."""
    return storage.build(path, "anaphora", {name: METHODS[name] for name in ("log-linear", "entities", "network")})


def shipped_network() -> storage.Model:
    return storage.read(storage.SHIPPED / "anaphora-entities.json", "anaphora")


def shipped_weights() -> dict[str, int]:
    """Those of `LogLinear`."""
    return storage.build(storage.SHIPPED / "anaphora.json", "anaphora", {"log-linear": LogLinear}).weights


def dt_pref(path: str | Path = storage.SHIPPED / "anaphora-tree.json", **halves: bool) -> FilterAndPreference:
    return storage.build(path, "anaphora", {"tree": lambda model: FilterAndPreference(model, **halves)})


dt = partial(dt_pref, prefers=False)
pref = partial(dt_pref, filters=False)
