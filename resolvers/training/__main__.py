"""Retrain every shipped model: `python -m tdmt_resolvers.training CORPORA`."""

import argparse
import sys
import time
from pathlib import Path

from tdmt.errors import TdmtError

from .. import storage
from . import learners, sources
from .analysis import AnalysedDialogue, Engine
from .arguments import count_arguments


def retrain(corpora: Path) -> None:
    start = time.monotonic()

    def progress(message: str) -> None:
        print(f"[{time.monotonic() - start:4.0f} s] {message}", file=sys.stderr, flush=True)

    def ship(name: str, model: storage.Model) -> None:
        storage.write(storage.SHIPPED / name, model)
        progress(f"wrote {name}")

    engine = Engine()
    data: dict[str, list[AnalysedDialogue]] = {}
    for read in (sources.labelled, sources.weakly_labelled):
        for name, dialogues in read(engine, corpora):
            data[name] = dialogues
            progress(f"{name}: {sum(len(each.items) for each in dialogues):,} labels")
    ship("selection.json", count_arguments(engine, sources.unlabelled(corpora)))
    travel = [each for name in (*sources.WRITTEN, *sources.TRAVEL) for each in data[name]]
    everything = [each for dialogues in data.values() for each in dialogues]
    ship("ellipsis-tree.json", learners.ellipsis_trees(travel))
    ship("anaphora-tree.json", learners.anaphora_tree(travel))
    ship("ellipsis.json", learners.ellipsis_weights(everything))
    ship("anaphora.json", learners.anaphora_weights(everything))
    linked = [each for _, dialogues in sources.linked(engine, corpora) for each in dialogues]
    ship("anaphora-entities.json", learners.entity_weights([*travel, *data["jcre3"], *linked]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds travel/, translation/ and reference/")
    try:
        retrain(parser.parse_args().corpora)
    except TdmtError as error:
        sys.exit(str(error))
