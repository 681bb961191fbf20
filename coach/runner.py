"""What is known about a runner. It is loaded for every turn, so nothing here grows without bound."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from classifier.triage.answers import Answers
from coach.recovery import Recovery, Report, Routine, Stretch
from content.schema.terms import SEEK_ADVICE, Area, Onset, Side, Stability, Stage, Units, Urgency

Phase = Literal["referred", "rest", "ladder", "reduced"]
"""Where an episode stands, most cautious first."""

Finding = Literal["bone", "clot", "rupture", "heart", "tests", "other"]
"""What a clinician found that leaves no plan until one is set."""


class Profile(BaseModel):
    """Everything after `adult` is optional, and none of it classifies."""

    adult: bool = False
    age: int | None = None
    language: str = "en"
    zone: str | None = None
    units: Units = "km"
    weekly_km: float | None = None
    gender: str | None = None
    height_cm: float | None = None
    weight_kg: float | None = None
    experience: str | None = None
    training_changes: tuple[str, ...] = ()
    past_injuries: tuple[str, ...] = ()
    medication: tuple[str, ...] = ()
    yellow_flags: tuple[str, ...] = ()
    equipment: frozenset[str] | None = None
    offered: bool = False


class Flag(BaseModel):
    """An open red flag."""

    name: str
    urgency: Urgency
    raised_at: datetime
    source: Literal["tapped", "read", "confirmed"]
    """`read` from free text can be taken back at any time, `tapped` only briefly, `confirmed` never."""


class Complaint(BaseModel):
    """Where it hurts, and the nature, stage and stability that the runner reported."""

    area: Area
    side: Side | None = None
    spot: str | None = None
    onset: Onset
    stage: Stage
    stability: Stability


class Assessment(BaseModel):
    """Seven answers and their category, red flags aside."""

    at: datetime
    answers: Answers
    category: int
    content_version: str
    model_version: str


class Episode(BaseModel):
    """One injury, from the first assessment to discharge."""

    number: int
    complaint: Complaint
    assessment: Assessment
    opened: date
    category: int
    """The one in force, red flags aside. It can be stricter than the latest assessment's."""
    since: date
    """When the category in force began."""
    phase: Phase
    load_percent: int = 0
    """How much of their usual running is allowed in the `reduced` phase."""
    bone_injury: bool = False
    set_by_clinician: bool = False
    closed: date | None = None
    relapses: int = 0
    recovery: Recovery = Field(default_factory=Recovery)
    stretch: Stretch = Field(default_factory=Stretch)

    @property
    def rung(self) -> int:
        """How far on it is within its phase."""
        return self.stretch.step if self.phase == "ladder" else self.load_percent

    @property
    def followed_up(self) -> bool:
        """Whether a check-in is newer than the assessment."""
        return self.recovery.latest is not None and self.recovery.latest.at >= self.assessment.at

    @property
    def report(self) -> Report:
        """The newest word on the injury, from a check-in or else the assessment."""
        if self.recovery.latest and self.followed_up:
            return self.recovery.latest
        answers = self.assessment.answers
        return Report(self.assessment.at, answers.pain, "limping" if answers.mobility == "yes" else None)


class Runner(BaseModel):
    name: str = ""
    consented_at: datetime | None = None
    profile: Profile = Field(default_factory=Profile)
    flags: list[Flag] = []
    finding: Finding | None = None
    """Only ever what the runner reported."""
    held_in_category: int | None = None
    """Set by a clinician while there was no episode. It stops all running until there is one."""
    awaits_assessment: bool = False
    """Pain was reported, and the questionnaire has not been finished since."""
    had_bone_injury: bool = False
    routine: Routine = Field(default_factory=Routine)
    episodes: list[Episode] = []
    past_episodes: list[Episode] = []
    """The latest closed episode of each area and side."""

    @property
    def has_no_plan_until_cleared(self) -> bool:
        return bool(self.flags or self.finding or self.held_in_category)

    @property
    def owes_answers_to_a_clinician(self) -> bool:
        """A clinician has chosen a plan, which only the questionnaire stands in the way of."""
        return not self.flags and self.held_in_category not in (None, SEEK_ADVICE)
