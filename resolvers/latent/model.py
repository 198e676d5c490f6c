"""A trained model: prediction, and storage as arrays and JSON in a NumPy archive."""

import io
import json
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from tdmt._files import write_atomically
from tdmt.errors import TdmtError

from .batches import Encoded, Vocabularies
from .examples import Example
from .network import Sizes, Weights, forward, shapes

FORMAT = "tdmt-latent"
VERSION = 1


@dataclass(frozen=True)
class Prediction:
    label: str
    classes: dict[str, float]
    links: tuple[float, ...]
    """The probability of each candidate, in the example's order."""


@dataclass
class Model:
    classes: list[str]
    vocabularies: Vocabularies
    width: int
    sizes: Sizes
    networks: list[Weights]
    """Their probabilities are averaged."""
    extraction: dict[str, Any] = field(default_factory=dict)
    """Whatever the maker of the examples needs in order to make them again, as JSON data."""

    def predict(self, examples: Sequence[Example]) -> list[Prediction]:
        if not examples:
            return []
        predictions = []
        for _, batch in Encoded(examples, self.vocabularies).batches(64):
            layers = [forward(weights, batch) for weights in self.networks]
            links = np.mean([each.V for each in layers], axis=0)
            for i, row in enumerate(np.mean([each.S for each in layers], axis=0)):
                classes = dict(zip(self.classes, row.tolist(), strict=True))
                own_links = tuple(links[i, batch.owners == i].tolist())
                predictions.append(Prediction(self.classes[row.argmax()], classes, own_links))
        return predictions

    def save(self, path: str | Path) -> None:
        """Weights are rounded to half precision."""
        header = {
            "format": FORMAT,
            "version": VERSION,
            "classes": self.classes,
            "vocabularies": self.vocabularies,
            "width": self.width,
            "sizes": asdict(self.sizes),
            "extraction": self.extraction,
        }
        arrays: dict[str, Any] = {
            name: np.array([each[name] for each in self.networks], np.float16) for name in self.networks[0]
        }
        archive = io.BytesIO()
        np.savez(archive, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)
        write_atomically(path, archive.getvalue())

    @classmethod
    def load(cls, path: str | Path) -> "Model":
        try:
            with open(path, "rb") as file, np.load(file, allow_pickle=False) as archive:
                header = json.loads(archive["header"].tobytes())
                if (header["format"], header["version"]) != (FORMAT, VERSION):
                    found = f"{header['format']} version {header['version']}"
                    raise TdmtError(f"{path}: the model is {found}, not {FORMAT} version {VERSION}; train it again")
                classes, vocabularies, width = header["classes"], header["vocabularies"], header["width"]
                sizes = Sizes(**header["sizes"])
                layout = shapes(vocabularies, width, len(classes), sizes)
                arrays = {name: archive[name].astype(np.float32).reshape(-1, *shape) for name, shape in layout.items()}
                networks = [dict(zip(layout, each, strict=True)) for each in zip(*arrays.values(), strict=True)]
                return cls(classes, vocabularies, width, sizes, networks, header["extraction"])
        except OSError as error:
            raise TdmtError(f"{path}: {error.strerror or error}") from None
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
            raise TdmtError(f"{path}: not a model from `tdmt latent train`, or a damaged one") from None
