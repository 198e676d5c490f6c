"""The tables and word-order templates in patterns/language."""

from functools import cache
from pathlib import Path
from typing import Any

import tdmt_patterns

from .._files import read_text
from . import located_yaml
from .cache import cached, shipped

PATTERNS = Path(tdmt_patterns.__file__).parent
LANGUAGES = {"en": "english", "de": "german"}
CLAUSE_TYPES = ("statement", "polar-question", "wh-question", "imperative", "subordinate", "nonfinite")


@cache
def table(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = cached(
        PATTERNS / "language" / f"{name}.yaml", lambda path: located_yaml.load(read_text(path, "utf-8"), str(path))
    )
    return loaded


@cache
def parsed_targets(name: str) -> dict[str, str]:
    """The stored form of each built-in target, if the package was built with them."""
    return shipped(PATTERNS / "language" / f"{name}.yaml", "targets") or {}


@cache
def word_order(name: str) -> dict[str, list[str]]:
    """The fields of each type of clause, and of a noun phrase, in the order that the language's template gives."""
    orders: dict[str, list[str]] = cached(PATTERNS / "language" / f"{name}.j2", _render_orders)
    return orders


def _render_orders(path: Path) -> dict[str, list[str]]:
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    template = SandboxedEnvironment(undefined=StrictUndefined).from_string(read_text(path, "utf-8"))
    return {kind: template.render(type=kind).split() for kind in (*CLAUSE_TYPES, "noun-phrase", "ranked-noun-phrase")}
