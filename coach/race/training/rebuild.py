"""Compare the candidates, then write the model and the group statistics."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import pandas as pd

from coach.race.distances import MAIN_RACES
from coach.race.forecast import MODEL_FILE
from coach.race.similar import GROUPS_FILE
from coach.race.training import contest, linear
from coach.race.training.cases import POWER_OF_10, VICKERS, club_cases, read_sources, survey_cases, tabulate
from coach.race.training.groups import strata

FOUR_HOURS_S = 4 * 3600
TOO_FAST = 0.95


def rebuild(data_dir: Path, out_dir: Path) -> dict[str, pd.DataFrame]:
    """Returns the evaluation, as tables by title."""
    vickers, results = read_sources(data_dir)
    cases = tabulate(chain(survey_cases(vickers), club_cases(results)))
    marathons = cases[cases.race == "marathon"]
    if (winner := contest.choose(marathons)) != contest.LINEAR:
        raise ValueError(f"{winner} wins on this data, but only a linear model can ship; nothing was written")
    tables = {
        "Marathon error (%), cross-validated by runner": _comparison(marathons),
        f"{winner} is chosen and shipped. Cross-validated by runner (%)": _shipped(cases),
    }
    out_dir.mkdir(parents=True, exist_ok=True)
    (out_dir / MODEL_FILE.name).write_text(json.dumps(linear.fit(cases), indent=1) + "\n")
    (out_dir / GROUPS_FILE.name).write_text("[\n" + ",\n".join(map(json.dumps, strata(vickers))) + "\n]\n")
    return tables


def _comparison(marathons: pd.DataFrame) -> pd.DataFrame:
    times = contest.candidates(marathons)
    cases = marathons.loc[times.index]
    errors = 100 * (times.div(cases.time_s, axis="index") - 1).abs()
    club = cases.source == POWER_OF_10
    return pd.DataFrame(
        {
            VICKERS: errors[~club].mean(),
            POWER_OF_10: errors[club].mean(),
            "with an earlier marathon": errors[club & (cases.basis == "both")].mean(),
        }
    )


def _shipped(cases: pd.DataFrame) -> pd.DataFrame:
    forecasts = contest.cross_validated(contest.robust_linear, cases)
    scores = 100 * pd.DataFrame(
        {
            "error": (forecasts.time_s / cases.time_s - 1).abs(),
            "Riegel's": (cases.Riegel / cases.time_s - 1).abs(),
            "too fast": forecasts.time_s < TOO_FAST * cases.time_s,
            "in range": cases.time_s.between(forecasts.low_s, forecasts.high_s),
        }
    )
    rows = {
        name: {"races": int(chosen.sum()), **scores[chosen].mean()}
        for name, chosen in _subsets(cases, forecasts)
        if chosen.any()
    }
    return pd.DataFrame.from_dict(rows, orient="index")


def _subsets(cases: pd.DataFrame, forecasts: pd.DataFrame) -> Iterator[tuple[str, pd.Series]]:
    for source in (VICKERS, POWER_OF_10):
        scored = contest.scored(cases) & (cases.source == source)
        for race in MAIN_RACES:
            yield f"{source}, {race}", scored & (cases.race == race)
        marathons = scored & (cases.race == "marathon")
        thinned = cases.thinned & (cases.source == source) & (cases.race == "marathon")
        yield f"{source}: odd-numbered runners", marathons & (cases.runner % 2 == 1)
        yield f"{source}: ran over 4 h", marathons & (cases.time_s > FOUR_HOURS_S)
        yield f"{source}: forecast over 4 h", marathons & (forecasts.time_s > FOUR_HOURS_S)
        if source == VICKERS:
            yield f"{source}: no weekly distance", thinned
        else:
            yield f"{source}: earlier marathon", marathons & (cases.basis == "both")
            yield f"{source}: no earlier marathon", marathons & (cases.basis == "other")
            yield f"{source}: one or two results", thinned
