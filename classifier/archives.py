"""The one place where uploaded zip and gzip bytes are unpacked, within stated limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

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
    with _opened(data) as archive:
        if isinstance(archive, gzip.GzipFile):
            if len(member := archive.read(max(limit_bytes, 0) + 1)) > limit_bytes:
                raise _too_large()
            return {"": member}
        entries = [entry for entry in _entries(archive) if wanted(entry.filename)]
        if sum(entry.file_size for entry in entries) > limit_bytes:
            raise _too_large()
        return {entry.filename: _read(archive, entry, entry.file_size) for entry in entries}


def peek(data: bytes, size_bytes: int, members: int) -> list[bytes]:
    """The start of each of the first members, which is enough to tell what an archive is."""
    with _opened(data) as archive:
        if isinstance(archive, gzip.GzipFile):
            return [archive.read(size_bytes)]
        return [_read(archive, entry, size_bytes) for entry in _entries(archive)[:members]]


@contextmanager
def _opened(data: bytes) -> Iterator[gzip.GzipFile | zipfile.ZipFile]:
    # Counted before opening, since zipfile builds an object for every entry.
    if data.count(_ZIP_DIRECTORY_ENTRY) > MAX_MEMBERS:
        raise BadArchive("too_large", f"the archive holds more than {MAX_MEMBERS:,} files")
    packed = io.BytesIO(data)
    try:
        with gzip.GzipFile(fileobj=packed) if data.startswith(_GZIP) else zipfile.ZipFile(packed) as archive:
            yield archive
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


def _entries(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [
        entry
        for entry in archive.infolist()
        if entry.file_size and not PurePosixPath(entry.filename).name.startswith(".")
    ]


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, size_bytes: int) -> bytes:
    # zipfile bounds the output of these two methods only.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadArchive("damaged", "the archive uses an unusual compression; zip it again as usual")
    with archive.open(entry) as member:
        return member.read(size_bytes)


def _too_large() -> BadArchive:
    return BadArchive("too_large", f"the archive unpacks to more than {MAX_UNPACKED_MB} MB")
