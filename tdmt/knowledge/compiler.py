"""A knowledge file checked and turned into plain data."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from .._files import read_text
from ..analyse.normalise import normalise
from ..errors import TdmtError
from ..lexicon import thesaurus
from . import located_yaml
from .graph import LONGEST_GRAPH, graph_size, spell
from .language import LANGUAGES
from .levels import LEVELS, PARTICLES, QUANTIFIER, WORD_CATEGORIES
from .notation import Item, NotationError, parse_target, suggestion
from .source import parse_source

VERSION = 1
FILE_KEYS = ("version", "words", "senses", "patterns", "examples", "articles", "tests")
WORD_KEYS = ("ja", "pos", "class", "like", "marks", *LANGUAGES, "tests")
SENSE_KEYS = ("ja", "pos", *LANGUAGES, "tests")
PATTERN_KEYS = (
    *("source", "level", "head", "class", "slot", "cases", "subject", "marks", "tight", "cost"),
    *(*LANGUAGES, "tests"),
)
TARGET_KEYS = ("target", "examples", "when")
EXAMPLE_KEYS = ("source", "to", "target", "examples")
TEST_KEYS = ("ja", "speaker", *LANGUAGES)
ROLES = ("subject", "object", "oblique")
USAGES = ("definite", "indefinite", "bare", "plural", "definite-plural", "possessive")
_PARTICLE = re.compile(f"(.+?)({'|'.join(PARTICLES)})")


class _Problem(Exception):
    def __init__(self, where: Any, cause: str) -> None:
        super().__init__(cause)
        self.line: int = getattr(where, "line", 1)


def compile_file(path: Path, thorough: bool = True) -> dict[str, list[Any]]:
    """The file's sections, and its `problems` as (line, cause). Unless `thorough`, targets are parsed on use."""
    compiled: dict[str, list[Any]] = {key: [] for key in (*FILE_KEYS[1:], "problems")}
    readers: dict[str, Callable[[Any], Any]] = {
        "words": lambda entry: _word(entry, thorough),
        "senses": lambda entry: _senses(entry, thorough),
        "patterns": lambda entry: _pattern(entry, thorough),
        "examples": _examples,
        "articles": _article,
        "tests": _test,
    }
    document = located_yaml.load(read_text(path, None if thorough else "utf-8"), str(path))
    try:
        document = _mapping(document or located_yaml.Mapping(), FILE_KEYS)
        if document.get("version", str(VERSION)) != str(VERSION):
            raise _Problem(document["version"], f"format version {document['version']}; this tdmt reads {VERSION}")
        sections = {section: _list(document.get(section) or []) for section in readers}
    except _Problem as problem:
        raise TdmtError(f"{path}:{problem.line}: {problem}") from None
    for section, entries in sections.items():
        for entry in entries:
            try:
                compiled[section].append(readers[section](entry))
                compiled["tests"] += map(_test, _list(entry.get("tests", [])))
            except _Problem as problem:
                compiled["problems"].append((problem.line, str(problem)))
    return compiled


def _mapping(value: Any, keys: Collection[str], *required: str) -> Any:
    if not isinstance(value, dict):
        raise _Problem(value, f"expected a mapping with keys such as {', '.join(list(keys)[:3])}")
    for key in value:
        if key not in keys:
            hint = suggestion(key, keys) or ("; quote text that holds a comma" if value[key] == "" else "")
            raise _Problem(key, f"unknown key '{key}'{hint}")
    for key in required:
        if not value.get(key):
            raise _Problem(value, f"'{key}' is missing")
    return value


def _list(value: Any) -> list[Any]:
    """A list, for which one item may stand alone."""
    return value if isinstance(value, list) else [value]


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise _Problem(value, "expected text; quote it if it holds a colon or brackets")
    return value


def _texts(value: Any) -> list[str]:
    return [_text(item) for item in _list(value)]


def _one_of(value: Any, known: Collection[str], what: str) -> str:
    if _text(value) not in known:
        raise _Problem(value, f"unknown {what} '{value}'{suggestion(value, known)}")
    return str(value)


def _optional(entry: Any, key: str, known: Collection[str]) -> str:
    return _one_of(entry[key], known, key) if key in entry else ""


def _marks(entry: Any) -> list[str]:
    for mark in _texts(entry.get("marks", [])):
        if not re.fullmatch(f"!?([a-z][a-z-]*|(takes|filled)-({'|'.join(PARTICLES)}))", mark):
            raise _Problem(mark, f"the mark '{mark}' is not a lower-case name")
    return _texts(entry.get("marks", []))


def _targets(entry: Any, language: str) -> Iterator[Any]:
    for target in _list(entry.get(language, [])):
        target = {"target": target} if isinstance(target, str) else _mapping(target, TARGET_KEYS)
        if "target" not in target:
            raise _Problem(target, "'target' is missing")
        _text(target["target"])
        yield target


def _items(target: str, language: str) -> list[Item]:
    try:
        items = parse_target(str(target), LANGUAGES[language]).items
    except NotationError as error:
        raise _Problem(target, str(error)) from None
    return [inner for item in items for inner in (item, *item.items)]


def _example_word(word: str, where: Any) -> str:
    if re.fullmatch("[a-z-]+", word) and word not in thesaurus.classes():
        raise _Problem(where, f"unknown class '{word}'{suggestion(word, thesaurus.classes())}")
    return normalise(word)


def _word(entry: Any, thorough: bool) -> dict[str, Any]:
    _mapping(entry, WORD_KEYS, "ja")
    word: dict[str, Any] = {"ja": [normalise(spelling).strip() for spelling in _texts(entry["ja"])], "line": entry.line}
    if not all(word["ja"]):
        raise _Problem(entry, "a spelling is empty")
    word["pos"] = _optional(entry, "pos", WORD_CATEGORIES)
    word["class"] = _optional(entry, "class", thesaurus.classes())
    word["like"] = normalise(_text(entry.get("like", "")))
    word["marks"] = _marks(entry)
    for language in LANGUAGES:
        senses = []
        for target in _targets(entry, language):
            if thorough and any(item.kind == "variable" for item in _items(target["target"], language)):
                raise _Problem(target["target"], 'a word\'s target has no variables; quote a letter: "X"')
            examples = []
            for example in _texts(target.get("examples", [])):
                marked = _PARTICLE.fullmatch(example) if word["pos"] in ("verb", "adjective", "") else None
                examples.append([_example_word(marked[1] if marked else example, example), marked[2] if marked else ""])
            senses.append([target["target"], examples, _texts(target.get("when", []))])
        word[language] = senses
    if not any(word[language] for language in LANGUAGES):
        raise _Problem(entry, f"no target: give {' or '.join(LANGUAGES)}")
    return {key: value for key, value in word.items() if value}


def _senses(entry: Any, thorough: bool) -> dict[str, Any]:
    word = _word(_mapping(entry, SENSE_KEYS, "ja", "pos"), thorough)
    for target, examples, conditions in (sense for language in LANGUAGES for sense in word.get(language, ())):
        if not examples and not conditions:
            raise _Problem(target, "a further sense needs 'examples' or 'when'; list a new default under 'words'")
    return word


def _pattern(entry: Any, thorough: bool) -> dict[str, Any]:
    _mapping(entry, PATTERN_KEYS, "source")
    source = _text(entry["source"])
    try:
        elements, following = parse_source(str(source))
    except NotationError as error:
        raise _Problem(source, str(error)) from None
    variables = list(dict.fromkeys(each[1] for each in elements if isinstance(each, list) and each[0] == "variable"))
    if len(variables) < len(re.findall(r"[XYZ][0-9]?(?![A-Za-z0-9])", re.sub('"[^"]*"|[A-Za-z]{2,}', "", source))):
        raise _Problem(source, "a variable stands twice in the source")
    level = _optional(entry, "level", LEVELS) or "expression"
    head = _text(entry.get("head", variables[-1] if variables and level != "expression" else ""))
    if re.fullmatch("[XYZ][0-9]?", head) and head not in variables:
        raise _Problem(head, f"the head {head} is not a variable of the source")
    cases = _mapping(entry.get("cases", {}), PARTICLES)
    pattern: dict[str, Any] = {
        "source": source,
        "line": entry.line,
        "elements": elements,
        "following": following,
        "variables": variables,
        "level": level,
        "head": normalise(head),
        "class": _optional(entry, "class", thesaurus.classes()),
        "slot": _optional(entry, "slot", (*PARTICLES, QUANTIFIER)),
        "cases": {case: [_one_of(to, PARTICLES, "particle") for to in _list(cases[case])] for case in cases},
        "subject": _optional(entry, "subject", ("speaker", "hearer")),
        "marks": _marks(entry),
        "tight": _optional(entry, "tight", ("true", "false")) == "true",
        "cost": _cost(entry.get("cost", "0")),
    }
    pattern["symbols"] = spell(elements, LEVELS[level], head)
    if graph_size(pattern["symbols"], following) > LONGEST_GRAPH:
        raise _Problem(source, "the source has too many alternatives; divide it")
    if pattern["slot"] and (len(variables) < 2 or head not in variables[1:]):
        raise _Problem(entry["slot"], "a pattern with a slot needs a variable for the argument, then one for the head")
    for language in LANGUAGES:
        pattern[language] = [
            _pattern_target(target, language, variables, thorough) for target in _targets(entry, language)
        ]
    if not any(pattern[language] for language in LANGUAGES):
        raise _Problem(entry, f"no target: give {' or '.join(LANGUAGES)}")
    return pattern


def _cost(value: Any) -> float:
    if not re.fullmatch(r"[-+]?[0-9]{1,3}(\.[0-9]+)?", _text(value)):
        raise _Problem(value, f"the cost '{value}' is not a number such as 0.5 or -0.2")
    return float(value)


def _pattern_target(target: Any, language: str, variables: list[str], thorough: bool) -> list[Any]:
    text = target["target"]
    used = variables
    if thorough:
        used = [item.text for item in _items(text, language) if item.kind == "variable" and item.text != "_"]
    conditions = _texts(target.get("when", []))
    for variable in used + [condition.partition(":")[0] for condition in conditions if ":" in condition]:
        if variable not in variables:
            raise _Problem(text, f"unbound variable {variable}: the source has {', '.join(variables) or 'none'}")
    for variable in variables:
        if variable not in used:
            raise _Problem(text, f"the target leaves out {variable}, which would drop its words")
    return [text, _example_rows(target.get("examples", []), len(variables)), conditions]


def _example_rows(rows: Any, length: int | None) -> list[list[str]]:
    examples = []
    for row in _list(rows):
        words = [_example_word(word, word) for word in _texts(row)]
        if length is not None and len(words) != length:
            raise _Problem(row, f"an example of length {len(words)}, for a source with {length} variables")
        examples.append(words)
    return examples


def _examples(entry: Any) -> dict[str, Any]:
    _mapping(entry, EXAMPLE_KEYS, *EXAMPLE_KEYS)
    return {
        "source": _text(entry["source"]),
        "to": _one_of(entry["to"], LANGUAGES, "language"),
        "target": _text(entry["target"]),
        "examples": _example_rows(entry["examples"], None),
        "line": entry.line,
    }


def _article(entry: Any) -> list[Any]:
    _mapping(entry, ("ja", "to", *ROLES), "ja")
    return [
        normalise(_text(entry["ja"])),
        {role: _one_of(entry[role], USAGES, "usage") for role in ROLES if role in entry},
        _optional(entry, "to", LANGUAGES),
    ]


def _test(entry: Any) -> dict[str, Any]:
    _mapping(entry, TEST_KEYS, "ja")
    expected = {language: _text(entry[language]) for language in LANGUAGES if language in entry}
    if not expected:
        raise _Problem(entry, f"a test needs its translation: give {' or '.join(LANGUAGES)}")
    return {
        "ja": _texts(entry["ja"]),
        "speaker": _text(entry.get("speaker", "customer")),
        "line": entry.line,
        **expected,
    }
