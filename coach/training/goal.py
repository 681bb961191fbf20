"""What a plan aims at, and what holds it back."""

from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel

from coach.plan import Plan
from coach.race.similar import Comparison
from coach.runner import Runner
from coach.runs.log import DAY
from content.schema.training import GoalRace, TrainingRules


class Shape(BaseModel, frozen=True):
    """The training to build towards. The long run that the race needs may call for more distance."""

    weekly_km: float
    tempo: bool = False
    intervals: bool = False


class Goal(BaseModel, frozen=True):
    race: GoalRace
    day: date
    runs_a_week: int
    since: date
    shape: Shape = Shape(weekly_km=0)


@dataclass(frozen=True)
class Limits:
    paused: bool = False
    easy_until: date = date.min
    sore_until: date = date.min


def shape_like(comparison: Comparison | None, weekly_km: float, rules: TrainingRules) -> Shape:
    """Borrow from the group just ahead. With no race time to match on, keep to easy running."""
    if comparison is None:
        return Shape(weekly_km=weekly_km)
    group = comparison.faster or comparison.like
    most_km = weekly_km * (1 + rules.most_gain_percent / 100)
    return Shape(
        weekly_km=max(weekly_km, min(group.km_week, most_km)),
        tempo=100 * group.tempo_share >= rules.fast_from_percent,
        intervals=100 * group.intervals_share >= rules.fast_from_percent,
    )


def limits_for(runner: Runner, plan: Plan, sore_on: date | None, rules: TrainingRules) -> Limits:
    easy_until = [
        past.closed
        + DAY * (rules.easy_days_after_bone_injury if past.bone_injury else rules.easy_days_after_injury)
        for past in runner.past_episodes
        if past.closed
    ]
    return Limits(
        paused=plan.phase != "free",
        easy_until=max(easy_until, default=date.min),
        sore_until=sore_on + rules.sore_days * DAY if sore_on else date.min,
    )
