"""Reading parallel text: tables, TMX and JSON Lines."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.parsers import expat

from .._files import read_text
from ..analyse.normalise import normalise
from ..errors import TdmtError
from ..knowledge.language import LANGUAGES

_COLUMNS = {
    "ja": "ja jp jpn japanese japanisch 日本語 和文 source src 原文",
    "en": "en eng english englisch 英語 英文",
    "de": "de deu ger german deutsch ドイツ語 独語",
    "target": "target tgt translation reference übersetzung 訳文",
    "speaker": "speaker role sprecher 話者",
}
_NAMES = {name: column for column, names in _COLUMNS.items() for name in names.split()}
_JAPANESE = re.compile("[ぁ-ヿ一-鿿ｦ-ﾟ]")
_JSON = re.compile(r'^[ \[]*\{\s*"', re.MULTILINE)
_DELIMITERS = "\t;,"
_LONGEST_PREAMBLE = 10
"""The rows of titles and notes that may stand above a header."""
_NATIVE_CODE = ("bpt", "ept", "it", "ph", "ut")


class Turn(NamedTuple):
    origin: str
    """`file:line`"""
    speaker: str
    ja: str
    targets: dict[str, str]


def read_dialogues(path: str, languages: Sequence[str], encoding: str | None = None) -> list[list[Turn]]:
    """The dialogues of a file that translates into one of the languages. A row or a TMX unit stands alone."""
    text = read_text(path, encoding)
    opening = text.lstrip()[:1]
    if opening == "<":
        dialogues = _Memory(path).read(text)
    elif opening == "{" or _JSON.search(text[:1000]):
        dialogues = list(_json_lines(text, path))
    else:
        dialogues = list(_table(text, path, languages))
    if not any(language in turn.targets for dialogue in dialogues for turn in dialogue for language in languages):
        raise TdmtError(f"{path}: no Japanese text with a translation into {' or '.join(languages)}")
    return dialogues


def _turn(origin: str, fields: dict[str, str]) -> list[Turn]:
    """The turn, if it has any Japanese."""
    fields = {name: " ".join(text.split()) for name, text in fields.items()}
    targets = {language: fields[language] for language in LANGUAGES if fields.get(language)}
    return [Turn(origin, fields.get("speaker", ""), fields["ja"], targets)] if fields.get("ja") else []


def _json_lines(text: str, path: str) -> Iterator[list[Turn]]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        origin = f"{path}:{number}"
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise TdmtError(f"{origin}: not one JSON object on one line: {getattr(error, 'msg', error)}") from None
        turns = record.get("turns", [record]) if isinstance(record, dict) else None
        if not isinstance(turns, list) or not all(isinstance(turn, dict) and "ja" in turn for turn in turns):
            raise TdmtError(f'{origin}: expected {{"turns": [{{"ja": "…", "en": "…"}}]}}, or one such turn')
        dialogue = []
        for turn in turns:
            fields = {name: turn[name] for name in ("speaker", "ja", *LANGUAGES) if turn.get(name) is not None}
            for name, value in fields.items():
                if not isinstance(value, str):
                    raise TdmtError(f"{origin}: '{name}' is not text")
            dialogue += _turn(origin, fields)
        yield dialogue


def _column(cell: str) -> str:
    """What a header's cell names: `English`, `en-GB` and `EN (text)` are all `en`."""
    return _NAMES.get(re.sub(r"[-_][a-z]{2}$| ?\(.*\)$", "", normalise(cell).strip().casefold()), "")


def _rows(text: str, path: str) -> list[tuple[int, list[str]]]:
    """The rows that are not empty, with their lines. Quotes are a spreadsheet's if all of them can be read so."""
    sample = [line for line in text.split("\n", 200)[:200] if line.strip()]
    usual = (mark for mark in _DELIMITERS if 2 * sum(mark in line for line in sample) >= len(sample))
    delimiter = next(usual, "\t")
    problem = ""
    for quoted in (True, False) if delimiter == "\t" else (True,):
        quoting = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, quoting=quoting, strict=True)  # type: ignore[arg-type]
        try:
            rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
        except csv.Error as error:
            problem = f"{path}:{reader.line_num}: {error}"
            continue
        if not any("\n" in cell and "\t" in cell for _, row in rows for cell in row):
            return [(number, row) for number, row in rows if any(row)]
        problem = f"{path}: a quotation mark is left open"
    raise TdmtError(problem)


def _table(text: str, path: str, languages: Sequence[str]) -> Iterator[list[Turn]]:
    """With a `speaker` column, the rows are one dialogue until a row `---`."""
    rows = _rows(text, path)
    header = next((at for at, (_, row) in enumerate(rows[:_LONGEST_PREAMBLE]) if _is_header(row)), None)
    if header is None:
        columns = _guess_columns(rows, path)
    else:
        (number, cells), rows = rows[header], rows[header + 1 :]
        columns = [_column(cell) for cell in cells]
        if repeated := next((name for name in columns if name and columns.count(name) > 1), None):
            raise TdmtError(f"{path}:{number}: two columns are headed '{repeated}'")
    if "target" in columns and not set(columns) & set(languages):
        if len(languages) > 1:
            raise TdmtError(f"{path}: no header names the language of the translations; give one --to")
        columns[columns.index("target")] = languages[0]
    dialogue: list[Turn] = []
    for number, row in rows:
        if any(row[len(columns) :]):
            raise TdmtError(f"{path}:{number}: {len(row)} cells in a table of {len(columns)} columns")
        if row[0] == "---" or "speaker" not in columns:
            yield from filter(None, [dialogue])
            dialogue = []
        is_title = not any(row[1:]) and not _JAPANESE.search(row[0])
        if not is_title and not _is_header(row):
            if len(row) == 1 and _JAPANESE.search(row[0]) and re.search("[A-Za-z]+ [A-Za-z]+", row[0]):
                raise TdmtError(f"{path}:{number}: one cell only; put a tab between the text and its translation")
            dialogue += _turn(f"{path}:{number}", dict(zip(columns, row, strict=False)))
    yield from filter(None, [dialogue])


def _is_header(row: list[str]) -> bool:
    columns = {_column(cell) for cell in row if len(cell) < 30}
    return "ja" in columns and not columns.isdisjoint(("target", *LANGUAGES))


def _guess_columns(rows: list[tuple[int, list[str]]], path: str) -> list[str]:
    """Without a header, one column is Japanese and one other holds words."""
    sample = [row for _, row in rows[:200]]
    columns = []
    for at in range(max(map(len, sample), default=0)):
        cells = [row[at] for row in sample if at < len(row) and row[at]]
        japanese = 2 * sum(bool(_JAPANESE.search(cell)) for cell in cells) > len(cells)
        worded = 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(cells)
        columns.append("ja" if japanese else "target" if worded else "")
    if rows and sorted(filter(None, columns)) != ["ja", "target"]:
        cause = "expected a column of Japanese and one of translations, or a header such as ja, en, de"
        raise TdmtError(f"{path}:{rows[0][0]}: {cause}")
    return columns if rows else []


class _Memory:
    """The units of a TMX file, without the formatting codes in their segments."""

    def __init__(self, path: str) -> None:
        self._path, self._parser = path, expat.ParserCreate("utf-8")
        self._open: list[str] = []
        self._fields: dict[str, str] = {}
        self._field, self._line = "", 0
        self._dialogues: list[list[Turn]] = []

    def read(self, text: str) -> list[list[Turn]]:
        parser = self._parser
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        skipped = text[: len(text) - len(text.lstrip())]
        try:
            parser.Parse(re.sub(r"^\s*<\?xml[^>]*>", lambda _: "\n" * skipped.count("\n"), text), True)
        except expat.ExpatError as error:
            raise TdmtError(f"{self._path}:{error.lineno}: not TMX: {expat.ErrorString(error.code)}") from None
        return self._dialogues

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag)
        if tag == "tu":
            self._fields, self._line = {}, self._parser.CurrentLineNumber
        elif tag == "tuv":
            language = _column(attributes.get("xml:lang") or attributes.get("lang", ""))
            self._field = "" if language in self._fields else language

    def _text(self, text: str) -> None:
        if "seg" in self._open and not any(tag in _NATIVE_CODE for tag in self._open):
            self._fields[self._field] = self._fields.get(self._field, "") + text

    def _end(self, tag: str) -> None:
        self._open.pop()
        if tag == "tu":
            self._dialogues.append(_turn(f"{self._path}:{self._line}", self._fields))
