"""Every open case has one timer, on its runner: for gathered news, the digest, and raising it again."""

from datetime import UTC, datetime

from bot.arrival import Arrival
from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.alerts import alert, tell_admins
from bot.clinic.cards import age
from bot.clinic.casefile import CRISIS, HUMAN, WROTE, CaseFile
from bot.clinic.digest import digest_after, first_today, send_if_due
from bot.hooks import interceptor
from content.schema.cases import Cases
from dialogue.events import Notice, Timer
from storage import cases
from storage.cases import Case
from storage.people import Person

TIMER = "case"
_MISREAD = "sinss.reason.misread"


def save(file: CaseFile) -> None:
    """Store the case, and set its timer for whatever comes next."""
    batch, case = file.batch, file.case
    cases.save(batch.tx, case)
    due = min(filter(None, (case.update_at, _raise_at(batch, case), digest_after(batch, batch.time))))
    batch.set_timer(file.person, TIMER, None if case.closed_at else datetime.fromtimestamp(due, UTC))


@interceptor
def case_timer(batch: Batch, person: Person, arrival: Arrival) -> bool:
    if not (isinstance(arrival.event, Timer) and arrival.event.name == TIMER):
        return False
    if case := cases.open_for(batch.tx, person.id):
        file = CaseFile(batch, case, person)
        _raise_if_due(file)
        if case.update_at and case.update_at <= batch.time:
            alert(file, batch.words("staff.heading.update") if case.alerted_at else "")
        save(file)
        send_if_due(batch, case)
    return True


def _raise_at(batch: Batch, case: Case) -> float | None:
    minutes = batch.rulebook.content[Cases].chase[case.pace].minutes_to(case.raised)
    if case.waiting_since is None or minutes is None:
        return None
    due = case.waiting_since + 60 * minutes
    # What can wait for days wakes nobody at night.
    return digest_after(batch, due - 1) if case.pace == "days" else due


def _raise_if_due(file: CaseFile) -> None:
    batch, case = file.batch, file.case
    before = case.raised
    # After an outage several steps are due, and they make one alert.
    while (due := _raise_at(batch, case)) and due <= batch.time:
        case.raised += 1
    if case.raised == before or case.waiting_since is None:
        return
    admins_step = len(batch.rulebook.content[Cases].chase[case.pace].again_minutes)
    if case.pace != "days" or before < admins_step:
        alert(file, batch.words("staff.heading.again", age=age(batch, case.waiting_since)), everyone=True)
    if case.raised > admins_step and (case.pace != "days" or first_today(batch, case, "overdue_sent_at")):
        tell_admins(batch, "overdue")
    # With no clinician, the runner has already heard that nobody will come.
    if (before == 0 or before <= admins_step < case.raised) and staff.clinicians(batch):
        _remind(file)


def _remind(file: CaseFile) -> None:
    keys = [reason.key for reason in file.case.reasons]
    crisis = [key for key in keys if key in (CRISIS, _MISREAD)][-1:] == [CRISIS]
    expecting = HUMAN in keys or WROTE in keys
    file.batch.run(file.person, Notice("case_unanswered", {"crisis": crisis, "expecting": expecting}))
