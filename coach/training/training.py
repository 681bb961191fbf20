"""What is kept about a runner's race training. The plan itself is worked out afresh whenever it is shown."""

from datetime import date

from pydantic import BaseModel

from coach.training.goal import Goal
from coach.training.week import Session


class Training(BaseModel):
    goal: Goal | None = None
    from_km: float = 0
    """Their weekly distance when the goal was set."""
    sore_on: date | None = None
    asked: list[Session] = []
    """The runs that the latest weekly note, or the first plan, asked for."""
    unlogged: list[Session] = []
    """Last week's, if none was logged, in case they were run all the same."""
    quiet_weeks: int = 0
    forecast_s: float | None = None
