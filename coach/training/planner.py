"""A plan from today to race day: each week is planned as if the ones before it were run."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from coach.load import Spike, limit_km, rounded_down, spike
from coach.race.distances import METRES
from coach.runs.log import DAY, WEEK, RunLog, monday_of
from coach.runs.run import Run
from coach.training.week import Session, Week, WeekPlanner
from content.schema.training import GoalRace

FURTHEST_RACE = 52 * WEEK
_COUNTS_AS_LONG = 0.9
_OVER_THE_WEEK = 1.1
_LONG_RUN_LASTS_DAYS = 37
"""Five weekends, so that one missed long run leaves the one before it."""
_LATELY_DAYS = 21
_KEPT_UP = 0.5

Doubt = Literal["recovering", "too_short", "time_off"]


@dataclass(frozen=True)
class TrainingPlan:
    weeks: list[Week]
    """The first holds only what is still to run. There are none while an injury is open."""
    longest_km: float = 0
    """The longest run that still counts on race day."""
    doubt: Doubt | None = "too_short"
    """Why the race date is unrealistic, if it is."""
    race_spike: Spike | None = None
    """How far the race itself goes beyond the guard, as every marathon does."""

    @property
    def realistic(self) -> bool:
        return self.doubt is None


def build(planner: WeekPlanner, log: RunLog, today: date) -> TrainingPlan:
    goal, guard = planner.goal, planner.guard
    if planner.limits.paused or today > goal.day:
        return TrainingPlan([])
    ahead = log.model_copy(update={"runs": log.between(date.min, today)})
    monday = min(monday_of(today), planner.race_monday)
    weeks = []
    while monday <= planner.race_monday:
        before = ahead.model_copy(update={"runs": ahead.between(date.min, monday - DAY)})
        week = planner.week(before, monday)
        sessions = []
        for session in _still_to_run(week, ahead, today):
            # A run that was to set the guard's limit may have been missed, or have left the window.
            most_km = limit_km(ahead, session.day, guard)
            if session.day <= planner.limits.sore_until:
                most_km = ahead.longest_km(session.day, guard.window_days) or most_km
            km = min(session.km, rounded_down(most_km, planner.units))
            if km > 0:
                sessions.append(session._replace(km=km))
                ahead.runs.append(Run(session.day, round(1000 * km)))
        weeks.append(week._replace(sessions=tuple(sessions)))
        monday += WEEK
    longest_km = ahead.longest_km(goal.day, _LONG_RUN_LASTS_DAYS)
    race_spike = spike(ahead, goal.day, METRES[goal.race] / 1000, guard)
    return TrainingPlan(weeks, longest_km, _doubt(planner, ahead, longest_km), race_spike)


def earliest_day(planner: WeekPlanner, log: RunLog, today: date) -> date | None:
    """The first realistic date on the same weekday, within a year."""
    day = planner.goal.day
    days = [day + later * WEEK for later in range(1, (today + FURTHEST_RACE - day) // WEEK + 1)]
    at = bisect_left(days, True, key=lambda day: _is_realistic(planner, log, today, day=day))
    return days[at] if at < len(days) else None


def longest_race(planner: WeekPlanner, log: RunLog, today: date) -> GoalRace | None:
    """The longest race that is realistic on the goal's date and shorter than the goal."""
    shorter = [race for race in planner.rules.races if METRES[race] < METRES[planner.goal.race]]
    shorter.sort(key=METRES.__getitem__, reverse=True)
    return next((race for race in shorter if _is_realistic(planner, log, today, race=race)), None)


def _doubt(planner: WeekPlanner, ahead: RunLog, longest_km: float) -> Doubt | None:
    day, least_km = planner.goal.day, planner.rules.races[planner.goal.race].least_long_km
    # A race is the hardest running there is.
    if day <= planner.limits.easy_until:
        return "recovering"
    if longest_km < least_km:
        return "too_short"
    return "time_off" if ahead.longest_km(day, _LATELY_DAYS) < _KEPT_UP * least_km else None


def _is_realistic(planner: WeekPlanner, log: RunLog, today: date, **change: Any) -> bool:
    return build(replace(planner, goal=planner.goal.model_copy(update=change)), log, today).realistic


def _still_to_run(week: Week, log: RunLog, today: date) -> list[Session]:
    """Missed runs are let go. Runs done early, or longer than planned, come off what is left."""
    done = log.between(week.monday, today)
    left = [each for each in week.sessions if each.day >= today and all(run.day < each.day for run in done)]
    left = [
        each
        for each in left
        if each.kind != "long" or all(run.km < _COUNTS_AS_LONG * each.km for run in done)
    ]
    spare_km = _OVER_THE_WEEK * week.km - sum(run.km for run in done)
    while left and sum(each.km for each in left) > spare_km:
        del left[0]
    return left
