"""Compiled knowledge kept as JSON, because YAML is slow to read. A cache that fails only costs time."""

import contextlib
import hashlib
import json
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

from .._files import write_atomically
from ..errors import TdmtError

LARGEST_FILE = 20_000_000
"""In bytes."""


def cached(path: Path, compile_file: Callable[[Path], Any]) -> Any:
    """What `compile_file` gives for the file as it is now."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise TdmtError(f"{path}: larger than {LARGEST_FILE:,} bytes; split it")
        digest = _digest(_compiler_digest() + path.read_bytes())
    except OSError as error:
        raise TdmtError(f"{path}: {error.strerror}") from None
    folder = Path(os.environ.get("TDMT_CACHE") or platformdirs.user_cache_dir("tdmt"))
    entry = folder / f"{_digest(os.fsencode(path.resolve())).decode()}.json"
    with contextlib.suppress(OSError, ValueError):
        header, _, body = entry.read_bytes().partition(b"\n")
        if header == digest + _digest(body):
            return json.loads(body)
    body = json.dumps(compile_file(path), ensure_ascii=False, separators=(",", ":")).encode()
    with contextlib.suppress(OSError, TdmtError):
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(entry, digest + _digest(body) + b"\n" + body)
    return json.loads(body)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:32].encode()


@cache
def _compiler_digest() -> bytes:
    """Changes with the code that compiles, so that no entry outlives it."""
    return _digest(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*"))))
