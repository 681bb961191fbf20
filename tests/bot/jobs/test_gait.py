"""From an uploaded file to the reply."""

import asyncio

import psutil
import pytest

from tests.fake_telegram.process import Restride
from tests.fake_telegram.server import FakeTelegram
from tests.phone_files import G, logger_csv, phyphox, phyphox_csv, plain, walk

T, ACC, GYRO = walk()


@pytest.fixture
def user(runner):
    runner.intake()
    runner.send("/cancel")
    return runner


def test_a_file_sent_unasked_gets_its_measures_and_a_chart(user):
    assert "Where was the phone" in user.upload("whatever.bin", phyphox(T, ACC, GYRO))
    assert "Cadence: 109 steps a minute" in user.tap("lower back")
    (chart,) = [shown.message.attachment for shown in user.last if shown.message.attachment]
    assert chart.data.startswith(b"\x89PNG")
    assert user.records("gait")[0].body["grade"] == "healthy"


def test_without_gravity_there_is_a_cadence_but_no_grade(user):
    user.upload("Accelerometer.csv", logger_csv(T, ACC - [0, G, 0]))
    text = user.tap("lower back")
    assert "Cadence: 109" in text
    assert "leaves out gravity" in text
    assert "Symmetry" not in text


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (phyphox_csv(T, GYRO, "rad/s"), "Acceleration with g"),
        (plain(*walk(3)), "Record a full minute"),
        (plain(*walk(rate_hz=5)), "50 Hz or more"),
        (plain(T + T // 2, ACC, GYRO), "screen locked"),
    ],
    ids=["gyroscope", "short", "slow", "gaps"],
)
def test_a_refusal_says_how_to_record_again(user, data, advice):
    user.upload("walk.csv", data)
    assert advice in user.tap("lower back")
    assert user.records("gait") == []


def test_files_sent_together_get_one_answer_about_the_most_telling(user):
    user.upload("Gyroscope.csv", phyphox_csv(T, GYRO, "rad/s"), album="a")
    user.upload("<b>Raw Data.csv", phyphox_csv(T, ACC), album="a")
    user.wait(seconds=3)
    user.upload("Linear.csv", phyphox_csv(T, ACC - [0, G, 0]))
    text = user.tap("lower back")
    assert text.count("Cadence") == 1
    assert "You sent 3 files, and this is <b>Raw Data.csv" in text


def test_a_file_sent_during_questions_loses_no_answer(runner):
    runner.intake(until="pain")
    runner.upload("walk.csv", plain(T, ACC, GYRO))
    assert "Cadence" in runner.tap("lower back")
    assert runner.step == "pain"


@pytest.mark.slow
def test_the_runner_gets_a_result_after_the_workers_die():
    async def conversation():
        async with FakeTelegram() as telegram, Restride(telegram) as bot:
            user = telegram.user(1)
            user.send("/start")
            await user.until("OK with you")
            user.tap("I agree")
            await user.until("How old")
            user.upload("walk.zip", phyphox(T, ACC, GYRO))
            await user.until("Where was the phone", 60)
            for child in psutil.Process(bot._process.pid).children():
                if "spawn_main" in " ".join(child.cmdline()):
                    child.kill()
            user.tap("lower back")
            return await user.until("Cadence: 109", 60), telegram.violations

    reply, violations = asyncio.run(conversation())
    assert (reply.kind, violations) == ("photo", [])
