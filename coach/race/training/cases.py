"""Each race in the public data as a question: what could have been forecast for it beforehand?"""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from coach.race.distances import MAIN_RACES, METRES, nearest
from coach.race.evidence import MAX_YEARS, Performance, Profile, at_distance, weigh
from coach.race.forecast import DAYS_PER_YEAR
from coach.race.history import MAX_RESULTS
from coach.race.training.formulas import FORMULAS

VICKERS, POWER_OF_10 = "Vickers", "Power of 10"


class Case(NamedTuple):
    source: str
    runner: int
    goal_m: float
    time_s: float
    profile: Profile
    thinned: bool = False
    """A copy with facts hidden, which teaches the model about runners who tell it less."""


def read_sources(folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`folder` holds the two files, itself or in `race/`."""
    if (folder / "race").is_dir():
        folder /= "race"
    survey, results = folder / "vickers2016.csv", folder / "powerof10.parquet"
    for path in (survey, results):
        if not path.is_file():
            raise ValueError(f"{folder} has no {path.name}")
    return pd.read_csv(survey), pd.read_parquet(results)


def survey_cases(vickers: pd.DataFrame) -> Iterator[Case]:
    """Only raw times are read: a race's course, fitness and adjusted time are known only after it."""
    for row in vickers.to_dict("records"):
        times = [(metres, row[f"t_{race}_s"]) for race, metres in METRES.items()]
        races = [Performance(metres, time_s) for metres, time_s in times if pd.notna(time_s)]
        for race in races:
            if others := [each for each in races if each is not race]:
                profile = Profile(others, row["female"], row["age"], row["typical_km_week"])
                case = Case(VICKERS, row["runner"], race.distance_m, race.time_s, profile)
                yield case
                yield case._replace(profile=profile._replace(typical_km_week=None), thinned=True)


def club_cases(results: pd.DataFrame) -> Iterator[Case]:
    """A case sees only the results of earlier days."""
    results = results[results.distance_m >= METRES["5k"]].sort_values(["runner", "date", "distance_m"])
    results = results.assign(day=(results.date - results.date.min()).dt.days, age=results.age.astype(float))
    for runner, rows in results.groupby("runner"):
        chance = random.Random(int(runner))
        races = list(zip(rows.day, rows.distance_m, rows.time_s, strict=True))
        for (day, goal_m, time_s), female, age in zip(races, rows.female, rows.age, strict=True):
            earlier = [Performance(m, s, (day - then) / DAYS_PER_YEAR) for then, m, s in races if then < day]
            recent = [each for each in earlier if (each.years_ago or 0) <= MAX_YEARS]
            if not recent:
                continue
            profile = Profile(earlier[-MAX_RESULTS:], female, age if pd.notna(age) else None)
            case = Case(POWER_OF_10, runner, goal_m, time_s, profile)
            yield case
            # Few runners will type in a whole career.
            if len(recent) > 2 and chance.random() < 1 / 3:
                last_time = [each for each in recent if at_distance(each, goal_m)][-1:]
                latest = chance.sample(recent[-4:], 2)
                few = chance.choice(
                    [latest, latest[:1], last_time or latest, sorted({*last_time, recent[-1]})]
                )
                yield case._replace(profile=profile._replace(performances=few), thinned=True)


def tabulate(cases: Iterable[Case]) -> pd.DataFrame:
    """A row a case, with its terms in columns named `term:NAME` and the published formulas' forecasts."""
    table = pd.DataFrame(map(_row, cases))
    return table.fillna(dict.fromkeys(table.filter(like="term:"), 0.0))


def _row(case: Case) -> dict[str, object]:
    evidence = weigh(case.profile, case.goal_m)
    row = {
        "source": case.source,
        "runner": case.runner,
        "thinned": case.thinned,
        "race": nearest(case.goal_m, MAIN_RACES),
        "goal_m": case.goal_m,
        "time_s": case.time_s,
        "basis": evidence.basis,
        "log_time": evidence.log_time,
    } | {f"term:{name}": float(value) for name, value in evidence.terms.items()}
    in_form = [
        each
        for each in case.profile.performances
        if (each.years_ago or 0) <= 1 and not at_distance(each, case.goal_m)
    ]
    if in_form and not case.thinned:
        nearest_m = METRES[nearest(case.goal_m, tuple(nearest(each.distance_m) for each in in_form))]
        best = min((each for each in in_form if at_distance(each, nearest_m)), key=lambda each: each.time_s)
        for name, formula in FORMULAS.items():
            row[name] = formula(best, case.goal_m, case.profile.typical_km_week)
    return row
