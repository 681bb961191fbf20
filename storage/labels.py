"""The categories that clinicians confirmed or corrected."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sqlalchemy import select

from storage.tables import table_of
from storage.tables.turns import PersonRow, RecordRow
from storage.transaction import Transaction

_person, _record = table_of(PersonRow), table_of(RecordRow)
_LABELS = (
    select(_person.c.id, _person.c.state, _record.c.body)
    .join_from(_person, _record)
    .where(_record.c.kind == "clinician_label", _person.c.state.is_not(None))
    .order_by(_person.c.id, _record.c.id)
)


def by_runner(tx: Transaction) -> Iterator[tuple[int, bytes, list[dict[str, Any]]]]:
    """Each labelled runner's id, state and labels, oldest first."""
    for (person_id, state), rows in groupby(tx.rows(_LABELS), lambda row: (row.id, row.state)):
        yield person_id, tx.vault.unseal(state), [tx.unseal(row.body) for row in rows]
