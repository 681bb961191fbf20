"""Timers: at most one of each name for a person."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from storage.tables import table_of
from storage.tables.turns import TimerRow
from storage.transaction import Transaction


class Due(NamedTuple):
    person_id: int
    name: str
    due: float


_timer = table_of(TimerRow)
_ADD = _timer.insert()
_CANCEL = _timer.delete().where(_timer.c.person_id == bindparam("whose"), _timer.c.name == bindparam("which"))
_CLAIM = _CANCEL.where(_timer.c.due == bindparam("when"))
_DUE = select(_timer).where(_timer.c.due <= bindparam("now")).order_by(_timer.c.due).limit(bindparam("limit"))
_NEXT = select(func.min(_timer.c.due))


def replace(tx: Transaction, timers: Mapping[tuple[int, str], float | None]) -> None:
    """Set each (person, name) to its due time, or cancel it for `None`."""
    tx.change_each(_CANCEL, [{"whose": person_id, "which": name} for person_id, name in timers])
    tx.change_each(_ADD, [Due(*key, due)._asdict() for key, due in timers.items() if due is not None])


def due(tx: Transaction, now: float, limit: int) -> list[Due]:
    return [Due(*row) for row in tx.rows(_DUE, now=now, limit=limit)]


def claim(tx: Transaction, timer: Due) -> bool:
    """True for exactly one caller, and only if the timer has not moved since it was read."""
    return bool(tx.change(_CLAIM, whose=timer.person_id, which=timer.name, when=timer.due))


def next_due(tx: Transaction) -> float | None:
    earliest: float | None = tx.rows(_NEXT)[0][0]
    return earliest
