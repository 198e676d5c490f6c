"""Recall, precision and F of the resolvers: on the labelled spans, and end to end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tdmt.resolve import AnaphoraResolver, Ellipsis, EllipsisResolver, Mention

from ..ellipsis import surface_case
from .analysis import AnalysedDialogue, Engine, Item, slot_of

MISSED = "-"
"""The answer where the engine found no slot."""


class Score(NamedTuple):
    right: int
    answered: int
    labelled: int

    @property
    def recall(self) -> float:
        return 100 * self.right / (self.labelled or 1)

    @property
    def precision(self) -> float:
        return 100 * self.right / (self.answered or 1)

    @property
    def f(self) -> float:
        return 200 * self.right / (self.answered + self.labelled or 1)


class Outcome(NamedTuple):
    case: str
    labelled: tuple[str, ...]
    """Empty for a slot that the engine found and the labels lack."""
    answer: str


class Link(NamedTuple):
    item: Item
    answer: Mention | None
    found: bool = True


def classify(resolver: EllipsisResolver, dialogues: Iterable[AnalysedDialogue]) -> list[Outcome]:
    """The resolver sees its own earlier answers, and no antecedents."""
    outcomes = []
    for dialogue in dialogues:
        dialogue.set_answers(classes=False, links=False)
        for item in dialogue.items:
            if ellipsis := item.ellipsis:
                ellipsis.person = resolver.classify(ellipsis, dialogue.history(item), False)
                outcomes.append(Outcome(surface_case(ellipsis), item.label.classes, ellipsis.person))
    return outcomes


def link(resolver: AnaphoraResolver, dialogues: Iterable[AnalysedDialogue]) -> list[Link]:
    """The resolver sees its own earlier answers."""
    links = []
    for dialogue in dialogues:
        dialogue.set_answers(classes=True, links=False)
        for item in dialogue.items:
            if item.anaphor:
                links.append(Link(item, resolver.link(item.anaphor, dialogue.history(item), False)))
                dialogue.link(item, links[-1].answer)
    return links


def end_to_end(
    engine: Engine, ellipsis: EllipsisResolver, anaphora: AnaphoraResolver, dialogues: Iterable[AnalysedDialogue]
) -> tuple[list[Outcome], list[Link]]:
    """What translating gives. A slot that the engine misses lowers recall, and one that has no label precision."""
    outcomes, links = [], []
    for dialogue in dialogues:
        utterances = engine.resolve(dialogue.labelled, ellipsis, anaphora)
        unlabelled = {each: None for utterance in utterances for each in utterance.ellipses}
        for item in dialogue.items:
            found = slot_of(item.label, utterances[item.label.span.turn])
            if item.ellipsis:
                answer = found.person if isinstance(found, Ellipsis) else MISSED
                outcomes.append(Outcome(surface_case(item.ellipsis), item.label.classes, answer))
            if isinstance(found, Ellipsis):
                unlabelled.pop(found, None)
            if item.anaphor:
                links.append(Link(item, found.antecedent if found else None, found is not None))
        outcomes += [Outcome(surface_case(each), (), each.person) for each in unlabelled]
    return outcomes, links


def class_score(outcomes: Iterable[Outcome], classes: Sequence[str], cases: Sequence[str] = ()) -> Score:
    """Of one class, or of several taken as one."""
    counts = Counter(
        (each.answer in classes, bool(each.labelled) and each.labelled[0] in classes)
        for each in outcomes
        if not cases or each.case in cases
    )
    right = counts[True, True]
    return Score(right, right + counts[True, False], right + counts[False, True])


def overall(outcomes: Sequence[Outcome]) -> Score:
    return Score(
        sum(each.answer in each.labelled for each in outcomes),
        sum(each.answer != MISSED for each in outcomes),
        sum(bool(each.labelled) for each in outcomes),
    )


def accuracy(outcomes: Iterable[Outcome]) -> float:
    right = [each.answer in each.labelled for each in outcomes if each.labelled]
    return 100 * sum(right) / (len(right) or 1)


def link_score(links: Iterable[Link], demonstratives: bool | None = None) -> Score:
    """Of demonstratives, of omitted arguments, or of both. Linking what has no antecedent lowers precision."""
    chosen = [each for each in links if demonstratives in (None, not each.item.label.case)]
    return Score(
        sum(each.answer is not None and each.item.accepts(each.answer) for each in chosen),
        sum(each.answer is not None for each in chosen),
        sum(bool(each.item.entity) for each in chosen),
    )
