"""/help, /privacy and /cancel, and what to say when nothing else applies."""

from typing import Any

from content.schema.clinic import Clinic
from content.words import Html, joined
from dialogue.registry import FLOWS, command, menu, on_notice
from dialogue.turn import Turn
from dialogue.views.care import open_advice


@command("help", menu="help.menu.help", order=99, before_consent=True)
def show_help(turn: Turn, _: str) -> None:
    commands = joined("\n", (Html(f"/{name} – {turn.words(key)}") for name, key in menu()))
    turn.say(turn.emergency_text("help.text", commands=commands))


@command("privacy", menu="help.menu.privacy", order=90, before_consent=True)
def privacy(turn: Turn, _: str) -> None:
    turn.say(turn.words("help.privacy", clinic=turn.content[Clinic].name, days=turn.world.retention_days))


@command("cancel", menu="help.menu.cancel", order=95, before_consent=True)
def cancel(turn: Turn, _: str) -> None:
    dialogs = turn.state.dialogs
    turn.say(turn.words("help.cancelled" if dialogs else "help.nothing_to_cancel"))
    # A doubt about a red flag is settled by an answer, not by walking away from it.
    turn.end(*(dialog.flow for dialog in dialogs if not FLOWS[dialog.flow].insistent))
    turn.repeat()


@on_notice("not_understood")
def not_understood(turn: Turn, _: dict[str, Any]) -> None:
    if turn.plan.urgency == "now":
        turn.say(open_advice(turn), [turn.button("care.button.seen", "/seen")])
    else:
        next_step = ("plan.button.plan", "/plan") if turn.plan.category else ("plan.button.start", "/start")
        turn.say(
            turn.emergency_text("help.cannot_answer"),
            [turn.button(*next_step), turn.button("help.human", "/human")],
        )


@on_notice("back_after_outage")
def ask_again(turn: Turn, _: dict[str, Any]) -> None:
    if turn.dialog:
        turn.say(turn.words("help.after_outage"), topic="outage")
        turn.repeat()
