"""What a runner's turn asks of the clinic: open a case or join the open one, and decide who hears when."""

from typing import Any

from bot.batch import Batch
from bot.clinic import chase
from bot.clinic.access import audit
from bot.clinic.alerts import alert, colleagues
from bot.clinic.cards import QUOTED_CHARACTERS, action, shortened
from bot.clinic.casefile import HUMAN, WROTE, CaseFile
from bot.hooks import on_request
from content.schema.cases import Cases
from content.schema.terms import URGENCIES, Urgency
from dialogue.outcome import Reply
from storage import cases
from storage.cases import Case, Reason
from storage.outbox import Priority
from storage.people import Person

_QUESTIONS_FINISHED = ("sinss.reason.assessed", "sinss.reason.category_6")
_QUOTES_A_REASON = 2


@on_request("case")
def open_or_join(batch: Batch, person: Person, data: dict[str, Any]) -> None:
    reason = Reason(data["reason"], data["quote"], data["urgency"])
    file = _file_for(batch, person, data["urgency"])
    if file is None:
        return
    case = file.case
    urgent = reason.urgency in ("now", "today")
    graver = urgent and URGENCIES.index(data["urgency"]) < URGENCIES.index(case.urgency)
    new_emergency = reason.urgency == "now" and not any(
        (earlier.key, earlier.urgency) == (reason.key, "now") for earlier in case.reasons
    )
    file.note("reason", text=reason.quote, reason=reason.key)
    _add(case, reason)
    case.alarms += reason.urgency is not None
    if graver or (urgent and (case.waiting_since is None or case.unhurried)):
        case.urgency, case.alerted_at = reason.urgency if graver else case.urgency, None
        case.begin_waiting(batch.time)
    elif reason.urgency and case.waiting_since is None:
        case.begin_waiting(batch.time, unhurried=True)
    if new_emergency or (urgent and not _just_alerted(file)):
        _send(file)
    elif case.alerted_at or case.owner_id:
        # Nothing more is coming after the last question, and news of this instant joins the unsent alert.
        (_send if reason.key in _QUESTIONS_FINISHED or case.alerted_at == batch.time else _gather)(file)
    chase.save(file)


@on_request("human")
def ask_for_a_person(batch: Batch, person: Person, _: dict[str, Any]) -> None:
    """The alert waits a moment for the message that usually follows."""
    file = _file_for(batch, person, "days")
    assert file is not None
    if not any(reason.key == HUMAN for reason in file.case.reasons):
        file.note("reason", reason=HUMAN)
        _add(file.case, Reason(HUMAN, "", "days"))
        _gather(file)
        chase.save(file)


@on_request("runner_wrote")
def relay(batch: Batch, person: Person, data: dict[str, Any]) -> None:
    file = _file_for(batch, person, "days")
    assert file is not None
    case = file.case
    file.note("runner_wrote", text=data["text"])
    case.wrote_last = True
    _add(case, Reason(WROTE, shortened(data["text"], QUOTED_CHARACTERS), None))
    if owner := next((reader for reader in colleagues(file) if reader.id == case.owner_id), None):
        text = batch.words("staff.wrote", name=file.name, number=case.id, text=data["text"])
        reply = Reply(text, [[action(file, "reply", file.seen), action(file, "open")]])
        batch.send(owner, reply, Priority.ALERT, about=person)
        audit(batch, owner, "relayed", about=person)
    else:
        # Nobody has this message yet, so no screen drawn before it may close the case.
        case.alarms += 1
        (_gather if _just_alerted(file) else _send)(file)
    chase.save(file)


def _file_for(batch: Batch, person: Person, urgency: Urgency | None) -> CaseFile | None:
    """The runner's open case, or a new one if there is an urgency to open it with."""
    case = cases.open_for(batch.tx, person.id)
    if case is None and urgency:
        case = Case(person.id, urgency, batch.time, waiting_since=batch.time)
        cases.save(batch.tx, case)
    return CaseFile(batch, case, person) if case else None


def _add(case: Case, reason: Reason) -> None:
    """Each reason is kept, with its latest few quotes, so a flood of one cannot push out another."""
    others = [earlier for earlier in case.reasons if earlier[:2] != reason[:2]]
    alike = [earlier for earlier in others if earlier.key == reason.key]
    if len(alike) >= _QUOTES_A_REASON:
        others.remove(alike[0])
    case.reasons = [*others, reason]


def _gather_s(file: CaseFile) -> float:
    return 60 * file.batch.rulebook.content[Cases].gather_minutes


def _just_alerted(file: CaseFile) -> bool:
    return file.case.alerted_at is not None and file.batch.time - file.case.alerted_at < _gather_s(file)


def _send(file: CaseFile) -> None:
    alert(file, file.batch.words("staff.heading.update") if file.case.told else "")


def _gather(file: CaseFile) -> None:
    file.case.update_at = file.case.update_at or file.batch.time + _gather_s(file)
