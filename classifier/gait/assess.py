"""From samples to a result: find the gait, cut out what is not steady, measure it and grade it."""

import numpy as np
from numpy.typing import NDArray

from classifier.gait import strides
from classifier.gait.activity import CLASSES, OTHER, RUN, STILL, WALK, recognise
from classifier.gait.bouts import find_gait, main_label
from classifier.gait.grade import grade
from classifier.gait.recording import Recording
from classifier.gait.resample import RATE_HZ, Indices, Signal, resample, runs
from classifier.gait.result import Activity, GaitResult, NoGrade, Placement
from classifier.gait.trunk import is_exercise

MIN_GRADED_S = 10


def assess(recording: Recording, placement: Placement) -> GaitResult:
    """Raises Unusable if the recording is too short, too slowly sampled or too broken by gaps."""
    signal = resample(recording)
    labels, posture = recognise(signal, placement)
    label = main_label(labels)
    result = GaitResult(
        placement=placement,
        # Stairs may be too ragged to have a rhythm, but a walk or a run without one is something else.
        activity=posture if label == STILL else CLASSES[OTHER if label in (WALK, RUN) else label],
        has_gravity=signal.has_gravity,
        seconds_recorded=len(labels) / RATE_HZ,
        no_grade=NoGrade.NOT_GAIT,
    )
    if not (gait := find_gait(signal, labels)):
        return result
    # A thigh or an arm bows in one plane on any walk, so only the back can be held to this.
    on_the_trunk = placement == Placement.BACK and signal.has_gravity
    if on_the_trunk and is_exercise(gait.segments.motion_m_s2, 120 / gait.cadence_spm):
        return result.model_copy(update={"activity": Activity.OTHER})
    result = result.model_copy(
        update={
            "activity": CLASSES[gait.label],
            "cadence_spm": gait.cadence_spm,
            "stride_time_s": 120 / gait.cadence_spm,
            "steps": gait.steps,
        }
    )
    return _graded(_measured(result, signal, gait.segments), gait.segments)


def _measured(result: GaitResult, signal: Signal, segments: strides.Segments) -> GaitResult:
    used = _covered(segments.bounds, len(signal.t_s))
    motion = segments.motion_m_s2
    measures: dict[str, object] = {
        "seconds_assessed": int(used.sum()) / RATE_HZ,
        "stretches": tuple((float(signal.t_s[a]), float(signal.t_s[b - 1])) for a, b in runs(used)),
        "regularity": strides.regularity(motion),
    }
    if signal.has_gravity:
        curve, spread = strides.typical_stride(motion)
        measures |= {
            "asymmetry": strides.asymmetry(motion),
            "stride_curve_m_s2": tuple(curve.round(3).tolist()),
            "stride_spread_m_s2": tuple(spread.round(3).tolist()),
        }
    return result.model_copy(update=measures)


def _covered(bounds: Indices, length: int) -> NDArray[np.bool_]:
    opened, closed = (np.bincount(edge, minlength=length) for edge in bounds.T)
    return np.cumsum(opened - closed) > 0


def _graded(result: GaitResult, segments: strides.Segments) -> GaitResult:
    if result.activity not in (Activity.WALK, Activity.RUN):
        reason = NoGrade.NOT_GAIT
    elif result.placement != Placement.BACK:
        reason = NoGrade.PLACEMENT
    elif result.asymmetry is None:
        reason = NoGrade.NO_GRAVITY
    elif result.seconds_assessed < MIN_GRADED_S:
        reason = NoGrade.TOO_LITTLE_GAIT
    elif (probabilities := grade(segments.motion_m_s2, result.asymmetry)) is None:
        reason = NoGrade.OFF_CENTRE
    else:
        likeliest = max(probabilities, key=probabilities.__getitem__)
        return result.model_copy(
            update={"grade": likeliest, "probabilities": probabilities, "no_grade": None}
        )
    return result.model_copy(update={"no_grade": reason})
