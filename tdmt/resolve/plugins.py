"""Finding resolver plug-ins through entry points."""

import inspect
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import TdmtError

DEFAULT = "default"


@cache
def _entry_points() -> Any:
    from importlib.metadata import entry_points

    return entry_points()


def load(kind: str, choice: str | None) -> Any:
    """The ellipsis or anaphora resolver `NAME`, `NAME:MODEL`, or the one that reads the file `MODEL`."""
    found = _entry_points().select(group=f"tdmt.{kind}")
    name, _, model = (choice or DEFAULT).partition(":")
    if choice and name not in found.names and Path(choice).is_file():
        name, model = "model", choice
    if name not in found.names:
        raise TdmtError(
            f"no {kind} resolver or model file '{choice or DEFAULT}': choose from {', '.join(sorted(found.names))}"
        )
    if name == "model" and not model:
        raise TdmtError(f"the {kind} resolver 'model' needs a model file: give its path, or model:PATH")
    try:
        factory = found[name].load()
    except (ImportError, AttributeError, SyntaxError) as error:
        raise TdmtError(f"the {kind} resolver '{name}' ({found[name].value}) cannot be loaded: {error}") from None
    arguments = [model] if model else []
    try:
        with suppress(ValueError):  # A compiled function may have no signature.
            inspect.signature(factory).bind(*arguments)
    except TypeError:
        raise TdmtError(f"the {kind} resolver '{name}' {'takes no' if model else 'needs a'} model file") from None
    return factory(*arguments)
