"""Reading and writing users' text files."""

import codecs
import gzip
import io
import os
import select
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, cast

from .errors import TdmtError

ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
SAMPLE = 65_536
"""The bytes at the start of a long file from which its encoding is told."""
_UNDECODABLE = "\udcff"

codecs.register_error("tdmt.mark", lambda error: (_UNDECODABLE, getattr(error, "end", 0)))


def guess_encoding(sample: bytes, name: object) -> str:
    import charset_normalizer

    match = charset_normalizer.from_bytes(sample, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise TdmtError(f"{name}: not text in UTF-8, UTF-16, Shift_JIS or EUC-JP")
    return match.encoding


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """The whole of a text file, gzipped if named so, with plain line ends and no byte order mark."""
    try:
        data = Path(path).read_bytes()
        if str(path).endswith(".gz"):
            data = gzip.decompress(data)
        text = data.decode(encoding or guess_encoding(data, path))
    except (OSError, EOFError, zlib.error, UnicodeError, LookupError) as error:
        raise TdmtError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


class TextStream:
    """The lines of a file, or of standard input for `-`, one at a time. A pipe is UTF-8 unless `encoding` says."""

    def __init__(self, path: str, encoding: str | None, longest: int) -> None:
        self.name = "<stdin>" if path == "-" else path
        self.problem = ""
        """Why the line just read is given as empty: it is longer than `longest`, or not in the encoding."""
        self._longest, self._owned, self._size = longest, path != "-", 0
        if not self._owned and sys.stdin is None:
            raise TdmtError("standard input is closed")
        try:
            self._bytes: BinaryIO = open(path, "rb") if self._owned else sys.stdin.buffer  # noqa: SIM115
            if self._owned and self._bytes.seekable():
                self._size = os.fstat(self._bytes.fileno()).st_size
                encoding = encoding or guess_encoding(self._sample(), path)
            self._text = io.TextIOWrapper(self._bytes, encoding or "utf-8", "tdmt.mark")
        except OSError as error:
            raise TdmtError(f"{self.name}: {error.strerror}") from None
        except LookupError:
            raise TdmtError(f"unknown encoding '{encoding}': try utf-8, utf-16, cp932 or euc-jp") from None
        self.is_terminal = self._bytes.isatty()

    def _sample(self) -> bytes:
        """The start of the file, cut between two characters."""
        start, rest = self._bytes.read(SAMPLE), self._bytes.readline(4 * self._longest)
        self._bytes.seek(0)
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return start[:2] if rest else start
        return start + rest if len(rest) < 4 * self._longest else b"".join(start.splitlines(keepends=True)[:-1])

    def share(self) -> float | None:
        """How much has been read, from 0 to 1, if the size is known."""
        return self._bytes.tell() / self._size if self._size else None

    def may_wait(self) -> bool:
        """False if the next line, or the end, is sure to be there."""
        if self.is_terminal or self._bytes.seekable():
            return self.is_terminal
        if sys.platform == "win32" or not select.select([self._bytes], [], [], 0)[0]:
            return True
        ahead = cast(io.BufferedReader, self._bytes).peek()
        return bool(ahead) and b"\n" not in ahead

    def __iter__(self) -> Iterator[str]:
        try:
            while line := self._text.readline(self._longest + 1):
                self.problem = ""
                if len(line.removesuffix("\n")) > self._longest:
                    self.problem = f"a line of more than {self._longest:,} characters; split it"
                    while line and not line.endswith("\n"):
                        line = self._text.readline(self._longest)
                elif _UNDECODABLE in line:
                    self.problem = f"not {self._text.encoding} text; name its encoding with --encoding"
                yield "" if self.problem else line.removesuffix("\n").removeprefix("\ufeff")
        except (OSError, UnicodeError) as error:
            raise TdmtError(f"{self.name}: {getattr(error, 'strerror', None) or error}") from None
        finally:
            if self._owned:
                self._text.close()
            elif not self._text.closed:
                self._text.detach()


def write_atomically(path: str | Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    import tempfile

    target = Path(path).resolve()
    try:
        if Path(path).exists() and not Path(path).is_file():  # A pipe or a device is written to, never replaced.
            Path(path).write_bytes(data)
            return
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tdmt-") as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            os.replace(draft, target)
    except OSError as error:
        raise TdmtError(f"{path}: {error.strerror}") from None
