"""/train: see the race plan, report pain, and get a note each Monday."""

from datetime import datetime, time
from typing import Any, get_args

from coach.race.distances import METRES
from coach.runs.log import DAY, WEEK, RunLog, monday_of
from coach.runs.run import Run
from coach.training.training import Training
from content.schema.training import GoalRace, TrainingRules
from content.words import Html, paragraphs
from dialogue.contact import may_write, note_waking_hour
from dialogue.flows.start import start
from dialogue.form import Form
from dialogue.outcome import Button
from dialogue.registry import command, flow, on_notice, on_timer
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views import train as views
from dialogue.views.race import name
from dialogue.views.run_log import cut_text

_RECURS_WITHIN = 2 * WEEK
_QUIET_WEEKS = 4


@command("train", menu="train.menu", order=62)
def train(turn: Turn, argument: str) -> None:
    training, asked = turn.memory(Training), argument.lower()
    _finish_if_past(turn, training)
    if asked in ("stop", "hurt", "whole", "why", "done") and not training.goal:
        if asked == "hurt":
            start(turn, "")
        else:
            turn.say(turn.words("train.no_goal"))
    elif asked == "stop":
        turn.start("train_stop")
    elif why := paused(turn):
        stop = _buttons(turn, "stop") if training.goal else []
        onward = (
            ("train.button.assess", "/start") if turn.plan.phase == "free" else ("train.button.plan", "/plan")
        )
        turn.say(why, [turn.button(*onward), *stop])
    elif asked == "hurt":
        turn.start("train_pain")
    elif asked == "change" or not training.goal:
        turn.start("train_goal", given={"race": asked} if asked in get_args(GoalRace) else None)
    elif asked in ("whole", "why"):
        turn.say((views.whole_text if asked == "whole" else views.evidence_text)(turn, current_outlook(turn)))
    else:
        training.quiet_weeks = 0
        filled_in = _fill_in_last_week(turn, training) if asked == "done" else None
        say_week(turn, current_outlook(turn), before=filled_in)


def _fill_in_last_week(turn: Turn, training: Training) -> Html | None:
    runs = [Run(each.day, round(1000 * each.km)) for each in training.unlogged]
    log, training.unlogged = turn.memory(RunLog), []
    # Runs sent since the note are the better record.
    if not runs or log.between(monday_of(runs[0].day), runs[-1].day):
        return None
    log.add_all(runs)
    training.asked = list(current_outlook(turn).coming.sessions)
    return turn.words("train.nudge.filled_in")


@flow("train_pain")
def report_pain(turn: Turn, form: Form) -> None:
    training, rules = turn.memory(Training), turn.content[TrainingRules]
    pain = form.score("pain", form.words("train.ask.pain"))
    turn.record("training_pain", pain=pain)
    again = training.sore_on is not None and DAY <= turn.today - training.sore_on <= _RECURS_WITHIN
    if not pain:
        turn.say(form.words("train.pain.none"))
    elif again or pain > (0 if turn.runner.had_bone_injury else rules.acceptable_pain):
        training.sore_on, turn.runner.awaits_assessment = turn.today, True
        turn.say(form.words("train.pain.again" if again else "train.pain.more"))
        turn.start("intake", given={"hurts": "yes", "pain": str(pain)})
    else:
        training.sore_on = turn.today
        turn.say(form.words("train.pain.mild"))
        train(turn, "")


@flow("train_stop")
def stop(turn: Turn, form: Form) -> None:
    training = turn.memory(Training)
    if training.goal and not form.yes_no(
        "stop", form.words("train.ask.stop", race=name(turn, METRES[training.goal.race]))
    ):
        turn.say(form.words("train.carrying_on"))
        return
    training.goal = None
    turn.cancel_timer("train")
    turn.say(form.words("train.stopped"))


@on_timer("train")
def nudge(turn: Turn, _: str) -> None:
    training, monday = turn.memory(Training), monday_of(turn.today)
    if training.goal and paused(turn):
        training.asked = []
        if training.goal.day >= turn.today:
            _arm(turn)
        return
    if training.goal is None or not may_write(turn, "train"):
        return
    _finish_if_past(turn, training)
    if training.goal is None:
        return
    ran = bool(turn.memory(RunLog).between(monday - WEEK, monday - DAY))
    training.quiet_weeks = 0 if ran else training.quiet_weeks + 1
    if training.quiet_weeks > _QUIET_WEEKS:
        turn.say(turn.words("train.nudge.last"))
        return
    view, progress = current_outlook(turn), views.progress_text(turn, training)
    training.unlogged = [] if ran else [each for each in training.asked if each.day < monday]
    training.asked = list(view.coming.sessions)
    expected, training.forecast_s = views.forecast_line(turn, training.goal, training.forecast_s)
    say_week(turn, view, before=progress, after=expected if view.plan.realistic else None)


@on_notice("zone_changed")
def move_nudge(turn: Turn, _: dict[str, Any]) -> None:
    if turn.memory(Training).goal:
        _arm(turn)


def say_week(turn: Turn, view: views.Outlook, before: Html | None = None, after: Html | None = None) -> None:
    turn.say(
        paragraphs(before, views.week_text(turn, view), after),
        _buttons(turn, "done") if turn.memory(Training).unlogged and before else [],
        _buttons(turn, "whole", "why"),
        _buttons(turn, "hurt", "change", "stop"),
        # Under the plan's own topic, so that news of an injury drops a week that has not been sent yet.
        topic="plan",
    )
    _arm(turn)


def _arm(turn: Turn) -> None:
    note_waking_hour(turn)
    hour = time(turn.content[TrainingRules].nudge_hour)
    turn.set_timer("train", datetime.combine(monday_of(turn.today) + WEEK, hour, turn.zone))


def current_outlook(turn: Turn) -> views.Outlook:
    training = turn.memory(Training)
    assert training.goal is not None
    return views.outlook(turn, training.goal, training.from_km, turn.memory(RunLog))


def paused(turn: Turn) -> Html | None:
    if turn.plan.phase == "referred":
        return turn.words("train.paused.referred")
    if turn.plan.phase != "free":
        return paragraphs(turn.words("train.paused.injured"), cut_text(turn))
    return turn.words("train.paused.hurt") if pain_unassessed(turn) else None


def _finish_if_past(turn: Turn, training: Training) -> None:
    if training.goal and training.goal.day < turn.today:
        if turn.plan.phase == "free":
            turn.say(turn.words("train.finished", race=name(turn, METRES[training.goal.race])))
        training.goal = None


def _buttons(turn: Turn, *actions: str) -> list[Button]:
    return [turn.button(f"train.button.{action}", f"/train {action}") for action in actions]
