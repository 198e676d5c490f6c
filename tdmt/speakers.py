"""Speakers' labels and the roles that they name."""

import re
from functools import cache, lru_cache

from .analyse.normalise import normalise
from .analyse.tagger import Tagger
from .knowledge.language import table
from .lexicon import dictionary, thesaurus

_LABELLED = re.compile(r"([^:：]{1,40})[:：](?!//|\\)\s*(.*)", re.DOTALL)
_LATIN_WORD = r"[A-Za-zÀ-ÖØ-öø-ɏ][A-Za-zÀ-ÖØ-öø-ɏ'._-]*"
_LATIN_NAME = re.compile(f"{_LATIN_WORD}(?: {_LATIN_WORD}){{0,2}} ?[0-9]{{0,3}}")
_NUMBERING = re.compile(r"(?<=[^\x00-\x7f]) ?(?:[0-9]{1,3}|[A-Za-z])$| ?[0-9]+$| [A-Za-z]$")
_REMARK = re.compile(r" ?\([^()]*\)$")


@lru_cache(maxsize=1000)
def role_of(speaker: str) -> str:
    """customer, clerk, or empty for a speaker of unknown role."""
    label = _REMARK.sub("", normalise(speaker).strip().casefold())
    name = _NUMBERING.sub("", label)
    if len(name) == 1 and name.isascii() and name == label:
        return ""
    spellings = {name, _without_title(name)}
    return next((role for role, names in table("japanese")["roles"].items() if spellings.intersection(names)), "")


def split_label(line: str) -> tuple[str, str]:
    """The speaker's label, or nothing, and the rest of the line."""
    match = _LABELLED.fullmatch(line.lstrip())
    if not match:
        return "", line
    label, start = normalise(match[1]).strip(), normalise(match[2][:3])
    is_time = label[-1:].isdigit() and re.fullmatch("[0-5][0-9][^0-9]?", start) and len(label) > 2
    if role_of(label) or (not is_time and _names_speaker(label, start[:1].isdigit())):
        return match[1].strip(), match[2]
    return "", line


@lru_cache(maxsize=1000)
def _names_speaker(label: str, before_number: bool) -> bool:
    """A Latin letter or name, a Japanese personal name, or a word for a person that heads no figure (大人：2名)."""
    label = _REMARK.sub("", label)
    if _LATIN_NAME.fullmatch(label):
        return label.casefold() not in table("japanese")["labels"]["headings"]
    label = _NUMBERING.sub("", label)
    name = _without_title(label)
    if not name:
        return False
    # Before a title, the analyser reads 森 or 山口 as the name of a person.
    morphemes = _tagger().tag(name + table("japanese")["labels"]["titles"][0])
    parts = [morpheme for morpheme in morphemes if morpheme.start < len(name) and morpheme.surface != "・"]
    if not parts or any(morpheme.pos not in ("name", "noun", "prefix", "suffix") for morpheme in parts):
        return False
    if name != label or all("personal-name" in morpheme.marks for morpheme in parts):
        return True
    if "personal-name" in parts[0].marks and _is_person(parts[-1].surface):
        return True
    return not before_number and _is_person(name)


def _without_title(label: str) -> str:
    titles = table("japanese")["labels"]["titles"]
    return next((label.removesuffix(title).strip() for title in titles if label.endswith(title)), label)


def _is_person(noun: str) -> bool:
    return any("person" in thesaurus.classes().get(entry.word_class, ()) for entry in dictionary.lookup(noun)[:1])


@cache
def _tagger() -> Tagger:
    return Tagger(table("japanese"))
