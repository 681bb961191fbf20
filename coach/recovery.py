"""What follow-up keeps about an episode. All of it is bounded; the full history is in the records."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel

KEPT_SCORES = 10

Function = Literal["easy", "awkward", "not_run", "ran_well", "ran_sore", "slowed", "halted", "limping"]
"""The first two and the last describe walking and stairs; the others, running."""

Concern = Literal["stalled", "lasting"]


class Score(NamedTuple):
    day: date
    pain: int
    felt_worse: bool = False


class Report(NamedTuple):
    """How the injury is, in the runner's latest word on it."""

    at: datetime
    pain: int
    function: Function | None


class Outing(BaseModel):
    """A run that waits for the next morning's verdict."""

    day: date
    pain: int | None = None
    counts: bool = True
    """False for one that came too soon or went too far to earn a step."""


class Stretch(BaseModel):
    """Progress within the guideline in force. It starts afresh with each new one."""

    step: int = 0
    """On the ladder, from 0."""
    good_runs: int = 0
    eased_on: list[date] = []
    """The latest steps up, of the ladder or of the load."""
    wait_until: date | None = None
    """No run, or no walk test, before this day."""
    outing: Outing | None = None
    last_run: date | None = None
    run_pain: int | None = None
    """Of the latest run that has had its verdict."""
    jogged_pain_free: bool = False
    worst_pain: int = 0


class Recovery(BaseModel):
    scores: list[Score] = []
    latest: Report | None = None
    milestone: Score | None = None
    """The last real improvement, or the start."""
    setback: Score | None = None
    """The last worsening that was acted on."""
    concerns: list[Concern] = []
    """Those already passed to a clinician."""

    def add(self, score: Score) -> None:
        """A day has one score, its latest, though the very first is never replaced."""
        again = len(self.scores) > 1 and self.scores[-1].day == score.day
        self.scores = [*(self.scores[:-1] if again else self.scores), score][-KEPT_SCORES:]


class Routine(BaseModel):
    """How the runner has found each exercise, by its id."""

    doses: dict[str, int] = {}
    set_aside: list[str] = []
    """Painful, or too hard at the lowest dose."""
    outgrown: list[str] = []
    shown: list[str] = []
    shown_on: date | None = None
    adjusted: list[str] = []
    """Those of `shown` that have been moved already, so that a second tap moves nothing."""
    done_on: date | None = None
    loaded_on: date | None = None
    """The last day of strength work, which needs a day off after it."""
