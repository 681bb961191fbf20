import csv
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli.forecast import app
from coach.race.evidence import Performance, Profile
from coach.race.forecast import predict


@pytest.fixture
def run(tmp_path):
    def run(text, *options):
        path = tmp_path / "runners.csv"
        path.write_text(text)
        return CliRunner().invoke(app, [str(path), *options], catch_exceptions=False)

    return run


def forecasts(result):
    rows = csv.DictReader(result.stdout.splitlines())
    return [[row["predicted_s"], row["low_s"], row["high_s"]] for row in rows]


def test_each_row_gets_what_the_chat_would_forecast(run):
    result = run(
        "female,age,typical_km_week,t_10k_s,t_half_s,t_marathon_s\n1,34,40,,7200,\n,,,3000,,\n0,50,70,2700,6000,13500\n"
    )
    profiles = [
        Profile([Performance(21097.5, 7200)], 1, 34, 40),
        Profile([Performance(10000, 3000)]),
        Profile([Performance(10000, 2700), Performance(21097.5, 6000), Performance(42195, 13500)], 0, 50, 70),
    ]
    assert forecasts(result) == [[str(round(s)) for s in predict(profile, 42195)] for profile in profiles]


def test_a_spreadsheets_spelling_gives_the_same_forecast(run):
    clean = run("female,typical_km_week,t_half_s\n1,40.5,7200\n", "--to", "10k")
    untidy = run("Club list\n\nFemale;Typical km week;T_half_s;t_5k_s\nYes;40,5;2:00:00;NA\n", "--to", "10K")
    assert forecasts(untidy) == forecasts(clean)
    assert int(forecasts(clean)[0][0]) == pytest.approx(54 * 60, abs=60)


def test_other_columns_are_kept_and_cannot_run_as_formulas(run):
    assert run("name,t_5k_s\n=1+1,1500\n").stdout.splitlines()[1].startswith("'=1+1,1500,")


def test_a_row_with_no_time_is_kept_and_named(run):
    result = run("age,t_5k_s\n30,1500\n40,\n")
    assert forecasts(result)[1] == ["", "", ""]
    assert "line 3: no race time" in result.stderr


def test_a_total_or_an_average_is_no_runner(run):
    result = run("name,female,t_10k_s\nAna,1,3000\nBo,0,3300\nTotal:,1,6300\nAverage,0.5,3150\n")
    assert [bool(row[0]) for row in forecasts(result)] == [True, True, False, False]
    assert result.stdout.splitlines()[3] == "Total:,1,6300,,,"


def test_a_time_of_zero_is_no_time(run):
    plain, zero, clock = forecasts(run("t_10k_s,t_half_s\n3000,\n3000,0\n3000,0:00:00\n"))
    assert plain == zero == clock


def test_times_that_contradict_each_other_are_questioned(run):
    result = run("t_10k_s,t_half_s\n3000,7400\n3000,3900\n")
    assert "line 3: these times can hardly be one runner's" in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("t_half_s\n7200\n120\n", "line 3: t_half_s is '120', not a number from"),
        ("t_half_s\n0:20:00\n", "line 2: t_half_s is '0:20:00', not a time from"),
        ("female,t_5k_s\n2,1500\n", "female is '2'"),
        ("typical_km_week,t_5k_s\n-5,1500\n", "typical_km_week is '-5'"),
        ("age,time\n30,1500\n", "the header needs one of t_5k_s"),
        ("age,t_5k_s\n30,\n", "no row has a race time"),
    ],
)
def test_bad_input_names_its_cause(run, text, cause):
    with pytest.raises(ValueError, match=cause):
        run(text)


def test_a_single_forecast_needs_no_numerical_library():
    code = "import sys, dialogue.flows.race; print({'numpy', 'pandas', 'xgboost'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
