"""What is kept about a runner's racing."""

from datetime import date

from pydantic import BaseModel, ConfigDict, Field

MAX_RESULTS = 30
_SAME_RACE_DAYS = 90


class Result(BaseModel):
    """`day` may be only roughly right: runners are asked how long ago it was."""

    model_config = ConfigDict(frozen=True)

    distance_m: float = Field(gt=0)
    time_s: float = Field(gt=0)
    day: date

    def repeats(self, other: "Result") -> bool:
        same_figures = (self.distance_m, self.time_s) == (other.distance_m, other.time_s)
        return same_figures and abs((self.day - other.day).days) <= _SAME_RACE_DAYS


class RaceHistory(BaseModel):
    """A runner's results, oldest first, and the facts that sharpen a forecast. Any fact may be unknown.

    In a turn, get it from `dialogue.views.race.race_history`, which brings the facts up to date.
    """

    results: list[Result] = []
    female: bool | None = None
    birth_year: int | None = None
    typical_km_week: float | None = None

    def age(self, today: date) -> int | None:
        return None if self.birth_year is None else today.year - self.birth_year

    def add(self, result: Result) -> None:
        """The same result twice counts once. A full history gives up its oldest."""
        others = [old for old in self.results if not old.repeats(result)]
        self.results = sorted([*others[1 - MAX_RESULTS :], result], key=lambda each: each.day)
