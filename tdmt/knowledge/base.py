"""All knowledge for one target language: the built-in files, and the user's on top."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import tdmt_examples

from ..analyse import numerals
from ..errors import TdmtError
from ..lexicon import thesaurus
from ..lexicon.lexicon import CURATED_COST, DICTIONARY_COST, USER_COST, Lexicon
from .cache import cached
from .compiler import compile_file
from .features import Constraint, Features
from .graph import Symbol, read_symbols
from .language import LANGUAGES, PATTERNS, table
from .levels import CATEGORIES, FORMS, PARTICLES, WORD_CATEGORIES
from .notation import suggestion
from .packing import features_of, packed
from .pattern import Pattern, Target
from .source import END

EXAMPLES = Path(tdmt_examples.__file__).parent
CONTEXT = ("customer", "clerk", "question", "question-mark", "exclamation", "informal", "first", "wh")
"""What a target's `when` may ask of the utterance. `after-` and a mark asks it of the other speaker's last sentence."""
_FEATURES = re.compile(r":(?<=[XYZ0-9]:)\S+")
_ANALYSIS_MARKS = (
    "honorific",
    "humble",
    "respectful",
    "latin",
    "adjectival",
    "copula",
    "unknown",
    "transitive",
    "topic",
    "complex",
    *("venue", "specific", "outlet", "postal", "titled"),
)


class KnowledgeFile(NamedTuple):
    path: Path
    name: str
    """As messages and `explain` show it."""
    is_users: bool
    content: dict[str, list[Any]]
    """Empty for a built-in file once `Knowledge.load` has taken what it needs."""

    def section(self, name: str) -> list[Any]:
        """The entries under a key, read again if they have been let go."""
        return (self.content or built_in(self.path))[name]


def yaml_files(path: Path) -> list[Path]:
    """The file itself, or the knowledge files below a folder."""
    if not path.is_dir():
        return [path]
    found = sorted(file for file in path.rglob("*.y*ml") if not file.name.startswith("."))
    tables = PATTERNS / "language"
    return [file for file in found if file.parent != tables]


def built_in(path: Path, language: str = "") -> dict[str, list[Any]]:
    """The content of one of our files. With a language, it holds only what translating into that one needs."""
    content: dict[str, list[Any]] = (
        cached(path, lambda path: packed(built_in(path), language), language)
        if language
        else cached(path, partial(compile_file, thorough=False))
    )
    return content


def read_files(user_paths: Iterable[str | Path], language: str = "") -> Iterator[KnowledgeFile]:
    """In order of precedence: the user's last file first, the mined examples last."""
    for path in reversed([file for given in user_paths for file in yaml_files(Path(given))]):
        yield KnowledgeFile(path, str(path), True, cached(path, compile_file, "thorough"))
    for folder, prefix in ((PATTERNS, "patterns"), (EXAMPLES, "examples")):
        for path in yaml_files(folder):
            name = f"{prefix}/{path.relative_to(folder).as_posix()}"
            yield KnowledgeFile(path, name, False, built_in(path, language))


class Knowledge:
    def __init__(self, language: str, files: Iterable[KnowledgeFile]) -> None:
        self.language = language
        self.language_name = LANGUAGES[language]
        self.files = list(files)
        self.problems = [
            f"{file.name}:{line}: {cause}" for file in self.files for line, cause in file.content["problems"]
        ]
        """Each as `file:line: cause`. The entry that has one is left out."""
        self.features = Features(_feature_names(self.files))
        self.lexicon = Lexicon(language, self.features)
        self.patterns: list[Pattern] = []
        self.users_literals: set[str] = set()
        """The words of the user's patterns."""
        self.articles: dict[str, dict[str, str]] = {}
        for file in self.files:
            cost = USER_COST if file.is_users else DICTIONARY_COST if EXAMPLES in file.path.parents else CURATED_COST
            words = [(word["ja"], word) for word in file.content["words"] if language in word]
            self.lexicon.add([*words, *file.content.get("listed", ())], file.name, cost)
            self.lexicon.add_senses(file.content["senses"], file.is_users)
            articles = {noun: usages for noun, usages, to in file.content["articles"] if to in ("", language)}
            self.articles = articles | self.articles
        for file in self.files:
            self._add_patterns(file)
            self._check_words(file)
        self._add_all_examples()

    def _add_all_examples(self) -> None:
        entries = [(e, file) for file in self.files for e in file.content["examples"] if e["to"] == self.language]
        by_source: dict[str, list[Pattern]] = {
            source: [] for entry, _ in entries for source in (entry["source"], outline(entry["source"]))
        }
        outlines = outline("\n".join([pattern.source.replace("\n", " ") for pattern in self.patterns])).split("\n")
        for pattern, outlined in zip(self.patterns, outlines, strict=False):
            for source in by_source.keys() & {pattern.source, outlined}:
                by_source[source].append(pattern)
        for entry, file in entries:
            self._add_examples(entry, by_source[entry["source"]] or by_source[outline(entry["source"])], file)

    @classmethod
    def load(cls, language: str, user_paths: Iterable[str | Path] = ()) -> "Knowledge":
        if language not in LANGUAGES:
            raise TdmtError(f"unknown target language '{language}': choose {' or '.join(LANGUAGES)}")
        knowledge = cls(language, read_files(user_paths, language))
        if knowledge.problems:
            raise TdmtError(knowledge.problems[0])
        knowledge.files = [file if file.is_users else file._replace(content={}) for file in knowledge.files]
        return knowledge

    def _add_patterns(self, file: KnowledgeFile) -> None:
        # Only a packed file lists what it asks, so a user's symbols are always read.
        is_sound = "asked" in file.content and all(name in self.features.bit for name in file.content["asked"])
        for data in file.content["patterns"]:
            if data.get(self.language):
                try:
                    pattern = Pattern(data, file.name, file.is_users, self.language, self.features, self.lexicon)
                    symbols, following = ([], []) if is_sound else read_symbols(pattern.graph, self.features)
                except KeyError as error:
                    self._report_feature(file, data["line"], error.args[0])
                    continue
                self.patterns.append(pattern)
                if file.is_users:
                    self.users_literals.update(_literals(symbols, following))

    def _check_words(self, file: KnowledgeFile) -> None:
        for word in (*file.content["words"], *file.content["senses"]):
            if isinstance(word.get(self.language), str):  # `tdmt check` sees the built-in entries before packing.
                continue
            if "like" in word and self.language in word and not self.lexicon.kind(word):
                self.problems.append(f"{file.name}:{word['line']}: like: {word['like']} is no known word, or a cycle")
            for _, _, conditions in word.get(self.language, ()):
                for condition in conditions:
                    if condition.lstrip("!") not in PARTICLES and condition.lstrip("!") not in self.features.bit:
                        self._report_feature(file, word["line"], condition.lstrip("!"))

    def _report_feature(self, file: KnowledgeFile, line: int, name: str) -> None:
        kind = "class" if name.startswith("@") else "feature"
        self.problems.append(f"{file.name}:{line}: unknown {kind} '{name}'{suggestion(name, self.features.bit)}")

    def _add_examples(self, entry: dict[str, Any], patterns: list[Pattern], file: KnowledgeFile) -> None:
        """Examples for a target that no longer exists are passed over, so that learned files outlive the patterns."""
        for pattern in patterns:
            for target in pattern.targets:
                if target.text != entry["target"] or target.conditions:
                    continue
                if any(len(row) != len(pattern.variables) for row in entry["examples"]):
                    cause = f"an example of the wrong length, for a source with {len(pattern.variables)} variables"
                    self.problems.append(f"{file.name}:{entry['line']}: {cause}")
                elif target.rows:
                    target.rows += entry["examples"]
                else:  # The target stays the default, at the distance that it had.
                    pattern.targets.append(Target(target.text, list(entry["examples"]), []))
                break


def _literals(symbols: list[Symbol], following: list[list[int]]) -> Iterator[str]:
    """A source's words, and a comma if one stands between two variables."""
    for symbol, after in zip(symbols, following, strict=True):
        if symbol and isinstance(symbol, str):
            yield symbol
        for comma in after if isinstance(symbol, Constraint) else ():
            if comma != END and symbols[comma] == ("pause", "*"):
                yield from ("、" for at in following[comma] if at != END and isinstance(symbols[at], Constraint))


def outline(source: str) -> str:
    """A source less its features and spaces."""
    return _FEATURES.sub("", source).replace(" ", "")


def _feature_names(files: list[KnowledgeFile]) -> Iterator[str]:
    yield from (*CATEGORIES, *FORMS, *WORD_CATEGORIES, *CONTEXT, *_ANALYSIS_MARKS, *numerals.MARKS, "after-question")
    yield from (mark for _, *marks in table("japanese")["tags"].values() for mark in marks)
    yield from (f"@{name}" for name in thesaurus.classes())
    for file in files:
        yield from file.content["features"] if "features" in file.content else features_of(file.content)
