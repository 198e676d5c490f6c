"""Dialogues as text: an utterance a line, labels before a colon, and `---` between dialogues."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._files import TextStream
from ..analyse.normalise import normalise
from ..speakers import split_label
from ..stages import LONGEST_UTTERANCE

BREAK = "---"
_BREAK = re.compile("[-ー─]{3,}")


class Line(NamedTuple):
    number: int
    label: str
    """As typed, or empty."""
    speaker: str
    source: str
    """Empty if the line holds no utterance."""
    is_break: bool = False
    error: str = ""
    """Why it could not be read."""
    share: float | None = None
    """How much of the file has been read, if its size is known."""
    is_latest: bool = False
    """The next line has not come yet, as in a live pipe."""

    @property
    def has_utterance(self) -> bool:
        return bool(self.source) and not self.error

    def rewritten(self, text: str) -> str:
        """The line with other text after its label."""
        return BREAK if self.is_break else f"{self.label}: {text}".rstrip() if self.label else text


def read_line(text: str, speaker: str, labels: bool = True, number: int = 1) -> Line:
    """`speaker` goes on unless the line names another."""
    label, source = split_label(text) if labels else ("", text)
    plain = normalise(source).strip()
    if not label and _BREAK.fullmatch(plain):
        return Line(number, "", speaker, "", is_break=True)
    return Line(number, label, normalise(label).strip() or speaker, source if plain else "")


def read_lines(texts: Iterable[str], first_speaker: str = "customer", labels: bool = True) -> Iterator[Line]:
    speaker = first_speaker
    for number, text in enumerate(texts, 1):
        line = read_line(text, speaker, labels, number)
        speaker = first_speaker if line.is_break else line.speaker
        yield line


class Transcript:
    """The lines of a file, or of standard input for `-`, read as they are needed. `texts` stand in for the file."""

    def __init__(
        self,
        path: str,
        encoding: str | None = None,
        speaker: str = "customer",
        labels: bool = True,
        texts: Iterable[str] | None = None,
    ) -> None:
        self._stream = TextStream(path, encoding, LONGEST_UTTERANCE) if texts is None else None
        self._texts = [line for text in texts or () for line in text.split("\n")]
        self._speaker, self._labels = speaker, labels
        self.name = self._stream.name if self._stream else "--text"
        self.is_typed = not self._stream or self._stream.is_terminal

    def __iter__(self) -> Iterator[Line]:
        stream = self._stream
        for line in read_lines(stream or self._texts, self._speaker, self._labels):
            if stream:
                line = line._replace(error=stream.problem, share=stream.share(), is_latest=stream.may_wait())
            yield line
