"""Keep every case covered as clinicians come, go, block the bot or are erased."""

from typing import Any

from bot.batch import Batch
from bot.clinic import chase, staff
from bot.clinic.alerts import colleagues, send_card, tell_admins
from bot.clinic.casefile import CaseFile, locked
from bot.clinic.digest import DIGEST, send_digest
from bot.hooks import chore, on_request
from dialogue.events import Notice
from dialogue.outcome import Reply
from storage import cases, invites
from storage import staff as stored
from storage.outbox import Priority
from storage.people import Person

WORKLIST, WHOM = "worklist", "whom"
"""The topics of the two staff messages that name several runners."""
_CARDS_ON_ARRIVING = 5


def put_back(file: CaseFile, *, leaving_id: int | None) -> None:
    """Return a case to the worklist, where it begins to wait again."""
    batch, case = file.batch, file.case
    case.owner_id = None
    case.begin_waiting(batch.time)
    file.note("hand_back")
    batch.run(file.person, Notice("case_handed_back"))
    if case.urgency != "days":
        heading = batch.words("staff.heading.returned")
        readers = [reader for reader in colleagues(file) if reader.id != leaving_id]
        for reader in readers:
            send_card(file, reader, heading)
        if not readers:
            cases.save(batch.tx, case)
            tell_admins(batch, "nobody")
    chase.save(file)


def stand_down(batch: Batch, person_id: int) -> None:
    """Take back a clinician's cases, and all that waits for them about runners."""
    batch.flush()
    stored.withdraw_mail(batch.tx, person_id, (WORKLIST, WHOM, DIGEST))
    for case in cases.owned_by(batch.tx, person_id):
        if (file := locked(batch, case.id)) and file.case.owner_id == person_id and not file.case.closed_at:
            put_back(file, leaving_id=person_id)


def catch_up(batch: Batch, clinician: Person) -> None:
    """For a clinician who is new, or back: the most urgent waiting cases, then the digest."""
    for case in cases.worklist(batch.tx, clinician.id, _CARDS_ON_ARRIVING, skip_colleagues=True):
        if case.urgency != "days" and case.owner_id is None and (file := locked(batch, case.id)):
            send_card(file, clinician, batch.words("staff.heading.missed"))
    send_digest(batch, clinician)


def display_name(batch: Batch, person: Person) -> str:
    """For admins, who must know whom to ring even if the clinician has never written."""
    return staff.member(batch, person.id).name or batch.words.plain("staff.team.user", address=person.address)


@on_request("blocked")
def blocked_or_back(batch: Batch, person: Person, _: dict[str, Any]) -> None:
    if not staff.is_clinician(batch, person.address):
        return
    if not person.blocked:
        catch_up(batch, person)
        return
    stand_down(batch, person.id)
    text = batch.words("staff.admins.blocked", name=display_name(batch, person))
    for admin in staff.reachable(batch, staff.admins(batch)):
        batch.send(admin, Reply(text), Priority.ALERT, about=person)
    if not staff.reachable(batch, staff.clinicians(batch)):
        tell_admins(batch, "nobody")


@on_request("erasing")
def erasing(batch: Batch, person: Person, _: dict[str, Any]) -> None:
    if theirs := {case.id for case in cases.history(batch.tx, person.id)}:
        withdraw(batch, WORKLIST, WHOM)
        _drop_drafts(batch, theirs)
    if staff.is_clinician(batch, person.address):
        stand_down(batch, person.id)
        staff.dismiss(batch, person.id)


def _drop_drafts(batch: Batch, case_ids: set[int]) -> None:
    """A message that a clinician typed with one of these cases before them, and never sent."""
    for found in stored.everyone(batch.tx):
        if found.held and found.case_id in case_ids and batch.person(found.person_id):
            member = staff.member(batch, found.person_id)
            member.held = ""
            staff.save(batch, member)


def withdraw(batch: Batch, *topics: str) -> None:
    batch.flush()
    clinicians = stored.read_at(batch.tx, staff.clinicians(batch))
    stored.withdraw_topics(batch.tx, [clinician.id for clinician in clinicians], topics)


@chore
def review_staff(batch: Batch) -> None:
    """The settings may have changed since the last start."""
    invites.forget_expired(batch.tx, batch.time)
    local = [] if batch.settings.telegram_token else [staff.LOCAL]
    clinicians = staff.people_at(batch, list(dict.fromkeys([*staff.clinicians(batch), *local])))
    ids = [clinician.id for clinician in clinicians]
    members = {member.person_id: member for member in stored.everyone(batch.tx)}
    for person_id, member in members.items():
        if member.serving and person_id not in ids and batch.person(person_id):
            stand_down(batch, person_id)
            member.serving = False
            staff.save(batch, member)
    for clinician in clinicians:
        if not (clinician.id in members and members[clinician.id].serving):
            batch.person(clinician.id)
            member = staff.member(batch, clinician.id)
            member.serving = True
            staff.save(batch, member)
            if clinician.address != staff.LOCAL and not clinician.blocked:
                catch_up(batch, clinician)
    for case in cases.abandoned(batch.tx, ids):
        if (file := locked(batch, case.id)) and file.case == case:
            put_back(file, leaving_id=case.owner_id)
