"""The one place where uploaded zip and gzip bytes are unpacked, within stated limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import IO

MAX_MEMBERS = 20_000
"""Years of daily runs in a Strava export stay below this."""
MAX_UNPACKED_MB = 160
"""Sensor text packs about four to one, so a 20 MB upload needs half of this."""

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP = b"\x1f\x8b"
_ZIP_DIRECTORY_ENTRY = b"PK\x01\x02"


class BadArchive(ValueError):
    """`cause` is `too_large` or `damaged`."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


def is_archive(data: bytes) -> bool:
    return data.startswith((*_ZIP, _GZIP))


def unpack(
    data: bytes,
    wanted: Callable[[str], bool] = lambda path: True,
    limit_bytes: int = MAX_UNPACKED_MB << 20,
) -> dict[str, bytes]:
    """The wanted members by path, one level deep. A gzip file has one member, whose path is empty.

    Empty members and the hidden ones that macOS adds are left out. `limit_bytes` bounds all members
    together, so a caller that opens nested archives passes what is left of its allowance.
    """
    try:
        if data.startswith(_GZIP):
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
                return {"": _read(packed, limit_bytes)}
        return _unzip(data, wanted, limit_bytes)
    except BadArchive:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise BadArchive("damaged", "the archive is damaged, cut short or locked by a password") from error


def _unzip(data: bytes, wanted: Callable[[str], bool], limit_bytes: int) -> dict[str, bytes]:
    # Counted before opening, since zipfile builds an object for every entry.
    if data.count(_ZIP_DIRECTORY_ENTRY) > MAX_MEMBERS:
        raise BadArchive("too_large", f"the archive holds more than {MAX_MEMBERS:,} files")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = [e for e in archive.infolist() if e.file_size and _shown(e.filename) and wanted(e.filename)]
        if sum(entry.file_size for entry in entries) > limit_bytes:
            raise _too_large()
        # zipfile bounds the output of these two methods only.
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise BadArchive("damaged", "the archive uses an unusual compression; zip it again as usual")
        members = {}
        for entry in entries:
            with archive.open(entry) as packed:
                members[entry.filename] = _read(packed, entry.file_size)
        return members


def _shown(path: str) -> bool:
    return not PurePosixPath(path).name.startswith(".") and not path.startswith("__MACOSX/")


def _read(packed: IO[bytes] | gzip.GzipFile, limit_bytes: int) -> bytes:
    data = packed.read(max(limit_bytes, 0) + 1)
    if len(data) > limit_bytes:
        raise _too_large()
    return data


def _too_large() -> BadArchive:
    return BadArchive("too_large", f"the archive unpacks to more than {MAX_UNPACKED_MB} MB")
