"""What is waiting, and for how long."""

from typing import Any, NamedTuple

from sqlalchemy import false, func, select

from storage import timers
from storage.tables import table_of
from storage.tables.clinic import CaseRow
from storage.tables.turns import JobRow, MessageRow
from storage.transaction import Transaction

_outbox, _case = table_of(MessageRow), table_of(CaseRow)
_MESSAGES = select(func.count(), func.min(_outbox.c.due)).where(_outbox.c.parked == false())
_UNTAKEN = select(func.min(_case.c.opened_at)).where(_case.c.closed_at.is_(None), _case.c.owner_id.is_(None))
_JOBS = select(func.count()).select_from(table_of(JobRow))


class Backlog(NamedTuple):
    messages: int
    jobs: int
    message_s: float
    case_s: float
    timer_s: float


def backlog(tx: Transaction, now: float) -> Backlog:
    def age_s(since: Any) -> float:
        return 0.0 if since is None else max(0.0, now - float(since))

    messages, oldest = tx.rows(_MESSAGES)[0]
    return Backlog(
        messages,
        tx.rows(_JOBS)[0][0],
        age_s(oldest),
        age_s(tx.rows(_UNTAKEN)[0][0]),
        age_s(timers.next_due(tx)),
    )
