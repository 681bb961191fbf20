"""/plan and /exercises: see the advice again."""

from typing import Any

from dialogue.registry import command, on_notice
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.exercises import say_exercises
from dialogue.views.plan import say_plan


@command("plan", menu="help.menu.plan", order=20)
def show_plan(turn: Turn, _: str) -> None:
    say_plan(turn)
    if turn.under_way("intake") or turn.under_way("confirm"):
        turn.repeat()


@command("exercises", menu="help.menu.exercises", order=25)
def exercises(turn: Turn, _: str) -> None:
    if not turn.plan.may_exercise or not turn.runner.episodes or pain_unassessed(turn):
        show_plan(turn, "")
        return
    for episode in turn.runner.episodes:
        say_exercises(turn, episode, of_each_kind=2)
    if not turn.outcome.replies:
        turn.say(turn.words("plan.visit.other"))


@on_notice("clinic_told")
def clinic_told(turn: Turn, _: dict[str, Any]) -> None:
    turn.say(turn.words("care.told"), topic="told")
