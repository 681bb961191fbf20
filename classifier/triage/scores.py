"""How far predicted categories agree with labels."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from classifier.triage.method import Floats, Ints
from content.schema.terms import SEEK_ADVICE

CATEGORIES = range(1, SEEK_ADVICE + 1)


@dataclass(frozen=True, eq=False)
class Scores:
    confusion: Ints
    """Rows counted by label, then by prediction; category 1 is at index 0."""

    @classmethod
    def of(cls, labels: Ints, predicted: Ints) -> Self:
        confusion = np.zeros((len(CATEGORIES), len(CATEGORIES)), np.int64)
        np.add.at(confusion, (labels - 1, predicted - 1), 1)
        return cls(confusion)

    @property
    def rows(self) -> int:
        return int(self.confusion.sum())

    @property
    def support(self) -> Ints:
        return np.asarray(self.confusion.sum(axis=1))

    @property
    def accuracy(self) -> float:
        return float(self.confusion.trace() / self.rows)

    @property
    def under_triage(self) -> float:
        """The share of rows given a milder category than their label."""
        return float(np.tril(self.confusion, -1).sum() / self.rows)

    @property
    def categories_short(self) -> int:
        """Under-triage by depth: giving 3 for a 6 counts three times."""
        return int((self.confusion * np.subtract.outer(CATEGORIES, CATEGORIES).clip(0)).sum())

    @property
    def precision(self) -> Floats:
        return self._hits_over(self.confusion.sum(axis=0))

    @property
    def recall(self) -> Floats:
        return self._hits_over(self.support)

    @property
    def f1(self) -> Floats:
        return 2 * self._hits_over(self.support + self.confusion.sum(axis=0))

    @property
    def macro_f1(self) -> float:
        return float(np.nanmean(self.f1))

    def _hits_over(self, totals: Ints) -> Floats:
        """NaN for a category with nothing to count."""
        return np.asarray(self.confusion.diagonal() / np.where(totals, totals, np.nan))
