from datetime import date

import pytest

from coach.race.times import judge, read_time
from coach.race.typed import read_day, read_result

TODAY = date(2026, 4, 10)


@pytest.mark.parametrize(
    ("text", "distance_m", "time_s"),
    [
        ("24:30", 5000, 1470),
        ("24.30", 5000, 1470),
        ("24:30:00", 5000, 1470),
        ("24", 5000, 1440),
        ("24m 30s", 5000, 1470),
        ("24 mins 30", 5000, 1470),
        ("1:05", 10000, 3900),
        ("65:10", 10000, 3910),
        ("1:52", 21097.5, 6720),
        ("1.52.30", 21097.5, 6750),
        ("3H45", 42195, 13500),
        ("4 hours and 5 minutes", 42195, 14700),
        ("4.5 hours", 42195, 16200),
        ("about 2 hours", 21097.5, 7200),
        ("4", 42195, 14400),
        ("24:75", 5000, None),
        ("fast", 5000, None),
        ("", 5000, None),
    ],
)
def test_the_distance_tells_hours_from_minutes(text, distance_m, time_s):
    assert read_time(text, distance_m) == time_s


@pytest.mark.parametrize(
    ("time_s", "verdict"),
    [(0, "impossible"), (720, "impossible"), (840, "very_fast"), (1500, "likely"), (3600, "very_slow")],
)
def test_a_5k_time_is_judged(time_s, verdict):
    assert judge(5000, time_s) == verdict


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Half Marathon", (21097.5, None, None)),
        ("26.2 miles", (42195, None, None)),
        ("15 km", (15000, None, None)),
        ("10k 52:30", (10000, 3150, None)),
        ("I ran a parkrun in 27:10 yesterday", (5000, 1630, date(2026, 4, 9))),
        ("marathon in 4h 10m, October 2025", (42195, 15000, date(2025, 10, 1))),
        ("10k 52:30 3 months ago", (10000, 3150, date(2026, 1, 10))),
        ("10k 52 3 weeks ago", (10000, 3120, date(2026, 3, 20))),
        ("half 1:50 12 Oct 2025", (21097.5, 6600, date(2025, 10, 12))),
        ("10k 52:30 28 March", (10000, 3150, date(2026, 3, 28))),
        ("marathon 4h 10m 26 Oct", (42195, 15000, date(2025, 10, 26))),
        ("half 1 52 30 last week", (21097.5, 6750, date(2026, 4, 3))),
        ("10k 52:30 and my knee hurts", None),
        ("3k 12:00", None),
        ("50 miles", None),
    ],
)
def test_a_result_is_read_only_if_every_word_is_understood(text, result):
    assert read_result(text, TODAY) == result


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("12 Oct 2025", date(2025, 10, 12)),
        ("in March", date(2026, 3, 1)),
        ("last week", date(2026, 4, 3)),
        ("a year ago", date(2025, 4, 10)),
        ("25/12/2025", date(2025, 12, 25)),
        ("3/4/2025", None),
        ("12 Oct 2026", None),
        ("14", None),
    ],
)
def test_a_day_is_past_and_never_guessed(text, day):
    assert read_day(text, TODAY) == day
