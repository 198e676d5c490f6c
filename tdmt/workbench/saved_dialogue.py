"""The file that the REPL saves a dialogue in. It holds what was said, so it is translated anew when it is loaded."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .._files import read_text, write_atomically
from ..errors import TdmtError
from ..knowledge.language import LANGUAGES
from .transcript import Line

FORMAT, VERSION = "tdmt-dialogue", 1


class SavedDialogue(NamedTuple):
    to: str
    speaker: str
    """Who speaks next."""
    turns: Sequence[Line]


def save(path: Path, dialogue: SavedDialogue) -> None:
    if path.exists():
        try:
            load(path)
        except TdmtError:
            raise TdmtError(f"{path}: exists and is no saved dialogue; choose another name") from None
    turns = [{"speaker": turn.speaker, "source": turn.source} for turn in dialogue.turns]
    data = {"format": FORMAT, "version": VERSION, "to": dialogue.to, "speaker": dialogue.speaker, "turns": turns}
    write_atomically(path, (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode(errors="backslashreplace"))


def load(path: Path) -> SavedDialogue:
    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large")
        raise TdmtError(f"{path}:{getattr(error, 'lineno', 1)}: not a saved dialogue ({cause})") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise TdmtError(f"{path}: not a saved dialogue")
    if data.get("version") != VERSION:
        raise TdmtError(f"{path}: format version {data.get('version')!r}; this tdmt reads {VERSION}")
    match data:
        case {"to": str(to), "speaker": str(speaker), "turns": list(turns)} if to in LANGUAGES:
            return SavedDialogue(to, speaker, [_turn(turn, number, path) for number, turn in enumerate(turns, 1)])
    raise TdmtError(f"{path}: a saved dialogue needs 'to' ({' or '.join(LANGUAGES)}), 'speaker' and 'turns'")


def _turn(turn: object, number: int, path: Path) -> Line:
    match turn:
        case {"speaker": str(speaker), "source": str(source)}:
            return Line(number, speaker, speaker, source)
    raise TdmtError(f"{path}: turn {number} needs the texts 'speaker' and 'source'")
