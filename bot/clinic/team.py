"""In the chat: admins invite and remove clinicians."""

import secrets

from bot.arrival import Arrival
from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.access import audit, refusal
from bot.clinic.cover import catch_up, display_name, stand_down
from bot.clinic.router import Call, button, listing, staff_button, staff_command
from bot.clinic.screens import number
from bot.hooks import interceptor
from content.schema.cases import Cases
from content.schema.clinic import Clinic
from content.words import joined, lines
from dialogue.events import Command
from dialogue.outcome import Reply
from storage import cases, invites, people
from storage.people import Person

_CODE_BYTES = 16


@staff_command("invite", "admin", menu="staff.menu.invite")
def invite(call: Call) -> None:
    batch, code = call.batch, secrets.token_hex(_CODE_BYTES)
    hours = batch.rulebook.content[Cases].invite_hours
    invites.add(batch.tx, code, call.person.id, batch.time + 3600 * hours)
    withdraw = button(batch.words.plain("staff.team.withdraw"), "uninvite")
    call.say(batch.words("staff.team.invite", code=code, hours=hours), [withdraw])


@staff_button("uninvite", "admin")
def withdraw_invitations(call: Call) -> None:
    invites.withdraw_all(call.batch.tx)
    call.show(call.batch.words("staff.team.withdrawn"))


@interceptor
def join(batch: Batch, person: Person, arrival: Arrival) -> bool:
    """Open to anyone. With no single code after it, it is a runner's mistyped command."""
    event = arrival.event
    if not (isinstance(event, Command) and event.name == "join" and len(event.argument.split()) == 1):
        return False
    call, words, content = Call(batch, person, arrival, event.argument), batch.words, batch.rulebook.content
    if staff.is_clinician(batch, person.address):
        call.say(words("staff.team.already"))
        return True
    inviter_id = invites.spend(batch.tx, event.argument.lower(), batch.time)
    inviter = inviter_id and people.read(batch.tx, inviter_id)
    if not (inviter and staff.is_admin(batch, inviter.address)):
        call.say(str(refusal(batch, person, "/join", "bad_invite")))
        return True
    member = staff.member(batch, person.id)
    member.serving, member.name = True, arrival.name
    staff.save(batch, member)
    staff.appoint(batch, person.id)
    audit(batch, inviter, "add_clinician", about=person)
    commands = listing(batch, person.address)
    clinic, hour = content[Clinic].name, content[Cases].digest_hour
    call.say(words("staff.team.welcome", clinic=clinic, hour=hour, commands=commands))
    news = Reply(words("staff.admins.joined", name=display_name(batch, person)))
    for admin in staff.reachable(batch, [a for a in staff.admins(batch) if a != person.address]):
        batch.send(admin, news, about=person)
    catch_up(batch, person)
    return True


@staff_command("clinicians", "admin", menu="staff.menu.clinicians")
@staff_button("clinicians", "admin")
def list_clinicians(call: Call) -> None:
    batch, words = call.batch, call.batch.words
    rows, removals = [], []
    for person in staff.people_at(batch, staff.clinicians(batch)):
        name, removable = display_name(batch, person), _removable(batch, person)
        facts = (
            words("staff.team.line", name=name, n=len(cases.owned_by(batch.tx, person.id))),
            not removable and words("staff.team.configured"),
            person.blocked and words("staff.team.blocked"),
        )
        rows.append(joined(" · ", facts))
        if removable:
            removals.append([button(words.plain("staff.team.remove", name=name), "remove", person.id)])
    call.show(lines(words("staff.team.title"), *rows) if rows else words("staff.team.none"), *removals)


@staff_button("remove", "admin", audits_itself=True)
def remove(call: Call) -> None:
    batch, words = call.batch, call.batch.words
    who, _, sure = call.argument.partition(":")
    person = batch.person(number(who))
    if person is None or not staff.is_clinician(batch, person.address):
        raise refusal(batch, call.person, "remove_clinician", "no_clinician")
    if not _removable(batch, person):
        raise refusal(batch, call.person, "remove_clinician", "configured", person)
    name = display_name(batch, person)
    if not sure:
        yes = button(words.plain("staff.team.remove", name=name), "remove", person.id, "sure")
        back = button(words.plain("staff.button.back"), "clinicians")
        call.show(words("staff.team.confirm", name=name), [yes], [back])
        return
    audit(batch, call.person, "remove_clinician", about=person)
    # The row stays, so that the history still says who did what.
    member = staff.member(batch, person.id)
    member.serving, member.held = False, ""
    staff.save(batch, member)
    staff.dismiss(batch, person.id)
    stand_down(batch, person.id)
    batch.send(person, Reply(words("staff.team.farewell", clinic=batch.rulebook.content[Clinic].name)))
    call.show(words("staff.team.removed", name=name))


def _removable(batch: Batch, person: Person) -> bool:
    return person.address not in (staff.LOCAL, *map(str, batch.settings.clinicians))
