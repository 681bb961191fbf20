"""Grades a limp from steady strides recorded at the centre of the lower back."""

import numpy as np

from classifier.gait.frame import TINY
from classifier.gait.network import Inputs, predict
from classifier.gait.recording import Floats
from classifier.gait.result import Grade
from classifier.gait.strides import COMPARED, STEP
from classifier.gait.trunk import swings_like_an_arm

GRADES = tuple(Grade)
LIMITS = (0.1, 0.3)
"""The asymmetry above which a limp counts as mild, then marked, in the training labels."""
OFF_CENTRE = len(GRADES)
"""A fourth class, for a phone on one hip or in a pocket, where any walk looks like a limp."""
OFF_CENTRE_LIMIT = 0.8
"""High, because missing a limp is worse than raising a false alarm."""
MAX_SEGMENTS = 24


def grade_inputs(motion: Floats, asymmetry: Floats) -> Inputs:
    """Three strides beside the same one step later, with tempo and vigour scaled out of them."""
    scale = np.sqrt(np.einsum("nsa,nsa->na", motion, motion) / motion.shape[1])
    # The two horizontal axes share a scale, so that the weaker one's noise is not blown up.
    scale[:, 1:] = np.hypot(scale[:, 1], scale[:, 2])[:, None]
    # A log scale spreads out the range where the grades meet. Vigour gives away a pocket or a hand.
    summary = np.log(np.column_stack([((asymmetry + 0.05) / 0.2) ** 2, scale[:, :2] / 2 + TINY]))
    scaled = motion / (scale[:, None] + TINY)
    sequence = np.concatenate([scaled[:, :COMPARED], scaled[:, STEP : STEP + COMPARED]], axis=2)
    return Inputs(sequence, summary)


def walk_inputs(motion: Floats, asymmetry: float, limit: int = MAX_SEGMENTS) -> Inputs:
    """Inputs for segments spread evenly through one walk."""
    rows = np.linspace(0, len(motion) - 1, min(len(motion), limit)).astype(np.intp)
    return grade_inputs(motion[rows], np.full(len(rows), asymmetry))


def pool(chances: Floats, motion: Floats, asymmetry: float) -> Floats | None:
    """One walk's probability of each grade, from its segments'. None if the phone seems off centre."""
    mean: Floats = chances.mean(axis=0)
    graded = mean[:OFF_CENTRE] + TINY
    # An off-centre phone fakes a limp, so an even walk needs no benefit of the doubt.
    uneven = asymmetry > LIMITS[0] or graded.argmax() > 0
    if uneven and (mean[OFF_CENTRE] > OFF_CENTRE_LIMIT or swings_like_an_arm(motion)):
        return None
    return graded / float(graded.sum())


def grade(motion: Floats, asymmetry: float) -> dict[Grade, float] | None:
    probabilities = pool(predict("grade", walk_inputs(motion, asymmetry)), motion, asymmetry)
    return None if probabilities is None else dict(zip(GRADES, probabilities.tolist(), strict=True))
