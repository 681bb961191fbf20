"""Pain that has been reported and not yet assessed. Until it is, no earlier plan permits a run."""

from classifier.triage.floors import INTENSE_PAIN
from dialogue.descriptions import Said, is_new_or_worse
from dialogue.turn import Turn


def pain_unassessed(turn: Turn) -> bool:
    """Whatever suggests a run, a test walk or an exercise asks here, as well as asking the plan."""
    intake = turn.under_way("intake")
    hurts = intake is not None and intake.known.get("hurts") == "yes"
    return hurts or turn.runner.awaits_assessment or turn.under_way("confirm") is not None


def hold_on_grave_news(turn: Turn, said: Said) -> None:
    """Whatever answers the message, a limp or intense pain in it must stop the old plan."""
    grave = int(said.get("pain", 0)) >= INTENSE_PAIN or said.get("mobility") == "yes"
    if grave and turn.runner.profile.adult and is_new_or_worse(turn, said):
        turn.runner.awaits_assessment = True


def hold_if_left_in_pain(turn: Turn) -> None:
    intake = turn.under_way("intake")
    if intake and intake.known.get("hurts") == "yes" and is_new_or_worse(turn, intake.known):
        turn.runner.awaits_assessment = True


def lift_hold(turn: Turn) -> None:
    """For the questionnaire to call once it has every answer, and before it gives a plan."""
    turn.runner.awaits_assessment = False
    turn.end("intake")
