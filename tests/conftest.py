import functools

import pytest

from tdmt import Translator


@functools.cache
def _translator(to):
    return Translator(to)


@pytest.fixture(scope="session")
def translator():
    """The translator with the built-in knowledge, by target language."""
    return _translator


@pytest.fixture(scope="session")
def converse():
    """Translate lines such as `clerk: …` as one dialogue, and give the result of the last."""

    def run(to, *lines):
        dialogue = _translator(to).dialogue()
        for line in lines:
            speaker, _, source = line.rpartition(": ")
            result = dialogue.translate(source, speaker or None)
        return result

    return run
