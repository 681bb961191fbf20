"""What every reader returns, needs and raises."""

from datetime import UTC, date, datetime, tzinfo
from typing import Literal, NamedTuple

from coach.runs.run import Run
from coach.runs.sport import Sport
from content.schema.terms import Units

Cause = Literal[
    "unknown_format", "damaged", "too_large", "route", "no_summary", "no_distance", "too_fast", "no_date",
    "bad_table", "empty", "walk", "ride", "swim", "other", "units", "dates",
]  # fmt: skip
DateOrder = Literal["day-first", "month-first"]


class NoRuns(ValueError):
    """Why a file gave no run. The causes `units` and `dates` are questions, which `Hints` answers."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class Hints(NamedTuple):
    """The runner's answers, used only where a file leaves the matter open."""

    units: Units | None = None
    dates: DateOrder | None = None


class Activity(NamedTuple):
    """Totals only: a reader keeps no position."""

    sport: Sport | None
    start: datetime | date | None
    """Naive where the file gives a watch's own time."""
    distance_m: float
    duration_s: float | None

    def as_run(self, zone: tzinfo) -> Run:
        assert self.start is not None
        totals = round(self.distance_m), round(self.duration_s) if self.duration_s else None
        if not isinstance(self.start, datetime):
            return Run(self.start, *totals)
        if self.start.tzinfo is None:
            return Run(self.start.date(), *totals, int(self.start.replace(tzinfo=UTC).timestamp()), True)
        return Run(self.start.astimezone(zone).date(), *totals, int(self.start.timestamp()))
