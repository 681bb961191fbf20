"""A runner's recent runs."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from pydantic import BaseModel

from coach.runs.run import Run

KEPT_DAYS = 182
"""Counted back from the newest run, so that the weeks before a lay-off outlast it."""
KEPT_RUNS = 300
TRIVIAL_KM = 1
"""Anything shorter, such as a watch started by mistake, is no measure of how far someone can run."""

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
_DAY_OF = attrgetter("day")


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


class Stated(NamedTuple):
    """What a runner said about the weeks before `day`, for want of a log that is right."""

    day: date
    weekly_km: float
    longest_km: float
    corrects_log: bool = False
    """They saw what the log showed and said that it was wrong, so this counts even where it is less."""

    @property
    def longest_on(self) -> date:
        """They are asked about the last month, so take the middle of it."""
        return self.day - 15 * DAY


class RunLog(BaseModel):
    """Oldest first. Every span of days includes its first and its last."""

    runs: list[Run] = []
    stated: Stated | None = None

    def add(self, run: Run, *, again: bool = False) -> bool:
        """Log a run and say whether it is new. `again` insists that it is a second run like the first."""
        twin = None if again else self.twin_of(run)
        if twin is None:
            self.runs.append(run)
        elif _detail(run) > _detail(twin):
            self.runs[self.runs.index(twin)] = run
        self.runs.sort(key=lambda kept: (kept.day, kept.start_s or 0))
        oldest = self.runs[-1].day - KEPT_DAYS * DAY
        self.runs = [kept for kept in self.runs[-KEPT_RUNS:] if kept.day >= oldest]
        return twin is None and run in self.runs

    def add_all(self, runs: Iterable[Run]) -> list[Run]:
        """Log many runs and return those that are new."""
        added = [run for run in recent(runs) if self.add(run)]
        kept = set(self.runs)
        return [run for run in added if run in kept]

    def remove(self, run: Run) -> None:
        if run in self.runs:
            self.runs.remove(run)

    def between(self, first: date, last: date) -> list[Run]:
        return self.runs[
            bisect_left(self.runs, first, key=_DAY_OF) : bisect_right(self.runs, last, key=_DAY_OF)
        ]

    def km(self, first: date, last: date) -> float:
        """The distance logged, or the distance stated for days when that is more or corrects the log."""
        logged_km = sum(run.km for run in self.between(first, last))
        if self.stated is None or first >= self.stated.day:
            return logged_km
        until = min(last, self.stated.day - DAY)
        stated_km = self.stated.weekly_km * ((until - first + DAY) / WEEK)
        stated_km += sum(run.km for run in self.between(until + DAY, last))
        return stated_km if self.stated.corrects_log else max(logged_km, stated_km)

    def weekly_km(self, today: date, weeks: int) -> dict[date, float]:
        """The distance logged in each of the latest weeks, by its Monday, ending with this week."""
        mondays = [monday_of(today) - back * WEEK for back in reversed(range(weeks))]
        return {day: sum(run.km for run in self.between(day, day + 6 * DAY)) for day in mondays}

    def longest_km(self, before: date, days: int = 30) -> float:
        first = before - days * DAY
        trusted = first
        if self.stated and self.stated.corrects_log and self.stated.day <= before:
            trusted = max(first, self.stated.day)
        distances = [run.km for run in self.between(trusted, before - DAY) if run.km >= TRIVIAL_KM]
        if self.stated and first <= self.stated.longest_on < before:
            distances.append(self.stated.longest_km)
        return max(distances, default=0.0)

    def knows_of(self, day: date) -> bool:
        """Whether the log reaches back to this day, so that no runs since then means time off."""
        return self.stated is not None or (bool(self.runs) and self.runs[0].day <= day)

    def twin_of(self, run: Run) -> Run | None:
        twins = [kept for kept in self.between(run.day - DAY, run.day + DAY) if kept.is_same(run)]
        return min(twins, key=lambda twin: (twin != run, abs(twin.km - run.km)), default=None)


def recent(runs: Iterable[Run]) -> list[Run]:
    """Those of a long history that a log could keep, oldest first."""
    ordered = sorted(runs, key=lambda run: run.day)[-2 * KEPT_RUNS :]
    return [run for run in ordered if (ordered[-1].day - run.day).days <= KEPT_DAYS]


def _detail(run: Run) -> tuple[bool, bool]:
    return run.start_s is not None, run.duration_s is not None
