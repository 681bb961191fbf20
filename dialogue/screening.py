"""Act on the red and yellow flags in whatever a runner writes. Words can raise a flag, never clear one."""

from datetime import datetime
from typing import cast

from pydantic import BaseModel

from classifier.language.understand import Understanding
from content.schema.clinic import Clinic
from content.schema.terms import URGENCIES, Area, Urgency
from content.words import paragraphs
from dialogue.cases import open_case
from dialogue.descriptions import described
from dialogue.flags import note_yellow_flags, raise_flags
from dialogue.turn import Turn
from dialogue.unassessed import hold_on_grave_news
from dialogue.views.care import advice, open_advice

SELF_HARM = "self_harm"
QUOTED_CHARACTERS = 500


class Crisis(BaseModel):
    """When the runner last wrote of self-harm."""

    at: datetime | None = None


def known_area(turn: Turn) -> Area | None:
    if (intake := turn.under_way("intake")) and (area := intake.known.get("area")):
        return cast(Area, area)
    return turn.runner.episodes[-1].complaint.area if turn.runner.episodes else None


def answer_emergency(turn: Turn, text: str, meaning: Understanding) -> bool:
    """Give the emergency advice, and nothing else, if the words call for it."""
    if meaning.urgency != "now":
        return False
    turn.outcome.urgent = True
    names = [name for name, urgency in meaning.urgencies.items() if urgency == "now"]
    signs = [name for name in names if name != SELF_HARM]
    misread = [turn.button("care.button.misread", "/mistake")]
    quote = text[:QUOTED_CHARACTERS]
    if SELF_HARM in names:
        turn.say(turn.emergency_text("care.crisis", crisis_line=turn.content[Clinic].crisis_line), misread)
    if not turn.runner.consented_at:
        if signs:
            turn.say(advice(turn, signs, "now"), misread)
        return True
    hold_on_grave_news(turn, described(meaning))
    if signs:
        raise_flags(turn, signs, "now", source="read", quote=quote)
    if SELF_HARM in names:
        turn.memory(Crisis).at = turn.now
        open_case(turn, f"flags.{SELF_HARM}.label", "now", quote=quote)
    turn.pause()
    # Lesser signs in the same message are asked about if the emergency turns out to be a misreading.
    if lesser := {name: urgency for name, urgency in meaning.if_confirmed.items() if name not in names}:
        turn.start("confirm", flags=_waiting_doubts(turn) | lesser)
        turn.pause()
    return True


def is_news(turn: Turn, meaning: Understanding) -> bool:
    """Whether `follow_up` will answer, so that nothing else needs to."""
    return bool(meaning.red_flags or meaning.yellow_flags)


def follow_up(turn: Turn, meaning: Understanding) -> None:
    """Confirm lesser red flags with a question, and note yellow ones."""
    if not turn.runner.consented_at:
        if gravest := next(iter(meaning.if_confirmed.values()), None):
            turn.say(paragraphs(turn.words("care.if_so"), advice(turn, list(meaning.if_confirmed), gravest)))
        return
    if meaning.yellow_flags:
        note_yellow_flags(turn, meaning.yellow_flags)
    if not meaning.red_flags:
        return
    raised = {flag.name: URGENCIES.index(flag.urgency) for flag in turn.runner.flags}
    doubts = {
        name: urgency
        for name, urgency in (_waiting_doubts(turn) | meaning.if_confirmed).items()
        if URGENCIES.index(urgency) < raised.get(name, len(URGENCIES))
    }
    if doubts:
        turn.start("confirm", interrupt=True, flags=doubts)
    elif not turn.outcome.replies:
        turn.say(open_advice(turn))


def _waiting_doubts(turn: Turn) -> dict[str, Urgency]:
    waiting = turn.under_way("confirm")
    return waiting.params["flags"] if waiting else {}
