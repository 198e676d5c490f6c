"""A model in words."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean

from tdmt.resolve.protocol import CLASSES

from . import anaphora, ellipsis, storage
from .question import ANY
from .tree import Tree

CUES = 20
"""The number of a model's cues that are listed for each answer, unless told otherwise."""


def lines(path: str | Path, top: int | None) -> Iterator[str]:
    resolver = (anaphora if storage.read(path)["kind"] == "anaphora" else ellipsis).from_file(path)
    if isinstance(resolver, ellipsis.DecisionTrees):
        for case, tree in resolver.trees.items():
            yield from _rules(case, tree, top)
    elif isinstance(resolver, anaphora.FilterAndPreference):
        yield from _rules("filter", resolver.tree, top)
    elif isinstance(resolver, anaphora.EntityRanker):
        tables = resolver.weights.items()
        yield from _cues("antecedent", {f"{name}: {cue}": each for name, of in tables for cue, each in of.items()}, top)
    elif isinstance(resolver, anaphora.EntityNetwork):
        names = [*resolver.cues.rows]
        nothing, *alone = resolver.scores([ANY], [[], *([cue] for cue in names)])
        yield from _cues("antecedent", _hundredths(names, [each - nothing for each in alone]), top)
    elif isinstance(resolver, ellipsis.Network):
        names = [*resolver.layer.rows]
        scores = [resolver.scores([cue]) for cue in names]
        for at, name in enumerate(CLASSES):
            yield from _cues(name, _hundredths(names, [each[at] - fmean(each) for each in scores]), top)
    elif isinstance(resolver, anaphora.LogLinear):
        yield from _cues("antecedent", resolver.weights, top)
    elif isinstance(resolver, ellipsis.LogLinear):
        for at, name in enumerate(CLASSES):
            yield from _cues(name, {cue: row[at] for cue, row in resolver.weights.items()}, top)


def _hundredths(names: list[str], scores: list[float]) -> dict[str, int]:
    """A network's cue has no one weight, so it is listed with its effect when it stands alone."""
    return {name: round(ellipsis.SCALE * score) for name, score in zip(names, scores, strict=True)}


def _rules(title: str, tree: Tree, top: int | None) -> Iterator[str]:
    yield f"# {title}"
    for conditions, answer, samples in sorted(tree.rules(), key=lambda rule: -rule[2])[:top]:
        conditions.sort(key=lambda condition: condition.startswith("not "))
        yield f"{answer} ({samples}) if {' and '.join(conditions) or 'anything'}"


def _cues(title: str, weights: Mapping[str, int], top: int | None) -> Iterator[str]:
    yield f"# {title}"
    for cue in sorted(weights, key=lambda cue: -weights[cue])[: top or CUES]:
        yield f"{weights[cue] / ellipsis.SCALE:+.2f} {cue}"
