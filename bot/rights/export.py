"""Gather what only the database knows of a runner, for the job that writes their export."""

from datetime import UTC, datetime
from typing import Any

from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.access import audit
from bot.clinic.casefile import NOTE
from bot.hooks import on_request
from dialogue.outcome import Job
from storage import audit as log
from storage import cases, holdings, records
from storage.cases import Case
from storage.people import Person

# The job is given the records, cases are worded below, and waiting messages arrive before the export does.
_ELSEWHERE = ("record", "clinic_case", "outbox", "job")
_EXPORTED = "exported"


@on_request("export")
def gather(batch: Batch, person: Person, data: dict[str, Any]) -> None:
    batch.flush()
    held = {
        "account": {"chat_id": person.address, "last_heard_from": _time(person.active_at)},
        "cases": [_case(batch, case) for case in cases.history(batch.tx, person.id)],
        "staff_access": _staff_access(batch, person),
        **holdings.rows_of(batch.tx, person.id, but=_ELSEWHERE),
    }
    audit(batch, None, _EXPORTED, about=person)
    batch.start_job(
        person,
        Job(
            "export", {"form": data["form"], "held": held, "authors": _authors(batch, person)}, history=("*",)
        ),
    )


def _case(batch: Batch, case: Case) -> dict[str, Any]:
    return {
        "number": case.id,
        "urgency": case.urgency,
        "opened": _time(case.opened_at),
        "taken": _time(case.taken_at),
        "clinician": case.owner_id and staff.name_of(batch, case.owner_id),
        "closed": _time(case.closed_at),
        "reasons": [{"reason": key, "words": quote} for key, quote, _ in case.reasons],
    }


def _staff_access(batch: Batch, person: Person) -> list[dict[str, Any]]:
    """Staff who have erased their own data since are still listed, without a name."""
    lines = [line for line in log.about(batch.tx, person.id) if line.allowed and line.action != _EXPORTED]
    names = {actor: staff.name_of(batch, actor) for actor in {line.actor_id for line in lines}}
    return [
        {"at": _time(line.at), "who": names[line.actor_id], "action": line.action, "detail": line.detail}
        for line in lines
    ]


def _authors(batch: Batch, person: Person) -> dict[str, str]:
    """The names behind the ids in their case notes."""
    ids = {note.body["by"] for note in records.history(batch.tx, person.id, [NOTE])}
    return {str(author): staff.name_of(batch, author) for author in ids if author}


def _time(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
