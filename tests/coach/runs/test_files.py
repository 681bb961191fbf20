import csv
import gzip
import random
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from coach.runs.files import read_runs
from coach.runs.formats.activity import Hints, NoRuns
from tests.data import DATA, needs_data
from tests.run_files import GARMIN_HEADER, START, STRAVA_HEADER, fit, gpx, table, tcx, zipped

RUN = ("running", 5000, 1500)
STRAVA_RUN = '1,"Mar 1, 2026, 8:00:00 AM",Run,1600,5.00,1500.0,5000.0'


def totals(data, **hints):
    return [(round(run.distance_m), run.duration_s) for run in read_runs(data, Hints(**hints)).runs]


def refusal(data):
    with pytest.raises(NoRuns) as caught:
        read_runs(data)
    return caught.value


@pytest.mark.parametrize(
    "data",
    [
        fit(RUN),
        gzip.compress(fit(RUN)),
        zipped({"a/run.FIT.gz": gzip.compress(fit(RUN)), "photo.jpg": b"x"}),
        fit(RUN)[:-2],
        gpx(speed_m_s=10 / 3, points=151),
        tcx((3000, 900), (2000, 600)),
        tcx((5000, 1500), start="2026-03-01T09:00:00.000+01:00"),
        table(STRAVA_HEADER, STRAVA_RUN),
        table(
            "Distance,Activity Type,Distance,Activity Date,Moving Time", "5000,run,5,1 Mar 2026 08:00,1500"
        ),
        table(
            "Aktivitätsdatum;Aktivitätsart;Distanz;Bewegungszeit;Distanz",
            "01.03.2026, 08:00:00;Lauf;5,0;1500;5.000",
        ),
        table(
            "Date de l'activité,Type d'activité,Temps écoulé,Distance,Durée de déplacement,Distance",
            '"1 mars 2026, 08:00:00",Course à pied,1600,"5,00",1500.0,5000.0',
        ),
        table(
            "Fecha de la actividad,Tipo de actividad,Distancia,Tiempo en movimiento,Distancia",
            '"1 mar 2026, 8:00:00",Carrera,"5,00",1500.0,5000.0',
        ),
    ],
    ids=range(12),
)
def test_every_format_gives_the_same_run(data):
    assert totals(data) == [(5000, 1500)]
    assert read_runs(data).runs[0].start == START


def test_only_the_run_of_a_multisport_file_counts():
    found = read_runs(fit(("cycling", 40_000, 4000), RUN))
    assert [run.distance_m for run in found.runs] == [5000]
    assert found.left_out == {"ride": 1}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (fit(("walking", 5000, 1500)), "walk"),
        (fit(("generic", 30_000, 3600)), "ride"),
        (fit(("running", 30_000, 3600)), "too_fast"),
        (fit(("running", 0, 600)), "no_distance"),
        (fit(RUN, start=17_217_864), "no_date"),
        (fit(), "no_summary"),
        (fit(RUN)[:40], "damaged"),
        (gpx(speed_m_s=1.3), "walk"),
        (gpx(about="<type>1</type>"), "ride"),
        (gpx(about="<name>Evening Ride</name>"), "ride"),
        (gpx(points=0), "route"),
        (gpx()[:300], "damaged"),
        (b'<!DOCTYPE gpx [<!ENTITY a "b">]><gpx>&a;</gpx>', "unknown_format"),
        (tcx((5000, 1500), sport="Biking"), "ride"),
        (tcx(("far", 1500)), "damaged"),
        (tcx(("nan", 1500)), "no_distance"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "unknown_format"),
        (b"t,ax,ay,az\n0,1,2,3", "unknown_format"),
        (zipped({"run.fit": fit(RUN)})[:-30], "damaged"),
        (gzip.compress(gzip.compress(gzip.compress(gzip.compress(fit(RUN))))), "too_large"),
    ],
    ids=range(21),
)
def test_a_file_without_a_run_names_the_cause(data, cause):
    assert refusal(data).cause == cause


def test_a_track_that_names_no_sport_is_taken_by_its_pace_and_says_so():
    assert read_runs(gpx()).by_pace == 1
    assert read_runs(gpx(about="<type>9</type>")).by_pace == 0


@pytest.mark.parametrize(
    ("written", "start"),
    [
        ("2 févr. 2025, 16:37:48", "2025-02-02 16:37"),
        ("4 août 2023 à 06:35:09", "2023-08-04 06:35"),
        ("9 juil. 2024, 06:35:09", "2024-07-09 06:35"),
        ("31 dic 2025, 7:48:29 p. m.", "2025-12-31 19:48"),
        ("Mar 1, 2026, 6:05:00\u202fPM", "2026-03-01 18:05"),
    ],
)
def test_a_list_is_dated_in_its_own_language(written, start):
    (run,) = read_runs(table(STRAVA_HEADER, f'1,"{written}",Run,1600,5.00,1500.0,5000.0')).runs
    assert f"{run.start:%Y-%m-%d %H:%M}" == start


def test_a_treadmill_is_a_run_and_skating_is_not_in_any_language():
    kinds = ("Entrenamiento en cinta", "Loopband", "Laufband", "Schlittschuhlaufen")
    rows = (f"{kind},2026-03-0{day} 08:00:00,{day},00:20:00,--,--" for day, kind in enumerate(kinds, 1))
    assert totals(table(GARMIN_HEADER, *rows), units="km") == [(1000, 1200), (2000, 1200), (3000, 1200)]


def test_a_jump_in_position_adds_no_distance():
    track = gpx(speed_m_s=10 / 3, points=151)
    before, after = track[:5000], track[5000:]
    ((distance_m, _),) = totals(before + after.replace(b'lon="1"', b'lon="1.03"', 1))
    assert distance_m == pytest.approx(5000, abs=70)


def test_a_track_that_never_moves_is_not_called_a_route():
    assert refusal(gpx(speed_m_s=0)).cause == "no_distance"


def test_a_whole_strava_export_is_read_from_its_list():
    export = zipped({"activities.csv": table(STRAVA_HEADER, STRAVA_RUN), "activities/1.fit": fit(RUN)})
    assert totals(export) == [(5000, 1500)]


def test_a_damaged_member_does_not_lose_the_others():
    found = read_runs(zipped({"a.fit": fit(RUN), "b.gpx": gpx()[:300]}))
    assert len(found.runs) == 1
    assert str(found.errors[0]).startswith("b.gpx: the XML is damaged")


@pytest.mark.parametrize(
    ("row", "distance_m"),
    [
        ('Running,2026-03-01 08:00:00,"3,40",00:17:01,172,"1,14"', 3400),
        ("Trail Running,2026-03-01 08:00:00,3.40,00:27:23,172,1.14", 5472),
        ('Track Running,2026-03-01 08:00:00,"3,400",00:17:01,--,--', 3400),
    ],
)
def test_garmin_units_are_read_from_the_steps(row, distance_m):
    assert totals(table(GARMIN_HEADER, row))[0][0] == distance_m


def test_units_that_nothing_shows_are_asked_about():
    data = table(GARMIN_HEADER, "Running,2026-03-01 08:00:00,5.00,00:45:00,--,--")
    assert refusal(data).cause == "units"
    assert totals(data, units="mi") == [(8047, 2700)]


def test_dates_that_read_both_ways_are_asked_about_unless_another_row_settles_them():
    row = "Running,{} 6:30 pm,5.00,00:25:00,170,1.18"
    unclear = table(GARMIN_HEADER, row.format("03/04/2026"))
    assert refusal(unclear).cause == "dates"
    assert read_runs(unclear, Hints(dates="month-first")).runs[0].start == datetime(2026, 3, 4, 18, 30)
    settled = table(GARMIN_HEADER, row.format("03/04/2026"), row.format("13/04/2026"))
    assert read_runs(settled, Hints(dates="month-first")).runs[0].start == datetime(2026, 4, 3, 18, 30)


def test_a_bad_cell_is_named_with_its_line():
    data = table(GARMIN_HEADER, "Yoga,soon,--,--,--,--", "Running,2026-03-01 08:00:00,far,00:25:00,--,--")
    assert str(refusal(data)).startswith("line 3: Distance is 'far'")


def test_a_run_is_dated_in_the_runners_own_zone():
    run = read_runs(fit(RUN, start=datetime(2026, 3, 1, 20, 0, tzinfo=UTC))).runs[0]
    assert run.as_run(ZoneInfo("Pacific/Auckland")).day == date(2026, 3, 2)


def test_a_corrupted_file_is_read_or_refused_and_never_crashes():
    chance = random.Random(1)
    for data in (fit(RUN), gpx(points=4), tcx((5000, 1500)), table(STRAVA_HEADER, STRAVA_RUN)):
        for _ in range(300):
            broken = bytearray(data)
            broken[chance.randrange(len(data))] = chance.randrange(256)
            with suppress(NoRuns):
                assert all(run.as_run(UTC).distance_m > 0 for run in read_runs(bytes(broken)).runs)


@needs_data
def test_real_exports_give_their_manifests_values():
    refused = {}
    with (DATA / "activity" / "manifest.csv").open() as manifest:
        for row in csv.DictReader(manifest):
            try:
                run = read_runs((DATA / "activity" / row["file"]).read_bytes()).runs[0]
            except NoRuns as error:
                refused[row["file"]] = error.cause
                continue
            assert run.distance_m == pytest.approx(float(row["distance_m"]), abs=0.06)
            assert run.duration_s == pytest.approx(float(row["timer_or_moving_s"]), abs=0.06)
            if row["start_time"].startswith("20"):
                assert str(run.start).startswith(row["start_time"])
    assert refused == {
        "fenix5_walk.fit": "walk",
        "coros_ride_misaligned.fit": "ride",
        "route_no_times.gpx": "route",
    }


@pytest.mark.parametrize(
    ("written", "hour"),
    [("Mar 1, 2026, 12:05:09 AM", 0), ("Mar 1, 2026, 12:05:09\u202fPM", 12), ("1 Mar 2026, 18:05:09", 18)],
)
def test_stravas_english_dates_keep_their_hour(written, hour):
    (run,) = read_runs(table(STRAVA_HEADER, f'1,"{written}",Run,1600,5.00,1500.0,5000.0')).runs
    assert run.start == datetime(2026, 3, 1, hour, 5, 9, tzinfo=UTC)


def test_reading_a_list_loads_no_other_formats_library():
    code = "import sys, coach.runs.files; print({'fitdecode', 'gpxpy', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
