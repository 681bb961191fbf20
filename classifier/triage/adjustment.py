"""Learn how a clinic departs from the table in use, rather than learning triage from nothing."""

from dataclasses import dataclass

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from classifier.triage.answers import SHAPE
from classifier.triage.method import GRID, Ints
from classifier.triage.table import TriageTable
from content.schema.terms import SEEK_ADVICE

CURRENT_TABLE_IN_ROWS = 50
"""The whole table in use weighs as much as this many clinician labels."""
ROWS_TO_MEND = 20
"""A free step backed by this many labels goes half as far as they ask."""
ROUND_UP_FROM = 0.4
"""Under a half, so that a close call goes to the more cautious category."""


@dataclass(frozen=True)
class Adjustment:
    """Boosted trees that start from the current table and move only as far as the labels pull them."""

    current: TriageTable
    model = "adjusted table"
    resampling = "none"

    def __str__(self) -> str:
        return "current table adjusted by boosted trees"

    def predict_all(self, inputs: Ints, categories: Ints) -> Ints:
        prior = as_array(self.current)
        share = CURRENT_TABLE_IN_ROWS / len(GRID)
        # One weighted mean for each input gives the same fit as the rows would, at a fixed cost.
        weights = np.bincount(inputs, minlength=len(GRID)) + share
        means = (np.bincount(inputs, categories, len(GRID)) + share * prior) / weights
        features = np.column_stack([GRID, prior])
        level = np.zeros(len(GRID))
        # Steps that may only rise can never take back an early one, so free steps then mend what is left.
        for stage in ({"monotonic_cst": [1] * features.shape[1]}, {"l2_regularization": ROWS_TO_MEND}):
            boosting = HistGradientBoostingRegressor(learning_rate=0.2, max_iter=40, max_depth=4, **stage)
            level += boosting.fit(features, means - level, sample_weight=weights).predict(features)
        return np.asarray(np.floor(level + 1 - ROUND_UP_FROM).clip(1, SEEK_ADVICE), dtype=np.int64)


def mildest_supported(current: TriageTable, inputs: Ints, categories: Ints) -> Ints:
    """For each input, the current category, or a milder one that a clinician gave to answers at least as bad.

    Held-out rows say nothing of answers that a clinic has never seen, so a model may not relax those.
    """
    given = np.full(len(GRID), SEEK_ADVICE)
    np.minimum.at(given, inputs, categories)
    worst_first = given[::-1].reshape(SHAPE)
    for axis in range(len(SHAPE)):
        worst_first = np.minimum.accumulate(worst_first, axis)
    return np.asarray(np.minimum(worst_first.ravel()[::-1], as_array(current)))


def as_array(table: TriageTable) -> Ints:
    return np.frombuffer(table.categories, np.uint8).astype(np.int64)
