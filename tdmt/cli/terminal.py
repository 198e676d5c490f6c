"""Writing to a terminal or a pipe. No control character of the input gets through."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

PROGRESS_AFTER = 1.0
"""In seconds."""
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def as_json(value: Any) -> str:
    """One line, in which control characters are escaped and Japanese is not."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", _ENCODER.encode(value))


def say(*lines: str) -> None:
    """Write lines at once, so that the other end of a pipe need not wait."""
    print("".join(f"{printable(line)}\n" for line in lines), end="", flush=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def warn(message: str) -> None:
    """One line on standard error. Of a quotation with a caret below it, the quotation stays."""
    message = ": ".join(part.strip() for part in message.split("\n") if part.strip(" ^"))
    print(f"tdmt: {printable(message)}", file=sys.stderr, flush=True)


@contextmanager
def progress(name: str, wanted: bool = True) -> Iterator[Callable[[int, float | None], None]]:
    """Yields a function of the lines done and their share of the whole. A bar appears if the work takes long."""
    bar: Any = None
    due = monotonic() + PROGRESS_AFTER if wanted and sys.stderr.isatty() else float("inf")

    def update(lines: int, share: float | None) -> None:
        nonlocal bar, due
        if monotonic() < due:
            return
        due = monotonic() + 0.1
        if bar is None:
            from rich.console import Console
            from rich.markup import escape
            from rich.progress import Progress

            columns: tuple[Any, ...] = (*Progress.get_default_columns(), "{task.fields[lines]:,} lines")
            bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
            bar.add_task(escape(printable(name)), total=None if share is None else 1, lines=lines)
            bar.start()
        bar.update(bar.task_ids[0], completed=share, lines=lines)

    try:
        yield update
    finally:
        if bar:
            bar.stop()
