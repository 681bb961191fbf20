"""From samples to a result: find the gait, cut out what is not steady, measure it and grade it."""

import numpy as np
from numpy.typing import NDArray

from classifier.gait import strides
from classifier.gait.activity import CLASSES, ON_FOOT, OTHER, STILL, recognise
from classifier.gait.frame import TINY
from classifier.gait.grade import grade
from classifier.gait.recording import Recording
from classifier.gait.resample import RATE_HZ, Indices, Signal, resample, runs
from classifier.gait.result import Activity, GaitResult, NoGrade, Placement
from classifier.gait.rhythm import find_rhythm

MIN_BOUT_S = 4
MIN_GAIT_S = 5
MIN_GRADED_S = 10
RUN = CLASSES.index(Activity.RUN)


def assess(recording: Recording, placement: Placement) -> GaitResult:
    """Raises Unusable if the recording is too short, too slowly sampled or too broken by gaps."""
    signal = resample(recording)
    labels, posture = recognise(signal, placement)
    seconds = np.bincount(labels, minlength=STILL + 1) / RATE_HZ
    result = GaitResult(
        placement=placement,
        activity=posture if seconds[STILL] > seconds[:STILL].sum() else Activity.OTHER,
        has_gravity=signal.has_gravity,
        seconds_recorded=len(labels) / RATE_HZ,
        no_grade=NoGrade.NOT_GAIT,
    )
    # A few gait-like moments among much other movement are the network's mistakes.
    if seconds[:OTHER].sum() < max(MIN_GAIT_S, seconds[OTHER] / 3):
        return result

    running = seconds[RUN] > seconds[:RUN].sum()
    label = RUN if running else int(seconds[:RUN].argmax())
    bouts = _bouts(signal, labels == RUN if running else labels < RUN)
    rhythm = find_rhythm(signal, bouts, running) if bouts else None
    if rhythm is None:
        return result
    segments = strides.cut(signal, bouts, rhythm)
    segments = strides.steady(segments[labels[segments.bounds.sum(axis=1) // 2] == label], signal)
    if not strides.is_gait(segments, signal.has_gravity):
        return result

    # Stairs in the middle of a walk add to its steps, but have a tempo of their own.
    weights = np.where(labels[rhythm.centre.astype(np.intp)] == label, 1, TINY)
    cadence_spm = float(np.average(120 / rhythm.stride_s, weights=weights))
    result = result.model_copy(
        update={
            "activity": ON_FOOT[label],
            "cadence_spm": cadence_spm,
            "stride_time_s": 120 / cadence_spm,
            "steps": round(2 * sum(strides.stride_clock(rhythm, bout)[-1] for bout in bouts)),
        }
    )
    return _graded(_measured(result, signal, segments), segments)


def _bouts(signal: Signal, on_foot: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Runs of gait, trimmed to the moment that movement starts and stops."""
    second = np.ones(RATE_HZ) / RATE_HZ
    jerk = np.diff(signal.acc_m_s2, axis=0, prepend=signal.acc_m_s2[:1])
    vigour = np.convolve(np.sqrt(np.vecdot(jerk, jerk)), second, "same")
    moving = on_foot & (vigour > 0.3 * np.median(vigour[on_foot]))
    return [
        (first + start, first + stop)
        for first, last in signal.pieces
        for start, stop in runs(moving[first:last])
        if stop - start >= MIN_BOUT_S * RATE_HZ
    ]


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
