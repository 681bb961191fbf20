"""training.yaml: how a race plan builds, eases and tapers."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field

from content.edition import Content
from content.problem import Problem
from content.section import Rule, Section

GoalRace = Literal["5k", "10k", "half", "marathon"]
Percent = Annotated[int, Field(ge=10, le=100)]


class RaceRules(Rule):
    least_long_km: float = Field(gt=0)
    peak_long_km: float = Field(gt=0, le=35)
    steady_long_km: float = Field(gt=0, le=35)
    taper_percent: list[Percent] = Field(min_length=1, max_length=3)


class TrainingRules(Section):
    file = "training.yaml"

    races: dict[GoalRace, RaceRules]
    jump_percent: int = Field(ge=0, le=50)
    growth_percent: int = Field(ge=3, le=15)
    regain_percent: int = Field(ge=3, le=25)
    long_step_km: float = Field(ge=1, le=4)
    long_share_percent: dict[int, Annotated[int, Field(ge=35, le=70)]]
    easier_every_weeks: int = Field(ge=3, le=6)
    easier_percent: int = Field(ge=75, le=90)
    missed_below_percent: int = Field(ge=30, le=65)
    most_gain_percent: int = Field(ge=0, le=100)
    fast_from_percent: Percent
    fast_from_km: float = Field(ge=0)
    two_fast_from_km: float = Field(ge=0)
    easy_days_after_injury: int = Field(ge=0)
    easy_days_after_bone_injury: int = Field(ge=0)
    sore_days: int = Field(ge=1)
    acceptable_pain: int = Field(ge=0, le=5)
    nudge_hour: int = Field(ge=6, le=21)

    def problems(self, content: Content) -> Iterable[Problem]:
        if sorted(self.long_share_percent) != [2, 3, 4, 5, 6]:
            yield Problem(self.file, ("long_share_percent",), "give one for each of 2 to 6 runs a week")
        for race in get_args(GoalRace):
            if race not in self.races:
                yield Problem(self.file, ("races",), f"'{race}' is missing")
            elif self.races[race].least_long_km > self.races[race].peak_long_km:
                yield Problem(self.file, ("races", race), "least_long_km is above peak_long_km")
