"""Compare the candidates on runners whom they have not seen, and choose one.

The choice is made on even-numbered runners alone. The odd-numbered ones check it, but only in Power of 10 are
they untouched: all of Vickers' runners helped to settle the terms and quantiles.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from sklearn.neighbors import NearestNeighbors
from xgboost import XGBRegressor

from coach.race.training import linear
from coach.race.training.formulas import FORMULAS

FOLDS = 5
LINEAR = "Robust linear"
NEIGHBOURS = 40
# Each term is scaled by about how far it moves a forecast.
NEIGHBOUR_SCALES = {
    "level": 1.0,
    "contrast": 3.0,
    "female": 0.1,
    "gap": 0.1,
    "load": 0.5,
    "load_known": 1.0,
    "survey": 1.0,
    "earlier_fresh": 0.3,
}

Learner = Callable[[pd.DataFrame, pd.DataFrame], Any]
"""Learns from the first cases and gives its forecasts for the second."""


def robust_linear(known: pd.DataFrame, asked: pd.DataFrame) -> pd.DataFrame:
    return linear.forecasts(linear.fit(known), asked)


def nearest_neighbours(known: pd.DataFrame, asked: pd.DataFrame) -> pd.Series:
    def place(cases: pd.DataFrame) -> Any:
        return (linear.terms_of(cases)[list(NEIGHBOUR_SCALES)] * pd.Series(NEIGHBOUR_SCALES)).to_numpy()

    index = NearestNeighbors(n_neighbors=NEIGHBOURS).fit(place(known))
    neighbours = index.kneighbors(place(asked), return_distance=False)
    return np.exp(asked.log_time + np.median(linear.residuals(known)[neighbours], axis=1))


def boosted_trees(known: pd.DataFrame, asked: pd.DataFrame) -> pd.Series:
    trees = XGBRegressor(
        n_estimators=250,
        max_depth=4,
        learning_rate=0.04,
        min_child_weight=10,
        subsample=0.7,
        objective="reg:pseudohubererror",
        huber_slope=0.02,
        base_score=0.0,
        random_state=0,
    )
    trees.fit(linear.terms_of(known), linear.residuals(known), sample_weight=linear.case_weights(known))
    return np.exp(asked.log_time + trees.predict(linear.terms_of(asked)))


def cross_validated(learner: Learner, cases: pd.DataFrame) -> Any:
    return pd.concat(learner(known, asked) for known, asked in folds(cases)).loc[cases.index]


def folds(cases: pd.DataFrame) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    fold = cases.runner // 2 % FOLDS
    for held_out in range(FOLDS):
        yield cases[fold != held_out], cases[fold == held_out]


def candidates(cases: pd.DataFrame) -> pd.DataFrame:
    """Every candidate's forecast in seconds for each scored case, the simplest candidate first."""
    times = cases[list(FORMULAS)].copy()
    times[LINEAR] = cross_validated(robust_linear, cases).time_s
    times["Nearest neighbours"] = cross_validated(nearest_neighbours, cases)
    times["XGBoost"] = cross_validated(boosted_trees, cases)
    return times[scored(cases)]


def scored(cases: pd.DataFrame) -> pd.Series:
    """Real cases with a race at another distance in the year before, which every candidate can use."""
    return cases.Riegel.notna()


def choose(cases: pd.DataFrame) -> str:
    """The simplest candidate within a standard error of the best, with each source counting equally."""
    cases = cases[cases.runner % 2 == 0]
    times = candidates(cases).dropna(axis="columns")
    cases = cases.loc[times.index]
    errors = (times.div(cases.time_s, axis="index") - 1).abs()
    by_runner = errors.groupby([cases.source, cases.runner]).mean()
    best = by_runner.groupby("source").mean().mean().idxmin()
    behind = by_runner.sub(by_runner[best], axis="index").groupby("source")
    standard_error = (behind.sem() ** 2).sum() ** 0.5 / behind.ngroups
    return str((behind.mean().mean() <= standard_error).idxmax())
