"""The red-flag checklists: one screen for each urgency, the gravest first."""

from collections.abc import Container, Iterable
from functools import partial
from zlib import crc32

from content.schema.red_flags import RedFlags
from content.schema.terms import URGENCIES, Area, Urgency
from content.words import Html, joined, paragraphs
from dialogue.flags import raise_asked_flag
from dialogue.form import Form
from dialogue.turn import Turn

NONE = "none"


def ask_checklists(
    turn: Turn,
    form: Form,
    area: Area | None,
    *,
    leave_out: Container[str | None] = (),
    urgencies: Iterable[Urgency] = URGENCIES,
) -> None:
    """Raise each sign as it is tapped. An emergency pauses the flow, so this then never returns.

    The lists come from the newest content, whichever version the flow began with.
    """
    for urgency in urgencies:
        names = turn.content[RedFlags].checklist(area, urgency)
        _ask_checklist(turn, form, [name for name in names if name not in leave_out], urgency)


def is_all_clear(key: str, answer: str) -> bool:
    """Whether this is a checklist's "None of these"."""
    return key.startswith("signs:") and answer == NONE


def _ask_checklist(turn: Turn, form: Form, remaining: list[str], urgency: Urgency) -> None:
    words = turn.words
    title = words(f"care.checklist.{urgency}")
    while remaining:
        # The key names the signs, so a list that changes with the area or the content is asked afresh.
        key = f"signs:{crc32(','.join(remaining).encode())}"
        if form.skip_if(key, NONE):
            return
        options = {
            name: f"{n}. {words.template(f'flags.{name}.label')}" for n, name in enumerate(remaining, 1)
        }
        options[NONE] = words.plain("common.none")
        notes = (words(note) for name in remaining if words.has(note := f"flags.{name}.note"))
        text = paragraphs(title, _numbered(turn, remaining), *notes)
        answer = form.choose(
            key, text, options, parse=partial(_by_number, remaining), hint="care.checklist.hint"
        )
        if answer == NONE:
            return
        raise_asked_flag(turn, form, key, answer, urgency)
        remaining.remove(answer)
        title = words("care.checklist.more")
        form.total += bool(form.total)


def _numbered(turn: Turn, names: list[str]) -> Html:
    signs = (Html(f"<b>{n}.</b> {turn.words(f'flags.{name}.sign')}") for n, name in enumerate(names, 1))
    return joined("\n", signs)


def _by_number(names: list[str], typed: str) -> str | None:
    return {str(number): name for number, name in enumerate(names, 1)}.get(typed.strip(" .#"))
