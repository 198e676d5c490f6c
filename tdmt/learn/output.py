"""Proposals as knowledge files, an entry a line."""

from collections.abc import Iterable
from typing import Any

import yaml

from ..knowledge.compiler import VERSION
from .evidence import Proposal

SECTIONS = {
    "articles": "articles",
    "words": "words",
    "senses": "senses",
    "choices": "senses",
    "idioms": "words",
    "examples": "examples",
    "patterns": "patterns",
}
"""The section that holds each kind of entry."""
HEADING = "# Written by `tdmt learn`, which replaces this file."


def file_name(kind: str, language: str) -> str:
    return f"{kind}-{language}.yaml"


def render(kind: str, proposals: Iterable[Proposal]) -> str:
    entries = _merged(sorted(proposals, key=lambda each: (each.entry.get("ja") or each.entry["source"], each.key)))
    lines = [
        yaml.dump(entry, allow_unicode=True, default_flow_style=True, sort_keys=False, width=10**6) for entry in entries
    ]
    return f"{HEADING}\nversion: {VERSION}\n{SECTIONS[kind]}:\n" + "".join(f"  - {line}" for line in lines)


def _merged(proposals: list[Proposal]) -> list[dict[str, Any]]:
    """The examples of one target share an entry."""
    entries: dict[str, dict[str, Any]] = {}
    for proposal in proposals:
        bare = _without_examples(proposal.entry)
        entry = entries.setdefault(repr(bare), bare)
        if proposal.kind in ("examples", "senses", "choices"):
            _holder(entry).setdefault("examples", []).extend(_holder(proposal.entry)["examples"])
    return list(entries.values())


def _holder(entry: dict[str, Any]) -> dict[str, Any]:
    """The mapping that has the entry's target."""
    return next((value for value in entry.values() if isinstance(value, dict)), entry)


def _without_examples(entry: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_examples(value) if isinstance(value, dict) else value
        for key, value in entry.items()
        if key != "examples"
    }
