"""Training the resolver of `plugin` for Japanese to German."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .. import storage
from .examples import Example
from .japanese import PAIR, German, Linked, derived_examples, translated_examples
from .model import Model
from .network import Sizes
from .plugin import PRECISION, Latent
from .training import Progress, Settings, silent, train

SETTINGS = Settings(Sizes(link=10), networks=3, rate=0.003, damping=0.01, batch=32, patience=4, min_count=6)


def link_layers(model: Model) -> storage.Model:
    """T, U and V, with the hidden units of all networks side by side."""

    def joined(name: str, share: float = 1.0) -> Any:
        return np.rint(np.hstack([each[name] for each in model.networks]) * share * PRECISION).astype(int).tolist()

    unknown, *rows = joined("TU")
    return {
        "kind": "anaphora",
        "method": "latent",
        "TU": dict(zip(model.vocabularies["link"], rows, strict=True)),
        "unknown": unknown,
        "U": joined("U"),
        "UV": joined("UV", 1 / len(model.networks)),
    }


def train_linker(
    german: German,
    corpora: Sequence[str | Path],
    linked: Sequence[Linked] = (),
    seed: int = 0,
    progress: Progress = silent,
) -> storage.Model:
    """Linked dialogues are learnt twice: the second time, the features see the earlier links of the first model."""
    translated: list[Example] = []
    for path in corpora:
        found = list(translated_examples(german, path))
        progress(f"{path}: {len(found):,} translated pronouns")
        translated += found

    def learn(linker: Latent | None) -> storage.Model:
        derived = [example for each in linked for example in derived_examples(each, linker)]
        progress(f"training on {len(translated):,} translated and {len(derived):,} derived pronouns")
        return link_layers(train(derived + translated, PAIR["classes"], SETTINGS, seed, progress))

    model = learn(None)
    return learn(Latent(model)) if linked else model
