"""What is held about a person, found from the tables themselves so that a new one cannot be forgotten."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Table, select

from storage.tables import every_table, table_of
from storage.tables.turns import MessageRow, PersonRow
from storage.transaction import Transaction

_person, _outbox = table_of(PersonRow), table_of(MessageRow)
_BOOKKEEPING = ("id", "person_id", "handle", "token")


def rows_of(tx: Transaction, person_id: int, *, but: Collection[str]) -> dict[str, list[dict[str, Any]]]:
    """The person's rows, unsealed, by the name of their table."""
    return {
        table.name: [
            {name: _opened(tx, value) for name, value in row._asdict().items() if name not in _BOOKKEEPING}
            for row in rows
        ]
        for table in _owned(but)
        if (rows := tx.rows(select(table).where(table.c.person_id == person_id)))
    }


def clear(tx: Transaction, person_id: int, *, but: Collection[str]) -> None:
    """Remove what they own, and keep the person."""
    for table in _owned(but):
        tx.change(table.delete().where(table.c.person_id == person_id))


def waiting_topics(tx: Transaction, person_id: int) -> set[str | None]:
    return {row.topic for row in tx.rows(select(_outbox.c.topic).where(_outbox.c.person_id == person_id))}


def silent_since(tx: Transaction, time: float, limit: int) -> list[int]:
    return [row.id for row in tx.rows(select(_person.c.id).where(_person.c.active_at < time).limit(limit))]


def _owned(but: Collection[str]) -> list[Table]:
    tables = every_table().tables.values()
    return [table for table in tables if "person_id" in table.c and table.name not in but]


def _opened(tx: Transaction, value: Any) -> Any:
    if isinstance(value, bytes):
        return tx.unseal(value)
    return datetime.fromtimestamp(value, UTC) if isinstance(value, float) else value
