"""Tells what the person was doing at each moment, which picks the stretches to assess."""

import numpy as np

from classifier.gait.frame import TINY, body_frame, unit
from classifier.gait.network import Inputs, predict
from classifier.gait.recording import Floats
from classifier.gait.resample import RATE_HZ, Indices, Signal, smoothed
from classifier.gait.result import Activity, Placement
from classifier.gait.rhythm import spread

WINDOW = 128
"""2.56 s, as in UCI HAR."""
ON_FOOT = (Activity.WALK, Activity.STAIRS_UP, Activity.STAIRS_DOWN, Activity.RUN)
POSTURES = (Activity.SIT, Activity.STAND, Activity.LIE)
CLASSES = (*ON_FOOT, Activity.OTHER, *POSTURES)
WALK, RUN, OTHER = (CLASSES.index(activity) for activity in (Activity.WALK, Activity.RUN, Activity.OTHER))
STILL = OTHER + 1
"""The three postures as one kind of moment. Only the choice among them depends on how the phone is turned."""
BATCH = 256
FLIGHT_S = 20
"""Longer than a flight of stairs or two takes."""
WALK_ODDS = 30
"""Runners are asked for a level walk, so a longer recording needs strong evidence to count as stairs."""


def activity_inputs(windows: Floats, has_gravity: bool) -> Inputs:
    """Motion in the body's frame, and which way is up for the phone, if known."""
    up = unit(windows.mean(axis=1)) * has_gravity
    # The compression lets one network see both a sway while standing and a landing while running.
    return Inputs(np.arcsinh(body_frame(windows, has_gravity)), up)


def recognise(signal: Signal, placement: Placement) -> tuple[Indices, Activity]:
    """For each sample an index into CLASSES, or STILL; and the likeliest posture while still."""
    starts = [spread(start, stop, WINDOW, WINDOW) for start, stop in signal.pieces]
    rows = np.concatenate(starts)[:, None] + np.arange(WINDOW)
    windows = signal.acc_m_s2.take(rows, axis=0)
    chances = np.concatenate(
        [
            predict("activity", activity_inputs(windows[first : first + BATCH], signal.has_gravity))
            for first in range(0, len(windows), BATCH)
        ]
    )
    kinds = np.column_stack([chances[:, :STILL], chances[:, STILL:].sum(axis=1)])
    on_foot = kinds[:, :RUN].sum(axis=1)
    if on_foot.sum() * WINDOW > FLIGHT_S * RATE_HZ:
        kinds[:, WALK] *= WALK_ODDS
        kinds[:, :RUN] *= (on_foot / (kinds[:, :RUN].sum(axis=1) + TINY))[:, None]
    if placement == Placement.HAND or not signal.has_gravity:
        # The network has seen no stairs from a hand, and cannot tell them when up is unknown.
        kinds[:, :RUN] = 0
        kinds[:, WALK] = on_foot

    labels = np.empty(len(signal.t_s), np.intp)
    by_piece = np.split(kinds, np.cumsum([len(piece) for piece in starts])[:-1])
    # Two sure neighbours outvote one window, so a stumble or a turn does not split a walk.
    labels[rows] = np.concatenate([smoothed(piece, 1.2).argmax(axis=1) for piece in by_piece])[:, None]
    posture = POSTURES[chances[:, STILL:].sum(axis=0).argmax()] if signal.has_gravity else Activity.OTHER
    return labels, posture
