"""Answers that already mean category 6 count, even if the questionnaire is never finished."""

from datetime import timedelta

from content.words import paragraphs
from dialogue.cases import open_case
from dialogue.contact import count_message
from dialogue.descriptions import Said, is_severe
from dialogue.registry import on_timer
from dialogue.turn import Turn
from dialogue.views import care
from dialogue.views.unfinished import said_so_far

_TIMER = "severe_pain_left"
_LEFT_AFTER = timedelta(minutes=15)


def watch_for_severe_pain(turn: Turn, said: Said) -> None:
    """Back can still undo a slip of the thumb, yet severe pain counts if the runner walks away."""
    if is_severe(said):
        turn.set_timer(_TIMER, turn.now + _LEFT_AFTER)


@on_timer(_TIMER)
def refer_severe_pain(turn: Turn, _: str = "") -> None:
    intake = turn.under_way("intake")
    if intake is None or not is_severe(intake.known) or _TIMER in intake.done:
        return
    intake.done.append(_TIMER)
    words, said = turn.words, intake.known
    open_case(turn, "sinss.reason.left_in_severe_pain", "today", quote=said_so_far(words, said))
    if turn.plan.urgency in ("now", "today"):
        return  # They have had this advice, or graver.
    why = words("intake.severe.left", pain=said["pain"])
    turn.say(
        paragraphs(
            care.headline(turn, "today"), why, care.next_step(turn, "today"), care.clinic_line(turn, "today")
        )
    )
    if not turn.prompted:
        count_message(turn)
