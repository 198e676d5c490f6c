"""The files of the DiscoMT 2015 pronoun prediction task."""

import re
from itertools import groupby
from pathlib import Path

from tdmt._files import read_text
from tdmt.errors import TdmtError

from .documents import ENCODING, GAP, Document, Gap, Sentence, parse_alignment, split_tokens

COLUMNS = ("classes", "removed words", "source", "target", "alignment")


def _lines(path: str | Path, encoding: str | None = None) -> list[str]:
    """Less the blank lines at the end. A line with a tab is a row of empty columns."""
    lines = read_text(path, encoding).split("\n")
    while lines and not lines[-1].strip(" "):
        lines.pop()
    return lines


def _parse(columns: list[str], where: str) -> Sentence:
    if len(columns) != len(COLUMNS):
        expected = f"{len(COLUMNS)} tab-separated columns ({', '.join(COLUMNS)})"
        raise TdmtError(f"{where}: expected {expected}, found {len(columns)}")
    sentence = Sentence(split_tokens(columns[2]), split_tokens(columns[3]))
    sentence.alignment = parse_alignment(columns[4], sentence, where)
    for j, token in enumerate(sentence.target):
        if token.startswith("REPLACE_"):
            match = re.fullmatch(r"REPLACE_(\d{1,9})", token)
            if not match or int(match[1]) >= len(sentence.source):
                raise TdmtError(f"{where}: {token} names none of the {len(sentence.source)} source tokens")
            sentence.gaps.append(Gap(int(match[1]), j))
            sentence.target[j] = GAP
    if labels := columns[0].split():
        if len(labels) != len(sentence.gaps):
            raise TdmtError(f"{where}: {len(labels)} classes for {len(sentence.gaps)} placeholders")
        for gap, label in zip(sentence.gaps, labels, strict=True):
            gap.label = label
    return sentence


def read_discomt(path: str | Path, doc_ids: str | Path | None) -> tuple[list[list[str]], list[Document]]:
    """The columns of each line as written, and the documents. Without `doc_ids` the file is one document."""
    rows = [line.split("\t") for line in _lines(path, ENCODING)]
    sentences = [_parse(columns, f"{path}:{number}") for number, columns in enumerate(rows, 1)]
    names = [""] * len(rows)
    if doc_ids is not None:
        names = [line.strip() for line in _lines(doc_ids)]
        if "" in names:
            raise TdmtError(f"{doc_ids}:{names.index('') + 1}: no document id")
        if len(names) != len(rows):
            line = min(len(names), len(rows)) + 1
            raise TdmtError(f"{doc_ids}:{line}: {len(names)} document ids for the {len(rows)} lines of {path}")
    groups = groupby(zip(names, sentences, strict=True), key=lambda each: each[0])
    return rows, [Document(name, [sentence for _, sentence in group]) for name, group in groups]
