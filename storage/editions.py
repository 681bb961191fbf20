"""The versions of the content. The newest row is the one in force."""

from typing import Any, NamedTuple

from sqlalchemy import Select, select, text

from storage import facts
from storage.tables import table_of
from storage.tables.editions import EditionRow
from storage.transaction import Transaction


class Edition(NamedTuple):
    id: int
    version: str
    at: float
    previous_id: int | None
    edits: dict[str, Any]
    promoted: str | None
    """A triage table learnt from clinicians, which stands in for the protocol's."""


_edition = table_of(EditionRow)
_NEWEST = select(_edition).order_by(_edition.c.id.desc()).limit(1)
_VERSION_IN_FORCE = "SELECT version FROM edition ORDER BY id DESC LIMIT 1"
_FOLDER_FACT = "content_folder"


def version_in_force(tx: Transaction) -> str | None:
    """Asked in every batch, so it skips SQLAlchemy's compiler."""
    version: str | None = tx.connection.exec_driver_sql(_VERSION_IN_FORCE).scalar()
    return version


def lock(tx: Transaction) -> Edition | None:
    """The one in force, which no other process can replace until this transaction ends."""
    if tx.connection.dialect.name != "sqlite":
        tx.change(text("LOCK TABLE edition IN EXCLUSIVE MODE"))
    return _one(tx, _NEWEST)


def with_version(tx: Transaction, version: str) -> Edition | None:
    return _one(tx, _NEWEST.where(_edition.c.version == version))


def before(tx: Transaction, edition: Edition) -> Edition | None:
    return _one(tx, _NEWEST.where(_edition.c.id == edition.previous_id))


def add(
    tx: Transaction,
    version: str,
    edits: dict[str, Any],
    promoted: str | None,
    *,
    previous_id: int | None,
    now: float,
) -> None:
    sealed = {"edits": tx.seal(edits), "promoted": promoted and tx.seal(promoted)}
    tx.change(_edition.insert(), version=version, at=now, previous_id=previous_id, **sealed)


def folder_seen(tx: Transaction) -> str | None:
    """The fingerprint of the content folder when it was last taken up or turned down."""
    return facts.read(tx.connection, _FOLDER_FACT)


def see_folder(tx: Transaction, fingerprint: str) -> None:
    facts.write(tx.connection, _FOLDER_FACT, fingerprint)


def _one(tx: Transaction, query: Select[Any]) -> Edition | None:
    for row in tx.rows(query):
        promoted = row.promoted and tx.unseal(row.promoted)
        return Edition(row.id, row.version, row.at, row.previous_id, tx.unseal(row.edits), promoted)
    return None
