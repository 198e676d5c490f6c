"""Labelled dialogues, and the JSON Lines files that hold them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from tdmt._files import read_text
from tdmt.errors import TdmtError
from tdmt.resolve.protocol import CASES, CLASSES

VERSION = 1


class Turn(NamedTuple):
    speaker: str
    text: str


class Span(NamedTuple):
    turn: int
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.turn == other.turn and self.start < other.end and other.start < self.end


class Label(NamedTuple):
    span: Span
    case: str = ""
    """Empty for a demonstrative."""
    classes: tuple[str, ...] = ()
    """Those it may be. There are several where the source does not tell them apart, as with English `you`."""
    antecedent: Span | None = None


@dataclass(slots=True)
class LabelledDialogue:
    name: str
    turns: list[Turn]
    labels: list[Label] = field(default_factory=list)
    topic: str = ""

    def text(self, span: Span) -> str:
        return self.turns[span.turn].text[span.start : span.end]


def records(path: str | Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object of a JSON Lines file, after its file and line."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError) as error:
                cause = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
                raise TdmtError(f"{path}:{number}: not a JSON object on one line: {cause}") from None
            if not isinstance(record, dict):
                raise TdmtError(f"{path}:{number}: expected a JSON object, one dialogue a line")
            yield f"{path}:{number}", record


def read_corpus(paths: Iterable[str | Path]) -> dict[str, list[Turn]]:
    """The turns that stand-off labels point into, by the id of their dialogue."""
    return {str(record.get("id")): _turns(record, where) for path in paths for where, record in records(path)}


def read_labels(path: str | Path, corpus: Mapping[str, list[Turn]] | None = None) -> list[LabelledDialogue]:
    dialogues = [_dialogue(record, where, corpus or {}) for where, record in records(path)]
    if not dialogues:
        raise TdmtError(f"{path}: no dialogues")
    return dialogues


def _turns(record: dict[str, Any], where: str) -> list[Turn]:
    turns: list[Turn] = []
    for number, turn in enumerate(_objects(record, "turns", where)):
        speaker = turn.get("speaker") or (turns[-1].speaker if turns else "customer")
        if not isinstance(turn.get("ja"), str) or not isinstance(speaker, str):
            raise TdmtError(f"{where}: turns[{number}]: 'ja' and 'speaker' must be text")
        turns.append(Turn(speaker, turn["ja"]))
    if not turns:
        raise TdmtError(f"{where}: no 'turns'")
    return turns


def _objects(record: dict[str, Any], key: str, where: str) -> list[dict[str, Any]]:
    items = [] if record.get(key) is None else record[key]
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise TdmtError(f"{where}: '{key}' must be a list of objects")
    return items


def _dialogue(record: dict[str, Any], where: str, corpus: Mapping[str, list[Turn]]) -> LabelledDialogue:
    if record.get("version", VERSION) not in (VERSION, str(VERSION)):
        raise TdmtError(f"{where}: labels of version {record['version']!r}; this tdmt reads version {VERSION}")
    if "ellipses" not in record and "anaphors" not in record:
        raise TdmtError(f"{where}: neither 'ellipses' nor 'anaphors'")
    name = str(record.get("dialogue", record.get("id", where)))
    if "turns" not in record and name not in corpus:
        raise TdmtError(f"{where}: dialogue '{name}' has no 'turns', and no --corpus file holds it")
    turns = _turns(record, where) if "turns" in record else corpus[name]
    labels: dict[tuple[Span, str], Label] = {}
    for key in ("ellipses", "anaphors"):
        for number, item in enumerate(_objects(record, key, where)):
            label = _label(item, key == "ellipses", turns, f"{where}: {key}[{number}]")
            if labels.setdefault((label.span, label.case), label) != label:
                raise TdmtError(f"{where}: {key}[{number}]: an earlier label says otherwise of the same words")
    return LabelledDialogue(name, turns, list(labels.values()), str(record.get("topic") or ""))


def _label(item: dict[str, Any], is_ellipsis: bool, turns: list[Turn], where: str) -> Label:
    span = _span(item, turns, where)
    antecedent = None if item.get("antecedent") is None else _span(item["antecedent"], turns, f"{where}: antecedent")
    if antecedent and antecedent.turn > span.turn:
        raise TdmtError(f"{where}: the antecedent is in a later turn")
    if not is_ellipsis:
        return Label(span, antecedent=antecedent)
    item = item | {key: normalize("NFKC", item[key]).strip().lower() for key in item if isinstance(item[key], str)}
    for key, allowed in (("case", CASES), ("class", CLASSES)):
        if item.get(key) not in allowed:
            raise TdmtError(f"{where}: '{key}' is {item.get(key)!r}, which is none of {', '.join(allowed)}")
    if antecedent and item["class"] != "a":
        raise TdmtError(f"{where}: only class 'a' has an antecedent, and this is '{item['class']}'")
    return Label(span, item["case"], (item["class"],), antecedent)


def _span(item: object, turns: list[Turn], where: str) -> Span:
    if not isinstance(item, dict):
        raise TdmtError(f"{where}: expected an object with 'turn', 'start' and 'end'")
    for key in Span._fields:
        if type(item.get(key)) not in (int, float) or item[key] % 1:
            raise TdmtError(f"{where}: '{key}' must be a whole number, not {item.get(key)!r}")
    span = Span(*(int(item[key]) for key in Span._fields))
    if not 0 <= span.turn < len(turns):
        raise TdmtError(f"{where}: no turn {span.turn}; the turns are 0 to {len(turns) - 1}")
    if not 0 <= span.start < span.end <= len(turns[span.turn].text):
        size = len(turns[span.turn].text)
        raise TdmtError(f"{where}: {span.start} to {span.end} is no span of turn {span.turn}, of {size} characters")
    return span
