"""A case's notes in words, and the chat's pages of them."""

from bot.clinic import actions, staff
from bot.clinic.cards import action, clock, reason_label
from bot.clinic.casefile import NOTE, CaseFile
from bot.clinic.router import Call
from bot.clinic.screens import case_button, number
from content.words import Html, lines, paragraphs
from storage import records

_NOTES_A_PAGE = 10


@case_button("history")
def history(call: Call, case_id: int, values: list[str]) -> None:
    """The runner's notes from this case and earlier ones, a page at a time from the newest."""
    words, skipped = call.batch.words, number(values[0])
    file = actions.read(call.batch, call.person.address, case_id)
    notes = records.history(call.batch.tx, file.person.id, [NOTE])
    notes = notes[: max(0, len(notes) - skipped)]
    earlier = action(file, "history", skipped + _NOTES_A_PAGE, label=words.plain("staff.button.earlier"))
    call.show(
        paragraphs(
            words("staff.history.title", number=case_id, name=file.name),
            *(
                words("staff.history.line", time=clock(call.batch, note.at), text=describe(file, note))
                for note in notes[-_NOTES_A_PAGE:]
            ),
        ),
        [earlier] if len(notes) > _NOTES_A_PAGE else [],
        [action(file, "back")],
        about=file.person,
    )


def describe(file: CaseFile, note: records.Entry) -> Html:
    words, body = file.batch.words, note.body
    if body["event"] != "reason":
        by = staff.name_of(file.batch, body["by"])
        return words(f"staff.history.{body['event']}", by=by, name=file.name, text=body["text"])
    reason = reason_label(words, body["reason"])
    return words("staff.card.quote", reason=reason, quote=body["text"]) if body["text"] else lines(reason)
