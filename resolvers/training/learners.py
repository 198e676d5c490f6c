"""From analysed dialogues to models."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from tdmt.errors import TdmtError
from tdmt.resolve import Anaphor, Ellipsis, Utterance
from tdmt.resolve.protocol import CLASSES

from ..anaphora import COREFERENT, UNRELATED
from ..contest import REFERRED, contest
from ..cues import ANSWERED, cues
from ..ellipsis import attributes, surface_case
from ..evidence import VERSION, evidence
from ..pairs import Pair, pairs, ratios
from ..salience import competitors
from ..storage import Model
from ..tree import Attributes
from ..verdicts import verdict
from . import networks
from .analysis import AnalysedDialogue, Item
from .fitting import Sample, fit_classifier, fit_ranker, fit_tree

FOLDS = 5
FORGETFULNESS = 0.2
"""The share of samples that do not see earlier answers, which are all right in training and not in use."""
FALLIBILITY = 0.3
"""The share of earlier subjects that are drawn anew where speakers have no role: in use many are wrong."""
OVERLOOKED = 0.25
"""The share of earlier third persons that are taken for the speaker or the hearer, as happens in use."""
_CONFUSED = ("1sg", "1pl", "2sg")
HEAVIEST_CLASS = 1.3
"""The most that a dialogue weighs for the network, which learns a heavier one by heart."""
AT_A_DESK = 1.5
"""The weight of a sample whose speaker has a role."""
ROLELESS = 0.6
"""The weight of a copy of each sample whose speaker's role is hidden."""
PENALTY, USER_PENALTY = 4.0, 0.5
"""On the squared weights. It is lighter for a user's dialogues, so that a few labels outweigh the shipped model."""
MISLINKED = 0.35
"""The share of earlier links that are drawn anew among the nearest entities, for the same reason."""
UNLINKED = 0.1
"""The share of samples that see no earlier links."""
RETELLINGS = 4
"""How often a dialogue of full weight is gone through, with other such mistakes."""
CLASSIFIER = networks.Schedule(hidden=16, members=2, epochs=8, batch=128, rate=0.02, damping=3, dropout=0.5, least=18)
RANKER = networks.Schedule(hidden=16, members=2, epochs=6, batch=64, rate=0.08, damping=10, dropout=0.5, least=30)
_PLENTY = 5_000
"""From this many samples on, rare cues are left out."""


def _ellipses(dialogues: Iterable[AnalysedDialogue]) -> Iterator[tuple[Ellipsis, list[Utterance], Item, float]]:
    chance = random.Random(0)
    for dialogue in dialogues:
        dialogue.set_answers(classes=True, links=True)
        for item in dialogue.items:
            if not item.ellipsis or item.label.case != "ga":
                continue
            is_hard = not dialogue.utterances[item.label.span.turn].role
            if is_hard and item.ellipsis.person in _CONFUSED and chance.random() < FALLIBILITY:
                item.ellipsis.person = chance.choice(_CONFUSED)
            elif item.ellipsis.person == "a" and chance.random() < OVERLOOKED:
                item.ellipsis.person, item.ellipsis.antecedent = chance.choice(_CONFUSED[::2]), None
        for item in dialogue.items:
            if item.ellipsis:
                yield item.ellipsis, dialogue.history(item), item, dialogue.weight


def _anaphors(dialogue: AnalysedDialogue) -> Iterator[tuple[Anaphor, list[Utterance], Item]]:
    dialogue.set_answers(classes=True, links=True)
    return ((item.anaphor, dialogue.history(item), item) for item in dialogue.items if item.anaphor)


def _require(samples: Collection[object], what: str) -> None:
    if not samples:
        raise TdmtError(f"the dialogues hold no labelled {what} to learn from")


def _forgetting(found: list[str]) -> list[str]:
    return [cue for cue in found if ANSWERED not in cue]


def ellipsis_trees(dialogues: Sequence[AnalysedDialogue]) -> Model:
    by_case: dict[str, list[tuple[Attributes, str]]] = defaultdict(list)
    for ellipsis, history, item, _ in _ellipses(dialogues):
        by_case[surface_case(ellipsis)].append((attributes(ellipsis, history[-1]), item.label.classes[0]))
    _require(by_case, "ellipsis")
    trees = {case: fit_tree(*zip(*by_case[case], strict=True)) for case in sorted(by_case)}  # type: ignore[arg-type]
    return {"kind": "ellipsis", "method": "tree", "trees": trees}


def _ellipsis_samples(
    dialogues: Sequence[AnalysedDialogue], describe: Callable[[Ellipsis, Sequence[Utterance]], list[str]]
) -> tuple[list[list[str]], list[list[bool]], list[float]]:
    """The cues of each, its right classes, and its weight."""
    chance = random.Random(0)
    rows, right, weights = [], [], []
    for ellipsis, history, item, weight in _ellipses(dialogues):
        for role in dict.fromkeys((history[-1].role, "")):
            found = describe(ellipsis, [*history[:-1], replace(history[-1], role=role)])
            rows.append(_forgetting(found) if chance.random() < FORGETFULNESS else found)
            right.append([name in item.label.classes for name in CLASSES])
            weights.append(weight * (AT_A_DESK if role else ROLELESS if history[-1].role else 1))
    _require(rows, "ellipsis")
    return rows, right, weights


def _for_few(schedule: networks.Schedule) -> networks.Schedule:
    """For a user's dialogues: every cue counts, and a few labels outweigh the shipped model."""
    return schedule._replace(least=1, damping=schedule.damping / 10)


def _evidence(ellipsis: Ellipsis, history: Sequence[Utterance]) -> list[str]:
    return evidence(ellipsis, history, verdict(ellipsis, history))


def ellipsis_network(dialogues: Sequence[AnalysedDialogue], base: Model | None = None) -> Model:
    alike = [replace(each, weight=min(HEAVIEST_CLASS, each.weight)) for each in dialogues]
    rows, right, weights = _ellipsis_samples(alike, _evidence)
    is_plenty = len(rows) > _PLENTY and not base
    schedule = CLASSIFIER if is_plenty else _for_few(CLASSIFIER._replace(rate=0.04, dropout=0.3))
    fitted = networks.fit_classifier(rows, right, weights, schedule, base)
    return {"kind": "ellipsis", "method": "network", "evidence": VERSION, **fitted}


def ellipsis_weights(
    dialogues: Sequence[AnalysedDialogue], base: dict[str, list[int]] | None = None, penalty: float = 1.25 * PENALTY
) -> Model:
    rows, right, weights = _ellipsis_samples(dialogues, lambda slot, turns: cues(slot, turns, turns[-1].role))
    least = 4 if len(rows) > _PLENTY and not base else 1
    fitted = fit_classifier(rows, right, weights, penalty, least, base or {})
    return {"kind": "ellipsis", "method": "log-linear", "weights": fitted}


def _frequencies(labelled: Iterable[tuple[Pair, bool]]) -> dict[str, list[int]]:
    counts: dict[str, list[int]] = {}
    for pair, coreferent in labelled:
        for key in pair.keys:
            counts.setdefault(key, [0, 0])[not coreferent] += 1
    return counts


def anaphora_tree(dialogues: Sequence[AnalysedDialogue], without: Collection[str] = ()) -> Model:
    """The ratios of a training pair come from the other folds, or the tree would learn its own labels."""
    folds: list[list[tuple[Pair, bool]]] = [[] for _ in range(FOLDS)]
    for number, dialogue in enumerate(dialogues):
        for anaphor, history, item in _anaphors(dialogue):
            if item.entity:
                folds[number % FOLDS] += [(pair, item.accepts(pair.mention)) for pair in pairs(anaphor, history)]
    samples, answers = [], []
    for fold in folds:
        frequencies = _frequencies(each for other in folds if other is not fold for each in other)
        for pair, coreferent in fold:
            found = pair.attributes | ratios(frequencies, pair)
            samples.append({name: value for name, value in found.items() if name not in without})
            answers.append(COREFERENT if coreferent else UNRELATED)
    _require(samples, "antecedent")
    frequencies = _frequencies(each for fold in folds for each in fold)
    return {"kind": "anaphora", "method": "tree", "tree": fit_tree(samples, answers), "frequencies": frequencies}


def anaphora_weights(
    dialogues: Sequence[AnalysedDialogue], base: dict[str, int] | None = None, penalty: float = PENALTY
) -> Model:
    chance = random.Random(0)
    contests, weights = [], []
    for dialogue in dialogues:
        for anaphor, history, item in _anaphors(dialogue):
            forgets = chance.random() < FORGETFULNESS
            rivals = [
                (_forgetting(found) if forgets else found, item.accepts(mention))
                for mention, found in competitors(anaphor, history)
            ]
            if any(right for _, right in rivals):
                contests.append(rivals)
                weights.append(dialogue.weight)
    _require(contests, "antecedent")
    fitted = fit_ranker(contests, weights, penalty, 1, base or {})
    return {"kind": "anaphora", "method": "log-linear", "weights": fitted}


def entity_samples(dialogue: AnalysedDialogue, chance: random.Random) -> Iterator[Sample]:
    for anaphor, history, item in _anaphors(dialogue):
        contexts, rivals, frames = contest(anaphor, history)
        forgets = chance.random() < UNLINKED
        rows = [[cue for cue in each.cues if not (forgets and cue.startswith(REFERRED))] for each in rivals]
        if any(right := [item.accepts(each.mention) for each in rivals]):
            paired = [[f"{frame}\t{trait}" for frame in frames for trait in each.traits] for each in rivals]
            yield Sample(contexts, rows, right, 1.0, paired)
        if chance.random() < MISLINKED:
            dialogue.link(item, chance.choice(rivals[:6]).mention)


def entity_network(dialogues: Sequence[AnalysedDialogue], base: Model | None = None) -> Model:
    chance = random.Random(0)
    retold = [each for each in dialogues for _ in range(ceil(RETELLINGS * min(1, each.weight)))]
    samples = [sample for dialogue in retold for sample in entity_samples(dialogue, chance)]
    _require(samples, "antecedent")
    schedule = RANKER if len(samples) > _PLENTY and not base else _for_few(RANKER)
    return {"kind": "anaphora", "method": "network", **networks.fit_ranker(samples, schedule, base)}
