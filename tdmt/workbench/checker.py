"""Checking knowledge files: every problem of every file in both languages, and the tests that they hold."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..errors import TdmtError
from ..knowledge.base import EXAMPLES, Knowledge, KnowledgeFile, built_in, yaml_files
from ..knowledge.cache import LARGEST_FILE
from ..knowledge.compiler import compile_file
from ..knowledge.language import LANGUAGES, PATTERNS
from ..translator import Translator
from .batch import Settings, process, translate
from .doubts import doubts
from .transcript import read_lines

SCHEMA = Path(__file__).with_name("knowledge.schema.json")


@dataclass
class Report:
    """Each message starts with `file:line: `, and may have further lines."""

    files: int = 0
    tests: int = 0
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def check(paths: Sequence[str], ellipsis: str | None = None, anaphora: str | None = None) -> Report:
    """Check these files and folders on top of the built-in knowledge, or with none that knowledge itself."""
    report = Report()
    stored, checked = [], set()
    for path, name, is_users, is_checked in _plan(paths):
        report.files += is_checked
        try:
            content = _compile(path) if is_checked else built_in(path)
        except TdmtError as error:
            report.errors.append(str(error).replace(str(path), name, 1))
            continue
        stored.append((KnowledgeFile(path, name, is_users, {}), json.dumps(content)))
        checked |= {name} if is_checked else set()
    for language in LANGUAGES:
        # Loading writes into the entries, so each language gets its own.
        knowledge = Knowledge(language, (file._replace(content=json.loads(content)) for file, content in stored))
        files = [file for file in knowledge.files if file.name in checked]
        report.errors += knowledge.problems
        report.warnings += doubts(knowledge, files)
        translator = Translator(language, ellipsis=ellipsis, anaphora=anaphora, _knowledge=knowledge)
        for file in files:
            for test in (test for test in file.content["tests"] if language in test):
                report.tests += 1
                report.failures += _run(test, file.name, translator, language)
    for messages in (report.errors, report.warnings, report.failures):
        messages[:] = sorted(dict.fromkeys(messages), key=_location)
    return report


def _plan(paths: Sequence[str]) -> Iterator[tuple[Path, str, bool, bool]]:
    """Each file in order of precedence: its name, whether it is the user's, and whether it is to be checked."""
    given: dict[Path, Path] = {}
    for path in paths:
        if not (found := yaml_files(Path(path))):
            raise TdmtError(f"{path}: no .yaml files in this folder")
        given |= {file.resolve(): file for file in found}
    built_in = {
        file.resolve(): (file, f"{prefix}/{file.relative_to(folder).as_posix()}")
        for folder, prefix in ((PATTERNS, "patterns"), (EXAMPLES, "examples"))
        for file in yaml_files(folder)
    }
    for real, file in reversed(given.items()):
        if real not in built_in and real.parent != (PATTERNS / "language").resolve():
            yield file, str(file), True, True
    for real, (file, name) in built_in.items():
        yield file, name, False, real in given or not paths


def _compile(path: Path) -> dict[str, list[Any]]:
    if path.is_file() and path.stat().st_size > LARGEST_FILE:
        raise TdmtError(f"{path}: larger than {LARGEST_FILE:,} bytes; split it")
    return compile_file(path)


def _run(test: dict[str, Any], name: str, translator: Translator, language: str) -> Iterator[str]:
    """The failure of a test, if it fails."""
    outcomes = list(process(read_lines(test["ja"], test["speaker"]), Settings(language), translate, 1, translator))
    error = next((outcome.error for outcome in outcomes if outcome.error), "")
    got = error or next((outcome.result.translation for outcome in reversed(outcomes) if outcome.result), "")
    if error or got != test[language]:
        heading = f"{name}:{test['line']}: failed ({language}): {test['ja'][-1]}"
        yield f"{heading}\n    expected  {test[language]}\n    got       {got}"


def _location(message: str) -> tuple[str, int]:
    name, _, line = message.partition(": ")[0].rpartition(":")
    return (name, int(line)) if line.isdecimal() else (message, 0)
