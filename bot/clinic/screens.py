"""In the chat: the worklist, a case, and taking it."""

from collections.abc import Callable

from bot.arrival import Arrival
from bot.batch import Batch
from bot.clinic import actions, staff
from bot.clinic.access import Refused, holds
from bot.clinic.cards import action, card, card_buttons, shortened
from bot.clinic.casefile import CaseFile
from bot.clinic.cover import WORKLIST
from bot.clinic.digest import LISTED, case_buttons, case_line, totals
from bot.clinic.router import Call, button, listing, staff_button, staff_command
from bot.hooks import interceptor
from content.words import lines, paragraphs
from dialogue.events import Command
from storage.people import Person

_NAME_CHARACTERS = 30
_MOST_VALUES = 4

CaseButton = Callable[[Call, int, list[str]], None]


def number(text: str) -> int:
    """0, which names nothing, for whatever is not a plain number."""
    text = text.strip().removeprefix("#")
    return int(text) if text.isdecimal() and len(text) < 16 else 0


def case_button(name: str) -> Callable[[CaseButton], CaseButton]:
    """A button whose first value is a case's number. When its screen is stale, the case is shown afresh."""

    def register(run: CaseButton) -> CaseButton:
        @staff_button(name, "clinician", audits_itself=True)
        def pressed(call: Call) -> None:
            case, *values = call.argument.split(":")
            try:
                run(call, number(case), [*values, *[""] * _MOST_VALUES])
            except Refused as refused:
                if refused.reason not in ("changed", "taken", "closed"):
                    raise
                call.arrival.toast = str(refused)
                show_case(call, actions.read(call.batch, call.person.address, number(case)), str(refused))

        return run

    return register


def show_case(call: Call, file: CaseFile, heading: str = "", *, in_place: bool = True) -> None:
    member = staff.member(call.batch, call.person.id)
    member.case_id, member.seen, member.busy_at = file.case.id, file.seen, call.batch.time
    staff.save(call.batch, member)
    text, buttons = card(file, call.person.id, heading), card_buttons(file, call.person.id)
    call.say(text, *buttons, about=file.person, in_place=in_place)


@staff_command("staff", "staff")
def staff_help(call: Call) -> None:
    call.say(call.batch.words("staff.help", commands=listing(call.batch, call.person.address)))


@interceptor
def point_out_staff_commands(batch: Batch, person: Person, arrival: Arrival) -> bool:
    """Beside the runner's /help, and on a first /start, since Telegram's menu lists none of them."""
    event = arrival.event
    lost = isinstance(event, Command) and (
        event.name == "help" or (event.name == "start" and not person.state)
    )
    if lost and holds(batch, person.address, "staff"):
        staff_help(Call(batch, person, arrival, ""))
    return False


@staff_command("cases", "clinician", menu="staff.menu.cases", audits_itself=True)
@staff_button("cases", "clinician", audits_itself=True)
def worklist(call: Call) -> None:
    batch, words, start = call.batch, call.batch.words, number(call.argument)
    rows = actions.worklist(batch, call.person.address, limit=LISTED + 1, offset=start)
    if not rows and start:
        rows, start = actions.worklist(batch, call.person.address, limit=LISTED + 1), 0
    if not rows:
        call.say(words("staff.worklist.empty"))
        return
    entries = (
        lines(
            case_line(batch, row.case, call.person),
            words("staff.worklist.who", name=shortened(row.name, _NAME_CHARACTERS), reason=row.reason),
        )
        for row in rows[:LISTED]
    )
    paging = [button(words.plain("staff.button.back"), "cases", max(0, start - LISTED))] if start else []
    if len(rows) > LISTED:
        paging.append(button(words.plain("staff.button.more"), "cases", start + LISTED))
    call.say(
        paragraphs(lines(words("staff.worklist.title"), totals(batch, call.person)), *entries),
        *case_buttons(batch, [row.case for row in rows[:LISTED]]),
        paging,
        topic=WORKLIST,
        in_place=True,
    )


@staff_command("case", "clinician", menu="staff.menu.case", audits_itself=True)
def open_by_number(call: Call) -> None:
    if case_id := number(call.argument):
        open_case(call, case_id, [])
    else:
        call.say(call.batch.words("staff.case_usage"))


@case_button("open")
def open_case(call: Call, case_id: int, _: list[str]) -> None:
    show_case(call, actions.read(call.batch, call.person.address, case_id), in_place=False)


@case_button("back")
def back_to_case(call: Call, case_id: int, _: list[str]) -> None:
    show_case(call, actions.read(call.batch, call.person.address, case_id))


@case_button("take")
def take(call: Call, case_id: int, _: list[str]) -> None:
    show_case(call, actions.take(call.batch, call.person.address, case_id))


@case_button("hand_back")
def hand_back(call: Call, case_id: int, _: list[str]) -> None:
    file = actions.hand_back(call.batch, call.person.address, case_id)
    text = call.batch.words("staff.decide.handed_back", number=case_id)
    call.show(text, [action(file, "open")], about=file.person)
