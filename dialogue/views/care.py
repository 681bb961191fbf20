"""How soon to seek care, and why."""

from collections.abc import Sequence

from content.schema.clinic import Clinic
from content.schema.terms import Urgency
from content.words import Html, bullets, lines, link, paragraphs
from dialogue.turn import Turn


def headline(turn: Turn, urgency: Urgency) -> Html:
    return turn.emergency_text(f"care.{urgency}.headline")


def next_step(turn: Turn, urgency: Urgency) -> Html:
    return turn.emergency_text(f"care.{urgency}.do")


def advice(turn: Turn, names: Sequence[str], urgency: Urgency) -> Html:
    # A flag can outlive its entry in the content.
    keys = [f"flags.{name}.why" if turn.words.has(f"flags.{name}.why") else "care.why" for name in names]
    whys = [turn.words(key) for key in keys]
    return paragraphs(
        headline(turn, urgency), bullets(whys) if len(whys) > 1 else whys[0], next_step(turn, urgency)
    )


def open_advice(turn: Turn) -> Html:
    """The advice for all of the runner's open flags, of which there must be one."""
    return advice(turn, [flag.name for flag in turn.runner.flags], turn.plan.urgency or "days")


def note_for_parent(turn: Turn) -> Html:
    soon = turn.words(f"intake.parent_should.{'days' if turn.plan.urgency == 'days' else 'today'}")
    return turn.emergency_text("intake.note_for_parent", soon=soon)


def clinic_line(turn: Turn, urgency: Urgency) -> Html:
    """What the runner can expect of the clinic, and how to book when there is time to."""
    expect = turn.words("care.do_not_wait" if turn.world.has_clinician else "care.no_clinician")
    return lines(expect, urgency != "now" and booking(turn))


def booking(turn: Turn) -> Html:
    clinic = turn.content[Clinic]
    return lines(
        clinic.booking_link and link(turn.words("care.book", clinic=clinic.name), str(clinic.booking_link)),
        clinic.opening_hours and turn.words("care.hours", hours=clinic.opening_hours),
    )
