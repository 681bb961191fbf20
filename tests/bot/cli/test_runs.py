import json

from typer.testing import CliRunner

from bot.cli.runs import app
from tests.run_files import GARMIN_HEADER, fit, table, tcx


def runs(folder, files, *options):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return CliRunner().invoke(app, [*(str(folder / name) for name in files), *options])


def test_each_run_is_printed_once_and_other_files_say_why(tmp_path):
    files = {
        "a.fit": fit(("running", 5000, 1500)),
        "a.tcx": tcx((5010, 1490)),
        "b.fit": fit(("walking", 900, 700)),
    }
    result = runs(tmp_path, files, "--json")
    first, again, walk = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 0
    assert first == {
        "file": str(tmp_path / "a.fit"),
        "start": "2026-03-01T08:00:00+00:00",
        "distance_m": 5000,
        "duration_s": 1500,
    }
    assert again["error"] == f"the same run as in {tmp_path / 'a.fit'}, so counted once"
    assert walk["error"] == "this is a walk, not a run"


def test_a_bad_file_fails_the_command_after_the_rest_are_listed(tmp_path):
    result = runs(tmp_path, {"bad.gpx": b"<gpx>", "a.fit": fit(("running", 5000, 1500))})
    assert "2026-03-01 08:00    5.00 km     25:00   5:00 /km" in result.stdout
    assert "bad.gpx: the XML is damaged" in str(result.exception)


def test_unclear_units_name_the_option_that_settles_them(tmp_path):
    files = {"a.csv": table(GARMIN_HEADER, "Running,2026-03-01 08:00:00,5.00,00:45:00,--,--")}
    assert "add --units km or --units mi" in str(runs(tmp_path, files).exception)
    assert json.loads(runs(tmp_path, files, "--json", "--units", "mi").stdout)["distance_m"] == 8046.72


def test_a_run_that_a_list_leaves_out_is_counted_even_with_json(tmp_path):
    rows = (
        "Running,2026-03-01 08:00:00,5.00,00:25:00,--,--",
        "Running,2026-03-02 08:00:00,--,00:25:00,--,--",
    )
    result = runs(tmp_path, {"a.csv": table(GARMIN_HEADER, *rows)}, "--json", "--units", "km")
    assert json.loads(result.stdout)["distance_m"] == 5000
    assert result.stderr.endswith("a.csv: left out: 1 no distance\n")
