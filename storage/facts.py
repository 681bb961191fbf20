"""Named facts about the installation."""

from sqlalchemy import Connection, bindparam, select, text

from storage.tables import table_of
from storage.tables.turns import FactRow

_fact = table_of(FactRow)
_READ = select(_fact.c.value).where(_fact.c.name == bindparam("name"))
_WRITE = text(
    "INSERT INTO fact VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
)


def read(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(_READ, {"name": name})
    return value


def write(connection: Connection, name: str, value: str) -> None:
    connection.execute(_WRITE, {"name": name, "value": value})
