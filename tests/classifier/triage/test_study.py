from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import f1_score, precision_recall_fscore_support

from classifier.triage.method import GRID, RESAMPLINGS, balanced
from classifier.triage.scores import Scores
from classifier.triage.simulation import PAPER_COUNTS, clinic_rows, paper_sized_rows
from classifier.triage.study import Sample
from classifier.triage.table import table_for
from content.edition import shipped
from content.schema.protocol import Protocol

PAPER_SIZED = Sample.of(paper_sized_rows(shipped()[Protocol], seed=0))


def test_93_rows_split_into_65_and_28_with_each_category_in_proportion():
    train, held_out = PAPER_SIZED.split(seed=0)
    assert Counter(PAPER_SIZED.categories.tolist()) == PAPER_COUNTS
    assert (len(train), len(held_out)) == (65, 28)
    for category, count in PAPER_COUNTS.items():
        assert abs((held_out.categories == category).sum() - 0.3 * count) < 1


def test_a_runner_is_never_on_both_sides_of_a_split_or_a_fold():
    sample = Sample.of(clinic_rows(table_for(shipped()).category, 100, seed=0))
    train, held_out = sample.split(seed=0)
    assert (len(set(train.runners)), len(set(held_out.runners)), len(set(sample.runners))) == (70, 30, 100)
    folds = list(train.folds(5, seed=0))
    assert sorted(np.concatenate([validation for _, validation in folds])) == list(range(len(train)))
    for fitting, validation in folds:
        assert not set(train.runners[fitting]) & set(train.runners[validation])


@pytest.mark.parametrize("resampling", RESAMPLINGS[1:])
def test_resampling_keeps_the_real_rows_and_evens_out_all_but_a_lone_one(resampling):
    categories = np.repeat([1, 2, 3, 4], [500, 450, 2, 1])
    features, labels = balanced(GRID[: len(categories)], categories, resampling, seed=0)
    assert Counter(labels.tolist()) == {1: 500, 2: 500, 3: 500, 4: 1}
    assert (features[: len(categories)] == GRID[: len(categories)]).all()


def test_scores_match_scikit_learns():
    labels, predicted = np.random.default_rng(0).integers(1, 7, (2, 200))
    scores = Scores.of(labels, predicted)
    ours = [scores.precision, scores.recall, scores.f1, scores.support]
    assert np.allclose(ours, precision_recall_fscore_support(labels, predicted))
    assert scores.macro_f1 == pytest.approx(f1_score(labels, predicted, average="macro"))


def test_under_triage_is_a_category_milder_than_the_label():
    scores = Scores.of(np.array([6, 2, 2, 1]), np.array([3, 2, 2, 5]))
    assert (scores.accuracy, scores.under_triage, scores.categories_short) == (0.5, 0.25, 3)
