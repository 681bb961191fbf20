"""Cases: at most one open for each runner, changed only under that runner's lock."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, func, select

from storage.tables import table_of
from storage.tables.clinic import CaseRow
from storage.transaction import Transaction

_case = table_of(CaseRow)
_URGENCIES = ("now", "today", "days")
_IS_OPEN = _case.c.closed_at.is_(None)
_OPEN = select(_case).where(_IS_OPEN)
_OF_RUNNER = _OPEN.where(_case.c.person_id == bindparam("runner_id"))
_SAVE = _case.update().where(_case.c.id == bindparam("case_id"))
_SEALED = ("reasons", "alarms", "alerted_at", "update_at", "raised", "told", "wrote_last", "unhurried")


class Reason(NamedTuple):
    key: str
    """Of its text."""
    quote: str
    urgency: str | None
    """`None` for news that asked for nothing."""


@dataclass(slots=True)
class Case:
    runner_id: int
    urgency: Any
    """`now`, `today` or `days`."""
    opened_at: float
    id: int = 0
    owner_id: int | None = None
    taken_at: float | None = None
    closed_at: float | None = None
    waiting_since: float | None = None
    """Since when it has needed a clinician's answer, which an owned case does after a new sign."""
    reasons: list[Reason] = field(default_factory=list)
    alarms: int = 0
    """How many times it has asked for attention."""
    alerted_at: float | None = None
    update_at: float | None = None
    """When the news gathered since the last alert is to be sent."""
    raised: int = 0
    """How many times it has been raised again since `waiting_since`."""
    told: bool = False
    """Whether the runner has heard that it reached the clinic."""
    wrote_last: bool = False
    """Whether the latest message is the runner's."""
    unhurried: bool = False
    """Whether all that its owner has yet to see can wait for days, however urgent the case once was."""

    @property
    def pace(self) -> Any:
        """The urgency by which it is raised again."""
        return "days" if self.unhurried else self.urgency

    def begin_waiting(self, now: float, *, unhurried: bool = False) -> None:
        self.waiting_since, self.raised, self.unhurried = now, 0, unhurried


class Tally(NamedTuple):
    urgency: str
    open: int
    waiting: int
    longest_since: float | None


def save(tx: Transaction, case: Case) -> None:
    """A new case gets its id here."""
    body = {name: getattr(case, name) for name in _SEALED} | {"reasons": [tuple(r) for r in case.reasons]}
    row = {
        "urgency": _URGENCIES.index(case.urgency),
        "owner_id": case.owner_id,
        "taken_at": case.taken_at,
        "closed_at": case.closed_at,
        "waiting_since": case.waiting_since,
        "body": tx.seal(body),
    }
    if case.id:
        tx.change(_SAVE, case_id=case.id, **row)
    else:
        added = _case.insert().returning(_case.c.id)
        case.id = tx.rows(added, person_id=case.runner_id, opened_at=case.opened_at, **row)[0].id


def find(tx: Transaction, case_id: int) -> Case | None:
    # The number may have been typed, and one too large for the column is an error to the database.
    found = _cases(tx, select(_case).where(_case.c.id == case_id)) if 0 < case_id < 2**63 else []
    return found[0] if found else None


def open_for(tx: Transaction, runner_id: int) -> Case | None:
    return next(iter(_cases(tx, _OF_RUNNER, runner_id=runner_id)), None)


def worklist(
    tx: Transaction, reader_id: int, limit: int, offset: int = 0, *, skip_colleagues: bool = False
) -> list[Case]:
    """Open cases but the reader's own: by urgency, those that wait for an answer first, then oldest first."""
    query = _OPEN.where(_case.c.person_id != reader_id)
    if skip_colleagues:
        query = query.where(_case.c.waiting_since.is_not(None) | (_case.c.owner_id == reader_id))
    order = (_case.c.urgency, _case.c.waiting_since.is_(None), _case.c.opened_at, _case.c.id)
    return _cases(tx, query.order_by(*order).limit(limit).offset(offset))


def tally(tx: Transaction, reader_id: int) -> list[Tally]:
    """Of the open cases but the reader's own, most urgent first."""
    since = _case.c.waiting_since
    query = (
        select(_case.c.urgency, func.count(), func.count(since), func.min(since))
        .where(_IS_OPEN, _case.c.person_id != reader_id)
        .group_by(_case.c.urgency)
        .order_by(_case.c.urgency)
    )
    return [Tally(_URGENCIES[urgency], *counts) for urgency, *counts in tx.rows(query)]


def owned_by(tx: Transaction, owner_id: int) -> list[Case]:
    return _cases(tx, _OPEN.where(_case.c.owner_id == owner_id).order_by(_case.c.urgency, _case.c.id))


def abandoned(tx: Transaction, clinician_ids: list[int]) -> list[Case]:
    """Open cases whose owner is none of these, or has been erased."""
    erased = _case.c.owner_id.is_(None) & _case.c.waiting_since.is_(None)
    gone = _case.c.owner_id.is_not(None) & _case.c.owner_id.not_in(clinician_ids)
    return _cases(tx, _OPEN.where(erased | gone))


def history(tx: Transaction, runner_id: int) -> list[Case]:
    """Oldest first."""
    return _cases(tx, select(_case).where(_case.c.person_id == runner_id).order_by(_case.c.id))


def _cases(tx: Transaction, query: Select[Any], **values: Any) -> list[Case]:
    return [_opened(tx, row) for row in tx.rows(query, **values)]


def _opened(tx: Transaction, row: Any) -> Case:
    body = tx.unseal(row.body)
    body["reasons"] = [Reason(*reason) for reason in body["reasons"]]
    times = (row.taken_at, row.closed_at, row.waiting_since)
    return Case(row.person_id, _URGENCIES[row.urgency], row.opened_at, row.id, row.owner_id, *times, **body)
