"""The `tdmt` command. Only the subcommand that is run is imported."""

import atexit
import contextlib
import gc
import io
import os
import sys
from collections.abc import Sequence

from ..errors import TdmtError
from .commands import parse
from .terminal import warn

FAILED, INTERRUPTED, PIPE_CLOSED = 1, 130, 141
_EXTRAS = {
    **dict.fromkeys(("eflomal", "HanTa", "numpy", "rhoknp", "sacrebleu", "sacremoses"), "train"),
    **dict.fromkeys(("scipy", "sklearn", "threadpoolctl"), "train"),
    **dict.fromkeys(("dask", "distributed"), "dask"),
}
COLLECTION_THRESHOLDS = (500_000, 50, 10)
"""The knowledge is many small objects that never die, so the garbage collector should seldom walk over them."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. A fault of the input or the system is one line, not a traceback."""
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    atexit.register(gc.freeze)  # Or Python would search all that it has loaded for garbage, only to end.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            command, args = parse(sys.argv[1:] if argv is None else list(argv))
            return command.run(args)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except TdmtError as error:
        warn(str(error))
    except OSError as error:
        warn(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        _drop_output()
    except ModuleNotFoundError as error:
        extra = _EXTRAS.get((error.name or "").partition(".")[0])
        if not extra:
            raise
        warn(f"this command needs {error.name}: install the extra with  pip install 'tdmt[{extra}]'")
    return FAILED


def _drop_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
