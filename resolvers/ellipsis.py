"""Ellipsis resolvers: the decision tree of Paul and Yamamoto (2000, section 4), a log-linear one and a network."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import exp
from operator import mul
from pathlib import Path

from tdmt.resolve import Ellipsis, EllipsisResolver, Predicate, Utterance
from tdmt.resolve.protocol import CLASSES

from . import bystanders, discourse, plausibility, storage
from .cues import cues
from .evidence import evidence
from .network import Layer
from .tree import Tree
from .window import FUNCTION_WORDS, Window, window_of, word

SURFACE_CASES = ("ga(v.)", "ga(adj.)", "wo", "ni")
SCALE = 100
"""Weights are stored as whole hundredths."""
THIRD_PERSON_DISCOUNT = 0.5
"""Between speakers without roles, where a wrong "it" for "I" or "you" is the commoner fault."""
PLURAL_DISCOUNT = 0.5
"""A wrong "we" invents companions, while a wrong "I" only leaves them out."""
CONSISTENCY = 4
_GROUPS = ((0, 1), (2, 3), (4,), (5, 6))
"""Of `CLASSES`: the speaker's side, the hearer's side, people in general, the third person."""
_HINTED = {"speaker": _GROUPS[:1], "hearer": _GROUPS[1:2]}


def surface_case(ellipsis: Ellipsis) -> str:
    """One of the paper's four `SURFACE_CASES`."""
    if ellipsis.case != "ga":
        return ellipsis.case
    return "ga(v.)" if ellipsis.predicate.pos == "verb" else "ga(adj.)"


def attributes(ellipsis: Ellipsis, utterance: Utterance) -> dict[str, float]:
    """Table 3: two layers of classes of the predicate and its case frame, function words by position, and the role."""
    window = window_of(utterance, ellipsis.predicate.start, ellipsis.predicate.end)
    morphemes, classes = utterance.morphemes, utterance.morpheme_classes
    head = morphemes[window.head]
    names = [f"role={utterance.role or 'unknown'}", f"here={head.lemma}"]
    names += [f"here={{{name}}}" for name in (classes[window.head] or ellipsis.predicate.classes)[:2]]
    for at in range(max(window.clause, 1), window.first):
        if morphemes[at].pos in FUNCTION_WORDS:
            names.append(f"before={word(morphemes[at])}")
            names += [f"before={{{name}}}{morphemes[at].lemma}" for name in classes[at - 1][:2]]
    if "honorific" in morphemes[window.first].marks:
        names.append("latest=御")
    elif window.first > window.start and morphemes[window.first - 1].pos in FUNCTION_WORDS:
        names.append(f"latest={word(morphemes[window.first - 1])}")
    names += [f"next={each}" for each in window.tail[:1]] + [f"after={each}" for each in window.tail]
    if any("polite" in each.marks for each in morphemes[window.head : window.after]):
        names.append("after=ます")
    if window.asks:
        names.append("after=?")
    return dict.fromkeys(names, 1.0)


class DecisionTrees:
    """An unpruned tree for each surface case."""

    def __init__(self, model: storage.Model) -> None:
        self.trees = {case: Tree(nodes, CLASSES) for case, nodes in model["trees"].items()}

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        if not (tree := self.trees.get(surface_case(ellipsis))):
            return "a"
        return tree.decide(attributes(ellipsis, history[-1]), ellipsis.reasons if explain else None)


def _possible_groups(ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> Sequence[tuple[int, ...]]:
    utterance, predicate = history[-1], ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    if ellipsis.case == "wo" and plausibility.takes_things(utterance, window):
        ellipsis.reasons += ["not done to a person"] * explain
        return _GROUPS[-1:]
    if ellipsis.case != "ga":
        return _GROUPS
    is_personal = plausibility.needs_person(predicate, utterance, window)
    is_written = plausibility.is_written_down(predicate, utterance, window)
    if is_written or (not is_personal and plausibility.excludes_people(predicate, utterance, window)):
        ellipsis.reasons += ["not said of a person"] * explain
        return _GROUPS[-1:]
    if plausibility.is_own_thought(predicate, window):
        ellipsis.reasons += ["only said of oneself"] * explain
        return _GROUPS[:1]
    if {"relative", "ability"} <= predicate.marks or plausibility.is_listed_amenity(predicate, utterance, window):
        ellipsis.reasons += ["what can be done there or with it"] * explain
        return _GROUPS[2:3] if utterance.role == "clerk" else _GROUPS[:-1]
    if not is_personal and plausibility.excludes_speakers(predicate, utterance, window):
        ellipsis.reasons += ["not said of the speaker or the hearer"] * explain
        return _GROUPS[-1:]
    if bystanders.is_awaited(predicate, history, window):
        ellipsis.reasons += ["said of what is on its way"] * explain
        return _GROUPS[-1:]
    if bystanders.is_stranger(predicate, history, window):
        ellipsis.reasons += ["guessed of someone else"] * explain
        ellipsis.is_unnamed = not any(each.back < 3 for each in discourse.protagonists(predicate, history))
        return [(CLASSES.index("a"),)]
    ruled_out = dict(_objections(predicate, history, window))
    ellipsis.reasons += [*dict.fromkeys(ruled_out.values())] * explain
    return [group for group in _GROUPS if group not in ruled_out]


def _objections(
    predicate: Predicate, history: Sequence[Utterance], window: Window
) -> Iterator[tuple[tuple[int, ...], str]]:
    """The groups that cannot be the subject, each with the reason."""
    utterance = history[-1]
    speaker, hearer, _, third = _GROUPS
    if plausibility.asks_of_inner_state(predicate, window):
        yield speaker, "not asked about oneself"
    elif plausibility.is_esteemed(predicate, utterance, window):
        yield speaker, "not said of oneself"
    elif plausibility.is_own_condition(predicate, utterance, window):
        yield speaker, "felt by the one who is asked"
    elif plausibility.is_reported(predicate, window) and plausibility.person_is_near(predicate, history):
        yield speaker, "reported of someone else"
        yield hearer, "reported of someone else"
    elif bystanders.is_advice(predicate, utterance, window):
        yield speaker, "advice for someone else"
    elif plausibility.is_of_the_guest(predicate, utterance, window):
        yield speaker, "said of a guest"
    elif bystanders.is_of_the_patient(predicate, history, window):
        yield speaker, "told of the one who is ill"
        yield hearer, "told of the one who is ill"
    elif plausibility.is_own_report(predicate, utterance, window):
        yield hearer, "the customer only reports it"
    elif plausibility.is_own_preamble(predicate, utterance, window):
        yield hearer, "the customer's own circumstances"
    elif plausibility.asks_own_chances(predicate, utterance):
        yield hearer, "the customer asks what is possible"
    if bystanders.is_bystander(predicate, history, window) and not _suits_a_thing(predicate, history, window):
        yield third, "not said of anyone named earlier"
    elif bystanders.is_ride(predicate, utterance, window):
        yield third, "the hearer's own way"
        yield speaker, "the hearer's own way"
    elif bystanders.is_asked_of_hearer(predicate, utterance, window):
        if not plausibility.actor_is_near(predicate, history):
            yield third, "nothing named can do it"
    elif _is_of_people(predicate, history, window):
        if not plausibility.person_is_near(predicate, history):
            yield third, "nobody named can do it"
    elif plausibility.needs_person(predicate, utterance, window):
        if not plausibility.person_is_near(predicate, history):
            yield third, "nobody named can be so"
    elif plausibility.arrives(predicate) and not plausibility.arrival_is_near(predicate, history):
        yield third, "nothing named can arrive"
    elif plausibility.needs_actor(predicate, utterance, window) and not plausibility.actor_is_near(predicate, history):
        yield third, "nothing named can do it"


def _is_of_people(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    tests = bystanders.is_advice, plausibility.is_of_the_guest
    is_guests = "ability" not in predicate.marks and any(test(predicate, history[-1], window) for test in tests)
    if is_guests and "motion" in predicate.classes:
        return not bystanders.vehicle_is_near(predicate, history)
    return is_guests or bystanders.needs_traveller(predicate, history)


def _suits_a_thing(predicate: Predicate, history: Sequence[Utterance], window: Window) -> bool:
    """A clerk's verb of motion may be a vehicle's or a road's, and what is needed is a thing if none is named."""
    if history[-1].role == "clerk":
        return not plausibility.person_is_near(predicate, history) or bystanders.vehicle_is_near(predicate, history)
    return window.asks and not plausibility.needs_person(predicate, history[-1], window) and not predicate.arguments


def _must_be_singular(ellipsis: Ellipsis, utterance: Utterance) -> bool:
    predicate = ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    return (
        plausibility.names_companion(predicate, utterance, window)
        or plausibility.is_done_alone(predicate, utterance, window)
        or plausibility.is_own_thought(predicate, window)
    )


def _must_be_someone(ellipsis: Ellipsis, utterance: Utterance) -> bool:
    predicate = ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    tests = plausibility.needs_person, plausibility.needs_actor
    return ellipsis.case == "ga" and any(test(predicate, utterance, window) for test in tests)


def _kept_number(ellipsis: Ellipsis, history: Sequence[Utterance], singular: int) -> float:
    """A factor on the odds of "we", so that a customer does not change between "I" and "we" within a turn."""
    if CLASSES[singular] != "1sg" or history[-1].role != "customer":
        return 1
    earlier = islice(discourse.earlier_ellipses(ellipsis.predicate.start, history, 1), 6)
    said = (each.person for each, _, _ in earlier if each.case == "ga" and not each.in_set_phrase)
    return next((CONSISTENCY if each == "1pl" else 1 / CONSISTENCY for each in said if each[:1] == "1"), 1)


def _choose(ellipsis: Ellipsis, history: Sequence[Utterance], odds: list[float], explain: bool) -> int:
    """The likeliest person first, and then its number."""
    third = (odds[5] + odds[6]) * (1 if history[-1].role else THIRD_PERSON_DISCOUNT)
    shares = {0: odds[0] + odds[1], 2: odds[2] + odds[3], 4: odds[4], 5: third}
    groups = _HINTED.get(ellipsis.hint) or _possible_groups(ellipsis, history, explain)
    group = max(groups, key=lambda each: shares[each[0]])
    first, last = group[0], group[-1]
    if CLASSES[last] == "x":
        return last if odds[last] > odds[first] and not _must_be_someone(ellipsis, history[-1]) else first
    is_plural = PLURAL_DISCOUNT * _kept_number(ellipsis, history, first) * odds[last] > odds[first]
    return last if is_plural and not _must_be_singular(ellipsis, history[-1]) else first


class _Scoring:
    """Gives each class a score from the cues, and chooses among those that are plausible."""

    def cues(self, ellipsis: Ellipsis, history: Sequence[Utterance]) -> list[str]:
        raise NotImplementedError

    def scores(self, found: list[str]) -> list[float]:
        """The logarithm of each class's odds."""
        raise NotImplementedError

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        found = self.cues(ellipsis, history)
        scores = self.scores(found)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        answer = _choose(ellipsis, history, odds, explain)
        if explain:
            ellipsis.reasons += self._reasons(found, odds, answer)
        return CLASSES[answer]

    def _reasons(self, found: list[str], odds: list[float], answer: int) -> list[str]:
        """The chances of the answer and its rival, and the cues without which its lead would shrink most."""
        rival = max((at for group in _GROUPS if answer not in group for at in group), key=odds.__getitem__)
        without = {cue: self.scores([each for each in found if each != cue]) for cue in found}
        strongest = sorted(without, key=lambda cue: without[cue][answer] - without[cue][rival])[:3]
        return [", ".join(f"{CLASSES[at]} {odds[at] / sum(odds):.0%}" for at in (answer, rival)), *strongest]


class LogLinear(_Scoring):
    """Softmax regression on crossed cues."""

    def __init__(self, model: storage.Model) -> None:
        self.weights: dict[str, list[int]] = model["weights"]
        if {len(row) for row in self.weights.values() if sum(row) is not None} - {len(CLASSES)}:
            raise ValueError("a cue needs a weight for each class")

    def cues(self, ellipsis: Ellipsis, history: Sequence[Utterance]) -> list[str]:
        return [cue for cue in cues(ellipsis, history, history[-1].role) if cue in self.weights]

    def scores(self, found: list[str]) -> list[float]:
        rows = [self.weights[cue] for cue in found]
        return [sum(column) / SCALE for column in zip(*rows, [0] * len(CLASSES), strict=True)]


class Network(_Scoring):
    """A cue adds to the score of each class, and to a layer of rectified units that do so too."""

    def __init__(self, model: storage.Model) -> None:
        self.model, self._step = model, float(model["step"])
        self._output = [[int(each) for each in row] for row in model["output"]]
        if len(self._output) != len(CLASSES) or len({len(row) for row in self._output}) > 1:
            raise ValueError("each class needs a weight for each hidden unit")
        self.layer = Layer(model["cues"], len(CLASSES) + len(self._output[0]))

    def cues(self, ellipsis: Ellipsis, history: Sequence[Utterance]) -> list[str]:
        return evidence(ellipsis, history, history[-1].role)

    def scores(self, found: list[str]) -> list[float]:
        total, step = self.layer.add(found), self._step
        direct, hidden = self.layer.values(total), self.layer.rectified(total)[len(CLASSES) :]
        return [step * (direct[at] + step * sum(map(mul, hidden, row))) for at, row in enumerate(self._output)]


METHODS: dict[str, Callable[[storage.Model], EllipsisResolver]] = {
    "network": Network,
    "log-linear": LogLinear,
    "tree": DecisionTrees,
}


def from_file(path: str | Path) -> EllipsisResolver:
    return storage.build(path, "ellipsis", METHODS)


def network(path: str | Path = storage.SHIPPED / "ellipsis-network.json") -> Network:
    return storage.build(path, "ellipsis", {"network": Network})


def log_linear(path: str | Path = storage.SHIPPED / "ellipsis.json") -> EllipsisResolver:
    """What `tdmt train ellipsis` writes by default is read under this name as well."""
    return storage.build(path, "ellipsis", {name: METHODS[name] for name in ("log-linear", "network")})


def shipped_log_linear() -> LogLinear:
    return storage.build(storage.SHIPPED / "ellipsis.json", "ellipsis", {"log-linear": LogLinear})


def tree(path: str | Path = storage.SHIPPED / "ellipsis-tree.json") -> DecisionTrees:
    return storage.build(path, "ellipsis", {"tree": DecisionTrees})
