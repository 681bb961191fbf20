from datetime import date

import pytest

from coach.load import cut_week, spike, usual_km
from coach.runs.log import DAY, RunLog
from coach.runs.run import Run
from content.edition import shipped
from content.schema.load import LoadRules

RULES = shipped()[LoadRules]
TODAY = date(2026, 3, 2)


def log_of(km_by_days_ago):
    return RunLog(runs=sorted(Run(TODAY - ago * DAY, round(1000 * km)) for ago, km in km_by_days_ago.items()))


def habit(weeks=6):
    return {7 * week + ago: km for week in range(weeks) for ago, km in ((2, 14), (4, 8), (7, 8))}


def test_ten_percent_beyond_the_longest_run_is_allowed_and_more_is_not():
    log = log_of({30: 10, 3: 6})
    assert spike(log, TODAY, 11, RULES) is None
    assert spike(log, TODAY, 11.1, RULES).percent == 11


def test_a_run_older_than_thirty_days_no_longer_counts():
    assert spike(log_of({31: 20, 3: 6}), TODAY, 10, RULES).longest_km == 6


def test_a_month_off_starts_again_from_a_short_run():
    log = log_of({45: 20})
    assert spike(log, TODAY, 3, RULES) is None
    assert spike(log, TODAY, 8, RULES) == (8, 0, 3)


def test_a_run_is_not_its_own_yardstick():
    assert spike(log_of({3: 6, 0: 10}), TODAY, 10, RULES).percent == 67


def test_a_first_run_in_the_log_gets_no_warning():
    assert spike(log_of({0: 20}), TODAY, 20, RULES) is None


def test_time_off_lowers_the_usual_week():
    assert usual_km(log_of(habit()), TODAY, RULES) == 30
    assert usual_km(log_of(habit()), TODAY + 14 * DAY, RULES) == 15


def test_a_few_days_of_log_show_no_usual_week():
    assert cut_week(log_of({2: 8, 5: 8}), TODAY, TODAY, 30, "km", RULES) is None


@pytest.mark.parametrize(("cut", "runs_km"), [(30, (7, 7, 7)), (50, (5, 5, 5))])
def test_a_cut_becomes_this_weeks_runs(cut, runs_km):
    assert cut_week(log_of(habit()), TODAY, TODAY, cut, "km", RULES).runs_km == runs_km


def test_runs_already_done_come_off_the_week():
    week = cut_week(log_of(habit() | {-1: 11}), TODAY, TODAY + 2 * DAY, 30, "km", RULES)
    assert (week.done_km, week.runs_km) == (11, (5, 5))


def test_missed_runs_are_not_made_up():
    assert cut_week(log_of(habit()), TODAY, TODAY + 6 * DAY, 30, "km", RULES).runs_km == (7,)


def test_a_cut_does_not_compound_and_stays_under_the_guard():
    week = cut_week(log_of(habit() | {-20: 4}), TODAY, TODAY + 35 * DAY, 30, "km", RULES)
    assert week.allowed_km == pytest.approx(21)
    assert week.runs_km == pytest.approx((4.4, 4.4, 4.4))
