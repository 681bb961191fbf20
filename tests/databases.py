"""A new database of each kind. RESTRIDE_TEST_POSTGRES is the URL of a server to make PostgreSQL ones on."""

import os
from contextlib import contextmanager
from secrets import token_hex

import pytest
from sqlalchemy import create_engine, make_url

SERVER = os.environ.get("RESTRIDE_TEST_POSTGRES")
needs_postgres = pytest.mark.skipif(not SERVER, reason="RESTRIDE_TEST_POSTGRES is not set")
KINDS = ["sqlite", pytest.param("postgres", marks=[needs_postgres, pytest.mark.slow])]


@contextmanager
def new_database(kind, folder):
    if kind == "sqlite":
        yield f"sqlite:///{folder}/data/restride.db"
        return
    server, name = make_url(SERVER), f"restride_{token_hex(6)}"
    engine = create_engine(server.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()
