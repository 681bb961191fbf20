"""Grades a limp from steady strides recorded at the centre of the lower back."""

import numpy as np

from classifier.gait.frame import TINY
from classifier.gait.network import Inputs, predict
from classifier.gait.recording import Floats
from classifier.gait.result import Grade
from classifier.gait.strides import COMPARED, STEP

GRADES = tuple(Grade)
OFF_CENTRE = len(GRADES)
"""A fourth class, for a phone on one hip or in a pocket, where any walk looks like a limp."""
OFF_CENTRE_LIMIT = 0.8
"""High, because missing a limp is worse than raising a false alarm."""
MAX_SEGMENTS = 24


def grade_inputs(motion: Floats, asymmetry: Floats) -> Inputs:
    """Three strides beside the same one step later, scaled so that neither tempo nor vigour shows."""
    scale = np.sqrt(np.einsum("nsa,nsa->na", motion, motion) / motion.shape[1])
    # The two horizontal axes share a scale, so that the weaker one's noise is not blown up.
    scale[:, 1:] = np.hypot(scale[:, 1], scale[:, 2])[:, None]
    scaled = motion / (scale[:, None] + TINY)
    sequence = np.concatenate([scaled[:, :COMPARED], scaled[:, STEP : STEP + COMPARED]], axis=2)
    # A log scale spreads out the range where the grades meet.
    return Inputs(sequence, 2 * np.log((asymmetry[:, None] + 0.05) / 0.2))


def walk_inputs(motion: Floats, asymmetry: float, limit: int = MAX_SEGMENTS) -> Inputs:
    """Inputs for segments spread evenly through one walk."""
    rows = np.linspace(0, len(motion) - 1, min(len(motion), limit)).astype(np.intp)
    return grade_inputs(motion[rows], np.full(len(rows), asymmetry))


def pool(chances: Floats) -> Floats | None:
    """One walk's probability of each grade, from its segments'. None if the phone seems off centre."""
    graded = chances[:, :OFF_CENTRE] + TINY
    probabilities: Floats = (graded / graded.sum(axis=1, keepdims=True)).mean(axis=0)
    # An off-centre phone fakes a limp, so only a limp needs the benefit of the doubt.
    if probabilities.argmax() > 0 and chances[:, OFF_CENTRE].mean() > OFF_CENTRE_LIMIT:
        return None
    return probabilities


def grade(motion: Floats, asymmetry: float) -> dict[Grade, float] | None:
    probabilities = pool(predict("grade", walk_inputs(motion, asymmetry)))
    return None if probabilities is None else dict(zip(GRADES, probabilities.tolist(), strict=True))
