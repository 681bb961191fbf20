from datetime import date

import pytest

from coach.race.fitness import setback, still_true
from coach.race.history import RaceHistory, Result
from coach.runs.log import RunLog
from content.edition import shipped
from content.schema.race import RaceRules


@pytest.fixture
def healthy(runner):
    runner.intake(hurts="no")
    return runner


def add(runner, result="half 2:00:00 last week", weekly="40"):
    text = runner.send(f"/race {result}")
    return runner.send(weekly) if runner.step == "weekly" else text


def results(runner):
    return [(each.distance_m, each.time_s) for each in runner.state.recall(RaceHistory).results]


def test_an_open_injury_gets_the_forecast_as_past_fitness_and_no_pacing(runner):
    runner.intake(pain=5, running="halted")
    add(runner)
    text = runner.tap("Marathon")
    assert text.startswith("Your injury comes first")
    assert "at the fitness you had" in text
    assert "Finish" not in text
    assert "Training plan" not in runner.buttons


def test_a_runner_told_to_seek_care_gets_no_forecast(runner):
    runner.intake(pain=9, when="start", duration="until_next", running="halted", life="yes", mobility="yes")
    assert runner.send("/race half 2:00:00 last week").startswith("Please don't race or run")
    assert runner.step is None


def test_an_unfinished_assessment_comes_before_a_forecast(healthy):
    add(healthy)
    healthy.send("my knee hurts a lot")
    question = healthy.step
    text = healthy.send("/race marathon")
    assert text.startswith("Let's finish these questions first")
    assert healthy.step == question == "side"


def test_a_break_in_the_log_gives_past_fitness_and_the_slow_end_of_the_range(healthy):
    add(healthy)
    healthy.send("/log 8k 48:00")
    assert "Even pace" in healthy.send("/race 10k")
    healthy.wait(days=30)
    text = healthy.send("/race 10k")
    assert "at the fitness you had" in text and "a break from running" in text
    assert text.split(" and ")[1].split(".")[0] == text.split("Finish")[1].split()[0]


def test_an_injury_since_the_latest_result_is_a_setback(runner):
    runner.intake()
    healed = runner.runner
    healed.past_episodes = [healed.episodes.pop().model_copy(update={"closed": date(2027, 4, 1)})]

    def since(day):
        history = RaceHistory(results=[Result(distance_m=5000, time_s=1500, day=day)])
        return setback(history, healed, RunLog(), date(2027, 5, 1), shipped()[RaceRules])

    assert since(date(2027, 2, 1)) == "was_injured"
    assert since(date(2027, 4, 20)) is None


def test_an_old_result_is_said_to_be_old(healthy):
    add(healthy, "10k 50:00 2 years ago")
    assert "your fitness may have changed" in healthy.tap("10k")


def test_a_race_beyond_the_load_guard_says_to_build_up(healthy):
    add(healthy)
    healthy.send("/log 8k 48:00")
    assert "is 8 km, so build up first" in healthy.send("/race half")
    assert "build up first" not in healthy.send("/race 5k")


@pytest.mark.parametrize(("time", "doubt"), [("14:30", "elite pace"), ("58:00", "walking pace")])
def test_an_unlikely_time_is_kept_only_once_confirmed(healthy, time, doubt):
    assert doubt in healthy.send(f"/race 5k {time} yesterday")
    assert results(healthy) == []
    healthy.send("yes")
    healthy.tap("Skip")
    assert len(results(healthy)) == 1


def test_an_impossible_time_is_asked_for_again(healthy):
    assert "world record" in healthy.send("/race marathon 1:45:00")
    healthy.send("3:45:00")
    healthy.tap("In the last month")
    healthy.tap("Skip")
    assert results(healthy) == [(42195, 13500)]


def test_a_goal_named_before_any_result_is_remembered(healthy):
    healthy.send("/race marathon")
    healthy.send("10k 50:00 yesterday")
    assert "Marathon: about 4:" in healthy.send("25 miles")
    assert healthy.runner.profile.weekly_km == pytest.approx(40.2, abs=0.1)


def test_a_removed_result_can_be_put_back(healthy):
    add(healthy, "15 km 1:20:30 12 Oct 2026")
    before = healthy.state.recall(RaceHistory).results
    healthy.tap("My results")
    healthy.tap("15 km in 1:20:30")
    assert results(healthy) == []
    healthy.tap("Put it back")
    assert healthy.state.recall(RaceHistory).results == before


def test_saying_that_they_have_not_been_running_is_a_lay_off(healthy):
    add(healthy, "10k 50:00 3 months ago")
    for text in ("/train 5k", "20 weeks", "0", "3"):
        healthy.send(text)
    text = healthy.send("/race half")
    assert "at the fitness you had" in text and "a break from running" in text


def test_an_empty_month_is_not_called_a_longest_run_of_nothing(healthy):
    healthy.send("/log 8k 40 days ago")
    add(healthy)
    assert "no run in the last 30 days, so build up first" in healthy.send("/race half")


def test_pain_that_was_never_assessed_holds_the_forecast(healthy):
    add(healthy)
    healthy.send("my knee hurts a lot")
    healthy.send("/cancel")
    assert healthy.send("/race 10k").startswith("You told me that something hurts")


def test_a_log_that_ended_long_before_the_result_gives_no_weekly_distance(healthy):
    for ago in (170, 160, 150, 140):
        healthy.send(f"/log 10k {ago} days ago")
    add(healthy)
    assert "I don't know your weekly distance" in healthy.send("/race marathon")


def test_a_race_after_years_away_outranks_the_faster_ones_before(healthy):
    add(healthy, "marathon 3:30 2 years ago")
    add(healthy, "5k 35:00 yesterday")
    healthy.tap("Yes, that's right")
    text = healthy.send("/race 5k")
    assert "5k: about 35:00" in text
    assert "left out a faster result" in text
    assert len(results(healthy)) == 2


def test_a_race_after_an_injury_outranks_only_the_clearly_faster_ones_before(runner):
    runner.intake()
    person, rules = runner.runner, shipped()[RaceRules]
    times = {date(2026, 12, 1): 1500, date(2027, 1, 1): 1760, date(2027, 6, 1): 1800}
    history = RaceHistory(results=[Result(distance_m=5000, time_s=s, day=day) for day, s in times.items()])
    assert still_true(history, person, rules) == history
    person.past_episodes.append(person.episodes.pop())
    assert [result.time_s for result in still_true(history, person, rules).results] == [1760, 1800]


@pytest.mark.parametrize("request_", ["50k", "10k 52:30 3/1"])
def test_a_request_that_cannot_be_read_says_so(healthy, request_):
    assert "I couldn't read that" in healthy.send(f"/race {request_}")
    assert results(healthy) == []
