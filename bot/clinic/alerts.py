"""Send a case to its clinicians, and tell the runner once it has reached one."""

from typing import Any

from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.access import audit
from bot.clinic.cards import age, card, card_buttons
from bot.clinic.casefile import CaseFile, locked
from bot.hooks import on_request
from content.words import lines
from dialogue.events import Notice
from dialogue.outcome import Reply, Request
from storage import cases
from storage.cases import Case
from storage.outbox import Priority
from storage.people import Person


def topic_of(case: Case) -> str:
    """Of all that is queued about a case, only the newest leaves: several flags in a turn are one alert."""
    return f"case:{case.id}"


def colleagues(file: CaseFile) -> list[Person]:
    """The clinicians who can be reached and are not the case's runner."""
    clinicians = staff.reachable(file.batch, staff.clinicians(file.batch))
    return [clinician for clinician in clinicians if clinician.id != file.person.id]


def alert(file: CaseFile, heading: str = "", *, everyone: bool = False) -> None:
    """To the owner, if there is one to reach. The caller saves the case."""
    batch, case = file.batch, file.case
    readers = colleagues(file)
    if not everyone:
        readers = [reader for reader in readers if reader.id == case.owner_id] or readers
    for reader in readers:
        send_card(file, reader, heading)
    first = case.alerted_at is None
    case.alerted_at, case.update_at = batch.time, None
    if first and not readers and staff.clinicians(batch) != [staff.LOCAL]:
        cases.save(batch.tx, case)
        tell_admins(batch, "nobody")


def send_card(file: CaseFile, reader: Person, heading: str) -> None:
    case = file.case
    reply = Reply(card(file, reader.id, heading), card_buttons(file, reader.id), topic=topic_of(case))
    receipt = Request("alert_delivered", {"case": case.id})
    priority = Priority.EMERGENCY if case.urgency == "now" else Priority.ALERT
    file.batch.send(reader, reply, priority, receipt=receipt, about=file.person)


@on_request("alert_delivered")
def alert_delivered(batch: Batch, reader: Person, data: dict[str, Any]) -> None:
    if file := locked(batch, data["case"]):
        audit(batch, reader, "alerted", about=file.person)
        tell_runner(file, "clinic_told")
        member = staff.member(batch, reader.id)
        if not member.replying:
            # Whatever they type next is likelier to be for this runner than about themselves.
            member.case_id, member.seen, member.busy_at = file.case.id, "", batch.time
            staff.save(batch, member)


def tell_runner(file: CaseFile, notice: str) -> None:
    """Once a case."""
    if not (file.case.told or file.case.closed_at):
        file.case.told = True
        cases.save(file.batch.tx, file.case)
        file.batch.run(file.person, Notice(notice))


def tell_admins(batch: Batch, key: str) -> None:
    """Counts and times only: an admin need not be a clinician."""
    words = batch.words
    for admin in staff.reachable(batch, staff.admins(batch)):
        waiting = [
            words(
                "staff.admins.line",
                urgency=words(f"staff.urgency.{tally.urgency}"),
                waiting=tally.waiting,
                age=age(batch, tally.longest_since),
            )
            for tally in cases.tally(batch.tx, reader_id=0)
            if tally.longest_since
        ]
        if waiting:
            text = words(f"staff.admins.{key}", cases=lines(*waiting))
            batch.send(admin, Reply(text, topic="overdue"), Priority.ALERT)
