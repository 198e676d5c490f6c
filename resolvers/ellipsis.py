"""Ellipsis resolvers: the decision tree of Paul and Yamamoto (2000, section 4), a log-linear one and a network."""

from collections.abc import Callable, Sequence
from itertools import islice
from math import exp
from operator import mul
from pathlib import Path

from tdmt.resolve import Ellipsis, EllipsisResolver, Utterance
from tdmt.resolve.protocol import CLASSES

from . import discourse, storage
from .cues import cues
from .evidence import VERSION, evidence
from .network import Layer
from .setting import may_have_company
from .tree import Tree
from .verdicts import ANYONE, GROUPS, HEARER, Group, Verdict, must_be_singular, must_be_someone, verdict
from .window import FUNCTION_WORDS, window_of, word

SURFACE_CASES = ("ga(v.)", "ga(adj.)", "wo", "ni")
SCALE = 100
"""Weights are stored as whole hundredths."""
THIRD_PERSON_DISCOUNT = 0.5
"""Between speakers without roles, where a wrong "it" for "I" or "you" is the commoner fault."""
PLURAL_DISCOUNT = 0.5
"""At a desk a wrong "we" invents companions, while a wrong "I" only leaves them out."""
AMONG_PEERS = 0.9
"""The same between speakers without roles, who often speak for a team."""
CONSISTENCY = 4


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


def _kept_number(ellipsis: Ellipsis, history: Sequence[Utterance], singular: int) -> float:
    """A factor on the odds of "we", so that a customer keeps to one number in a turn, and to "I" with no company."""
    if CLASSES[singular] != "1sg" or history[-1].role != "customer":
        return 1
    earlier = islice(discourse.earlier_ellipses(ellipsis.predicate.start, history, 1), 6)
    said = (each.person for each, _, _ in earlier if each.case == "ga" and not each.in_set_phrase)
    if first := next((each for each in said if each[:1] == "1"), ""):
        return CONSISTENCY if first == "1pl" else 1 / CONSISTENCY
    return 1 if may_have_company(history) else 1 / CONSISTENCY


def _choose(ellipsis: Ellipsis, history: Sequence[Utterance], odds: list[float], groups: Sequence[Group]) -> int:
    """The likeliest person first, and then its number."""
    group = groups[0] if len(groups) == 1 else _likeliest(odds, groups, history[-1].role)
    first, last = group[0], group[-1]
    if CLASSES[last] == "x":
        return last if odds[last] > odds[first] and not must_be_someone(ellipsis, history[-1]) else first
    discount = PLURAL_DISCOUNT * _kept_number(ellipsis, history, first) if history[-1].role else AMONG_PEERS
    is_plural = first != last and discount * odds[last] > odds[first]
    return last if is_plural and not must_be_singular(ellipsis, history[-1]) else first


def _likeliest(odds: list[float], groups: Sequence[Group], role: str) -> Group:
    third = (odds[5] + odds[6]) * (1 if role else THIRD_PERSON_DISCOUNT)
    hearer = odds[2] + odds[3]
    shares = {0: odds[0] + odds[1], 2: hearer, 4: odds[4], 5: third}
    if HEARER in groups and ANYONE in groups:  # Both are "you", so they stand together against the rest.
        shares[2 if hearer > odds[4] else 4] = hearer + odds[4]
    return max(groups, key=lambda each: shares[each[0]])


class _Scoring:
    """Gives each class a score from the cues, and chooses among those that are plausible."""

    def cues(self, ellipsis: Ellipsis, history: Sequence[Utterance], possible: Verdict) -> list[str]:
        raise NotImplementedError

    def scores(self, found: list[str]) -> list[float]:
        """The logarithm of each class's odds."""
        raise NotImplementedError

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        possible = verdict(ellipsis, history)
        ellipsis.is_unnamed = possible.is_unnamed
        found = self.cues(ellipsis, history, possible)
        scores = self.scores(found)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        answer = _choose(ellipsis, history, odds, possible.groups)
        if explain:
            ellipsis.reasons += [*possible.reasons, *self._reasons(found, odds, answer)]
        return CLASSES[answer]

    def _reasons(self, found: list[str], odds: list[float], answer: int) -> list[str]:
        """The chances of the answer and its rival, and the cues without which its lead would shrink most."""
        rival = max((at for group in GROUPS if answer not in group for at in group), key=odds.__getitem__)
        without = {cue: self.scores([each for each in found if each != cue]) for cue in found}
        strongest = sorted(without, key=lambda cue: without[cue][answer] - without[cue][rival])[:3]
        return [", ".join(f"{CLASSES[at]} {odds[at] / sum(odds, 0.0):.0%}" for at in (answer, rival)), *strongest]


class LogLinear(_Scoring):
    """Softmax regression on crossed cues."""

    def __init__(self, model: storage.Model) -> None:
        self.weights: dict[str, list[int]] = model["weights"]
        if {len(row) for row in self.weights.values() if sum(row) is not None} - {len(CLASSES)}:
            raise ValueError("a cue needs a weight for each class")

    def cues(self, ellipsis: Ellipsis, history: Sequence[Utterance], possible: Verdict) -> list[str]:
        return [cue for cue in cues(ellipsis, history, history[-1].role) if cue in self.weights]

    def scores(self, found: list[str]) -> list[float]:
        rows = [self.weights[cue] for cue in found]
        return [sum(column) / SCALE for column in zip(*rows, [0] * len(CLASSES), strict=True)]


class Network(_Scoring):
    """A cue adds to the score of each class, and to a layer of rectified units that do so too."""

    def __init__(self, model: storage.Model) -> None:
        self._step = float(model["step"])
        self._version = model.get("evidence", 1)
        if self._version not in (1, VERSION):
            raise ValueError(f"cues of version {self._version}")
        self._output = [[int(each) for each in row] for row in model["output"]]
        if len(self._output) != len(CLASSES) or len({len(row) for row in self._output}) > 1:
            raise ValueError("each class needs a weight for each hidden unit")
        self.layer = Layer(model["cues"], len(CLASSES) + len(self._output[0]))

    def cues(self, ellipsis: Ellipsis, history: Sequence[Utterance], possible: Verdict) -> list[str]:
        if self._version == VERSION:
            return evidence(ellipsis, history, possible)
        from . import first_evidence

        return first_evidence.evidence(ellipsis, history, history[-1].role)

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


def shipped_network() -> storage.Model:
    return storage.read(storage.SHIPPED / "ellipsis-network.json", "ellipsis")


def shipped_log_linear() -> LogLinear:
    return storage.build(storage.SHIPPED / "ellipsis.json", "ellipsis", {"log-linear": LogLinear})


def tree(path: str | Path = storage.SHIPPED / "ellipsis-tree.json") -> DecisionTrees:
    return storage.build(path, "ellipsis", {"tree": DecisionTrees})
