"""What is kept about a runner's racing."""

from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict, Field

MAX_RESULTS = 30


class Result(BaseModel):
    model_config = ConfigDict(frozen=True)

    distance_m: float = Field(gt=0)
    time_s: float = Field(gt=0)
    day: date


class RaceHistory(BaseModel):
    """A runner's results, oldest first, and the facts that sharpen a forecast. Any fact may be unknown."""

    model_config = ConfigDict(frozen=True)

    results: tuple[Result, ...] = ()
    female: bool | None = None
    birth_year: int | None = None
    typical_km_week: float | None = None

    def age(self, today: date) -> int | None:
        return None if self.birth_year is None else today.year - self.birth_year

    def adding(self, result: Result) -> Self:
        """A second time for the same race on the same day corrects the first."""
        others = [old for old in self.results if (old.day, old.distance_m) != (result.day, result.distance_m)]
        results = sorted([*others, result], key=lambda each: each.day)
        return self.model_copy(update={"results": tuple(results[-MAX_RESULTS:])})

    def without(self, result: Result) -> Self:
        return self.model_copy(update={"results": tuple(old for old in self.results if old != result)})
