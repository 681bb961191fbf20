"""Figures for the clinic's overview. None of them names a runner."""

from typing import Any

from sqlalchemy import func, select

from storage.tables import table_of
from storage.tables.clinic import CaseRow
from storage.tables.turns import PersonRow, RecordRow
from storage.tables.web import IS_DISCHARGE
from storage.transaction import Transaction

LATEST = 1000
"""Times are taken over this many, so that the page costs the same in a clinic's tenth year."""

_person, _case, _record = table_of(PersonRow), table_of(CaseRow), table_of(RecordRow)


def categories(tx: Transaction) -> dict[int, int]:
    """How many runners are in each category now."""
    category = _person.c.category
    counted = select(category, func.count()).where(category.is_not(None)).group_by(category)
    return dict(tx.rows(counted))


def waits_s(tx: Transaction, rank: int) -> list[float]:
    """From opening to being taken, for the latest cases of one urgency, where 0 is the most urgent."""
    taken = select(_case.c.taken_at - _case.c.opened_at).where(
        _case.c.urgency == rank, _case.c.taken_at.is_not(None)
    )
    return [wait_s for (wait_s,) in tx.rows(taken.order_by(_case.c.id.desc()).limit(LATEST))]


def discharges(tx: Transaction) -> list[dict[str, Any]]:
    latest = select(_record.c.body).where(IS_DISCHARGE).order_by(_record.c.id.desc()).limit(LATEST)
    return [tx.unseal(row.body) for row in tx.rows(latest)]
