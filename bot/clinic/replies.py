"""In the chat: what a clinician types. It is for a runner, and so must not be read as their own symptoms."""

from zlib import crc32

from bot.arrival import Arrival
from bot.batch import Batch
from bot.clinic import actions, staff
from bot.clinic.access import Refused
from bot.clinic.cards import QUOTED_CHARACTERS, action, shortened
from bot.clinic.casefile import CaseFile
from bot.clinic.cover import WHOM
from bot.clinic.router import Call, button, staff_button, staff_command
from bot.clinic.screens import case_button, number, show_case
from bot.hooks import interceptor
from content.schema.cases import Cases
from content.schema.clinic import Clinic
from dialogue.events import Command, Edit, Tap, Text, Unreadable, Upload
from dialogue.turn import STILL_ANSWERING
from storage import cases
from storage import staff as stored
from storage.people import Person
from storage.staff import Member

_EDITABLE_S = 48 * 3600
_SUGGESTED = 3


@case_button("reply")
def start_reply(call: Call, case_id: int, values: list[str]) -> None:
    batch = call.batch
    file = actions.check_free(batch, call.person.address, case_id)
    member = staff.member(batch, call.person.id)
    member.case_id, member.seen, member.busy_at, member.replying = case_id, values[0], batch.time, True
    staff.save(batch, member)
    cancel = button(batch.words.plain("staff.button.cancel"), "unsent")
    call.say(batch.words("staff.reply.prompt", name=file.name, number=case_id), [cancel], about=file.person)


@staff_command("reply", "clinician", menu="staff.menu.reply", audits_itself=True)
def reply_by_number(call: Call) -> None:
    case, *text = call.argument.split(maxsplit=1) or [""]
    if not number(case):
        call.say(call.batch.words("staff.reply.usage"))
    elif text:
        _send(call, number(case), text[0])
    else:
        start_reply(call, number(case), [""])


@staff_button("unsent", "clinician")
def cancel_reply(call: Call) -> None:
    call.show(call.batch.words("staff.reply.cancelled"))


@case_button("send")
def send_held(call: Call, case_id: int, values: list[str]) -> None:
    actions.check_free(call.batch, call.person.address, case_id)
    if text := _release(call, values[0]):
        _send(call, case_id, text)


@staff_button("mine", "clinician")
def keep_held(call: Call) -> None:
    if text := _release(call, call.argument):
        call.batch.run(call.person, Text(text))


@interceptor
def typed_by_a_clinician(batch: Batch, person: Person, arrival: Arrival) -> bool:
    event = arrival.event
    if not isinstance(event, Text | Edit | Upload | Unreadable | Command | Tap):
        return False
    if not staff.is_clinician(batch, person.address):
        return False
    member, call = staff.member(batch, person.id), Call(batch, person, arrival, "")
    if not member.name and arrival.name:
        member.name = arrival.name
        staff.save(batch, member)
    match event:
        case Text(text):
            return _typed(call, member, text)
        case Edit() if member.case_id and batch.time - member.busy_at < _EDITABLE_S:
            call.say(batch.words("staff.reply.edited"))
            return True
        case Upload() | Unreadable() if member.replying or (event.caption and _at_work(batch, member)):
            call.say(batch.words("staff.reply.only_text"), topic="only_text")
            return True
        case Command() | Tap() if member.replying:
            member.replying = False
            staff.save(batch, member)
            if event == Command("cancel"):
                cancel_reply(call)
                return True
    return False


def _typed(call: Call, member: Member, text: str) -> bool:
    batch, asked_at = call.batch, call.person.asked_at or 0
    replying, member.replying = member.replying, False
    fresh = _at_work(batch, member)
    if replying and fresh and member.case_id:
        staff.save(batch, member)
        try:
            _send(call, member.case_id, text)
        except Refused as refused:
            call.say(str(refused))
        return True
    own_question_is_open = (
        asked_at > member.busy_at and batch.time - asked_at < STILL_ANSWERING.total_seconds()
    )
    if own_question_is_open and not replying:
        return False
    files = _likely_cases(call, member)
    if not (files or replying or fresh):
        return False
    member.held = text
    staff.save(batch, member)
    words, mark = batch.words, _mark(text)
    number_to_call = batch.rulebook.content[Clinic].emergency_number
    call.say(
        words("staff.reply.whom", text=shortened(text, QUOTED_CHARACTERS), emergency_number=number_to_call),
        *(
            [action(f, "send", mark, label=words.plain("staff.reply.to", name=f.name, number=f.case.id))]
            for f in files
        ),
        [button(words.plain("staff.reply.mine"), "mine", mark)],
        topic=WHOM,
    )
    return True


def _at_work(batch: Batch, member: Member) -> bool:
    return batch.time - member.busy_at < 60 * batch.rulebook.content[Cases].reply_minutes


def _likely_cases(call: Call, member: Member) -> list[CaseFile]:
    """Those that they may write to: the one last before them, then the top of their worklist."""
    batch, reader = call.batch, call.person
    last = cases.find(batch.tx, member.case_id or 0)
    found = [*filter(None, [last]), *cases.worklist(batch.tx, reader.id, _SUGGESTED, skip_colleagues=True)]
    free = [case.id for case in found if not case.closed_at and case.owner_id in (None, reader.id)]
    return [actions.read(batch, reader.address, case) for case in list(dict.fromkeys(free))[:_SUGGESTED]]


def _mark(text: str) -> str:
    """Ties a button to the message that it was shown under."""
    return f"{crc32(text.encode(errors='replace')):x}"


def _release(call: Call, mark: str) -> str | None:
    member = stored.find(call.batch.tx, call.person.id)
    if not (member and member.held and _mark(member.held) == mark):
        call.arrival.toast = call.batch.words.plain("staff.reply.gone")
        return None
    text, member.held = member.held, ""
    staff.save(call.batch, member)
    return text


def _send(call: Call, case_id: int, text: str) -> None:
    batch = call.batch
    member = staff.member(batch, call.person.id)
    seen = member.seen if member.case_id == case_id else ""
    file = actions.reply(batch, call.person.address, case_id, text, seen=seen)
    if file.case.waiting_since:
        show_case(call, file, batch.words("staff.reply.missed"))
        return
    member.case_id, member.seen, member.busy_at = case_id, seen, batch.time
    staff.save(batch, member)
    call.show(
        batch.words("staff.reply.kept" if file.person.blocked else "staff.reply.sent", name=file.name),
        [action(file, "reply", member.seen), action(file, "open")],
        about=file.person,
    )
