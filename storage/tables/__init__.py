"""The SQLModel tables. Every binary column is sealed, and times are seconds since the epoch."""

import pkgutil
from importlib import import_module

from sqlalchemy import BigInteger, Integer, MetaData, Table
from sqlmodel import SQLModel

Id = BigInteger().with_variant(Integer, "sqlite")
"""SQLite numbers rows by itself only for a plain INTEGER, which is 64 bits there."""


def table_of(model: type[SQLModel]) -> Table:
    """Queries use bulk statements on the tables; a model for each row would cost more than a turn."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


def every_table() -> MetaData:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return SQLModel.metadata
