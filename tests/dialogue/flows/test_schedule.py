from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.follow_up import FULL_REST, case_reasons, check_in, until_asked
from tests.rig import Rig


def runner_in(zone, at="9:00", rig=None, **answers):
    user = (rig or Rig()).user()
    user.intake(**answers)
    user.send("/settings time")
    user.send(zone)
    user.send(at)
    return user


@pytest.mark.parametrize("at", ["07:00", "21:00"])
@pytest.mark.parametrize(
    ("zone", "month", "day"),
    [
        ("Europe/London", 3, 28),
        ("Europe/London", 10, 31),
        ("America/New_York", 3, 14),
        ("America/New_York", 11, 7),
        ("Australia/Lord_Howe", 4, 4),
        ("Australia/Lord_Howe", 10, 3),
    ],
)
def test_a_clock_change_neither_skips_nor_doubles_a_daily_check_in(zone, month, day, at):
    change = datetime(2027, month, day, 12, tzinfo=ZoneInfo(zone))
    assert change.utcoffset() != (change - timedelta(days=1)).utcoffset()
    user = runner_in(zone, at, Rig(now=(change - timedelta(days=3)).astimezone(UTC)), pain=9)
    asked = []
    while len(asked) < 4:
        until_asked(user)
        asked.append(f"{user.rig.now.astimezone(change.tzinfo):%d %H:%M}")
        user.answer({"seen": "no", "pain": 9, "new": "no"})
    first = int(asked[0][:2]) == (change - timedelta(days=1)).day
    assert asked == [f"{change + timedelta(days=n + first):%d} {at}" for n in (-2, -1, 0, 1)]


def test_an_outage_ends_in_one_check_in_and_not_at_night():
    user = runner_in("Europe/London")
    user.rig.wait(timedelta(days=9, hours=16), running=False)
    assert user.read() == ""
    assert user.wait(hours=12).count("How is your") == 1
    assert f"{user.last[0].at:%H:%M}" == "09:00"


def test_with_no_zone_a_late_check_in_waits_for_the_hour_at_which_they_wrote():
    user = Rig(now=datetime(2027, 3, 1, 23, 40, tzinfo=UTC)).user()
    user.intake()
    user.rig.wait(timedelta(days=1, hours=9), running=False)
    user.wait(days=1)
    assert [f"{shown.at:%d %H:%M}" for shown in user.last] == ["03 23:40"]


def test_snoozing_never_brings_a_third_message_in_a_day():
    user = runner_in("Europe/London")
    until_asked(user)
    assert "few hours" in user.tap("Later")
    until_asked(user)
    assert user.rig.now.hour == 12
    assert "Wed 3 Mar" in user.tap("Later")


def test_a_check_in_waits_while_the_runner_is_answering():
    user = runner_in("Europe/London")
    user.wait(hours=22, minutes=55)
    user.send("/profile")
    assert user.wait(minutes=10) == ""
    assert "How is your" in user.wait(minutes=15)


def test_check_ins_thin_out_as_the_pain_improves():
    user, days = runner_in("Europe/London", **FULL_REST), []
    for pain in (6, 6, 4, 4, 3, 3):
        check_in(user, pain)
        days.append(user.rig.now.day)
    assert days == [2, 4, 6, 8, 12, 16]


def test_pause_holds_check_ins_until_its_last_day_has_passed():
    user = runner_in("Europe/London")
    assert "before Mon 8 Mar" in user.send("/pause 1 week")
    user.wait(days=7)
    assert [f"{shown.at:%d %H:%M}" for shown in user.last] == ["08 09:00"]


def test_stop_ends_check_ins_and_tells_the_clinic_of_a_runner_in_category_5():
    user = runner_in("Europe/London", **FULL_REST)
    user.send("/stop")
    assert (user.wait(days=60), case_reasons(user)) == ("", ["check_in.case.stopped"])
    user.send("/resume")
    assert "How is your" in user.wait(days=1)


@pytest.mark.parametrize(
    ("typed", "shown"), [("6 pm", "18:00"), ("8.30", "08:30"), ("0745", "07:45"), ("12pm", "12:00")]
)
def test_a_time_can_be_typed(typed, shown):
    assert f"at {shown}" in runner_in("UTC+2", typed).send("/settings")


@pytest.mark.parametrize("typed", ["3am", "23:00", "25:00", "8:75", "soon"])
def test_a_time_at_night_or_no_time_at_all_is_asked_again(typed):
    assert runner_in("Europe/London", typed).step == "time"


def test_the_weekly_training_note_obeys_stop_and_returns_on_resume():
    user = Rig().user()
    user.intake(hurts="no")
    for text in ("/train half", "12 weeks", "30", "12", "4", "10k 52:30", "/stop"):
        user.send(text)
    assert user.wait(days=15) == ""
    user.send("/resume")
    user.wait(days=7)
    assert [shown.at.weekday() for shown in user.last] == [0]
