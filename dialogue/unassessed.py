"""Pain that has been reported and not yet assessed. Until it is, no earlier plan permits a run."""

from datetime import timedelta

from classifier.triage.floors import INTENSE_PAIN
from coach.training.training import Training
from content.words import paragraphs
from dialogue.cases import open_case
from dialogue.contact import count_message
from dialogue.descriptions import QUESTIONS, Said, is_new_or_worse, is_severe
from dialogue.registry import on_timer
from dialogue.turn import Turn
from dialogue.views import care
from dialogue.views.answers import label
from dialogue.views.plan import say_plan
from dialogue.views.run_log import pain_unassessed

_TIMER = "severe_pain_left"
_LEFT_AFTER = timedelta(minutes=15)


def hold(turn: Turn) -> None:
    """Outlasts /cancel. Only a finished questionnaire lifts it."""
    turn.memory(Training).awaits_assessment = True


def hold_on_grave_news(turn: Turn, said: Said) -> None:
    """Whatever answers the message, a limp or intense pain in it must stop the old plan."""
    grave = int(said.get("pain", 0)) >= INTENSE_PAIN or said.get("mobility") == "yes"
    if grave and turn.runner.profile.adult and is_new_or_worse(turn, said):
        hold(turn)


def is_held(turn: Turn) -> bool:
    return turn.memory(Training).awaits_assessment


def say_plan_so_far(turn: Turn) -> None:
    """The plan, unless it was made before news that could make it unsafe."""
    plan, intake = turn.plan, turn.under_way("intake")
    worrying = is_held(turn) or turn.under_way("confirm") or (intake and is_severe(intake.known))
    if plan.phase == "referred":
        say_plan(turn)
    elif plan.phase == "free" and intake and turn.dialog and not worrying:
        turn.say(turn.words("plan.not_yet"))
    elif worrying or (plan.may_run and pain_unassessed(turn)) or (plan.phase == "free" and intake):
        say_hold(turn)
    else:
        say_plan(turn)


def say_hold(turn: Turn) -> None:
    if turn.dialog and turn.dialog.flow in ("intake", "confirm"):
        turn.say(turn.words("intake.hold"), topic="plan")
        turn.repeat()
    else:
        turn.say(turn.words("intake.hold"), [turn.button("intake.button", "/start")], topic="plan")


def watch(turn: Turn, said: Said) -> None:
    """Back can still undo a slip of the thumb, yet severe pain counts if the runner walks away."""
    if is_severe(said):
        turn.set_timer(_TIMER, turn.now + _LEFT_AFTER)


def hold_if_left_in_pain(turn: Turn) -> None:
    intake = turn.under_way("intake")
    if intake and intake.known.get("hurts") == "yes" and is_new_or_worse(turn, intake.known):
        hold(turn)


@on_timer(_TIMER)
def refer_severe_pain(turn: Turn, _: str = "") -> None:
    """Answers that already mean category 6 are acted on, though the questionnaire was left."""
    intake = turn.under_way("intake")
    if intake is None or not is_severe(intake.known) or _TIMER in intake.done:
        return
    intake.done.append(_TIMER)
    words, said = turn.words, intake.known
    quote = "; ".join(
        f"{words.plain(f'questions.{question}.topic')}: {label(words, question, said[question])}"
        for question in QUESTIONS
        if question in said
    )
    open_case(turn, "sinss.reason.left_in_severe_pain", "today", quote=quote)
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
