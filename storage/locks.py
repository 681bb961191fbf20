"""Locks that a process holds for as long as it lives, and that end with it however it ends."""

import fcntl
from enum import IntEnum
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, Engine, exc, func, select, true


class Name(IntEnum):
    """PostgreSQL's advisory lock numbers."""

    OPENING = 0x5253_0001
    IN_USE = 0x5253_0002
    LEADING = 0x5253_0003


class InUse(RuntimeError):
    pass


class Tenancy:
    """A process's hold on the database.

    A SQLite file has one tenant. Any number share a PostgreSQL database, and one of them leads: it does
    what must be done by one alone, such as keeping within Telegram's rate limit.
    """

    def __init__(self, engine: Engine, *, alone: bool = False) -> None:
        self._engine = engine
        self._alone = alone
        self._file: IO[bytes] | None = None
        self._connection: Connection | None = None
        self._leading = False
        if not (self._lock_file() if engine.name == "sqlite" else self._connect()):
            self.end()
            raise InUse("another Restride process is using this database; stop it first")

    def leads(self) -> bool:
        """Take the lead if it is free, or check that it is still held."""
        if self._file:
            return True
        try:
            if self._connection is None and not self._connect():
                self.end()
                return False
            assert self._connection is not None
            held = select(true()) if self._leading else select(func.pg_try_advisory_lock(int(Name.LEADING)))
            self._leading = bool(self._connection.scalar(held))
        except exc.DBAPIError:
            self.end()
        return self._leading

    def end(self) -> None:
        if self._file:
            self._file.close()
        if self._connection:
            # Returning it to the pool would keep its locks.
            self._connection.invalidate()
            self._connection.close()
        self._file, self._connection, self._leading = None, None, False

    def _lock_file(self) -> bool:
        self._file = Path(f"{self._engine.url.database}.lock").open("wb")  # noqa: SIM115
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def _connect(self) -> bool:
        self._connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        lock = func.pg_try_advisory_lock if self._alone else func.pg_try_advisory_lock_shared
        return bool(self._connection.scalar(select(lock(int(Name.IN_USE)))))
