import json

import numpy as np
import pandas as pd
import pytest

from coach.race.distances import METRES
from coach.race.evidence import Performance, Profile
from coach.race.forecast import shipped_model
from coach.race.similar import GROUPS_FILE
from coach.race.training import formulas, linear
from coach.race.training.cases import VICKERS, Case, club_cases, read_sources, survey_cases, tabulate
from tests.data import DATA, needs_data


def club(*rows):
    table = pd.DataFrame(rows, columns=["date", "distance_m", "time_s"])
    return table.assign(runner=1, female=0, age=35, date=pd.to_datetime(table.date))


def test_a_club_case_sees_only_earlier_days():
    results = club(
        ("2012-06-01", 10000, 2300),
        ("2012-04-22", 42195, 11000),
        ("2012-04-22", 5000, 1100),
        ("2012-03-01", 21097.5, 5100),
    )
    (case,) = [case for case in club_cases(results) if case.goal_m == 42195]
    assert case.profile.performances == [Performance(21097.5, 5100, 52 / 365.25)]


def test_a_survey_case_sees_nothing_of_its_own_race():
    row = dict.fromkeys(f"t_{race}_s" for race in METRES) | {"t_half_s": 6000, "t_marathon_s": 13000}
    row |= {"runner": 1, "female": 1, "age": 30, "typical_km_week": 50, "t_marathon_adj_s": 12900}
    case = next(case for case in survey_cases(pd.DataFrame([row])) if case.time_s == 13000)
    assert case.profile == Profile([Performance(21097.5, 6000)], 1, 30, 50)


def test_the_published_formulas_give_their_known_values():
    half = Performance(21097.5, 7200)
    assert formulas.riegel(half, 42195, None) == pytest.approx(15011, abs=1)
    assert formulas.cameron(half, 42195, None) == pytest.approx(15275, abs=30)
    assert formulas.vickers(half, 42195, 48.28) == pytest.approx(15793, abs=5)


def test_the_fit_finds_a_planted_rule_despite_terrible_races():
    chance = np.random.default_rng(0)
    halves = chance.uniform(5000, 8000, 1000)
    noise = chance.normal(1, 0.02, 1000) * np.where(np.arange(1000) % 25, 1, 1.6)
    cases = tabulate(
        Case(VICKERS, runner, 42195, 2.3 * half * luck, Profile([Performance(21097.5, half)]))
        for runner, (half, luck) in enumerate(zip(halves, noise, strict=True))
    )
    found = linear.forecasts(linear.fit(cases), cases)
    assert (found.time_s / halves).to_numpy() == pytest.approx(2.3, rel=0.01)
    assert cases.time_s.between(found.low_s, found.high_s).mean() == pytest.approx(0.8, abs=0.03)


def test_a_missing_data_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"has no vickers2016\.csv"):
        read_sources(tmp_path)


@pytest.mark.slow
@needs_data
def test_training_rebuilds_the_shipped_model_and_meets_its_targets(tmp_path):
    from coach.race.training.rebuild import rebuild

    _, scores = rebuild(DATA, tmp_path).values()
    rebuilt = json.loads((tmp_path / "model.json").read_text())
    for race, bases in shipped_model().items():
        for basis, weights in bases.items():
            for part, terms in weights.items():
                assert rebuilt[race][basis][part] == pytest.approx(terms, abs=1e-3)
    assert (tmp_path / "groups.json").read_text() == GROUPS_FILE.read_text()
    assert scores.error["Vickers, marathon"] <= 5.2
    assert scores.error["Power of 10, marathon"] <= 4.15
    for source in ("Vickers", "Power of 10"):
        assert scores["too fast"][f"{source}, marathon"] <= 18
        assert 77 <= scores["in range"][f"{source}, marathon"] <= 83
        assert 74 <= scores["in range"][f"{source}: ran over 4 h"] <= 86
        assert 74 <= scores["in range"][f"{source}: forecast over 4 h"] <= 86
