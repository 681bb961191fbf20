"""The list of erasures, kept outside the database too, so that a restore brings nobody back.

It holds random tokens and times. It needs no key, so it outlives a key rotation, and someone who starts
afresh has a new token, so it never touches them.
"""

import os
import re
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import event, select, text
from sqlalchemy.pool import ConnectionPoolEntry, Pool

from storage.tables import table_of
from storage.tables.erasures import ErasureRow
from storage.tables.turns import PersonRow
from storage.transaction import Transaction

FILE_NAME = "erasures.log"

_erasure, _person = table_of(ErasureRow), table_of(PersonRow)
_ADD = text("INSERT INTO erasure (token, at) VALUES (:token, :at) ON CONFLICT DO NOTHING")
_SCRUB = "scrub"
_ENTRY = re.compile(r"([0-9a-f]{32}) (\d+)$", re.MULTILINE)


def note(tx: Transaction, data_dir: Path, token: str, now: float) -> None:
    """The file is written before the commit: a crash between the two errs towards erasing."""
    _append(tx, data_dir, {token: now})
    _store(tx, {token: now})


def reapply(tx: Transaction, data_dir: Path) -> int:
    """Bring the file and the table level, erase everyone on them, and return how many that was."""
    path = data_dir / FILE_NAME
    log = path.read_text(errors="replace") if _lasts(tx) and path.exists() else ""
    filed = {token: float(at) for token, at in _ENTRY.findall(log)}
    stored = {row.token: row.at for row in tx.rows(select(_erasure))}
    _append(tx, data_dir, {token: at for token, at in stored.items() if token not in filed})
    _store(tx, {token: at for token, at in filed.items() if token not in stored})
    return tx.change(_person.delete().where(_person.c.token.in_(select(_erasure.c.token))))


def scrub(tx: Transaction) -> None:
    """Once this transaction has ended, empty SQLite's write-ahead log, which still holds the erased rows."""
    if tx.connection.engine.name == "sqlite" and _lasts(tx):
        tx.connection.info[_SCRUB] = True


@event.listens_for(Pool, "checkin")
def _empty_log(connection: Any, entry: ConnectionPoolEntry) -> None:
    if connection and entry.info.pop(_SCRUB, False):
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _store(tx: Transaction, erased: Mapping[str, float]) -> None:
    tx.change_each(_ADD, [{"token": token, "at": at} for token, at in erased.items()])


def _append(tx: Transaction, data_dir: Path, erased: Mapping[str, float]) -> None:
    if not (erased and _lasts(tx)):
        return
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (data_dir / FILE_NAME).open("a") as file:
        file.writelines(f"{token} {at:.0f}\n" for token, at in erased.items())
        file.flush()
        os.fsync(file.fileno())


def _lasts(tx: Transaction) -> bool:
    """A throw-away database has no backups, and must leave the data folder alone."""
    url = tx.connection.engine.url
    return url.get_backend_name() != "sqlite" or bool(url.database)
