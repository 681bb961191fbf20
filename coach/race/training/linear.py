"""The robust linear model: quantile regression, which a few terrible races cannot drag about."""

from typing import Any

import numpy as np
import pandas as pd

from coach.race.evidence import Basis, Evidence
from coach.race.forecast import Model, Weights, apply
from coach.race.many import ARRAYS
from coach.race.training.cases import VICKERS

# A little slower than the median, because starting too fast costs far more than starting too slowly.
QUANTILE = 0.51
SURVEY_QUANTILE = 0.55
# Races go very badly far more often than very well, so the range reaches further on the slow side.
RANGE = (0.12, 0.93)
# The survey is small, and its runners are the most like ours.
SURVEY_WEIGHT = 4.0
RIDGE = 2.0
# No data has both weekly distance and earlier results at the distance. An earlier result carries about half
# of a forecast and already reflects its training, so weekly distance keeps the other half of its effect.
LOAD_SHARE = 0.5
# With `level`, a slow runner's repeat would be pulled towards the club runners who supply these cases.
REPEAT_TERMS = ["constant", "years"]
# Club runners who start slow tend to improve between races. A runner back from injury cannot count on that.
NEVER_FASTER = ["level", "years"]
MARGIN_TERMS = [
    *["constant", "level", "female", "gap", "beyond_half", "years", "count", "bad_days", "few_results"],
    *["survey", "survey_level", "load_known", "contrast", "contrast_size", "earlier_fresh", "earlier_count"],
]


def fit(cases: pd.DataFrame) -> Model:
    model: Model = {}
    for (race, basis), rows in cases.groupby(["race", "basis"]):
        model.setdefault(race, {})[basis] = _fit_weights(rows, basis)
    for bases in model.values():
        if "both" in bases:
            load = {
                name: weight for name, weight in bases["other"]["time"].items() if name.startswith("load")
            }
            bases["both"]["time"] |= {name: round(weight * LOAD_SHARE, 5) for name, weight in load.items()}
    return model


def forecasts(model: Model, cases: pd.DataFrame) -> pd.DataFrame:
    """Columns `time_s`, `low_s` and `high_s`, by the code that serves the model."""
    parts = []
    for (race, basis), rows in cases.groupby(["race", "basis"]):
        evidence = Evidence(basis, rows.log_time, dict(terms_of(rows).items()))
        parts.append(pd.DataFrame(apply(model[race][basis], evidence, ARRAYS)._asdict()))
    return pd.concat(parts).loc[cases.index]


def terms_of(cases: pd.DataFrame) -> pd.DataFrame:
    return cases.filter(like="term:").rename(columns=lambda name: name.removeprefix("term:"))


def residuals(cases: pd.DataFrame) -> Any:
    return (np.log(cases.time_s) - cases.log_time).to_numpy()


def case_weights(cases: pd.DataFrame) -> Any:
    return np.where(cases.source == VICKERS, SURVEY_WEIGHT, 1.0)


def _fit_weights(cases: pd.DataFrame, basis: Basis) -> Weights:
    terms, wanted, weights = terms_of(cases), residuals(cases), case_weights(cases)
    terms = terms.loc[:, terms.any()]
    quantile = np.where(cases.source == VICKERS, SURVEY_QUANTILE, QUANTILE)
    used = terms.filter(REPEAT_TERMS) if basis == "same" else terms
    time = _quantile_regression(used, wanted, weights, quantile)
    while hopeful := [name for name in NEVER_FASTER if time.get(name, 0) < 0]:
        used = used.drop(columns=hopeful)
        time = _quantile_regression(used, wanted, weights, quantile)
    if basis == "same":
        # With nothing else to go on, nobody is told to set off faster than they have ever run.
        time = time.clip(lower=0)
    errors = wanted - (used @ time).to_numpy()
    below, above = (_quantile_regression(terms.filter(MARGIN_TERMS), errors, weights, q) for q in RANGE)
    return Weights(
        time=time.round(5).to_dict(), below=(-below).round(5).to_dict(), above=above.round(5).to_dict()
    )


def _quantile_regression(terms: pd.DataFrame, wanted: Any, weights: Any, quantile: Any) -> pd.Series:
    """By reweighted least squares: scikit-learn's exact solver takes minutes on this many rows."""
    x = terms.to_numpy()
    pull = weights / 0.03
    for _ in range(40):
        weighted = x.T * pull
        solution = np.linalg.solve(weighted @ x + RIDGE * np.eye(x.shape[1]), weighted @ wanted)
        errors = wanted - x @ solution
        pull = weights * np.where(errors > 0, quantile, 1 - quantile) / np.maximum(abs(errors), 0.002)
    return pd.Series(solution, terms.columns)
