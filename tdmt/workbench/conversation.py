"""A dialogue that can be taken back, explained, and carried over to another language or to changed knowledge."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from ..errors import TdmtError
from ..knowledge.base import EXAMPLES, yaml_files
from ..knowledge.language import PATTERNS
from ..translator import Dialogue
from .alternatives import fork
from .batch import Settings
from .explanation import Data, explain
from .transcript import Line


class Conversation:
    """A step that raises leaves it as it was."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.turns: list[Line] = []
        self.translations: list[str] = []
        self._stamp = self._stamp_of(settings)
        self.translator = settings.translator()
        self._dialogues = [Dialogue(self.translator, _explain=True)]
        """As it stood before each turn, and after the last."""

    def say(self, line: Line) -> list[str]:
        """Add a turn. Gives its unknown words."""
        dialogue = fork(self._dialogues[-1])
        result = dialogue.translate(line.source, line.speaker)
        self._dialogues.append(dialogue)
        self.turns.append(line)
        self.translations.append(result.translation)
        return result.unknown

    def undo(self) -> Line:
        self._need_turn()
        del self._dialogues[-1], self.translations[-1]
        return self.turns.pop()

    def explain(self, count: int = 1) -> Data:
        """The last turn, with up to `count` translations."""
        self._need_turn()
        return explain(fork(self._dialogues[-2]), self.turns[-1], count)

    @property
    def dialogue(self) -> Dialogue:
        return self._dialogues[-1]

    def replay(self, turns: Sequence[Line], settings: Settings | None = None) -> None:
        """Start again with these turns, and with the knowledge loaded anew if `settings` are given."""
        stamp = self._stamp_of(settings) if settings else self._stamp
        translator = settings.translator() if settings else self.translator
        dialogues, translations = [Dialogue(translator, _explain=True)], []
        for turn in turns:
            dialogues.append(fork(dialogues[-1]))
            translations.append(dialogues[-1].translate(turn.source, turn.speaker).translation)
        self.settings, self.translator, self._stamp = settings or self.settings, translator, stamp
        self.turns, self.translations, self._dialogues = list(turns), translations, dialogues

    def refresh(self) -> bool:
        """Load the knowledge again if a file has changed. A broken file raises once, and the old knowledge stays."""
        stamp = self._stamp_of(self.settings)
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        self.replay(self.turns, self.settings)
        return True

    def _need_turn(self) -> None:
        if not self.turns:
            raise TdmtError("nothing has been said yet")

    @staticmethod
    def _stamp_of(settings: Settings) -> object:
        files = []
        for root in (*map(Path, settings.patterns), PATTERNS, EXAMPLES):
            for file in yaml_files(root):
                with contextlib.suppress(OSError):
                    status = file.stat()
                    files.append((file, status.st_mtime_ns, status.st_size, status.st_ino))
        return settings.patterns, files
