"""One week of a plan. It depends only on the log before it, so a plan adapts by being worked out again."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from coach.load import limit_km, rounded_down
from coach.runs.log import DAY, WEEK, RunLog, monday_of
from coach.training.goal import Goal, Limits
from coach.training.level import Level, level_before
from coach.units import KM_PER
from content.schema.load import LoadRules
from content.schema.terms import Units
from content.schema.training import TrainingRules

Kind = Literal["easy", "long", "tempo", "intervals"]
Stage = Literal["build", "easier", "missed", "sore", "taper", "race"]

RUN_DAYS = {2: (2, 6), 3: (1, 3, 6), 4: (1, 3, 4, 6), 5: (1, 2, 3, 5, 6), 6: (1, 2, 3, 4, 5, 6)}
"""Weekdays by runs a week, from Monday as 0. The long run is last, and Monday is always off."""
_FAST_DAYS = (1, 3)
_SETTLING_IN = 2 * WEEK
_WEEKLY_FADE = 0.955
"""Each week further from the peak aims this much lower, so that a distant race is not trained for at once."""
_LOWEST_AIM = 0.6
_AFTER_MISSED = 0.9
_LONG_OF_WEEK = 0.3
_STEADY_OF_MOST = 0.85
_EASY_OF_LONG = 0.85
_LONGEST_EASY_KM = 14.0
_BIG_WEEK = 1.4
_RESTED = 0.8
_RACE_WEEK = {1: (3,), 2: (5, 3), 3: (5, 4, 2)}
"""Days before the race, by the number of runs."""
_SHORTEST_EASY_KM = 3.0
_SHORTEST_FAST_KM = 4.5


class Session(NamedTuple):
    day: date
    kind: Kind
    km: float


class Week(NamedTuple):
    monday: date
    stage: Stage
    sessions: tuple[Session, ...]

    @property
    def km(self) -> float:
        return sum(session.km for session in self.sessions)


@dataclass(frozen=True)
class WeekPlanner:
    goal: Goal
    limits: Limits
    units: Units
    rules: TrainingRules
    guard: LoadRules

    @property
    def race_monday(self) -> date:
        """A race early in a week ends the week before, so that no long run falls just ahead of it."""
        return monday_of(self.goal.day - 4 * DAY)

    def week(self, log: RunLog, monday: date) -> Week:
        level = level_before(log, monday)
        taper = self.rules.races[self.goal.race].taper_percent
        to_peak = (self.race_monday - monday) // WEEK - len(taper)
        stage = self._stage(log, level, monday, to_peak)
        share = {"build": 1.0, "missed": _AFTER_MISSED}.get(stage, self.rules.easier_percent / 100)
        if to_peak < 0:
            share = min(share if stage == "sore" else 1, taper[min(-to_peak, len(taper)) - 1] / 100)
        week_km, long_km = self._full_week(log, monday, level, max(to_peak, 0), grows=stage == "build")
        if monday >= self.race_monday:
            return Week(monday, "race", self._race_week(monday, week_km * share, long_km))
        return Week(monday, stage, self._sessions(monday, stage, week_km * share, long_km * share))

    def _stage(self, log: RunLog, level: Level, monday: date, to_peak: int) -> Stage:
        if monday <= self.limits.sore_until:
            return "sore"
        if to_peak < 0:
            return "taper"
        if 100 * level.last_week_km < self.rules.missed_below_percent * self._expected_km(log, level, monday):
            return "missed"
        if level.last_week_km > _BIG_WEEK * level.km and level.last_week_km > self.rules.fast_from_km:
            return "easier"
        every = self.rules.easier_every_weeks
        due = to_peak % every == every - 1 and self._settled(monday)
        # A week missed lately has already been the rest.
        return "easier" if due and level.month_km >= _RESTED * level.km else "build"

    def _expected_km(self, log: RunLog, level: Level, monday: date) -> float:
        """What last week could have asked for: keeping to a plan that is held back is not missing it."""
        if monday <= self.goal.since:
            return level.km
        longest_km = log.longest_km(monday, self.guard.window_days) or level.km
        room_km = longest_km + (self.goal.runs_a_week - 1) * self._longest_easy_km(longest_km)
        return min(level.km, room_km, level.km if self._settled(monday - WEEK) else level.month_km)

    def _longest_easy_km(self, long_km: float) -> float:
        """With few runs a week they grow further, to keep the long run within its share."""
        runs = self.goal.runs_a_week
        others_km = long_km * (100 / self.rules.long_share_percent[runs] - 1)
        return min(_EASY_OF_LONG * long_km, max(_LONGEST_EASY_KM, others_km / (runs - 1)))

    def _settled(self, monday: date) -> bool:
        return monday >= monday_of(self.goal.since) + _SETTLING_IN

    def _full_week(
        self, log: RunLog, monday: date, level: Level, to_peak: int, *, grows: bool
    ) -> tuple[float, float]:
        """The distance of the week and of its long run, before any easing."""
        rules, race = self.rules, self.rules.races[self.goal.race]
        long_share = rules.long_share_percent[self.goal.runs_a_week] / 100
        aim = max(_LOWEST_AIM, _WEEKLY_FADE**to_peak)
        peak_km = max(self.goal.shape.weekly_km, race.peak_long_km / max(long_share, 0.5))
        growth = rules.regain_percent if level.km < level.accustomed_km else rules.growth_percent
        first_week_km = min(self.goal.runs_a_week, 3) * self.guard.restart_km * _EASY_OF_LONG
        from_km = max(level.km, min(level.last_week_km, _BIG_WEEK * first_week_km))
        week_km = min(from_km * (1 + grows * growth / 100), max(aim * peak_km, min(from_km, peak_km)))
        lately_km = level.biggest_km if self._settled(monday) else min(level.month_km, level.biggest_km)
        week_km = max(min(week_km, lately_km * (1 + rules.jump_percent / 100)), first_week_km)

        sunday = monday + 6 * DAY
        longest_km = log.longest_km(sunday, self.guard.window_days) or self.guard.restart_km
        steady_km = min(
            max(longest_km, _LONG_OF_WEEK * week_km),
            race.steady_long_km,
            _STEADY_OF_MOST * long_share * week_km,
        )
        return week_km, min(
            max(aim * race.peak_long_km, steady_km) if grows or to_peak else longest_km,
            longest_km + grows * rules.long_step_km,
            limit_km(log, sunday, self.guard),
            long_share * week_km,
        )

    def _sessions(self, monday: date, stage: Stage, week_km: float, long_km: float) -> tuple[Session, ...]:
        long_km = rounded_down(long_km, self.units)
        count = min(self.goal.runs_a_week, max(3, 1 + int((week_km - long_km) / _SHORTEST_EASY_KM)))
        *weekdays, sunday = RUN_DAYS[count]
        distances = self._shared_out(week_km - long_km, count - 1, self._longest_easy_km(long_km))
        fast = dict(zip(_FAST_DAYS, self._fast_kinds(monday, stage, week_km, count), strict=False))
        return (
            *(
                Session(monday + day * DAY, fast.get(day, "easy") if km >= _SHORTEST_FAST_KM else "easy", km)
                for day, km in zip(weekdays, distances, strict=True)
            ),
            Session(monday + sunday * DAY, "long", long_km),
        )

    def _race_week(self, monday: date, week_km: float, long_km: float) -> tuple[Session, ...]:
        count = min(self.goal.runs_a_week - 1, 3)
        days = [day for back in _RACE_WEEK[count] if (day := self.goal.day - back * DAY) > monday]
        distances = self._shared_out(week_km, count, 0.4 * long_km)
        return tuple(Session(day, "easy", km) for day, km in zip(days, distances, strict=False))

    def _shared_out(self, km: float, count: int, most_km: float) -> list[float]:
        """Nearly equal runs whose rounding errors cancel: in halves of a unit, or tenths for short runs."""
        step_km = KM_PER[self.units] * (0.5 if min(km / count, most_km) >= _SHORTEST_EASY_KM else 0.1)
        distances: list[float] = []
        for left in range(count, 0, -1):
            each_km = max((km - sum(distances)) / left, 1)
            distances.append(step_km * min(round(each_km / step_km), most_km // step_km))
        return sorted(distances, reverse=True)

    def _fast_kinds(self, monday: date, stage: Stage, week_km: float, count: int) -> list[Kind]:
        shape, rules = self.goal.shape, self.rules
        fresh = stage in ("build", "taper") and self._settled(monday) and monday > self.limits.easy_until
        if not fresh or week_km < rules.fast_from_km or count < 3:
            return []
        kinds: list[Kind] = []
        if shape.intervals:
            kinds.append("intervals")
        if shape.tempo:
            kinds.append("tempo")
        if len(kinds) < 2 or (stage == "build" and count >= 5 and week_km >= rules.two_fast_from_km):
            return kinds
        return [kinds[monday.toordinal() // 7 % 2]]
