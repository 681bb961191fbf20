"""Staff commands and buttons in the chat. Each is authorised when it arrives, however old the button.

@staff_command("reload", "admin", menu="admin.menu.reload")
def reload(call: Call) -> None:
    call.say(text, [button(label, "apply", version)])

@staff_button("apply", "admin")
def apply(call: Call) -> None:
    call.show(f"Applied {call.argument}")
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.arrival import Arrival
from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.access import Refused, Role, audit, authorise, holds
from bot.hooks import interceptor
from content.words import Html, escape, lines
from dialogue.events import Command, Tap
from dialogue.outcome import Attachment, Button, Reply
from storage.people import Person

PREFIX = "s:"
"""Starts a staff button's data. A runner's starts with a digit or a slash."""


@dataclass(frozen=True, slots=True)
class Call:
    batch: Batch
    person: Person
    arrival: Arrival
    argument: str
    """What followed the command, or the button's values joined by colons. Either can be anything."""

    def say(
        self,
        text: str,
        *rows: Sequence[Button],
        about: Person | None = None,
        topic: str | None = None,
        attachment: Attachment | None = None,
        in_place: bool = False,
    ) -> None:
        reply = Reply(escape(text), [list(row) for row in rows if row], attachment, topic, in_place)
        self.batch.send(self.person, reply, tapped=self.arrival.message_id, about=about)

    def show(self, text: str, *rows: Sequence[Button], about: Person | None = None) -> None:
        """Like `say`, but in place of the message whose button was tapped, if one was."""
        self.say(text, *rows, about=about, in_place=True)


Run = Callable[[Call], None]


@dataclass(frozen=True, slots=True)
class Route:
    run: Run
    role: Role
    audits_itself: bool
    menu: str | None = None


COMMANDS: dict[str, Route] = {}
BUTTONS: dict[str, Route] = {}


def staff_command(
    name: str, role: Role, *, menu: str | None = None, audits_itself: bool = False
) -> Callable[[Run], Run]:
    """`menu` is the key of its line in /staff. To anyone without the role, the command does not exist."""
    return lambda run: COMMANDS.setdefault(name, Route(run, role, audits_itself, menu)).run


def staff_button(name: str, role: Role, *, audits_itself: bool = False) -> Callable[[Run], Run]:
    return lambda run: BUTTONS.setdefault(name, Route(run, role, audits_itself)).run


def button(label: str, name: str, *values: object) -> Button:
    """Telegram allows 64 bytes for the name and values together."""
    return Button(label, PREFIX + ":".join(map(str, (name, *values))))


def listing(batch: Batch, address: str) -> Html:
    """The commands that this person may use, one a line."""
    return lines(
        *(
            batch.words("staff.menu_line", name=name, does=batch.words(route.menu))
            for name, route in sorted(COMMANDS.items(), key=lambda item: item[1].role != "clinician")
            if route.menu and holds(batch, address, route.role)
        )
    )


@interceptor
def route_staff(batch: Batch, person: Person, arrival: Arrival) -> bool:
    match arrival.event:
        case Tap(data) if data.startswith(PREFIX):
            name, _, argument = data.removeprefix(PREFIX).partition(":")
            if name not in BUTTONS:
                arrival.toast = batch.words.plain("engine.old_button")
            elif not _follow(BUTTONS[name], f"[{name}]", Call(batch, person, arrival, argument)):
                arrival.toast = batch.words.plain("staff.refused.not_allowed")
            return True
        case Command(name, argument) if name in COMMANDS:
            # When refused it goes on to the runner's turn, where its words are screened like any others.
            return _follow(COMMANDS[name], f"/{name}", Call(batch, person, arrival, argument))
    return False


def _follow(route: Route, action: str, call: Call) -> bool:
    """Returns whether the caller holds the role."""
    try:
        authorise(call.batch, call.person.address, route.role, action)
    except Refused:
        return False
    if not route.audits_itself:
        audit(call.batch, call.person, action)
    member = staff.member(call.batch, call.person.id)
    member.name = call.arrival.name or member.name
    member.replying = False
    staff.save(call.batch, member)
    try:
        route.run(call)
    except Refused as refused:
        call.say(str(refused))
    return True
