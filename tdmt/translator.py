"""The translator, and the dialogues that it holds."""

from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Any

from .analyse.analyser import Analyser
from .errors import TdmtError
from .generate import GENERATORS
from .knowledge.base import Knowledge
from .knowledge.language import table
from .parse.chart import Parser
from .resolve import plugins
from .resolve.references import References
from .result import Translation
from .stages import STAGES, State, Turn, Worked

REGISTERS = ("auto", "formal", "informal")


class Translator:
    """Translates Japanese dialogue into `en` or `de`. Its dialogues are independent, and may run in threads.

    `patterns` are the user's knowledge files or folders. `ellipsis` and `anaphora` name plug-ins or model files.
    """

    def __init__(
        self,
        to: str,
        patterns: Iterable[str | Path] = (),
        *,
        ellipsis: str | None = None,
        anaphora: str | None = None,
        register: str = "auto",
        _knowledge: Knowledge | None = None,
    ) -> None:
        if register not in REGISTERS:
            raise TdmtError(f"unknown register '{register}': choose from {', '.join(REGISTERS)}")
        self._knowledge = _knowledge or Knowledge.load(to, [patterns] if isinstance(patterns, str | Path) else patterns)
        self._analyser = Analyser(table("japanese"), self._knowledge.lexicon, self._knowledge.users_literals)
        self._parser = Parser(self._knowledge)
        self._ellipsis = plugins.load("ellipsis", ellipsis)
        self._anaphora = plugins.load("anaphora", anaphora)
        self._register = register
        self._generator: Any = GENERATORS[to]()

    def dialogue(self) -> "Dialogue":
        return Dialogue(self)


class Dialogue:
    """A conversation. Each utterance is translated in the light of those before it."""

    def __init__(self, translator: Translator, *, _explain: bool = False) -> None:
        self._translator = translator
        self._references = References(translator._ellipsis, translator._anaphora, _explain)
        self._state = State()
        self._worked: list[Worked] = []
        """The sentences of the last utterance."""

    def translate(self, source: str, speaker: str | None = None) -> Translation:
        """Translate one utterance. `speaker` is a role or a name; without one the last speaker goes on."""
        state = copy(self._state)
        turn = Turn(self._translator, self._references, state, source, speaker)
        for stage in STAGES:
            stage(turn)
        self._state, self._worked = state, turn.worked
        return turn.translation
