"""Open the database, with its key and its current format, and run transactions on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url

from storage import facts
from storage.formats import upgrade
from storage.transaction import Transaction
from storage.vault import KEY_BYTES, BadKey, Vault

_KEY_FACT = "key_fingerprint"
_BUSY_WAIT_S = 0.25
"""Short, because transactions run on the event loop; a longer wait is the caller's, and asynchronous."""


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing was saved, and trying again may work."""


class Store:
    def __init__(self, engine: Engine, vault: Vault) -> None:
        self.engine = engine
        self.vault = vault

    @classmethod
    def open(cls, url: str, key_file: Path) -> Self:
        engine = connect(url)
        with _transaction(engine, writing=True) as connection:
            upgrade(connection)
            needed = facts.read(connection, _KEY_FACT)
            if needed and not key_file.exists():
                raise BadKey(f"the database needs the key {needed}, but there is no key file at {key_file}")
            vault = Vault.from_file(key_file) if key_file.exists() else Vault.create(key_file)
            if needed is None:
                facts.write(connection, _KEY_FACT, vault.fingerprint)
            elif needed != vault.fingerprint:
                raise BadKey(f"the database needs the key {needed}, but {key_file} holds {vault.fingerprint}")
        return cls(engine, vault)

    @classmethod
    def throw_away(cls) -> Self:
        """In memory, under a key that is never written down."""
        engine = connect("sqlite://")
        with _transaction(engine, writing=True) as connection:
            upgrade(connection)
        return cls(engine, Vault(os.urandom(KEY_BYTES)))

    @contextmanager
    def begin(self, *, writing: bool = True) -> Iterator[Transaction]:
        """Never await inside it: the next transaction on this loop would wait for this one forever."""
        with _transaction(self.engine, writing=writing) as connection:
            yield Transaction(connection, self.vault)

    def close(self) -> None:
        self.engine.dispose()


def connect(url: str) -> Engine:
    address = make_url(url)
    if address.get_backend_name() != "sqlite":
        return create_engine(
            address.set(drivername="postgresql+psycopg"), hide_parameters=True, pool_pre_ping=True
        )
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
def _transaction(engine: Engine, *, writing: bool) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            if engine.name == "sqlite":
                # Taking the write lock first means that what a turn read cannot change before it writes.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
    except (exc.OperationalError, exc.InterfaceError) as error:
        raise Unavailable(f"the database is unavailable: {str(error.orig).splitlines()[0]}") from error
