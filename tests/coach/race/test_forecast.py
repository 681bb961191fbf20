from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.race.distances import MAIN_RACES, METRES, riegel_s
from coach.race.evidence import Performance, Profile
from coach.race.forecast import forecast, predict
from coach.race.history import MAX_RESULTS, RaceHistory, Result
from coach.race.pacing import splits
from coach.race.reasons import explain, surprising

TODAY = date(2026, 4, 1)
HALF, MARATHON = METRES["half"], METRES["marathon"]


def result(race, time_s, days_ago=60):
    return Result(distance_m=METRES[race], time_s=time_s, day=TODAY - timedelta(days_ago))


def marathon(*results, km=40):
    return forecast(RaceHistory(results=results, typical_km_week=km), MARATHON, TODAY)


def test_no_result_gives_no_forecast():
    assert marathon() is None


def test_a_two_hour_half_gives_a_marathon_near_four_and_a_half_hours():
    time_s, low_s, high_s = marathon(result("half", 7200))
    assert time_s == pytest.approx(4.5 * 3600, abs=240)
    assert high_s - time_s > time_s - low_s > 15 * 60


def test_more_weekly_distance_gives_a_faster_marathon():
    times = [marathon(result("half", 7200), km=km).time_s for km in (15, 40, 90)]
    assert all(slower - faster > 8 * 60 for slower, faster in pairwise(times))


def test_an_earlier_marathon_pulls_the_forecast_towards_itself():
    strong, weak = (marathon(result("half", 7200), result("marathon", s, 300)).time_s for s in (15000, 18000))
    assert 15000 < strong < weak - 15 * 60 and weak < 18000


@pytest.mark.parametrize(
    ("race", "time_s"), [("5k", 1500), ("10k", 3150), ("half", 7200), ("marathon", 15000)]
)
def test_a_repeat_is_never_forecast_to_beat_the_only_result(race, time_s):
    history = RaceHistory(results=[result(race, time_s, 7)], birth_year=TODAY.year - 20)
    assert time_s <= forecast(history, METRES[race], TODAY).time_s < 1.001 * time_s


def test_a_recent_result_outweighs_an_old_one():
    recent = marathon(result("half", 7200)).time_s
    assert marathon(result("half", 6300, 900), result("half", 7200)).time_s == pytest.approx(recent, rel=0.04)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    five_k_s=st.floats(900, 3000),
    raced=st.sampled_from(list(METRES.values())),
    km=st.none() | st.floats(0, 200),
    female=st.none() | st.booleans(),
    age=st.none() | st.integers(18, 90),
)
def test_a_slower_or_older_result_never_gives_a_faster_forecast(five_k_s, raced, km, female, age):
    def forecasts(slower=1.0, years=0.1):
        race = Performance(raced, slower * riegel_s(five_k_s, 5000, raced), years)
        return [predict(Profile([race], female, age, km), METRES[goal]) for goal in MAIN_RACES]

    for now, slower, older in zip(forecasts(), forecasts(slower=1.02), forecasts(years=2), strict=True):
        assert now.low_s < now.time_s < now.high_s
        assert slower.time_s > now.time_s
        assert older.time_s >= now.time_s


@pytest.mark.parametrize("five_k_s", [1020, 1500, 2100])
@pytest.mark.parametrize("km", [None, 30])
def test_pace_slows_with_distance(five_k_s, km):
    profile = Profile([Performance(10000, riegel_s(five_k_s, 5000, 10000), 0.1)], typical_km_week=km)
    paces = [predict(profile, METRES[race]).time_s / METRES[race] for race in MAIN_RACES]
    assert paces == sorted(paces)


def test_the_same_result_twice_counts_once():
    history = RaceHistory()
    for each in (result("10k", 3000, 14), result("10k", 3000, 20), result("10k", 3100, 20)):
        history.add(each)
    assert [each.time_s for each in history.results] == [3000, 3100]


def test_a_full_history_keeps_the_result_just_added():
    history = RaceHistory(results=[result("5k", 1500 + n, 100 - n) for n in range(MAX_RESULTS)])
    history.add(result("marathon", 15000, 900))
    assert [each.time_s for each in history.results[:2]] == [15000, 1501]
    assert len(history.results) == MAX_RESULTS


def test_the_reasons_name_the_nearest_race_and_the_cost_of_low_mileage():
    half = result("half", 7200, 70)
    reasons = explain(RaceHistory(results=[half, result("5k", 1500)], typical_km_week=20), MARATHON, TODAY)
    assert reasons.main == half
    assert reasons.riegel_s == pytest.approx(15011, abs=1)
    assert reasons.peers_km_week == 48
    assert reasons.load_effect_s == pytest.approx(12 * 60, abs=180)
    assert reasons.earlier_effect_s is None


def test_a_time_far_from_the_other_results_is_surprising():
    history = RaceHistory(results=[result("10k", 3600)])
    assert surprising(history, HALF, 8000, TODAY) is None
    assert surprising(history, HALF, 5400, TODAY) == pytest.approx(8000, rel=0.03)


def test_splits_fall_on_markers_and_end_at_the_finish():
    assert splits(5000, 1500, "km") == [(1, 300), (2, 600), (3, 900), (4, 1200), (5, 1500)]
    assert [split.km for split in splits(MARATHON, 14400, "km")] == [*range(5, 41, 5), 42.195]
    assert [round(split.km / 1.609344, 1) for split in splits(HALF, 7200, "mi")] == [2, 4, 6, 8, 10, 12, 13.1]
