"""The notation of sources and targets, parsed with Lark."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from .language import parsed_targets, table

LONGEST = 2000
"""A source or a target, in characters."""
CASES = ("nom", "acc", "dat", "gen")
ARTICLES = {"def": "definite", "indef": "indefinite", "bare": "bare", "own": "possessive"}
CLAUSE_FORMS = (
    "inf",
    "to",
    "ing",
    "participle",
    "that",
    "whether",
    "sub",
    "main",
    "rel",
    "chain",
    "nominal",
    "adj",
    "adv",
)
NOUN_FORMS = ("poss", "count", "ordinal", "month", "digits", "minutes", "clock", "name", "plural")
INNER_FLAGS = (
    *("negative", "affirmative", "past", "present", "perfect", "progressive", "future", "subjunctive"),
    *("question", "statement", "shared"),
)
"""What a target may say of the clause of any variable."""
FLAGS = (
    *("negative", "affirmative", "past", "present", "perfect", "progressive", "future", "passive", "subjunctive"),
    *("question", "statement", "imperative", "hortative", "comparative", "superlative", "sein", "haben"),
    *("mass", "plural", "singular", "bare", "definite", "indefinite", "name", "place", "time"),
    *("front", "mid", "end", "lead", "degree", "tail"),
)
_WORD = r"(?![XYZ][0-9]?\b)[A-Za-zÀ-ɏ0-9][A-Za-zÀ-ɏ0-9'~/.-]*"
_PLAIN = re.compile(rf" *(?:(?:{_WORD}|\+[a-z]+)(?: +|\Z))*")
_FRAME = re.compile(rf"が \*([A-Za-zÀ-ɏ|-]+)((?: \([^()+*]+\))?)((?: {_WORD})*)")
_ANY_VERB = "verb"


class NotationError(ValueError):
    """The message gives the cause. Whoever read the text adds the file and line."""


class Item(NamedTuple):
    """One element of a target."""

    kind: str
    """word, verb, variable, slot, noun or group"""
    text: str = ""
    features: tuple[str, ...] = ()
    items: tuple["Item", ...] = ()
    """The contents of a group or a noun phrase."""
    preposition: str = ""
    nucleus: bool = False
    """A noun phrase that heads the target."""


class Template(NamedTuple):
    items: tuple[Item, ...]
    flags: frozenset[str]


GLUE = "\x01"
"""Stands between two words that are written with no space."""


@cache
def _parser(start: str) -> Any:
    import lark

    return lark.Lark(Path(__file__).with_name("notation.lark").read_text("utf-8"), start=start, parser="lalr")


def parse(text: str, start: str) -> Any:
    import lark

    if len(text) > LONGEST or text.count("(") > 100:
        raise NotationError(f"the {start} has more than {LONGEST:,} characters or 100 parentheses")
    try:
        return _parser(start).parse(text).children
    except lark.UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        column = len(text) if ended else max(error.column - 1, 0)
        cause = "ends too early" if ended else f"has an unexpected '{text[column : column + 1]}'"
        raise NotationError(f"the {start} {cause}\n    {text}\n    {_blank(text[:column])}^") from None


def _blank(text: str) -> str:
    return "".join("  " if ord(character) >= 0x2E80 else " " for character in text)


@lru_cache(maxsize=2_000)
def parse_target(text: str, language: str) -> Template:
    """A target's items, with each preposition joined to what it governs."""
    if is_plain(text):
        words = text.split()
        items = tuple([Item("word", word) for word in words if word[0] != "+"])
        return Template(items, _flags(" ".join([_flag(word) for word in words if word[0] == "+"])))
    if stored := parsed_targets(language).get(text):
        names, *rows = stored.split("\n")
        return Template(tuple(map(_restored, rows)), _flags(names))
    if (frame := _FRAME.fullmatch(text)) and frame[1] != _ANY_VERB:
        subject, _, *group = parse_target(frame_of(text), language).items
        return Template((subject, Item("verb", frame[1]), *group, *map(_restored, frame[3].split())), _flags(""))
    flags: set[str] = set()
    items = _items(parse(text, "target"), flags, table(language))
    if sum(item.kind == "verb" for item in items) > 1:
        raise NotationError("a target has one *verb; write the others as words")
    return Template(items, frozenset(flags))


def frame_of(text: str) -> str:
    """A simple frame less its verb and last words, as thousands of verbs share it. Empty for any other target."""
    frame = _FRAME.fullmatch(text)
    return f"が *{_ANY_VERB}{frame[2]}" if frame else ""


def is_plain(text: str) -> bool:
    """Whether a target is only words and flags."""
    return bool(_PLAIN.fullmatch(text))


def stored_form(template: Template) -> str:
    """A line for the flags and a line for each item, in ASCII where they can be, which halves their memory."""
    return "\n".join([" ".join(sorted(template.flags)), *map(_stored, template.items)])


def _stored(item: Item) -> str:
    """A word as it is, and anything else as a JSON list without the fields at its end that are empty."""
    if item == Item("word", item.text) and "[" not in item.text and "\n" not in item.text:
        return item.text
    row: list[Any] = [item.kind, item.text, item.features, list(map(_stored, item.items)), *item[4:]]
    while not row[-1]:
        row.pop()
    return json.dumps(row, separators=(",", ":"))


@lru_cache(maxsize=2_000)
def _restored(stored: str) -> Item:
    if not stored.startswith("["):
        return Item("word", stored)
    row = json.loads(stored)
    features, items = row[2] if len(row) > 2 else (), row[3] if len(row) > 3 else ()
    return Item(row[0], row[1] if len(row) > 1 else "", tuple(features), tuple(map(_restored, items)), *row[4:])


@cache
def _flags(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _flag(word: str) -> str:
    if word[1:] not in FLAGS:
        raise NotationError(f"unknown flag '{word}'{suggestion(word[1:], FLAGS)}")
    return word[1:]


def _items(elements: list[Any], flags: set[str], language: dict[str, Any]) -> tuple[Item, ...]:
    items: list[Item] = []
    kind = ""
    for element in elements:
        previous, kind = kind, getattr(element, "data", None) or element.type
        if kind == "FLAG":
            flags.add(_flag(element))
        elif kind == "group":
            inner = _items(element.children, flags, language)
            if any(item.kind == "slot" for item in inner):
                items.append(Item("group", items=inner))
            else:
                items += [Item("word", "(" + GLUE), *inner, Item("word", GLUE + ")")]
        elif kind in ("target_variable", "slot", "noun_phrase"):
            item = _governed(kind, element.children)
            if previous == "WORD" and _ends_in_preposition(items, language) and not item.nucleus:
                item = item._replace(preposition=items.pop().text.lower())
            items.append(item)
        elif kind == "VERB":
            items.append(Item("verb", element[1:]))
        else:
            text = GLUE if kind == "GLUE" else GLUE + element if kind == "PUNCTUATION" else element.strip('"')
            items.append(Item("word", text))
    return tuple(items)


def _ends_in_preposition(items: list[Item], language: dict[str, Any]) -> bool:
    last_two = " ".join(item.text for item in items[-2:])
    return items[-1].text.lower() in language["prepositions"] and last_two not in language["verbs_of_two_words"]


def _governed(kind: str, children: list[Any]) -> Item:
    features = tuple(child[1:] for child in children if child and child.type == "FEATURE")
    known = (*CASES, *ARTICLES, *CLAUSE_FORMS, *NOUN_FORMS, *INNER_FLAGS)
    for feature in features:
        if feature not in known:
            raise NotationError(f"unknown form ':{feature}'{suggestion(feature, known)}")
    if kind != "noun_phrase":
        return Item("slot" if kind == "slot" else "variable", str(children[0]), features)
    inner = [child for child in children[1:] if child.type != "FEATURE"]
    words = tuple(Item("word", child.strip('"')) for child in inner if child.type != "FLAG")
    flags = tuple(_flag(child) for child in inner if child.type == "FLAG")
    return Item("noun", " ".join(flags), features, words, nucleus=bool(children[0]))


def suggestion(wrong: str, known: Any) -> str:
    import difflib

    near = difflib.get_close_matches(wrong, sorted(known), 1)
    return f"; did you mean '{near[0]}'?" if near else ""
