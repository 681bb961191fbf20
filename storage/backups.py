"""Backups. Whatever the database, a backup is one SQLite file of the same sealed rows."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, create_engine, exc, func, select

from storage import erasures, facts
from storage.formats import format_of, upgrade
from storage.locks import Tenancy
from storage.store import KEY_FACT, Store, connect, snapshot, transaction
from storage.tables import every_table
from storage.tables.turns import PersonRow
from storage.transaction import Transaction
from storage.vault import Vault, key_for

ROWS_AT_A_TIME = 2000


def back_up(store: Store, path: Path) -> int:
    """Copy one moment of a running database, and return how many people it holds."""
    if path.exists():
        raise FileExistsError(f"{path} exists already; choose another name")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".restride-") as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        engine = create_engine(f"sqlite:///{draft}")
        with engine.begin() as target, snapshot(store.engine) as source:
            upgrade(target)
            _copy(source, target)
            held = people_in(target)
        engine.dispose()
        draft.rename(path)
    return held


def restore(path: Path, url: str, key_file: Path, data_dir: Path, *, replace: bool) -> tuple[int, int]:
    """All of it or none. Returns how many people it restored, and how many it left erased."""
    with _opened(path, key_file) as backup:
        engine = connect(url)
        with transaction(engine, writing=True) as connection:
            upgrade(connection)
        tenancy = Tenancy(engine, alone=True)
        try:
            with transaction(engine, writing=True) as connection:
                if (held := people_in(connection)) and not replace:
                    raise ValueError(
                        f"the database is not empty (people: {held:,}); add --replace to discard it"
                    )
                target = Transaction(connection, backup.vault)
                # The database about to go may know of erasures that this machine's list does not.
                erasures.reapply(target, data_dir)
                for table in reversed(every_table().sorted_tables):
                    connection.execute(table.delete())
                _copy(backup.connection, connection)
                erased = erasures.reapply(target, data_dir)
                return people_in(connection), erased
        finally:
            tenancy.end()
            engine.dispose()


@contextmanager
def _opened(path: Path, key_file: Path) -> Iterator[Transaction]:
    """A checked copy of a backup, in the current format. The file itself is never changed."""
    with tempfile.TemporaryDirectory() as folder:
        engine = create_engine(f"sqlite:///{shutil.copyfile(path, Path(folder, 'backup'))}")
        try:
            with engine.begin() as connection:
                yield Transaction(connection, _checked(connection, path, key_file))
        finally:
            engine.dispose()


def people_in(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(PersonRow)) or 0


def _checked(connection: Connection, path: Path, key_file: Path) -> Vault:
    try:
        sound = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok" and format_of(connection)
    except exc.DatabaseError:
        sound = False
    if not sound:
        raise ValueError(f"{path} is not a Restride backup, or it is damaged")
    upgrade(connection)
    return key_for(str(facts.read(connection, KEY_FACT)), key_file, "this backup")


def _copy(source: Connection, target: Connection) -> None:
    for table in every_table().sorted_tables:
        result = source.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
        for rows in result.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
        column = table.autoincrement_column
        if target.engine.name == "postgresql" and column is not None:
            sequence = func.pg_get_serial_sequence(f'"{table.name}"', column.name)
            target.execute(select(func.setval(sequence, func.coalesce(func.max(column), 0) + 1, False)))
