import json

import pytest
from typer.testing import CliRunner

from bot.cli.gait import app
from tests.phone_files import plain, walk


@pytest.fixture
def gait(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    walks = {
        "even.csv": walk(30),
        "again.csv": walk(30, seed=1),
        "slow.csv": walk(30, stride_s=1.5, limp=0.3),
    }
    for name, samples in (walks | {"short.csv": walk(2)}).items():
        (tmp_path / name).write_bytes(plain(*samples))
    return lambda line: CliRunner().invoke(app, line.split())


def test_json_has_a_line_a_file_and_a_refusal_stops_no_other(gait):
    run = gait("short.csv missing.csv even.csv --placement back --json")
    short, missing, even = map(json.loads, run.stdout.splitlines())
    assert short == {"file": "short.csv", "error": "the recording lasts 2.0 s; at least 8 s is needed"}
    assert missing["error"] == "cannot open it: No such file or directory"
    assert (even["activity"], even["grade"], even["changed"]) == ("walk", "healthy", None)
    assert even["cadence_spm"] == pytest.approx(109, abs=1)
    assert sum(even["probabilities"].values()) == pytest.approx(1)
    assert str(run.exception).startswith("short.csv: the recording lasts")


def test_a_baseline_tells_a_changed_walk_from_an_ordinary_one(gait):
    run = gait("again.csv slow.csv --placement back --baseline even.csv --json")
    assert [json.loads(line)["changed"] for line in run.stdout.splitlines()] == [False, True]
    assert run.exit_code == 0


def test_an_unusable_baseline_is_named(gait):
    assert str(gait("even.csv --placement back --baseline short.csv").exception).startswith(
        "baseline short.csv"
    )


def test_only_the_lower_back_is_graded(gait):
    text = gait("even.csv --placement other").stdout
    assert "109 steps a minute" in text
    assert "no grade. I can only judge a limp from the middle of the lower back" in text
