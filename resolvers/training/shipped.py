"""Retraining the shipped models, in two processes."""

import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

from .. import storage
from . import learners, sources
from .analysis import AnalysedDialogue, Engine
from .arguments import count_arguments

Data = dict[str, list[AnalysedDialogue]]
Source = Callable[[Engine, Path], Iterable[tuple[str, list[AnalysedDialogue]]]]

SCENE_AT_A_DESK, OTHER_SCENE = 0.5, 0.25
"""The weights of the scenes' links, which would else drown those of the travel corpora."""

_engine = cache(Engine)


def _progress(message: str) -> None:
    print(f"[{time.strftime('%X')}] {message}", file=sys.stderr, flush=True)


def _ship(name: str, model: storage.Model) -> None:
    storage.write(storage.SHIPPED / name, model)
    _progress(f"wrote {name}")


@cache
def _analyse(source: Source, corpora: Path) -> Data:
    data = {}
    for name, dialogues in source(_engine(), corpora):
        data[name] = dialogues
        _progress(f"{name}: {sum(len(each.items) for each in dialogues):,} labels")
    return data


def _ship_links_and_trees(corpora: Path) -> None:
    data, linked = _analyse(sources.labelled, corpora), _analyse(sources.linked, corpora)
    travel = [each for name in (*sources.WRITTEN, *sources.TRAVEL) for each in data[name]]
    dialogues = [each for name, labelled in (data | linked).items() if name != "keyaki" for each in labelled]
    for each in chain(*_analyse(sources.scenes, corpora).values()):
        dialogues.append(replace(each, weight=SCENE_AT_A_DESK if each.utterances[0].role else OTHER_SCENE))
    _ship("anaphora-entities.json", learners.entity_network(dialogues))
    _ship("anaphora-tree.json", learners.anaphora_tree(travel))
    _ship("ellipsis-tree.json", learners.ellipsis_trees(travel))


def _labelled(corpora: Path) -> tuple[Data, Data]:
    return _analyse(sources.labelled, corpora), _analyse(sources.scenes, corpora)


def retrain(corpora: Path) -> None:
    """The counts of arguments are written before anything is fitted, because the other models' cues read them."""
    with ProcessPoolExecutor(1) as second:
        analysed = second.submit(_labelled, corpora)
        _ship("selection.json", count_arguments(_engine(), sources.unlabelled(corpora)))
        fitted = second.submit(_ship_links_and_trees, corpora)
        weak = _analyse(sources.weakly_labelled, corpora)
        labelled, scenes = analysed.result()
        everything = [*chain(*labelled.values(), *weak.values())]
        _ship("ellipsis-network.json", learners.ellipsis_network([*everything, *chain(*scenes.values())]))
        _ship("ellipsis.json", learners.ellipsis_weights(everything))
        _ship("anaphora.json", learners.anaphora_weights(everything))
        fitted.result()
