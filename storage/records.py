"""Each runner's history."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import select

from storage.tables import table_of
from storage.tables.turns import RecordRow
from storage.transaction import Transaction


class Entry(NamedTuple):
    person_id: int
    kind: str
    at: float
    body: dict[str, Any]


_record = table_of(RecordRow)
_ADD = _record.insert()


def add(tx: Transaction, entries: Sequence[Entry]) -> None:
    tx.change_each(_ADD, [entry._asdict() | {"body": tx.seal(entry.body)} for entry in entries])


def history(tx: Transaction, person_id: int, kinds: Collection[str] | None = None) -> list[Entry]:
    """Oldest first; every kind when none is named."""
    query = select(_record).where(_record.c.person_id == person_id).order_by(_record.c.id)
    if kinds is not None:
        query = query.where(_record.c.kind.in_(kinds))
    return [Entry(person_id, row.kind, row.at, tx.unseal(row.body)) for row in tx.rows(query)]
