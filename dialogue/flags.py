"""Raise and clear flags: the same steps wherever in a conversation one turns up."""

from collections.abc import Iterable, Sequence
from typing import Literal

from coach.runner import Flag
from content.schema.profile import ProfileRules
from content.schema.red_flags import RedFlags
from content.schema.terms import URGENCIES, Urgency
from content.words import paragraphs
from dialogue.cases import open_case
from dialogue.form import Form
from dialogue.turn import Turn
from dialogue.views.care import advice, clinic_line

Source = Literal["tapped", "read", "confirmed"]


def raise_flags(
    turn: Turn, names: Sequence[str], urgency: Urgency, *, source: Source, quote: str = ""
) -> None:
    """Stop the running, say how soon to be seen and why, and open a case."""
    flags = {flag.name: flag for flag in turn.runner.flags}
    for name in names:
        if earlier := flags.get(name):
            earlier.urgency = min(earlier.urgency, urgency, key=URGENCIES.index)
            if earlier.source == "read" and source != "read":
                # Once they have said so themselves, it is no longer a misreading.
                earlier.source, earlier.raised_at = source, turn.now
        else:
            turn.runner.flags.append(Flag(name=name, urgency=urgency, raised_at=turn.now, source=source))
        turn.record("red_flag", name=name, urgency=urgency, source=source)
        open_case(turn, f"flags.{name}.label", urgency, quote=quote)
    if turn.plan.urgency != urgency:
        # Advice for a lesser sign must not read as leave to wait with a graver one.
        names, urgency = [flag.name for flag in turn.runner.flags], turn.plan.urgency or urgency
    undo = {"read": "care.button.misread", "tapped": "care.button.mistap"}.get(source)
    turn.say(
        paragraphs(advice(turn, names, urgency), clinic_line(turn, urgency)),
        [turn.button(undo, "/mistake")] if undo else [],
        [turn.button("care.button.seen", "/seen")],
    )
    turn.announce("plan_changed")


def raise_asked_flag(
    turn: Turn, form: Form, key: str, name: str, urgency: Urgency, *, source: Source = "tapped"
) -> None:
    """Raise the flag that the answer to `key` stands for, and ask its follow-up question if it has one."""
    rule = turn.content[RedFlags].flags[name]
    # Raised before the follow-up question, which the runner may never answer.
    if urgency == "now" or form.once(f"flag:{name}"):
        raise_flags(turn, [name], urgency, source=source)
    if urgency == "now":
        form.ask_again_on_resuming(key)
    if rule.sooner and rule.sooner != urgency and is_open(turn, name):
        form.total += bool(form.total)
        key = f"sooner:{name}"
        if form.yes_no(key, turn.words(f"flags.{name}.sooner")) and form.once(key):
            raise_flags(turn, [name], rule.sooner, source=source)


def raise_medication_risks(turn: Turn, form: Form, spots: Sequence[str | None]) -> None:
    """Some medicines turn pain at some spots into a red flag."""
    for risk in turn.content[ProfileRules].risks_met(turn.runner.profile.medication, spots):
        if form.once(f"risk:{risk.flag}") and not is_open(turn, risk.flag):
            raise_flags(turn, [risk.flag], turn.content[RedFlags].flags[risk.flag].urgency, source="tapped")


def is_open(turn: Turn, name: str) -> bool:
    return any(flag.name == name for flag in turn.runner.flags)


def clear_flags(turn: Turn, names: Iterable[str], *, by: str) -> None:
    names = list(names)
    turn.runner.flags = [flag for flag in turn.runner.flags if flag.name not in names]
    for name in names:
        turn.record("red_flag_cleared", name=name, by=by)


def note_yellow_flags(turn: Turn, names: Sequence[str]) -> None:
    """They change the wording and reach the clinician, but never the category."""
    profile = turn.runner.profile
    for name in names:
        if name not in profile.yellow_flags:
            profile.yellow_flags += (name,)
            open_case(turn, f"care.yellow.{name}.label", "days")
    turn.say(paragraphs(*(turn.words(f"care.yellow.{name}.advice") for name in names)))
