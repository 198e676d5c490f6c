"""Reading the REPL's lines from a terminal, with editing, history and completion."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import platformdirs
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from ..knowledge.language import LANGUAGES
from ..translator import REGISTERS
from .terminal import printable

_ROLES = ("customer", "clerk")
_ARGUMENTS = {":to": tuple(LANGUAGES), ":speaker": _ROLES, ":register": REGISTERS}
_TAKE_FILES = (":save", ":load")


class _Completer(Completer):
    def __init__(self, commands: Mapping[str, str]) -> None:
        self._commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        command, space, typed = document.text_before_cursor.partition(" ")
        if space and command in _TAKE_FILES:
            return PathCompleter(expanduser=True).get_completions(Document(typed), complete_event)
        if space:
            words = dict.fromkeys(_ARGUMENTS.get(command, ()), "")
        else:
            words, typed = {**self._commands, **{f"{role}: ": "" for role in _ROLES}}, command
        return [Completion(word, -len(typed), display_meta=words[word]) for word in words if word.startswith(typed)]


class _History(FileHistory):
    """A history that cannot be read or written only lasts until the REPL ends."""

    def load_history_strings(self) -> Iterable[str]:
        with contextlib.suppress(OSError):
            return super().load_history_strings()
        return []

    def store_string(self, string: str) -> None:
        with contextlib.suppress(OSError, UnicodeError):
            path = Path(os.fsdecode(self.filename))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            super().store_string(string)


def typed_lines(prompt: Callable[[], str], commands: Mapping[str, str]) -> Iterator[str]:
    """Until Ctrl-D. Ctrl-C drops the line being typed. `commands` have their summaries."""
    path = os.environ.get("TDMT_HISTORY") or Path(platformdirs.user_state_dir("tdmt"), "history")
    editor: PromptSession[str] = PromptSession(
        history=_History(path), completer=_Completer(commands), complete_while_typing=False
    )
    while True:
        try:
            yield from editor.prompt(printable(prompt())).splitlines() or [""]
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
