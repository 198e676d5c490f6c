"""YAML read as text, lists and mappings that know their line.

Every scalar stays text, so `no` and `010` mean what they say, and a repeated key is an error.
"""

import re
from typing import Any

from ..errors import TdmtError

DEEPEST = 20
MOST_VALUES = 5_000_000
"""Counted with aliases expanded."""


_SLIPS = {
    "^ *\t": "indent with spaces, not tabs",
    "^ *[\u00a0\u3000]|[:-][\u00a0\u3000]": "use a plain space here, not a no-break or full-width one",
    "^[ -]*[a-z]+：": "use a plain colon after a key",
    "^`": "leave out the ``` fence",
}


class Text(str):
    line = 0


class Items(list[Any]):
    line = 0


class Mapping(dict[Any, Any]):
    line = 0


def load(text: str, name: str) -> Any:
    import yaml

    try:
        return _build(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), name)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        begun = f" ({error.context}, line {error.context_mark.line + 1})" if error.context_mark else ""
        raise TdmtError(f"{name}:{mark.line + 1 if mark else 1}: {error.problem}{begun}{_hint(text, mark)}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise TdmtError(f"{name}:{line}: {error.reason}") from None


def _hint(text: str, mark: Any) -> str:
    """What is likely to have caused a syntax error on this line or the one before."""
    lines = "\n".join(text.split("\n")[max(mark.line - 1, 0) : mark.line + 1]) if mark else ""
    return next((f"; {advice}" for slip, advice in _SLIPS.items() if re.search(slip, lines, re.MULTILINE)), "")


def _build(events: Any, name: str) -> Any:
    documents = Items()
    stack: list[tuple[Items, str | None, int]] = [(documents, None, 0)]
    anchors: dict[str, tuple[Any, int]] = {}
    count = 0
    for event in events:
        kind, line = type(event).__name__, event.start_mark.line + 1
        value: Any
        if kind == "ScalarEvent":
            value, anchor, before = Text(event.value), event.anchor, count
            value.line = line
            count += 1
        elif kind in ("SequenceStartEvent", "MappingStartEvent"):
            if len(stack) > DEEPEST:
                raise TdmtError(f"{name}:{line}: nested more than {DEEPEST} deep")
            stack.append((Items(), event.anchor, count))
            stack[-1][0].line = line
            count += 1
            continue
        elif kind in ("SequenceEndEvent", "MappingEndEvent"):
            value, anchor, before = stack.pop()
            if kind == "MappingEndEvent":
                value = _mapping(value, name)
        elif kind == "AliasEvent":
            if event.anchor not in anchors:
                raise TdmtError(f"{name}:{line}: *{event.anchor} names no anchor; quote a target that starts with *")
            (value, size), anchor, before = anchors[event.anchor], None, count
            count += size
        else:
            continue
        if count > MOST_VALUES:
            raise TdmtError(f"{name}:{line}: more than {MOST_VALUES:,} values, counting what aliases repeat")
        if anchor:
            anchors[anchor] = value, count - before
        stack[-1][0].append(value)
    if len(documents) > 1:
        raise TdmtError(f"{name}:{documents[1].line}: a second YAML document; a file holds one")
    return documents[0] if documents else None


def _mapping(items: Items, name: str) -> Mapping:
    mapping = Mapping()
    mapping.line = items.line
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Text):
            raise TdmtError(f"{name}:{key.line}: a key must be text")
        if key in mapping:
            raise TdmtError(f"{name}:{key.line}: repeated key '{key}'")
        mapping[key] = value
    return mapping
