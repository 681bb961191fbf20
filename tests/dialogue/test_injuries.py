import pytest

from tests.rig import MILD_KNEE

TWO = "my left knee hurts 3/10 and my right hip is 5/10"


def places(runner):
    return [(episode.complaint.side, episode.complaint.area) for episode in runner.runner.episodes]


@pytest.mark.parametrize("asked", [None, "age", "hurts", "done"])
def test_two_places_in_one_message_are_both_assessed_the_graver_first(runner, asked):
    if asked:
        runner.intake(until=asked, hurts="no")
    runner.send(TWO)
    runner.answer(MILD_KNEE | {"agree": "adult"}, until="summary")
    between = runner.tap("yes")
    assert "Now for the other place" in between
    assert "You can run" not in between
    assert "Your left knee is in category 1" in runner.answer(MILD_KNEE)
    assert places(runner) == [("right", "hip"), ("left", "knee")]
    assert runner.runner.episodes[0].assessment.answers.pain == 5


def test_leaving_the_second_place_unassessed_permits_no_run(runner):
    runner.send(TWO)
    runner.answer(MILD_KNEE | {"agree": "adult"}, until="summary")
    runner.tap("yes")
    runner.send("/cancel")
    assert "Hold off running" in runner.send("/today")


def test_a_run_with_two_sore_places_is_logged_and_assessed(runner):
    runner.intake(hurts="no")
    reply = runner.send("I ran 5k and my shin and calf are sore")
    assert "Logged 5 km" in reply
    assert "Still to come: calf" in reply


@pytest.mark.parametrize("text", ["knee is fine but my hip hurts", "pain from my hip down to my knee"])
def test_a_second_place_that_is_no_second_injury_is_left_alone(runner, text):
    runner.intake(hurts="no")
    assert "Still to come" not in runner.send(text)
