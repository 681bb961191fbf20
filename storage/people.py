"""Find, lock and save people."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from secrets import token_hex
from typing import Any

from sqlalchemy import bindparam, select

from storage.tables import table_of
from storage.tables.turns import PersonRow
from storage.transaction import Transaction

_person = table_of(PersonRow)
# Locking in one order keeps two processes from each holding what the other needs.
_LOCKED = select(_person).order_by(_person.c.id).with_for_update(key_share=True)
_BY_HANDLE = _LOCKED.where(_person.c.handle.in_(bindparam("handles", expanding=True)))
_BY_ID = _LOCKED.where(_person.c.id.in_(bindparam("ids", expanding=True)))
_ONE = select(_person).where(_person.c.id == bindparam("person_id"))
_SAVE = _person.update().where(_person.c.id == bindparam("person_id"))


@dataclass(slots=True, eq=False)
class Person:
    id: int
    token: str
    address: str
    state: bytes | None
    blocked: bool
    category: int | None
    asked_at: float | None
    active_at: float


def lock_at(tx: Transaction, addresses: Collection[str], now: float) -> list[Person]:
    """The people at these addresses, adding any who are new."""
    handles = {tx.vault.handle(address): address for address in addresses}
    rows = tx.rows(_BY_HANDLE, handles=list(handles))
    if new := handles.keys() - {row.handle for row in rows}:
        added = [
            {
                "handle": handle,
                "token": token_hex(16),
                "address": tx.seal(address),
                "blocked": False,
                "active_at": now,
            }
            for handle, address in handles.items()
            if handle in new
        ]
        tx.change_each(_person.insert(), added)
        rows = [*rows, *tx.rows(_BY_HANDLE, handles=list(new))]
    return [_opened(tx, row, handles[row.handle]) for row in rows]


def lock(tx: Transaction, ids: Collection[int]) -> list[Person]:
    return [_opened(tx, row, tx.unseal(row.address)) for row in tx.rows(_BY_ID, ids=list(ids))]


def read(tx: Transaction, person_id: int) -> Person | None:
    """Without a lock, for a reader that changes nothing."""
    rows = tx.rows(_ONE, person_id=person_id)
    return _opened(tx, rows[0], tx.unseal(rows[0].address)) if rows else None


def save(tx: Transaction, people: Iterable[Person]) -> None:
    rows = [
        {
            "person_id": person.id,
            "state": person.state and tx.vault.seal(person.state),
            "blocked": person.blocked,
            "category": person.category,
            "asked_at": person.asked_at,
            "active_at": person.active_at,
        }
        for person in people
    ]
    tx.change_each(_SAVE, rows)


def asked_between(tx: Transaction, start: float, end: float) -> list[int]:
    """Who has an open question that was shown in this span."""
    waiting = select(_person.c.id).where(_person.c.asked_at.between(start, end), ~_person.c.blocked)
    return [row.id for row in tx.rows(waiting)]


def erase(tx: Transaction, person_id: int) -> None:
    """Takes every row that belongs to the person with it."""
    tx.change(_person.delete().where(_person.c.id == person_id))


def _opened(tx: Transaction, row: Any, address: str) -> Person:
    state = row.state and tx.vault.unseal(row.state)
    return Person(row.id, row.token, address, state, row.blocked, row.category, row.asked_at, row.active_at)
