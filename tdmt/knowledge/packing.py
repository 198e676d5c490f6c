"""The built-in entries of one language, with their targets packed as text until they are used."""

import json
from typing import Any

from .language import LANGUAGES


def packed(content: dict[str, list[Any]], language: str) -> dict[str, list[Any]]:
    """Only what translating into the language needs."""
    for entry in (*content["words"], *content["senses"], *content["patterns"]):
        for other in LANGUAGES.keys() - {language}:
            entry.pop(other, None)
        if entry.get(language):
            entry[language] = pack(entry[language])
    senses = [entry for entry in content["senses"] if language in entry]
    examples = [entry for entry in content["examples"] if entry["to"] == language]
    return content | {"senses": senses, "examples": examples, "tests": []}


def pack(targets: list[Any] | str) -> str:
    return targets if isinstance(targets, str) else json.dumps(targets, ensure_ascii=False, separators=(",", ":"))


def unpack(targets: list[Any] | str) -> list[Any]:
    unpacked: list[Any] = json.loads(targets) if isinstance(targets, str) else targets
    return unpacked
