"""/help, /privacy and /cancel, and what to say when nothing else applies."""

from datetime import timedelta
from typing import Any

from content.schema.clinic import Clinic
from content.words import Html, joined, paragraphs
from dialogue.registry import FLOWS, command, menu, on_notice
from dialogue.screening import Crisis
from dialogue.severe_pain import refer_severe_pain
from dialogue.turn import Turn
from dialogue.typed_answers import means
from dialogue.unassessed import hold_if_left_in_pain
from dialogue.views.care import headline, open_advice

_CRISIS_LASTS = timedelta(hours=12)


@command("help", menu="help.menu.help", order=99, before_consent=True)
def show_help(turn: Turn, _: str) -> None:
    commands = joined("\n", (Html(f"/{name} – {turn.words(key)}") for name, key in menu()))
    turn.say(turn.emergency_text("help.text", commands=commands))


@command("privacy", menu="help.menu.privacy", order=90, before_consent=True)
def privacy(turn: Turn, _: str) -> None:
    turn.say(turn.words("help.privacy", clinic=turn.content[Clinic].name, days=turn.world.retention_days))


@command("cancel", menu="help.menu.cancel", order=95, before_consent=True)
def cancel(turn: Turn, _: str) -> None:
    # A doubt about a red flag is settled by an answer, not by walking away from it.
    flows = [dialog.flow for dialog in turn.state.dialogs if not FLOWS[dialog.flow].insistent]
    hold_if_left_in_pain(turn)
    if len(flows) < len(turn.state.dialogs) and turn.plan.urgency != "now":
        turn.say(turn.words("help.one_question_stays"))
        turn.resume()
    elif not flows:
        turn.say(turn.words("help.nothing_to_cancel"))
    elif urgency := turn.plan.urgency:
        turn.say(paragraphs(turn.words("help.cancelled_referred"), headline(turn, urgency)))
    else:
        turn.say(turn.words("help.cancelled_in_pain" if turn.runner.awaits_assessment else "help.cancelled"))
    refer_severe_pain(turn)
    turn.end(*flows)


@on_notice("not_understood")
def not_understood(turn: Turn, data: dict[str, Any]) -> None:
    words, text, crisis_at = turn.words, data.get("text", ""), turn.memory(Crisis).at
    human = turn.button("help.human", "/human")
    has_a_plan = turn.plan.category and not turn.under_way("intake")
    next_step = turn.button(
        *(("plan.button.plan", "/plan") if has_a_plan else ("plan.button.start", "/start"))
    )
    if turn.plan.urgency == "now":
        turn.say(open_advice(turn), [turn.button("care.button.seen", "/seen")])
    elif crisis_at and turn.now - crisis_at < _CRISIS_LASTS:
        line = turn.content[Clinic].crisis_line
        turn.say(turn.emergency_text("care.crisis_again", crisis_line=line), [human])
    elif courtesy := next((name for name in ("thanks", "agree", "hello") if means(words, text, name)), None):
        turn.say(words(f"help.courtesy.{courtesy}"), [next_step] if courtesy == "hello" else [])
    else:
        turn.say(turn.emergency_text("help.cannot_answer"), [next_step, human])


@on_notice("back_after_outage")
def ask_again(turn: Turn, _: dict[str, Any]) -> None:
    if turn.dialog:
        turn.say(turn.words("help.after_outage"), topic="outage")
        turn.repeat()
