"""Heavy work that waits for a worker. A job stays here until its result is committed."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import exists, func, select

from storage.tables import table_of
from storage.tables.turns import JobRow
from storage.transaction import Transaction


class Leased(NamedTuple):
    id: int
    person_id: int
    attempts: int
    body: dict[str, Any]


_job = table_of(JobRow)
_earlier = _job.alias()


def add(tx: Transaction, jobs: Sequence[tuple[int, dict[str, Any]]]) -> None:
    rows = [
        {"person_id": whose, "body": tx.seal(body), "attempts": 0, "leased_until": 0} for whose, body in jobs
    ]
    tx.change_each(_job.insert(), rows)


def waiting(tx: Transaction, person_id: int) -> int:
    return int(tx.rows(select(func.count()).where(_job.c.person_id == person_id))[0][0])


def lease(tx: Transaction, now: float, lease_s: float) -> Leased | None:
    """The oldest free job. A person's jobs run one at a time, so nobody can fill every worker."""
    behind_another = exists().where(_earlier.c.person_id == _job.c.person_id, _earlier.c.id < _job.c.id)
    free = select(_job).where(_job.c.leased_until <= now, ~behind_another).order_by(_job.c.id).limit(1)
    for row in tx.rows(free.with_for_update(skip_locked=True, of=_job)):
        tx.change(
            _job.update().where(_job.c.id == row.id), leased_until=now + lease_s, attempts=row.attempts + 1
        )
        return Leased(row.id, row.person_id, row.attempts + 1, tx.unseal(row.body))
    return None


def renew(tx: Transaction, job_ids: Collection[int], until: float) -> None:
    tx.change(_job.update().where(_job.c.id.in_(job_ids)).values(leased_until=until))


def release_all(tx: Transaction) -> None:
    tx.change(_job.update().values(leased_until=0))


def finish(tx: Transaction, job_id: int) -> bool:
    """True for exactly one caller."""
    return bool(tx.change(_job.delete().where(_job.c.id == job_id)))
