"""The log of what staff did, read and were refused."""

from typing import NamedTuple

from sqlalchemy import select

from storage.tables import table_of
from storage.tables.clinic import AuditRow
from storage.transaction import Transaction


class Line(NamedTuple):
    at: float
    actor_id: int | None
    subject_id: int | None
    action: str
    detail: str
    allowed: bool


_audit = table_of(AuditRow)
_ADD = _audit.insert()
_LINES = select(*(_audit.c[name] for name in Line._fields))


def add(tx: Transaction, lines: list[Line]) -> None:
    tx.change_each(_ADD, [line._asdict() for line in lines])


def latest(tx: Transaction, limit: int) -> list[Line]:
    """Newest first."""
    return [Line(*row) for row in tx.rows(_LINES.order_by(_audit.c.id.desc()).limit(limit))]


def about(tx: Transaction, subject_id: int) -> list[Line]:
    """Oldest first."""
    return [
        Line(*row) for row in tx.rows(_LINES.where(_audit.c.subject_id == subject_id).order_by(_audit.c.id))
    ]


def forget_before(tx: Transaction, time: float) -> None:
    tx.change(_audit.delete().where(_audit.c.at < time))
