"""Ellipsis resolvers: the decision tree of Paul and Yamamoto (2000, section 4), and a log-linear classifier."""

from collections.abc import Callable, Iterator, Sequence
from math import exp
from pathlib import Path

from tdmt.resolve import Ellipsis, EllipsisResolver, Predicate, Utterance
from tdmt.resolve.protocol import CLASSES

from . import plausibility, storage
from .cues import PERSON_IN_FOCUS, cues
from .tree import Tree
from .window import FUNCTION_WORDS, Window, word

SURFACE_CASES = ("ga(v.)", "ga(adj.)", "wo", "ni")
SCALE = 100
"""Weights are stored as whole hundredths."""
THIRD_PERSON_DISCOUNT = 0.75
"""A wrong "it" for "I" or "you" misleads more than the reverse. A "he" or "she" is not discounted."""
PLURAL_DISCOUNT = 0.5
"""A wrong "we" invents companions, while a wrong "I" only leaves them out."""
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
    window = Window(utterance, ellipsis.predicate.start, ellipsis.predicate.end)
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
    if ellipsis.case != "ga":
        return _GROUPS
    utterance, predicate = history[-1], ellipsis.predicate
    window = Window(utterance, predicate.start, predicate.end)
    is_personal = plausibility.needs_person(predicate, utterance, window)
    if not is_personal and plausibility.excludes_people(predicate, utterance, window):
        ellipsis.reasons += ["not said of a person"] * explain
        return _GROUPS[-1:]
    if plausibility.is_own_thought(predicate, window):
        ellipsis.reasons += ["only said of oneself"] * explain
        return _GROUPS[:1]
    if {"relative", "ability"} <= predicate.marks:
        ellipsis.reasons += ["what can be done there or with it"] * explain
        return _GROUPS[2:3] if utterance.role == "clerk" else _GROUPS[:-1]
    if not is_personal and plausibility.excludes_speakers(predicate, utterance, window):
        ellipsis.reasons += ["not said of the speaker or the hearer"] * explain
        return _GROUPS[-1:]
    ruled_out = dict(_objections(predicate, history, window))
    ellipsis.reasons += [*ruled_out.values()] * explain
    return [group for group in _GROUPS if group not in ruled_out]


def _objections(
    predicate: Predicate, history: Sequence[Utterance], window: Window
) -> Iterator[tuple[tuple[int, ...], str]]:
    """The groups that cannot be the subject, each with the reason."""
    utterance = history[-1]
    speaker, hearer, _, third = _GROUPS
    if plausibility.asks_of_inner_state(predicate, window):
        yield speaker, "not asked about oneself"
    elif plausibility.is_own_condition(predicate, utterance, window):
        yield speaker, "felt by the one who is asked"
    elif plausibility.is_own_report(predicate, utterance, window):
        yield hearer, "the customer only reports it"
    elif plausibility.asks_own_chances(predicate, utterance):
        yield hearer, "the customer asks what is possible"
    if plausibility.needs_person(predicate, utterance, window):
        if not plausibility.person_is_near(predicate, history):
            yield third, "nobody named can be so"
    elif plausibility.arrives(predicate) and not plausibility.arrival_is_near(predicate, history):
        yield third, "nothing named can arrive"
    elif plausibility.needs_actor(predicate, utterance, window) and not plausibility.actor_is_near(predicate, history):
        yield third, "nothing named can do it"


def _must_be_singular(ellipsis: Ellipsis, utterance: Utterance) -> bool:
    predicate = ellipsis.predicate
    window = Window(utterance, predicate.start, predicate.end)
    return (
        plausibility.names_companion(predicate, utterance, window)
        or plausibility.is_done_alone(predicate, utterance, window)
        or plausibility.is_own_thought(predicate, window)
    )


def _must_be_someone(ellipsis: Ellipsis, utterance: Utterance) -> bool:
    predicate = ellipsis.predicate
    window = Window(utterance, predicate.start, predicate.end)
    return ellipsis.case == "ga" and plausibility.needs_person(predicate, utterance, window)


class LogLinear:
    """Chooses the likeliest person first, and then its number."""

    def __init__(self, model: storage.Model) -> None:
        self.weights: dict[str, list[int]] = model["weights"]
        if {len(row) for row in self.weights.values() if sum(row) is not None} - {len(CLASSES)}:
            raise ValueError("a cue needs a weight for each class")

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        known = [cue for cue in cues(ellipsis, history, history[-1].role) if cue in self.weights]
        scores = [sum(column) for column in zip(*(self.weights[cue] for cue in known), [0] * len(CLASSES), strict=True)]
        best = max(scores)
        odds = [exp((score - best) / SCALE) for score in scores]
        discount = 1 if PERSON_IN_FOCUS in known else THIRD_PERSON_DISCOUNT
        group = max(
            _HINTED.get(ellipsis.hint) or _possible_groups(ellipsis, history, explain),
            key=lambda group: sum(odds[at] for at in group) * (discount if group is _GROUPS[-1] else 1),
        )
        answer = max(group, key=lambda at: odds[at] * (PLURAL_DISCOUNT if CLASSES[at].endswith("pl") else 1))
        if CLASSES[answer].endswith("pl") and _must_be_singular(ellipsis, history[-1]):
            answer = group[0]
        if CLASSES[answer] == "x" and _must_be_someone(ellipsis, history[-1]):
            answer = group[0]
        if explain:
            rival = max((at for at in range(len(CLASSES)) if at not in group), key=odds.__getitem__)
            known.sort(key=lambda cue: self.weights[cue][rival] - self.weights[cue][answer])
            chances = ", ".join(f"{CLASSES[at]} {odds[at] / sum(odds):.0%}" for at in (answer, rival))
            ellipsis.reasons += [chances, *known[:3]]
        return CLASSES[answer]


METHODS: dict[str, Callable[[storage.Model], EllipsisResolver]] = {"log-linear": LogLinear, "tree": DecisionTrees}


def from_file(path: str | Path) -> EllipsisResolver:
    return storage.build(path, "ellipsis", METHODS)


def log_linear(path: str | Path = storage.SHIPPED / "ellipsis.json") -> LogLinear:
    return storage.build(path, "ellipsis", {"log-linear": LogLinear})


def tree(path: str | Path = storage.SHIPPED / "ellipsis-tree.json") -> DecisionTrees:
    return storage.build(path, "ellipsis", {"tree": DecisionTrees})
