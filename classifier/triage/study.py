"""Compare every recipe on one set of rows: choose by cross-validation, then test on rows held out."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import Self

import numpy as np
from sklearn import config_context

from classifier.triage.adjustment import Adjustment, as_array, mildest_supported
from classifier.triage.answers import POSITION
from classifier.triage.method import MODELS, RESAMPLINGS, Ints, Recipe
from classifier.triage.rows import Labelled
from classifier.triage.scores import Scores
from classifier.triage.table import TriageTable

HELD_OUT_IN_TEN = 3
FOLDS = 5
REPEATS = 2
SEARCH_FOLDS = 3


@dataclass(frozen=True, eq=False)
class Sample:
    inputs: Ints
    """Positions in `EVERY_ANSWER`."""
    categories: Ints
    runners: Ints

    @classmethod
    def of(cls, rows: Sequence[Labelled]) -> Self:
        ids: dict[Hashable, int] = {}
        columns = [
            (POSITION[row.answers], row.category, ids.setdefault(row.runner, len(ids))) for row in rows
        ]
        return cls(*np.array(columns).T)

    def __len__(self) -> int:
        return len(self.inputs)

    def __getitem__(self, rows: Ints) -> "Sample":
        return Sample(self.inputs[rows], self.categories[rows], self.runners[rows])

    def score(self, by_input: Ints | TriageTable) -> Scores:
        predicted = as_array(by_input) if isinstance(by_input, TriageTable) else by_input
        return Scores.of(self.categories, predicted[self.inputs])

    def split(self, seed: int) -> tuple["Sample", "Sample"]:
        """70% of the runners to train on and 30% to hold out, stratified by category."""
        held_out = self._deal(seed) * HELD_OUT_IN_TEN % 10 < HELD_OUT_IN_TEN
        return self[np.flatnonzero(~held_out)], self[np.flatnonzero(held_out)]

    def folds(self, count: int, seed: int) -> Iterator[tuple[Ints, Ints]]:
        fold = self._deal(seed) % count
        return ((np.flatnonzero(fold != each), np.flatnonzero(fold == each)) for each in range(count))

    def _deal(self, seed: int) -> Ints:
        """Each row's runner's place in a pack that is shuffled, then sorted by the runner's first category.

        Dealing from it stratifies and groups at once and, unlike scikit-learn's splitters, takes a
        category that only one runner has.
        """
        _, first_row, runner = np.unique(self.runners, return_index=True, return_inverse=True)
        shuffled = np.random.default_rng(seed).permutation(len(first_row))
        return np.argsort(np.lexsort((shuffled, self.categories[first_row])))[runner]


@dataclass(frozen=True)
class Trial:
    recipe: Recipe | Adjustment
    folds: list[Scores]
    """Its table on each validation fold of the training part."""
    table: TriageTable
    """Fitted on the whole training part."""
    as_model: Scores
    """The bare model on the held-out rows, which is what the paper reports."""
    as_table: Scores

    @property
    def cv_accuracy(self) -> float:
        return fmean(fold.accuracy for fold in self.folds)

    @property
    def cv_macro_f1(self) -> float:
        return fmean(fold.macro_f1 for fold in self.folds)

    @property
    def cv_under_triage(self) -> float:
        return Scores(sum((fold.confusion for fold in self.folds[1:]), self.folds[0].confusion)).under_triage


@dataclass(frozen=True)
class Study:
    train: Sample
    held_out: Sample
    trials: list[Trial]
    current: TriageTable | None

    def ranked(self) -> list[Trial]:
        """Best first, by cross-validation alone. Under-triaging more than the current table ranks last."""
        allowed = self.train.score(self.current).under_triage if self.current else 1
        return sorted(self.trials, key=lambda trial: (trial.cv_under_triage > allowed, -trial.cv_accuracy))

    @property
    def chosen(self) -> Trial:
        return self.ranked()[0]

    def best(self, model: str) -> Trial:
        return next(trial for trial in self.ranked() if trial.recipe.model == model)


def run_study(rows: Sequence[Labelled], seed: int, current: TriageTable | None = None) -> Study:
    """With a `current` table, adjusting it is tried too, and no table relaxes it without evidence."""
    train, held_out = Sample.of(rows).split(seed)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        recipes: list[Recipe | Adjustment] = [
            Recipe(model, resampling, seed).tuned(
                train.inputs, train.categories, train.folds(SEARCH_FOLDS, seed)
            )
            for model, resampling in product(MODELS, RESAMPLINGS)
        ]
        if current:
            recipes.append(Adjustment(current))
        trials = [_trial(recipe, train, held_out, seed, current) for recipe in recipes]
    return Study(train, held_out, trials, current)


def _trial(
    recipe: Recipe | Adjustment, train: Sample, held_out: Sample, seed: int, current: TriageTable | None
) -> Trial:
    def fit(sample: Sample) -> tuple[Ints, TriageTable]:
        predicted = recipe.predict_all(sample.inputs, sample.categories)
        lowest = mildest_supported(current, sample.inputs, sample.categories) if current else 1
        origin = f"{recipe}, trained on {len(sample):,} rows"
        return predicted, TriageTable.compile(np.maximum(predicted, lowest).tolist(), origin)

    folds = [
        train[validation].score(fit(train[fitting])[1])
        for repeat in range(REPEATS)
        for fitting, validation in train.folds(FOLDS, seed + 1 + repeat)
    ]
    predicted, table = fit(train)
    return Trial(recipe, folds, table, held_out.score(predicted), held_out.score(table))
