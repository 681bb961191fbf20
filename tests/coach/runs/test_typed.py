from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.runs.typed import NotUnderstood, read_typed

WEDNESDAY = date(2026, 3, 4)


def logged(text):
    typed = read_typed(text, WEDNESDAY)
    (day,) = typed.days
    run = typed.run(typed.units, day)
    return run.distance_m, run.duration_s, (WEDNESDAY - day).days


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8k 45:30", (8000, 2730, 0)),
        ("5 miles yesterday", (8047, None, 1)),
        ("Ran 8,5 KM in 50 min on Monday", (8500, 3000, 2)),
        ("10km 1h02", (10_000, 3720, 0)),
        ("10km in 1h 2m 30s", (10_000, 3750, 0)),
        ("8k 45m", (8000, 2700, 0)),
        ("5k 25m30s", (5000, 1530, 0)),
        ("45:30 8k", (8000, 2730, 0)),
        ("12k in 1 hour and 5 minutes", (12_000, 3900, 0)),
        ("10k in an hour", (10_000, 3600, 0)),
        ("15k in an hour and a half", (15_000, 5400, 0)),
        ("21.1k 1:45", (21_100, 6300, 0)),
        ("half marathon 1:52:10 last sunday", (21_098, 6730, 3)),
        ("parkrun 24:59 sat", (5000, 1499, 4)),
        ("5,000m 22:00", (5000, 1320, 0)),
        ("10k @ 5:30", (10_000, 3300, 0)),
        ("10k at 8:00/mile", (10_000, 2983, 0)),
        ("6k at 7:30 this morning", (6000, None, 0)),
        ("6k 6:30pm 3 days ago", (6000, None, 3)),
        ("7k 28 Feb 40:00", (7000, 2400, 4)),
        ("dec 30 7k", (7000, None, 64)),
        ("2026-03-01 7k", (7000, None, 3)),
        ("7k 27/2", (7000, None, 5)),
        ("7k last wednesday", (7000, None, 7)),
        ("run/walk 3k", (3000, None, 0)),
        ("5k on the treadmill", (5000, None, 0)),
        ("3 1/2 miles", (5633, None, 0)),
        ("5km 25.30", (5000, 1530, 0)),
        ("5k in 25", (5000, 1500, 0)),
        ("8k 45min30 on the 28th", (8000, 2730, 4)),
        ("half 1:45", (21_098, 6300, 0)),
        ("ran 5k in the sun", (5000, None, 0)),
        ("five miles", (8047, None, 0)),
        ("5k 25 min 30", (5000, 1530, 0)),
        ("5k 25 min 28 feb", (5000, 1500, 4)),
        ("ran 6k, sat down after", (6000, None, 0)),
        ("10k yday", (10_000, None, 1)),
        ("ran 5 and a half km", (5500, None, 0)),
        ("five and a half miles", (8851, None, 0)),
        ("ran 5k and a half", (5500, None, 0)),
        ("15k in 1 and a half hours", (15_000, 5400, 0)),
        ("ran twenty five km", (25_000, None, 0)),
        ("fifteen k in fifty-nine minutes", (15_000, 3540, 0)),
        ("ran half a mile", (805, None, 0)),
        ("ran 1 500 m", (1500, None, 0)),
        ("10k at 55:30", (10_000, 3330, 0)),
        ("ran 5k at half 6", (5000, None, 0)),
        ("ran the London marathon in 3:55", (42_195, 14_100, 0)),
        ("ran a half yesterday", (21_098, None, 1)),
    ],
)
def test_a_run_is_read_as_people_type_it(text, expected):
    assert logged(text) == expected


@pytest.mark.parametrize("text", ["8 45:30", "5m", "ran 7.5 yesterday"])
def test_a_distance_without_a_clear_unit_is_left_to_ask(text):
    assert read_typed(text, WEDNESDAY).units is None


def test_a_date_that_reads_both_ways_is_left_to_ask():
    assert read_typed("5k 2/3", WEDNESDAY).days == [date(2026, 2, 3), date(2026, 3, 2)]


@pytest.mark.parametrize(
    ("text", "day"),
    [("15k tomorrow", 5), ("can I do 15k on Sunday?", 8), ("going to run 15k", 4), ("15k 7 March", 7)],
)
def test_a_run_still_to_come_is_planned(text, day):
    typed = read_typed(text, WEDNESDAY)
    assert (typed.planned, typed.days) == (True, [date(2026, 3, day)])


def test_a_question_after_a_finished_run_does_not_make_it_planned():
    typed = read_typed("ran 15k on sunday, is that ok?", WEDNESDAY)
    assert (typed.planned, typed.days) == (False, [date(2026, 3, 1)])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("cycled 30k", "not_a_run"),
        ("5k walk", "not_a_run"),
        ("ran 30 minutes", "no_distance"),
        ("5k and 3k", "many_distances"),
        ("I ran 10,000 steps", "no_distance"),
        ("I run 30k a week", "not_one_run"),
        ("I couldn't run 5k in 30 min", "not_one_run"),
        ("ran a half hour", "no_distance"),
        ("ran half the route", "no_distance"),
        ("ran at half six", "no_distance"),
        ("ran 2 hours at marathon pace", "no_distance"),
        ("marathon training run, 2:30", "no_distance"),
        ("ran 2 hours for the marathon", "no_distance"),
        ("ran half of my 10k", "many_distances"),
        ("ran 5-6k", "many_distances"),
        ("ran 5 or 6 km", "many_distances"),
        ("ran 5k twice", "not_one_run"),
        ("skipped the 8k", "not_one_run"),
        ("my wife ran 10k", "not_one_run"),
        ("ran 10k the 28th", "day"),
        ("ran 5k yesteday", "day"),
        ("6x800m", "many_distances"),
        ("900 km", "distance"),
        ("0k", "distance"),
        ("-5k", "distance"),
        ("10k 12:00", "pace"),
        ("10k 45:75", "pace"),
        ("5k 31 feb", "day"),
        ("5k last week", "day"),
        ("ran 5k a few days ago", "day"),
        ("ran 5k in January", "day"),
        ("ran 5k on 28.2.", "day"),
        ("ran 8k today, yesterday was rest", "day"),
        ("ran 5k this morning and tomorrow I rest", "day"),
        ("ran 5k on 7 March", "day"),
        ("5k 1 jan 2020", "too_old"),
    ],
)
def test_what_cannot_be_logged_names_the_cause(text, fault):
    with pytest.raises(NotUnderstood) as caught:
        logged(text)
    assert caught.value.fault == fault


def test_words_beyond_the_run_are_noticed():
    assert not read_typed("I just ran an easy 5k in 30 mins this morning!", WEDNESDAY).says_more
    assert read_typed("knee hurts after 5k", WEDNESDAY).says_more


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"0159:.,/-@ kmh²٣", "mi", "may", "sun", "ago", "pace", "99"]), max_size=12))
def test_any_text_is_a_possible_run_or_is_refused(parts):
    with suppress(NotUnderstood):
        typed = read_typed("".join(parts), WEDNESDAY)
        assert 100 <= typed.run(typed.units or "km", typed.days[0]).distance_m <= 400_000
