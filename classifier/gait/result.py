"""What an assessment says. The chat process stores these, so nothing here imports NumPy."""

from enum import StrEnum
from math import log

from pydantic import BaseModel, ConfigDict


class Placement(StrEnum):
    BACK = "back"
    POCKET = "pocket"
    HAND = "hand"
    OTHER = "other"


class Activity(StrEnum):
    WALK = "walk"
    RUN = "run"
    STAIRS_UP = "stairs_up"
    STAIRS_DOWN = "stairs_down"
    SIT = "sit"
    STAND = "stand"
    LIE = "lie"
    OTHER = "other"


class Grade(StrEnum):
    """No limp, a mild limp, a marked limp."""

    HEALTHY = "healthy"
    SUBHEALTHY = "subhealthy"
    UNHEALTHY = "unhealthy"


class NoGrade(StrEnum):
    """Why a recording that could be read has no grade."""

    NOT_GAIT = "not_gait"  # no level walking or running in it
    TOO_LITTLE_GAIT = "too_little_gait"  # too few steady strides between the stops and turns
    PLACEMENT = "placement"  # only the lower back moves alike on both legs' steps
    NO_GRAVITY = "no_gravity"  # without it, up cannot be told from sideways
    OFF_CENTRE = "off_centre"  # said to be on the lower back, but moves like a hip or a pocket


class GaitResult(BaseModel):
    """A measure is None when the recording cannot support it."""

    model_config = ConfigDict(frozen=True)

    placement: Placement
    activity: Activity
    has_gravity: bool = True
    seconds_recorded: float = 0.0
    seconds_assessed: float = 0.0
    stretches: tuple[tuple[float, float], ...] = ()
    """Start and end of each stretch of steady gait, on the recording's own `t_s` clock."""
    cadence_spm: float | None = None
    steps: int | None = None
    stride_time_s: float | None = None
    asymmetry: float | None = None
    """0 when left and right steps are alike. At the lower back, over 0.1 is a mild limp and over 0.3 marked."""
    regularity: float | None = None
    """How alike one stride is to the next, from 0 to 1."""
    stride_curve_m_s2: tuple[float, ...] = ()
    """Mean vertical acceleration at even intervals through one stride, which is two steps."""
    stride_spread_m_s2: tuple[float, ...] = ()
    """Its standard deviation between strides."""
    grade: Grade | None = None
    probabilities: dict[Grade, float] | None = None
    no_grade: NoGrade | None = None


def changed(result: GaitResult, baseline: GaitResult) -> bool | None:
    """Whether gait differs from the baseline by more than it does between two ordinary walks.

    None when the two cannot be compared: another placement or activity, or no gait in one of them.
    """
    if (result.placement, result.activity) != (baseline.placement, baseline.activity):
        return None
    if result.asymmetry is None or baseline.asymmetry is None:
        return None
    if result.stride_time_s is None or baseline.stride_time_s is None:
        return None
    return (
        abs(result.asymmetry - baseline.asymmetry) > 0.2
        or abs(log(result.stride_time_s / baseline.stride_time_s)) > 0.1
    )
