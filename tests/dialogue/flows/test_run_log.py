import gzip
from datetime import timedelta

import pytest

from bot.jobs.runs import recognises
from coach.runs.log import RunLog
from tests.rig import MONDAY_MORNING, Rig
from tests.run_files import GARMIN_HEADER, STRAVA_HEADER, fit, gpx, table, tcx, zipped

YESTERDAY = MONDAY_MORNING - timedelta(days=1)
RUN = fit(("running", 5000, 1500), start=YESTERDAY)


@pytest.fixture
def ana():
    user = Rig().user()
    user.intake(hurts="no")
    return user


def logged(user):
    return [run.distance_m for run in user.state.recall(RunLog).runs]


def history(weeks=6):
    """Three runs and 30 km a week, up to the Saturday before the rig's first day."""
    runs = [(7 * week + ago, km) for week in range(weeks) for ago, km in ((2, 14), (4, 8), (7, 8))]
    rows = [
        f"1,{MONDAY_MORNING - timedelta(ago):%Y-%m-%d %H:%M},Run,{330 * km},{km},{330 * km},{1000 * km}"
        for ago, km in runs
    ]
    return table(STRAVA_HEADER, *rows, "2,2027-02-20 10:00,Ride,3600,30,3600,30000")


def test_a_watch_file_is_logged_once_whatever_its_format(ana):
    assert "Logged 5 km in 25:00 (5:00 a km) on Sun 28 Feb" in ana.upload("run.fit", RUN)
    assert "counts once" in ana.upload("run.tcx", tcx((5020, 1510), start=YESTERDAY.isoformat()))
    assert logged(ana) == [5000]


def test_a_list_is_summed_up_and_a_long_history_is_trimmed(ana):
    said = ana.upload("activities.csv", history(weeks=40))
    assert "Logged 79 runs" in said
    assert "six months that I keep: 41 runs" in said
    assert "other sports: 1" in said
    assert "⚠️" not in said


def test_an_album_gets_one_answer_that_names_each_refused_file(ana):
    for name, data in {"a.fit": RUN, "<b>.fit": fit(("walking", 900, 700)), "c.gpx": gpx(points=0)}.items():
        ana.upload(name, data, album="1")
    said = ana.wait(seconds=3)
    assert len(ana.last) == 1
    assert "<b>.fit: That's a walk" in said
    assert "c.gpx: That's a planned route" in said
    assert logged(ana) == [5000]


def test_unclear_units_and_dates_are_asked_about_before_anything_is_logged(ana):
    data = table(GARMIN_HEADER, "Running,01/02/2027 08:00,5.00,00:45:00,--,--")
    assert "3 April or 4 March" in ana.upload("Activities.csv", data)
    assert "kilometres or miles" in ana.tap("3 April")
    assert logged(ana) == []
    assert "8 km in 45:00 (5:36 a km) on Mon 1 Feb" in ana.tap("Miles")


def test_a_run_dated_in_the_future_cannot_push_out_the_log(ana):
    ana.send("5k")
    assert "future" in ana.upload("a.fit", fit(("running", 9000, 3000), start=YESTERDAY + timedelta(900)))
    assert logged(ana) == [5000]


def test_the_log_turns_a_cut_into_this_weeks_runs(ana):
    ana.upload("activities.csv", history())
    said = ana.intake()
    assert "Your 30% cut: 21 km a week, down from 30 km" in said
    assert "3 runs of 7 km" in ana.send("/log")
    assert "2 runs of 7 km" in ana.send("7k 40:00")
    assert "more than your cut allows" in ana.send("can I do 12k on thursday?")


def test_a_resting_runner_is_told_not_to_run_but_the_run_is_kept(ana):
    ana.intake(pain=5, running="halted")
    assert "Please don't run yet" in ana.send("/log 5k tomorrow")
    ana.wait(days=2)
    assert "Your plan is no running for now" in ana.send("/log 5k")
    assert logged(ana) == [5000]


@pytest.mark.parametrize("text", ["ran 8k 45:30 and my knee hurts", "/log 8k, my knee hurts"])
def test_pain_beside_a_run_is_asked_about(ana, text):
    ana.send(text)
    assert logged(ana) == [8000]
    assert ana.state.dialogs[-1].flow == "intake"


def test_a_distance_in_a_description_of_pain_is_no_run(ana):
    ana.send("my knee hurts after 5k")
    assert logged(ana) == []


def test_an_emergency_beside_a_run_gets_only_the_emergency(ana):
    said = ana.send("ran 8k 45:30 and now I have chest pain")
    assert "999" in said
    assert "Logged" not in said


def test_a_second_tap_on_undo_removes_nothing_more(ana):
    ana.send("5k yesterday")
    ana.send("5k")
    ana.tap("Undo")
    assert "no longer in your log" in ana.tap("Undo")
    assert logged(ana) == [5000]


def test_run_files_are_told_from_sensor_recordings():
    sensor = b"t,ax,ay,az\n0,0,0,9.8\n"
    assert all(map(recognises, [RUN, gzip.compress(gpx()), history(), zipped({"x/1.fit.gz": b"?"})]))
    others = [sensor, gzip.compress(sensor), zipped({"Accelerometer.csv": sensor, "t.gpx": gpx()}), b"<html>"]
    assert not any(map(recognises, others))


def test_one_run_longer_than_the_cut_allows_is_pointed_out(ana):
    ana.upload("activities.csv", history())
    ana.intake()
    ana.wait(days=1)
    assert "longer than your cut allows. Keep each one to 7 km" in ana.send("/log 12k")
    ana.wait(days=2)
    assert "longer than your cut" not in ana.send("/log 4k")


def test_a_jump_is_no_base_for_another_long_run_in_the_same_week(ana):
    ana.upload("activities.csv", history())
    ana.send("ran 20k")
    assert "keep any one run to 15 km" in ana.send("can I run 21k on thursday?")
    assert "in line with" in ana.send("can I run 8k on thursday?")
    assert "in line with" in ana.send("can I run 21k on 8 March?")
    assert "keep any one run to 15 km" in ana.send("/log")


def test_a_sore_runner_is_sent_to_the_eased_plan(ana):
    for text in ("/train half", "12 weeks", "30", "12", "4", "skip", "/train hurt", "2"):
        ana.send(text)
    assert "You've been sore" in ana.send("can I run 12k tomorrow?")
    assert "in line with" in ana.send("can I run 12k on 8 March?")
