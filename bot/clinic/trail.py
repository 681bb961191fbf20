"""/audit: the latest lines of the audit log, for admins."""

from bot.clinic import staff
from bot.clinic.cards import clock
from bot.clinic.router import Call, staff_command
from content.words import joined, lines, paragraphs
from storage import audit as log

_AUDIT_LINES = 30


@staff_command("audit", "admin", menu="staff.menu.audit")
def read_audit(call: Call) -> None:
    batch, words = call.batch, call.batch.words

    def who(person_id: int | None) -> str:
        if person_id is None:
            return words.plain("staff.audit.nobody")
        return staff.member(batch, person_id).name or words.plain("staff.audit.person", id=person_id)

    rows = (
        joined(
            " · ",
            (
                clock(batch, line.at),
                who(line.actor_id),
                line.action,
                # By number even if they are staff, since a colleague may be the runner.
                line.subject_id and words.plain("staff.audit.person", id=line.subject_id),
                not line.allowed and words("staff.audit.refused"),
                line.detail,
            ),
        )
        for line in log.latest(batch.tx, _AUDIT_LINES)
    )
    call.say(paragraphs(words("staff.audit.title"), lines(*rows)))
