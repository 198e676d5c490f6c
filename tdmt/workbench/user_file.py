"""Adding an entry to a user's knowledge file. The text is edited in place, so comments and layout stay."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from .._files import read_text, write_atomically
from ..errors import TdmtError
from ..knowledge.base import Knowledge, KnowledgeFile, read_files
from ..knowledge.compiler import compile_file
from ..knowledge.language import LANGUAGES


def add_entry(path: Path, section: str, entry: dict[str, str], others: Sequence[str] = ()) -> None:
    """Put an entry first in its section, or update the one with the same first key.

    The file is replaced, as UTF-8, only by a version that loads beside the `others`.
    """
    old = read_text(path) if path.exists() else "version: 1\n"
    if path.exists():
        compile_file(path)
    new = _with_entry(old if old.endswith("\n") or not old else old + "\n", section, entry)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, path.name)
        draft.write_text(new, "utf-8")
        try:
            for language in (language for language in LANGUAGES if language in entry):
                file = KnowledgeFile(draft, str(path), True, compile_file(draft))
                if problems := Knowledge(language, [file, *read_files(others, language)]).problems:
                    raise TdmtError(problems[0])
        except TdmtError as error:
            raise TdmtError(f"not added: {str(error).replace(str(draft), str(path))}") from None
    crlf = path.exists() and b"\r" in path.read_bytes()
    write_atomically(path, new.replace("\n", "\r\n" if crlf else "\n").encode())


def flow(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, default_flow_style=True, sort_keys=False, width=10**6).strip()


def _pairs(node: Any) -> dict[str, tuple[Any, Any]]:
    return {key.value: (key, value) for key, value in node.value} if isinstance(node, yaml.MappingNode) else {}


def _with_entry(text: str, section: str, entry: dict[str, str]) -> str:
    root = yaml.compose(text, yaml.BaseLoader)
    key, entries = _pairs(root).get(section, (None, None))
    if key is None:
        return f"{text}{section}:\n  - {flow(entry)}\n"
    name, spelling = next(iter(entry.items()))
    for node in entries.value if isinstance(entries, yaml.SequenceNode) else ():
        pairs = _pairs(node)
        if name in pairs and pairs[name][1].value == spelling and _is_plain(pairs, entry):
            return _updated(text, node, entry)
    if isinstance(entries, yaml.SequenceNode) and entries.flow_style:
        at = text.index("[", entries.start_mark.index) + 1
        return text[:at] + flow(entry) + ", " * bool(entries.value) + text[at:]
    at = text.index("\n", key.end_mark.index) + 1
    dashes = (line for line in text[at:].split("\n") if line.lstrip().startswith("-"))
    indent = next(dashes, "  -").index("-") if entries.value else key.start_mark.column + 2
    return f"{text[:at]}{' ' * indent}- {flow(entry)}\n{text[at:]}"


def _is_plain(pairs: dict[str, tuple[Any, Any]], entry: dict[str, str]) -> bool:
    """Whether it is the same word, and each value to be replaced is one piece of text, not a list with examples."""
    same_pos = "pos" not in entry or entry["pos"] == (pairs["pos"][1].value if "pos" in pairs else "noun")
    values = [pairs[key][1] for key in entry if key in pairs]
    return same_pos and all(isinstance(value, yaml.ScalarNode) and value.style in (None, "'", '"') for value in values)


def _updated(text: str, node: Any, entry: dict[str, str]) -> str:
    pairs, edits = _pairs(node), []
    first = node.value[0][0].start_mark
    for key, value in list(entry.items())[1:]:
        scalar = flow([value])[1:-1]
        if key in pairs:
            edits.append((pairs[key][1].start_mark.index, pairs[key][1].end_mark.index, scalar))
        elif node.flow_style:
            at = node.value[-1][1].end_mark.index
            edits.append((at, at, f", {key}: {scalar}"))
        else:
            at = text.index("\n", pairs[next(iter(entry))][1].end_mark.index) + 1
            edits.append((at, at, f"{' ' * first.column}{key}: {scalar}\n"))
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text
