"""The categories that clinicians confirmed or corrected."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sqlalchemy import select

from storage import permissions
from storage.tables import table_of
from storage.tables.turns import RecordRow
from storage.transaction import Transaction

_record = table_of(RecordRow)
_LABELS = (
    select(_record.c.person_id, _record.c.body)
    .where(_record.c.kind == "clinician_label", _record.c.person_id.in_(permissions.holders("learning")))
    .order_by(_record.c.person_id, _record.c.id)
)


def by_runner(tx: Transaction) -> Iterator[tuple[int, list[dict[str, Any]]]]:
    """The id and labels, oldest first, of each runner who is opted in right now."""
    for person_id, rows in groupby(tx.rows(_LABELS), lambda row: row.person_id):
        yield person_id, [tx.unseal(row.body) for row in rows]
