"""Translations as TMX 1.4, written a unit at a time."""

import re
from collections.abc import Iterable
from html import escape
from importlib.metadata import version

from ..result import Translation

FOOTER = ("  </body>", "</tmx>")
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def header() -> list[str]:
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<tmx version="1.4">',
        f'  <header creationtool="tdmt" creationtoolversion="{version("tdmt")}" segtype="paragraph" o-tmf="tdmt"'
        ' adminlang="en" srclang="ja" datatype="plaintext"/>',
        "  <body>",
    ]


def unit(result: Translation, language: str, line: int, alternatives: Iterable[str] = ()) -> list[str]:
    """The unit's `tuid` is the line of the input."""
    return [
        f'    <tu tuid="{line}">',
        f'      <prop type="x-speaker">{_text(result.speaker)}</prop>',
        *(f'      <prop type="x-alternative">{_text(text)}</prop>' for text in alternatives),
        f'      <tuv xml:lang="ja"><seg>{_text(result.source)}</seg></tuv>',
        f'      <tuv xml:lang="{language}"><seg>{_text(result.translation)}</seg></tuv>',
        "    </tu>",
    ]


def _text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text), quote=False)
