"""follow_up.yaml: when to check in, how to judge the scores, and the way back to running."""

from collections.abc import Iterable
from datetime import time
from itertools import pairwise
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from content.edition import Content
from content.problem import Problem
from content.schema.terms import SEEK_ADVICE, URGENCIES, Category, Urgency
from content.section import Rule, Section

Pain = Annotated[int, Field(ge=0, le=6)]
"""Pain of 7 is a floor, so no rule may accept it."""


class ContactRules(Rule):
    earliest: time
    latest: time
    usual_time: time
    times_offered: tuple[time, ...]
    near_minutes: int = Field(ge=15, le=360)
    most_a_day: PositiveInt
    snooze_hours: PositiveInt
    pause_days: tuple[PositiveInt, ...] = Field(min_length=1)


class ScheduleRules(Rule):
    soon_days: PositiveInt
    category_days: dict[Category, PositiveInt]
    improving_days: PositiveInt
    referred_days: dict[Urgency, PositiveInt]
    awaiting_days: PositiveInt
    unanswered_days: tuple[PositiveInt, ...] = Field(min_length=2)
    stale_days: PositiveInt
    review_days: PositiveInt


class StabilityRules(Rule):
    real_change: PositiveInt
    large_jump: PositiveInt
    recent_scores: int = Field(ge=3, le=8)
    settled_pain: Pain


class EscalationRules(Rule):
    stalled_days: PositiveInt
    lasting_days: PositiveInt
    lasting_pain: PositiveInt
    silent_from_category: Category
    same_setback_days: PositiveInt


class Limits(Rule):
    walk_pain: Pain
    run_pain: Pain
    step_down_pain: int = Field(ge=1, le=7)
    discharge_pain: Pain
    runs_a_step: PositiveInt


class Step(Rule):
    jog_minutes: PositiveInt
    walk_minutes: NonNegativeInt
    repeats: PositiveInt


class LadderRules(Rule):
    walk_test_minutes: PositiveInt
    retest_days: PositiveInt
    rest_days: PositiveInt
    rest_days_when_sore: PositiveInt
    most_steps_a_week: PositiveInt
    steps: tuple[Step, ...] = Field(min_length=1)


class RebuildRules(Rule):
    percents: tuple[Annotated[int, Field(ge=1, le=100)], ...] = Field(min_length=1)
    days_a_step: PositiveInt


class FollowUp(Section):
    file = "follow_up.yaml"

    contact: ContactRules
    schedule: ScheduleRules
    stability: StabilityRules
    escalation: EscalationRules
    usual: Limits
    after_bone_injury: Limits
    ladder: LadderRules
    rebuild: RebuildRules

    def limits(self, bone_injury: bool) -> Limits:
        return self.after_bone_injury if bone_injury else self.usual

    def problems(self, content: Content) -> Iterable[Problem]:
        contact, schedule, percents = self.contact, self.schedule, self.rebuild.percents
        minutes = [step.jog_minutes * step.repeats for step in self.ladder.steps]
        times = (contact.usual_time, *contact.times_offered)
        faults = {
            ("contact",): not all(contact.earliest <= each <= contact.latest for each in times)
            and "every check-in time must lie between `earliest` and `latest`",
            ("schedule", "category_days"): set(range(1, SEEK_ADVICE)) - set(schedule.category_days)
            and "needs categories 1 to 5",
            ("schedule", "referred_days"): set(URGENCIES) - set(schedule.referred_days)
            and "needs now, today and days",
            ("stability", "large_jump"): self.stability.large_jump <= self.stability.real_change
            and "must be more than `real_change`",
            ("after_bone_injury",): (
                self.after_bone_injury.run_pain > self.usual.run_pain
                or self.after_bone_injury.walk_pain > self.usual.walk_pain
            )
            and "may not allow more pain than `usual`",
            ("ladder", "steps"): minutes != sorted(minutes) and "must run from the least jogging to the most",
            ("rebuild", "percents"): (percents[-1] != 100 or any(a >= b for a, b in pairwise(percents)))
            and "must rise, and end at 100",
        }
        return (Problem(self.file, path, cause) for path, cause in faults.items() if cause)
