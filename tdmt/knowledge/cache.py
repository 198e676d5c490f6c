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
import tdmt_patterns

from .._files import write_atomically
from ..errors import TdmtError

LARGEST_FILE = 20_000_000
"""In bytes."""
_DIGEST_LENGTH = 32
SHIPPED = Path(__file__).with_name("compiled")
"""The entries that were made when the package was built, each named by its source's digest."""


def cached(path: Path, compile_file: Callable[[Path], Any], variant: str = "") -> Any:
    """What `compile_file` gives for the file as it is now. Each way of compiling it has its own `variant`."""
    digest = _source_digest(path, variant)
    if body := _read(SHIPPED / digest.decode(), digest):
        return json.loads(body)
    folder = Path(os.environ.get("TDMT_CACHE") or platformdirs.user_cache_dir("tdmt"))
    entry = folder / f"{_digest(os.fsencode(path.resolve()) + variant.encode()).decode()}.json"
    body = _read(entry, digest)
    if not body:
        body = json.dumps(compile_file(path), ensure_ascii=False, separators=(",", ":")).encode()
        with contextlib.suppress(OSError, TdmtError):
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(entry, digest + _digest(body) + b"\n" + body)
    return json.loads(body)


def shipped(path: Path, variant: str) -> Any:
    """What is too slow to compile at run time. None if the package was built without it."""
    digest = _source_digest(path, variant)
    return json.loads(_read(SHIPPED / digest.decode(), digest) or "null")


def ship(folder: Path, destination: Path) -> None:
    """Copy the entries of a cache as `SHIPPED` holds them."""
    destination.mkdir(parents=True)
    for entry in folder.iterdir():
        data = entry.read_bytes()
        (destination / data[:_DIGEST_LENGTH].decode()).write_bytes(data)


def _read(entry: Path, digest: bytes) -> bytes:
    with contextlib.suppress(OSError):
        header, _, body = entry.read_bytes().partition(b"\n")
        if header == digest + _digest(body):
            return body
    return b""


def _source_digest(path: Path, variant: str) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise TdmtError(f"{path}: larger than {LARGEST_FILE:,} bytes; split it")
        return _digest(_compiler_digest() + variant.encode() + b"\n" + path.read_bytes())
    except OSError as error:
        raise TdmtError(f"{path}: {error.strerror}") from None


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH].encode()


@cache
def _compiler_digest() -> bytes:
    """Changes with the code that compiles and the tables that it reads, so that no entry outlives them."""
    package, tables = Path(__file__).parents[1], Path(tdmt_patterns.__file__).with_name("language")
    sources = [
        *sorted(package.glob("knowledge/*.py")),
        package / "knowledge" / "notation.lark",
        package / "analyse" / "normalise.py",
    ]
    return _digest(
        b"".join(path.read_bytes() for path in (*sources, tables / "japanese.yaml", tables / "thesaurus.yaml"))
    )
