"""Model files: plain JSON with a version, a kind and a method."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from tdmt._files import read_text, write_atomically
from tdmt.errors import TdmtError

VERSION = 1
SHIPPED = Path(__file__).parent / "models"

Model = dict[str, Any]
Built = TypeVar("Built")


def read(path: str | Path, kind: str = "") -> Model:
    try:
        model = json.loads(read_text(path, "utf-8"))
    except (ValueError, RecursionError) as error:
        raise TdmtError(f"{path}: not a resolver model: {error}") from None
    if not isinstance(model, dict) or not all(isinstance(model.get(key), str) for key in ("kind", "method")):
        raise TdmtError(f"{path}: not a resolver model")
    if model.get("version") != VERSION:
        raise TdmtError(f"{path}: a model of version {model.get('version')}; this tdmt reads {VERSION}: train it again")
    if kind and model["kind"] != kind:
        raise TdmtError(f"{path}: a model of {model['kind']}, not of {kind}")
    return model


def build(path: str | Path, kind: str, methods: Mapping[str, Callable[[Model], Built]]) -> Built:
    """What the constructor for the file's method makes of it."""
    model = read(path, kind)
    if model["method"] not in methods:
        raise TdmtError(f"{path}: a model of the method '{model['method']}', not of {' or '.join(methods)}")
    try:
        return methods[model["method"]](model)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise TdmtError(f"{path}: a damaged model: {error!r}") from None


def write(path: str | Path, model: Model) -> None:
    text = json.dumps({"version": VERSION, **model}, ensure_ascii=False, separators=(",", ":"))
    write_atomically(path, f"{text}\n".encode())
