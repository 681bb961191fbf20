"""What can be taken back: a runner's yes to learning, and an invited clinician's role.

Each has a random token, which goes on the list of erasures when it is withdrawn, so no restore revives it.
"""

from pathlib import Path
from secrets import token_hex
from typing import Any, Literal

from sqlalchemy import Select, exists, select

from storage import erasures
from storage.tables import table_of
from storage.tables.erasures import ErasureRow, PermissionRow
from storage.transaction import Transaction

Kind = Literal["learning", "clinician"]

_permission, _erasure = table_of(PermissionRow), table_of(ErasureRow)
_WITHDRAWN = exists().where(_erasure.c.token == _permission.c.token)


def holders(kind: Kind) -> Select[Any]:
    """Their ids, for use within another query."""
    return select(_permission.c.person_id).where(_permission.c.kind == kind, ~_WITHDRAWN)


def grant(tx: Transaction, person_id: int, kind: Kind) -> None:
    """Under the person's lock."""
    _remove(tx, person_id, kind)
    tx.change(_permission.insert(), person_id=person_id, kind=kind, token=token_hex(16))


def withdraw(tx: Transaction, data_dir: Path, person_id: int, kind: Kind, now: float) -> None:
    for token in _remove(tx, person_id, kind):
        erasures.note(tx, data_dir, token, now)


def restored(tx: Transaction, kind: Kind) -> list[int]:
    """Whose withdrawn permission came back with a backup. It already counts for nothing."""
    found = select(_permission.c.person_id).where(_permission.c.kind == kind, _WITHDRAWN)
    return [row.person_id for row in tx.rows(found)]


def _remove(tx: Transaction, person_id: int, kind: Kind) -> list[str]:
    theirs = _permission.delete().where(_permission.c.person_id == person_id, _permission.c.kind == kind)
    return [row.token for row in tx.rows(theirs.returning(_permission.c.token))]
