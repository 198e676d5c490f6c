"""Reading and writing users' text files."""

import gzip
import os
import tempfile
import zlib
from pathlib import Path

from .errors import TdmtError

ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]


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


def write_atomically(path: str | Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = Path(path).resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tdmt-") as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            os.replace(draft, target)
    except OSError as error:
        raise TdmtError(f"{path}: {error.strerror}") from None
