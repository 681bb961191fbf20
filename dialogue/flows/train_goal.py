"""Setting a goal race: which, when, the running done now, and what to do if the date is too soon."""

import re
from datetime import date
from functools import partial
from typing import Any, get_args

from coach.load import usual_km
from coach.race.distances import METRES, named, read_distance
from coach.race.history import Result
from coach.race.times import judge
from coach.race.typed import read_result
from coach.runs.dates import days_in
from coach.runs.log import DAY, WEEK, RunLog, Stated, monday_of
from coach.training.goal import Goal
from coach.training.level import level_before
from coach.training.planner import FURTHEST_RACE, earliest_day, longest_race
from coach.training.training import Training
from coach.training.week import RUN_DAYS, Session
from content.schema.load import LoadRules
from content.schema.training import GoalRace
from content.words import paragraphs
from dialogue import measures
from dialogue.flows.run_log import choose_day
from dialogue.flows.train import current_outlook, paused, say_week, train
from dialogue.form import Form
from dialogue.registry import flow
from dialogue.turn import Turn
from dialogue.views import train as views
from dialogue.views.race import name, race_history, whole_units
from dialogue.views.run_log import dated, length

_WEEKS_OFF = (8, 12, 16, 20)
_IN_WEEKS = re.compile(r"(?:in )?(\d\d?) weeks?")
_UNDATED_RESULT = 13 * WEEK
_LONGEST_KM = 100


@flow("train_goal")
def set_goal(turn: Turn, form: Form) -> None:
    words, profile = form.words, turn.runner.profile
    if not profile.adult or "adult" in form.known():
        if not form.yes_no("adult", words("train.ask.adult")):
            turn.say(words("train.under_18"))
            return
        profile.adult = True
    races = form.options("race.label", get_args(GoalRace))
    race: Any = form.choose("race", words("train.ask.race"), races, columns=2, parse=_race_named)
    days = form.enter(
        "day",
        words("train.ask.day", race=name(turn, METRES[race])),
        partial(_race_days, today=turn.today),
        hint="train.hint.day",
        options={f"in {weeks} weeks": words.plain("train.in_weeks", n=weeks) for weeks in _WEEKS_OFF},
    )
    assert days is not None
    day = choose_day(turn, form, words("train.ask.which_day"), days)
    log = turn.memory(RunLog).model_copy(update=_current_running(turn, form))
    counts = {str(count): str(count) for count in RUN_DAYS}
    runs_a_week = int(form.choose("runs", words("train.ask.runs"), counts, columns=len(counts)))
    _recent_result(turn, form)
    # A red flag may have come up between two answers.
    if paused(turn):
        train(turn, "")
        return

    from_km = level_before(log, monday_of(turn.today)).km
    goal = Goal(race=race, day=day, runs_a_week=runs_a_week, since=turn.today)
    view = views.outlook(turn, goal, from_km, log)
    if not view.plan.realistic:
        goal = _within_reach(turn, form, view, log)
    turn.memory(RunLog).stated = log.stated
    training = turn.memory(Training)
    training.goal, training.from_km, training.quiet_weeks = goal, from_km, 0
    view = current_outlook(turn)
    # The week's runs so far are part of its plan, or Monday's note would call them extra.
    done = [Session(run.day, "easy", run.km) for run in log.between(view.coming.monday, turn.today)]
    training.asked = [*done, *view.coming.sessions]
    training.forecast_s = views.forecast_line(turn, goal, None)[1]
    turn.record("goal", race=goal.race, day=goal.day, runs_a_week=runs_a_week)
    turn.say(paragraphs(views.whole_text(turn, view), views.evidence_text(turn, view)))
    say_week(turn, view, after=words("train.footer"))


def _current_running(turn: Turn, form: Form) -> dict[str, Stated]:
    """Nothing if the log tells the truth, or else what the runner says."""
    log, guard, words = turn.memory(RunLog), turn.content[LoadRules], form.words
    weekly_km, longest_km = (
        usual_km(log, turn.today, guard),
        log.longest_km(turn.today + DAY, guard.window_days),
    )
    if weekly_km and longest_km:
        shown = {"weekly": whole_units(turn, weekly_km), "longest": length(turn, longest_km)}
        question = words("train.ask.logged", days=guard.window_days, **shown)
        if form.choose("logged", question, form.options("train.logged", ("yes", "no")), columns=2) == "yes":
            return {}
    stated = partial(Stated, turn.today, corrects_log=bool(log.runs and weekly_km and longest_km))
    units = turn.runner.profile.units
    unit_name = words(f"race.units.{units}")
    weekly = form.enter(
        "weekly",
        words("train.ask.weekly", units=unit_name),
        lambda text: 0.0 if text.strip() == "0" else measures.weekly_km(text, units),
        hint="train.hint.weekly",
        options={"0": words.plain("train.none")},
    )
    if not weekly:
        return {"stated": stated(0, 0)}

    def one_run(text: str) -> float | None:
        km = measures.weekly_km(text, units)
        return km if km and 1 <= km <= min(4 * weekly, _LONGEST_KM) else None

    longest = form.enter(
        "longest", words("train.ask.longest", units=unit_name), one_run, hint="train.hint.longest"
    )
    return {"stated": stated(weekly, longest or 0)}


def _recent_result(turn: Turn, form: Form) -> None:
    def likely(text: str) -> Result | None:
        typed = read_result(text, turn.today)
        if not typed or not typed.time_s or judge(typed.distance_m, typed.time_s) != "likely":
            return None
        day = typed.day or turn.today - _UNDATED_RESULT
        return Result(distance_m=typed.distance_m, time_s=typed.time_s, day=day)

    history = race_history(turn)
    if not history.results or "result" in form.known():
        question = form.words("train.ask.result")
        if result := form.enter("result", question, likely, hint="train.hint.result", skippable=True):
            history.add(result)


def _within_reach(turn: Turn, form: Form, view: views.Outlook, log: RunLog) -> Goal:
    words, goal = form.words, view.planner.goal
    later, shorter = earliest_day(view.planner, log, turn.today), longest_race(view.planner, log, turn.today)
    options = {}
    if later:
        options["later"] = words.plain("train.too_soon.later", day=dated(turn, later))
    if shorter:
        options["shorter"] = words.plain("train.too_soon.shorter", race=name(turn, METRES[shorter]))
    about = {"day": dated(turn, goal.day), "race": name(turn, METRES[goal.race])}
    question = words("train.ask.too_soon", **about, why=views.doubt_text(turn, view))
    choice = form.choose("too_soon", question, options | form.options("train.too_soon", ("other", "keep")))
    if choice == "other":
        form.ask_again("day", "which_day", "too_soon")
    changes: dict[str, dict[str, Any]] = {"later": {"day": later}, "shorter": {"race": shorter}, "keep": {}}
    return goal.model_copy(update=changes[choice])


def _race_named(text: str) -> str | None:
    found = read_distance(text.strip().lower())
    race = named(found[0]) if found and not found[1].strip() else None
    return race if race in get_args(GoalRace) else None


def _race_days(text: str, today: date) -> list[date] | None:
    text = text.strip().lower()
    if weeks := _IN_WEEKS.fullmatch(text):
        days: list[date] | None = [monday_of(today + 3 * DAY) + int(weeks[1]) * WEEK - DAY]
    else:
        days = days_in(text[:100], today, ahead=True)[0]
    return [day for day in days or () if WEEK <= day - today <= FURTHEST_RACE] or None
