"""Compile the built-in knowledge into a folder. The build runs this, so that the first run need not."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from ..lexicon import dictionary
from .base import read_files
from .cache import cached, ship
from .language import LANGUAGES, PATTERNS, table, word_order
from .notation import NotationError, frame_of, is_plain, parse_target, stored_form


def parse_targets(path: Path) -> dict[str, str]:
    """Those of the language whose table is at the path."""
    language = next(code for code, name in LANGUAGES.items() if name == path.stem)
    contents = [file.content for file in read_files(())]
    entries = [entry for content in contents for key in ("words", "senses", "patterns") for entry in content[key]]
    texts = {frame_of(text) or text for entry in entries for text, _, _ in entry.get(language, [])}
    texts |= {frame_of(text) or text for text in dictionary.targets(language)}
    stored = {}
    for text in sorted(text for text in texts if not is_plain(text)):
        with suppress(NotationError):  # Transfer takes such a target of the dictionary as words.
            stored[text] = stored_form(parse_target(text, path.stem))
    return stored


def precompile(destination: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TDMT_CACHE"] = folder
        for path in (PATTERNS / "language").glob("*.yaml"):
            table(path.stem)
        for language, name in LANGUAGES.items():
            list(read_files((), language))
            word_order(name)
            cached(PATTERNS / "language" / f"{name}.yaml", parse_targets, "targets")
        ship(Path(folder), destination)


if __name__ == "__main__":
    precompile(Path(sys.argv[1]))
