"""Named facts about the installation."""

from sqlalchemy import Connection, bindparam, select

from storage.tables import table_of
from storage.tables.turns import FactRow

_fact = table_of(FactRow)
_READ = select(_fact.c.value).where(_fact.c.name == bindparam("name"))


def read(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(_READ, {"name": name})
    return value


def write(connection: Connection, name: str, value: str) -> None:
    if not connection.execute(_fact.update().where(_fact.c.name == name).values(value=value)).rowcount:
        connection.execute(_fact.insert().values(name=name, value=value))
