"""The one place where staff are authorised and audited."""

from collections.abc import Iterable
from typing import Literal

from bot.batch import Batch
from bot.clinic import staff
from storage import audit as log
from storage.people import Person

Role = Literal["clinician", "admin", "staff"]
"""`staff` is either of the others. An admin reads no case unless they are a clinician too."""


class Refused(Exception):
    """Nothing was changed. `str()` says why, in plain text fit to show.

    Catch it inside the batch, or its audit line is rolled back.
    """

    def __init__(self, batch: Batch, reason: str, /, **values: object) -> None:
        super().__init__(batch.words.plain(f"staff.refused.{reason}", **values))
        self.reason = reason
        """A key under `refused` in staff.yaml. `not_allowed` means that they lack the role."""


def holds(batch: Batch, address: str, role: Role) -> bool:
    return (role != "clinician" and staff.is_admin(batch, address)) or (
        role != "admin" and staff.is_clinician(batch, address)
    )


def authorise(batch: Batch, address: str, role: Role, action: str) -> Person:
    """The person at `address`, if they hold the role at this moment. Only a refusal is audited here."""
    (actor,) = staff.people_at(batch, [address])
    if not holds(batch, address, role):
        raise refusal(batch, actor, action, "not_allowed")
    return actor


def refusal(
    batch: Batch, actor: Person, action: str, reason: str, about: Person | None = None, /, **values: object
) -> Refused:
    """Audit a refusal, and return it to be raised."""
    log.add(batch.tx, [log.Line(batch.time, actor.id, _id(about), action, reason, False)])
    return Refused(batch, reason, **values)


def audit(
    batch: Batch, actor: Person | None, action: str, *, about: Person | None = None, detail: str = ""
) -> None:
    """`detail` is stored plain and outlives both people, so it must hold no name and no health text."""
    log.add(batch.tx, [log.Line(batch.time, _id(actor), _id(about), action, detail, True)])


def audit_each(batch: Batch, actor: Person, action: str, runner_ids: Iterable[int]) -> None:
    """For a list that shows several runners. An empty list is still a read."""
    subjects: list[int | None] = [*runner_ids] or [None]
    log.add(batch.tx, [log.Line(batch.time, actor.id, subject, action, "", True) for subject in subjects])


def _id(person: Person | None) -> int | None:
    return person.id if person else None
