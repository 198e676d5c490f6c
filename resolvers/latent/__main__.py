"""Retrain the shipped Japanese to German model: `python -m tdmt_resolvers.latent CORPORA`."""

import argparse
import logging
import sys
from functools import partial
from pathlib import Path

from tdmt.errors import TdmtError

from .. import storage
from ..training import sources, treebanks
from ..training.labels import read_labels
from .japanese import German
from .linking import train_linker
from .plugin import SHIPPED

TRANSLATED = "translation/tufs", "translation/tatoeba", "pronouns/ntrex.en-fr-de-ja"


def retrain(corpora: Path) -> None:
    progress = partial(print, file=sys.stderr, flush=True)
    logging.getLogger("rhoknp").setLevel(logging.ERROR)  # It warns of every case that we do not use.
    dialogues = [each for name in sources.TRAVEL for each in sources.travel(corpora, name, "train")]
    dialogues += [each for name in sources.WRITTEN for each in read_labels(sources.LABELS / f"{name}.jsonl")]
    dialogues += treebanks.read_knp(corpora / "reference/jcre3.tar.xz")
    progress(f"analysing {len(dialogues):,} linked dialogues")
    german = German()
    linked = [german.analyse(each) for each in dialogues]
    paths = [corpora / f"{name}.train.jsonl.gz" for name in TRANSLATED]
    storage.write(SHIPPED, train_linker(german, paths, linked, progress=progress))
    progress(f"wrote {SHIPPED}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of pronouns/, reference/, translation/ and travel/")
    try:
        retrain(parser.parse_args().corpora)
    except TdmtError as error:
        sys.exit(str(error))
