"""Whether a runner is still the runner who ran their results."""

from datetime import date
from itertools import pairwise
from typing import Literal

from coach.load import usual_km
from coach.race.evidence import Performance, level_of
from coach.race.history import RaceHistory, Result
from coach.runner import Runner
from coach.runs.log import DAY, RunLog
from content.schema.load import LoadRules
from content.schema.race import RaceRules

Setback = Literal["injured", "was_injured", "time_off", "old_result"]


def setback(
    history: RaceHistory, runner: Runner, log: RunLog, today: date, rules: RaceRules
) -> Setback | None:
    """What has come between the latest result and today, if anything."""
    raced = history.results[-1].day
    if runner.episodes:
        return "injured"
    if any(episode.closed and episode.closed > raced for episode in runner.past_episodes):
        return "was_injured"
    if log.stated and not log.stated.weekly_km and log.stated.day > raced:
        return "time_off"
    days = [max(run.day, raced) for run in log.runs]
    if any((later - day).days > rules.lay_off_days for day, later in pairwise([*days, today])):
        return "time_off"
    return "old_result" if (today - raced).days > rules.fresh_days else None


def still_true(history: RaceHistory, runner: Runner, rules: RaceRules) -> RaceHistory:
    """Without the clearly faster results from before an injury or a long break, once they have raced since.

    The model would take the newer, slower result for a bad day, as among club runners it usually is.
    """
    results, injured = history.results, [episode.opened for episode in runner.past_episodes]
    comebacks = [
        at
        for at, (earlier, later) in enumerate(pairwise(result.day for result in results), 1)
        if (later - earlier).days > rules.break_days or any(earlier <= day < later for day in injured)
    ]
    if not comebacks:
        return history
    before, since = results[: comebacks[-1]], results[comebacks[-1] :]
    fastest = min(map(_level, since)) - rules.outdated_percent / 100
    return history.model_copy(
        update={"results": [*(old for old in before if _level(old) >= fastest), *since]}
    )


def _level(result: Result) -> float:
    return float(level_of(Performance(result.distance_m, result.time_s)))


def training_km_week(
    history: RaceHistory, runner: Runner, log: RunLog, today: date, rules: RaceRules, load: LoadRules
) -> float | None:
    """The usual week before any injury or lay-off still under way, which is the one behind their results."""
    before = min((episode.opened for episode in runner.episodes), default=today)
    if log.runs and (before - log.runs[-1].day).days > rules.lay_off_days:
        before = log.runs[-1].day + DAY
        # A log given up long before their latest race says nothing of the training for it.
        if history.results and (history.results[-1].day - before).days > rules.lay_off_days:
            return runner.profile.weekly_km
    return usual_km(log, before, load) or runner.profile.weekly_km
