"""Finding resolver plug-ins through entry points."""

from pathlib import Path
from typing import Any

from ..errors import TdmtError

DEFAULT = "default"


def load(kind: str, choice: str | None) -> Any:
    """The ellipsis or anaphora resolver `NAME`, `NAME:MODEL`, or the one that reads the file `MODEL`."""
    from importlib.metadata import entry_points

    found = entry_points(group=f"tdmt.{kind}")
    name, _, model = (choice or DEFAULT).partition(":")
    if choice and name not in found.names and Path(choice).is_file():
        name, model = "model", choice
    if name not in found.names:
        raise TdmtError(
            f"no {kind} resolver or model file '{choice or DEFAULT}': choose from {', '.join(sorted(found.names))}"
        )
    if name == "model" and not model:
        raise TdmtError(f"the {kind} resolver 'model' needs a model file: give its path, or model:PATH")
    factory = found[name].load()
    try:
        return factory(model) if model else factory()
    except TypeError as error:
        raise TdmtError(
            f"the {kind} resolver '{name}' {'takes no' if model else 'needs a'} model file: {error}"
        ) from None
