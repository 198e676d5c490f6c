"""The built-in entries of one language, packed as text until they are used."""

import json
from typing import Any

from .language import LANGUAGES


def packed(content: dict[str, list[Any]], language: str) -> dict[str, list[Any]]:
    """Only what translating into the language needs."""
    for entry in (*content["words"], *content["senses"], *content["patterns"]):
        for other in LANGUAGES.keys() - {language}:
            entry.pop(other, None)
    for entry in (*content["senses"], *content["patterns"]):
        if entry.get(language):
            entry[language] = pack(entry[language])
    senses = [entry for entry in content["senses"] if language in entry]
    examples = [entry for entry in content["examples"] if entry["to"] == language]
    listed = [(word["ja"], pack(word)) for word in content["words"] if language in word]
    marks = sorted({mark for word in content["words"] for mark in word.get("marks", ())})
    return content | {
        "words": [],
        "listed": listed,
        "marks": marks,
        "senses": senses,
        "examples": examples,
        "tests": [],
    }


def pack(targets: Any) -> str:
    return targets if isinstance(targets, str) else json.dumps(targets, ensure_ascii=False, separators=(",", ":"))


def unpack(targets: list[Any] | str) -> list[Any]:
    unpacked: list[Any] = json.loads(targets) if isinstance(targets, str) else targets
    return unpacked
