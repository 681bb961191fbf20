from datetime import date

import pytest

from coach.runs.log import DAY, KEPT_DAYS, KEPT_RUNS, RunLog, Stated
from coach.runs.run import Run

MONDAY = date(2026, 3, 2)
AT_8 = 1_772_438_400
WATCH = Run(MONDAY, 8040, 2730, AT_8)


@pytest.mark.parametrize(
    "twin",
    [
        WATCH,
        Run(MONDAY, 8000),
        Run(MONDAY, 7700, 2650, AT_8 + 90),
        Run(MONDAY - DAY, 8040, 2730, AT_8 - 9 * 3600, wall_clock=True),
    ],
    ids=["the same file", "typed", "a phone beside the watch", "a list in local time"],
)
def test_the_same_run_counts_once(twin):
    log = RunLog(runs=[WATCH])
    assert not log.add(twin)
    assert log.runs == [WATCH]


@pytest.mark.parametrize(
    "other",
    [Run(MONDAY, 5000), Run(MONDAY + DAY, 8040), Run(MONDAY, 8040, 2730, AT_8 + 2800)],
    ids=["shorter", "next day", "a second lap"],
)
def test_another_run_counts(other):
    log = RunLog(runs=[WATCH])
    assert log.add(other)
    assert len(log.runs) == 2


def test_a_file_replaces_the_typed_run_that_it_repeats():
    log = RunLog(runs=[Run(MONDAY, 8000)])
    assert not log.add(WATCH)
    assert log.runs == [WATCH]


def test_a_runner_can_insist_on_a_second_run_alike():
    log = RunLog(runs=[Run(MONDAY, 5000)])
    assert log.add(Run(MONDAY, 5000), again=True)
    assert log.km(MONDAY, MONDAY) == 10


@pytest.mark.parametrize(("runs_a_day", "kept"), [(1, KEPT_DAYS + 1), (3, KEPT_RUNS)])
def test_the_log_is_bounded(runs_a_day, kept):
    log = RunLog()
    new = log.add_all(
        Run(MONDAY - back * DAY, 5000, 1500, AT_8 - back * 86400 + nth * 7200)
        for back in range(1000)
        for nth in range(runs_a_day)
    )
    assert len(new) == len(log.runs) == kept
    assert log.runs[-1].day == MONDAY


def test_weeks_run_from_monday():
    log = RunLog(runs=[Run(MONDAY - DAY, 10_000), Run(MONDAY, 5000), Run(MONDAY + 2 * DAY, 3000)])
    assert list(log.weekly_km(MONDAY + 3 * DAY, 3).values()) == [0, 10, 8]


def test_a_stated_habit_stands_in_for_the_days_before_it():
    log = RunLog(runs=[Run(MONDAY + 5 * DAY, 6000)], stated=Stated(MONDAY + 3 * DAY, 28, 12))
    assert log.km(MONDAY, MONDAY + 6 * DAY) == pytest.approx(12 + 6)
    assert log.longest_km(MONDAY + 7 * DAY) == 12
    assert log.longest_km(MONDAY + 20 * DAY) == 6


def test_a_correction_replaces_the_runs_before_it_and_no_others():
    runs = [Run(MONDAY + DAY, 30_000), Run(MONDAY + 5 * DAY, 6000)]
    log = RunLog(runs=runs, stated=Stated(MONDAY + 3 * DAY, 28, 12, corrects_log=True))
    assert log.km(MONDAY, MONDAY + 6 * DAY) == pytest.approx(12 + 6)
    assert log.longest_km(MONDAY + 7 * DAY) == 12
