"""The knowledge of a language pair, read from `languages/`."""

from dataclasses import dataclass
from importlib import resources
from typing import Any

import yaml

from tdmt.errors import TdmtError

OTHER = "OTHER"
TRANSLATED_PAIR = "ja-de"
"""The pair whose examples come from the translator, in `japanese`, and not from a tagger and an aligner."""


def _invert(lists: dict[str, str]) -> dict[str, str]:
    return {word: name for name, words in lists.items() for word in words.split()}


class Source:
    def __init__(self, code: str, data: dict[str, Any], recipe: str) -> None:
        self.code = code
        self.tagger: str = data["tagger"]
        self.anaphors = frozenset(data["anaphors"][recipe].split())
        self.respell: dict[str, str] = data["respell"]
        self.categories = _invert(data["categories"])
        self._category_of: dict[str, str] = {}
        self.number = _invert(data["number"])
        self.plurals = frozenset(data["plurals"].split())
        self.coordinators = frozenset(data["coordinators"].split())
        self.pronoun_number: dict[str, str] = {word: number for word, (number, _) in data["pronouns"].items()}
        self.chain: dict[str, str] = {word: anaphor for word, (_, anaphor) in data["pronouns"].items()}

    def category(self, tag: str) -> str:
        if tag not in self._category_of:
            fitting = (name for start, name in self.categories.items() if tag.startswith(start))
            self._category_of[tag] = next(fitting, "other")
        return self._category_of[tag]


class Target:
    def __init__(self, code: str, data: dict[str, Any], recipe: str) -> None:
        self.code = code
        self.classes: list[str] = [*data["classes"][recipe], OTHER]
        self.class_of = _invert(data["classes"][recipe])
        self.pronouns = frozenset(word for classes in data["classes"].values() for word in _invert(classes))
        self.genders = _invert(data["genders"])
        self.determiners = _invert(data["determiners"])
        self.plural_endings = tuple(data["plural_endings"].split())
        self.clitics = frozenset(data["clitics"].split())
        self.adverbs = frozenset(data["adverbs"].split())
        self.rivals: list[list[str]] = data["rivals"]


@dataclass(frozen=True)
class Pair:
    source: Source
    target: Target
    recipe: str
    """`paper` or `best`: it chooses the anaphors, the classes and the features."""
    by_gender: bool
    """An antecedent is shown by its gender and number, and not by its aligned words."""

    @property
    def name(self) -> str:
        return f"{self.source.code}-{self.target.code}"


def load_pair(name: str, recipe: str = "best") -> Pair:
    files = [file for file in (resources.files(__package__) / "languages").iterdir() if file.name.endswith(".yaml")]
    known = {file.name.removesuffix(".yaml"): yaml.safe_load(file.read_text("utf-8")) for file in files}
    pairs = sorted(f"{a}-{b}" for a in known for b in known if a != b and "source" in known[a] and "target" in known[b])
    if name not in pairs:
        raise TdmtError(f"unknown language pair {name!r}: choose from {', '.join([*pairs, TRANSLATED_PAIR])}")
    source, target = name.split("-")
    languages = Source(source, known[source]["source"], recipe), Target(target, known[target]["target"], recipe)
    return Pair(*languages, recipe, by_gender=recipe != "paper")
