"""Open the database, with its key and its current format, and run transactions on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from storage import facts
from storage.formats import FORMATS, format_of, upgrade
from storage.locks import Name
from storage.transaction import Transaction
from storage.vault import KEY_BYTES, Vault, key_for

KEY_FACT = "key_fingerprint"
_BUSY_WAIT_S = 0.25
"""Short, because transactions run on the event loop; a longer wait is the caller's, and asynchronous."""
_POSTGRES = {
    "connect_timeout": 5,
    # A server left read-only by a failover then counts as out of reach.
    "target_session_attrs": "read-write",
    "tcp_user_timeout": 10_000,
    # The keepalives let the server notice a machine that has vanished, and free its locks.
    "options": f"-c lock_timeout={_BUSY_WAIT_S * 1000:.0f} "
    "-c tcp_keepalives_idle=5 -c tcp_keepalives_interval=3 -c tcp_keepalives_count=3",
}


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing was saved, and trying again may work."""


class NoDatabase(ValueError):
    pass


class Store:
    def __init__(self, engine: Engine, vault: Vault) -> None:
        self.engine = engine
        self.vault = vault
        self.shared = engine.name == "postgresql"
        """Whether other processes may be at work on it."""

    @classmethod
    def open(cls, url: str, key_file: Path) -> Self:
        engine = connect(url)
        with transaction(engine, writing=True) as connection:
            if engine.name == "postgresql":
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.execute(select(func.pg_advisory_xact_lock(int(Name.OPENING))))
            upgrade(connection)
            if needed := facts.read(connection, KEY_FACT):
                vault = key_for(needed, key_file, "the database")
            else:
                vault = Vault.from_file(key_file) if key_file.exists() else Vault.create(key_file)
                facts.write(connection, KEY_FACT, vault.fingerprint)
        return cls(engine, vault)

    @classmethod
    def existing(cls, url: str, key_file: Path) -> Self:
        """Like `open`, for a command that must not make a database or a key."""
        address = _parsed(url)
        if address.get_backend_name() != "sqlite" or Path(address.database or "").is_file():
            engine = connect(url)
            with transaction(engine, writing=False) as connection:
                found = format_of(connection)
                needed = found == FORMATS[-1] and facts.read(connection, KEY_FACT)
            engine.dispose()
            if needed:  # No write lock is taken, so a busy service cannot make this fail.
                return cls(engine, key_for(needed, key_file, "the database"))
            if found:
                return cls.open(url, key_file)
        raise NoDatabase(f"there is no database at {address.render_as_string(hide_password=True)}")

    @classmethod
    def throw_away(cls) -> Self:
        """In memory, under a key that is never written down."""
        engine = connect("sqlite://")
        with transaction(engine, writing=True) as connection:
            upgrade(connection)
        return cls(engine, Vault(os.urandom(KEY_BYTES)))

    @contextmanager
    def begin(self, *, writing: bool = True) -> Iterator[Transaction]:
        """Never await inside it: the next transaction on this loop would wait for this one forever."""
        with transaction(self.engine, writing=writing) as connection:
            yield Transaction(connection, self.vault)

    def close(self) -> None:
        self.engine.dispose()


def _parsed(url: str) -> URL:
    try:
        return make_url(url)
    except exc.ArgumentError:
        raise ValueError(
            "RESTRIDE_DATABASE_URL is not a URL like postgresql://user:password@host/name"
        ) from None


def connect(url: str) -> Engine:
    address = _parsed(url)
    if address.get_backend_name() in ("postgres", "postgresql"):
        return create_engine(
            address.set(drivername="postgresql+psycopg"), hide_parameters=True, connect_args=_POSTGRES
        )
    if address.get_backend_name() != "sqlite":
        raise ValueError("RESTRIDE_DATABASE_URL must name a PostgreSQL or SQLite database")
    if address.database:
        Path(address.database).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = create_engine(address, hide_parameters=True, connect_args={"timeout": _BUSY_WAIT_S})
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Every read sees the same moment, and no writer waits for it."""
    with transaction(engine, writing=False) as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield connection


@contextmanager
def transaction(engine: Engine, *, writing: bool) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            if engine.name == "sqlite":
                # Taking the write lock first means that what a turn read cannot change before it writes.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
    except (exc.OperationalError, exc.InterfaceError) as error:
        raise Unavailable(f"the database is unavailable: {str(error.orig).splitlines()[0]}") from error
