"""Messages that are committed and not yet delivered."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from typing import Any

from sqlalchemy import bindparam, false, select

from storage.tables import table_of
from storage.tables.turns import MessageRow, PersonRow
from storage.transaction import Transaction


class Priority(IntEnum):
    EMERGENCY = 0
    ALERT = 1
    URGENT_REPLY = 2
    """Its chat is served before others, and keeps its own order."""
    REPLY = 3
    UNPROMPTED = 4


@dataclass(frozen=True, slots=True)
class Draft:
    person_id: int
    priority: Priority
    topic: str | None
    body: dict[str, Any]
    file: bytes | None
    parked: bool
    about_id: int | None = None


@dataclass(frozen=True, slots=True)
class Queued:
    id: int
    person_id: int
    address: str
    body: dict[str, Any]
    file: bytes | None


_outbox, _person = table_of(MessageRow), table_of(PersonRow)
_ADD = _outbox.insert()
_REMOVE = _outbox.delete().where(_outbox.c.id.in_(bindparam("ids", expanding=True)))
_MOST_PRESSING = (
    select(_outbox.c.person_id)
    .where(
        _outbox.c.parked == false(),
        _outbox.c.due <= bindparam("now"),
        _outbox.c.person_id.not_in(bindparam("busy", expanding=True)),
    )
    .order_by(_outbox.c.priority, _outbox.c.id)
    .limit(bindparam("limit"))
    .correlate(None)
)
_THEIR_MESSAGES = (
    select(_outbox, _person.c.address)
    .join(_person, _person.c.id == _outbox.c.person_id)
    .where(_outbox.c.person_id.in_(_MOST_PRESSING))
    .order_by(_outbox.c.person_id, _outbox.c.id)
)


def add(tx: Transaction, drafts: Sequence[Draft], now: float) -> None:
    rows = [
        {
            "person_id": draft.person_id,
            "about_id": draft.about_id,
            "priority": int(draft.priority),
            "due": now,
            "parked": draft.parked,
            "topic": draft.topic,
            "body": tx.seal(draft.body),
            "file": draft.file and tx.vault.seal(draft.file),
        }
        for draft in drafts
    ]
    tx.change_each(_ADD, rows)


def next_up(tx: Transaction, now: float, busy: Collection[int], limit: int) -> tuple[list[Queued], list[int]]:
    """The next message of each of the most pressing chats, and the ids that later messages supersede.

    A chat's messages keep their order, except that alerts go first.
    """
    heads, superseded = [], []
    found = tx.rows(_THEIR_MESSAGES, now=now, busy=list(busy), limit=limit)
    for _, group in groupby(found, lambda row: row.person_id):
        rows = list(group)
        latest = {row.topic: row.id for row in rows}
        live = [row for row in rows if row.topic is None or latest[row.topic] == row.id]
        superseded += [row.id for row in rows if row.topic and latest[row.topic] != row.id]
        head = min(live, key=lambda row: (min(row.priority, Priority.URGENT_REPLY), row.id))
        file = head.file and tx.vault.unseal(head.file)
        heads.append(Queued(head.id, head.person_id, tx.unseal(head.address), tx.unseal(head.body), file))
    if len(found) >= limit > 2 * len(heads):
        # The query counts messages, so a few long queues can hide every other chat.
        others = next_up(tx, now, [*busy, *(head.person_id for head in heads)], limit // 2)
        return heads + others[0], superseded + others[1]
    return heads, superseded


def remove(tx: Transaction, ids: Collection[int]) -> bool:
    """False if they had all gone already."""
    return bool(ids and tx.change(_REMOVE, ids=list(ids)))


def park(tx: Transaction, person_id: int, *, parked: bool) -> None:
    tx.change(_outbox.update().where(_outbox.c.person_id == person_id).values(parked=parked))
