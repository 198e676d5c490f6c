"""The built-in entries of one language, packed as text until they are used."""

import json
from collections.abc import Iterator
from typing import Any, Final

from .graph import features_in, graph_of
from .language import LANGUAGES

_DECODER: Final = json.JSONDecoder()


def packed(content: dict[str, list[Any]], language: str) -> dict[str, list[Any]]:
    """Only what translating into the language needs. A pattern has no key whose value is empty."""
    for entry in (*content["words"], *content["senses"], *content["patterns"]):
        for other in LANGUAGES.keys() - {language}:
            entry.pop(other, None)
    for entry in (*content["senses"], *content["patterns"]):
        if entry.get(language):
            entry[language] = pack(entry[language])
    asked = {name for entry in content["patterns"] for name in features_in(entry["symbols"])}
    for entry in content["patterns"]:
        del entry["elements"]
        entry["graph"] = graph_of(entry.pop("symbols"), entry.pop("following"))
    senses = [entry for entry in content["senses"] if language in entry]
    examples = [entry for entry in content["examples"] if entry["to"] == language]
    # In ASCII, since one Japanese character doubles the memory that a string takes.
    listed = [(word["ja"], json.dumps(word, separators=(",", ":"))) for word in content["words"] if language in word]
    return content | {
        "words": [],
        "listed": listed,
        "features": sorted(set(features_of(content))),
        "asked": sorted(asked),
        "patterns": [{key: value for key, value in each.items() if value} for each in content["patterns"]],
        "senses": senses,
        "examples": examples,
        "tests": [],
    }


def features_of(content: dict[str, list[Any]]) -> Iterator[str]:
    """Those that a file's entries bring in."""
    yield from (mark for word in content["words"] for mark in word.get("marks", ()))
    for pattern in content["patterns"]:
        yield from (prefix + mark.lstrip("!") for mark in pattern["marks"] for prefix in ("", "after-"))


def pack(targets: Any) -> str:
    return targets if isinstance(targets, str) else json.dumps(targets, ensure_ascii=False, separators=(",", ":"))


def from_text(text: str) -> Any:
    """JSON that we wrote, which needs none of the checks of `json.loads`."""
    return _DECODER.raw_decode(text)[0]


def unpack(targets: list[Any] | str) -> list[Any]:
    unpacked: list[Any] = from_text(targets) if isinstance(targets, str) else targets
    return unpacked
