"""What an assessment says. The chat process stores these, so nothing here imports NumPy."""

from enum import StrEnum
from math import hypot, log, sqrt
from statistics import correlation, pstdev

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
    """0 when both legs step alike. At the lower back, over 0.1 is a mild limp and over 0.3 a marked one."""
    regularity: float | None = None
    """How alike one stride is to the next, from 0 to 1."""
    stride_curve_m_s2: tuple[float, ...] = ()
    """Mean vertical acceleration at even intervals through one stride, which is two steps."""
    stride_spread_m_s2: tuple[float, ...] = ()
    """Its standard deviation between strides."""
    grade: Grade | None = None
    probabilities: dict[Grade, float] | None = None
    no_grade: NoGrade | None = None


CHANGE_LIMIT = 1.2
"""Of the healthy people's repeat walks in the training sets, one pair in ten differs by more."""
TEMPO_CHANCE = 0.045
"""As a log ratio of stride times."""
REGULARITY_CHANCE = 0.05


def changed(result: GaitResult, baseline: GaitResult) -> bool | None:
    """Whether gait differs from the baseline, for better or worse, by more than two ordinary walks do."""
    size = difference(result, baseline)
    return None if size is None else size > CHANGE_LIMIT


def laboured(result: GaitResult, baseline: GaitResult) -> bool:
    """Whether gait has changed, and become slower or less regular."""
    if not changed(result, baseline):
        return False
    slowing = log((result.stride_time_s or 1) / (baseline.stride_time_s or 1))
    return slowing > TEMPO_CHANCE or (baseline.regularity or 0) - (result.regularity or 0) > REGULARITY_CHANCE


def difference(result: GaitResult, baseline: GaitResult) -> float | None:
    """The root mean square of the changes, each in units of what one repeat in ten shows by chance.

    None when the two cannot be compared: another placement or activity, or no gait in one of them.
    """
    new, old = result, baseline
    if (new.placement, new.activity, new.has_gravity) != (old.placement, old.activity, old.has_gravity):
        return None
    if not (new.stride_time_s and old.stride_time_s) or new.regularity is None or old.regularity is None:
        return None
    changes = [
        log(new.stride_time_s / old.stride_time_s) / TEMPO_CHANCE,
        (new.regularity - old.regularity) / REGULARITY_CHANCE,
    ]
    if new.asymmetry is not None and old.asymmetry is not None:
        # The larger the asymmetry, the more it wanders.
        changes.append((new.asymmetry - old.asymmetry) / (0.04 + 0.075 * (new.asymmetry + old.asymmetry)))
    if (now := new.stride_curve_m_s2) and (then := old.stride_curve_m_s2):
        match = max(correlation(now, then[shift:] + then[:shift]) for shift in range(len(then)))
        changes += [log(pstdev(now) / pstdev(then)) / 0.2, sqrt(max(1 - match, 0)) / 0.27]
    return hypot(*changes) / sqrt(len(changes))
