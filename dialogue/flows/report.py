"""/report: one page that a runner can hand to any physio."""

from dialogue.events import Finished
from dialogue.registry import command, on_result
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.care import open_advice

KINDS = (
    "assessment",
    "check_in",
    "red_flag",
    "red_flag_cleared",
    "seen",
    "category_set",
    "gait",
    "phase",
    "discharge",
)
"""What the page draws on. Messages to and from the clinic are not for passing round."""


@command("report", menu="report.menu", order=45)
def report(turn: Turn, _: str) -> None:
    runner = turn.runner
    if turn.plan.urgency == "now":
        # Nobody should wait for paperwork in an emergency.
        turn.say(open_advice(turn))
    if runner.episodes or runner.past_episodes or runner.has_no_plan_until_cleared:
        turn.start_job("report", history=KINDS, unassessed=pain_unassessed(turn))
    else:
        turn.say(turn.words("report.nothing_yet"), [turn.button("plan.button.start", "/start")])
        turn.repeat()


@on_result("report")
def hand_over(turn: Turn, finished: Finished) -> None:
    turn.say(turn.words("report.caption"), attachment=finished.attachment, topic="report")
    turn.repeat()
