"""Bring a database to the current format."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from storage.tables import every_table

MIGRATIONS = Path(__file__).with_name("migrations")
FORMATS = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))

_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def format_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_version.name):
        return None
    found: str | None = connection.scalar(select(_version.c.version_num))
    return found


def upgrade(connection: Connection) -> None:
    found = format_of(connection)
    if found is None:
        # A test holds the tables equal to the migrations, so a new database can start without Alembic.
        every_table().create_all(connection, checkfirst=False)
        _version.create(connection)
        connection.execute(_version.insert().values(version_num=FORMATS[-1]))
    elif found not in FORMATS:
        raise ValueError(f"the database has format {found}, from a newer Restride; upgrade to open it")
    elif found != FORMATS[-1]:
        migrate(connection)


def migrate(connection: Connection, to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
