"""Real exports from each app, against the figures in their manifest."""

import csv
import gzip

import pytest

from classifier.gait.assess import assess
from classifier.gait.readers.dispatch import is_sensor_export, read_recording
from classifier.gait.recording import Unusable
from classifier.gait.result import Placement
from tests.data import DATA, needs_data
from tests.phone_files import DIALECTS, walk, zipped

PHONE = DATA / "phone"
MANIFEST = list(csv.DictReader((PHONE / "manifest.csv").read_text().splitlines())) if PHONE.is_dir() else []
REFUSED = {
    "phyphox_d_walk_gyro.csv": "no_accelerometer",
    "sensorlogger_ios_metadata_only.csv": "no_samples",
    "toolbox_l_gforce_short.csv": "too_short",
    "xsensdot_o_tibia_short.csv": "too_short",
    "androsensor_l_20hz.csv": "too_slow",
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_is_recognised_by_its_header(dialect):
    assert is_sensor_export(dialect(*walk(1)))


def test_other_files_are_not_claimed():
    runs = b"Activity Date,Distance,Elapsed Time,Max Heart Rate\n2026-01-01,5.0,1500,170\n"
    for data in (
        b"",
        runs,
        gzip.compress(runs),
        zipped({"activities.csv": runs}),
        b"PK\x03\x04",
        b'[{"a": 1}]',
    ):
        assert not is_sensor_export(data)


@needs_data
def test_no_watch_file_is_claimed():
    files = [path for path in (DATA / "activity").rglob("*") if path.is_file()]
    assert [path.name for path in files if is_sensor_export(path.read_bytes())] == []


@needs_data
@pytest.mark.parametrize("row", MANIFEST, ids=lambda row: row["file"])
def test_each_export_gives_its_cadence_or_a_named_refusal(row):
    data = (PHONE / row["file"]).read_bytes()
    assert is_sensor_export(data)
    if cause := REFUSED.get(row["file"]):
        with pytest.raises(Unusable) as refusal:
            assess(read_recording(data), Placement.OTHER)
        assert refusal.value.cause == cause
        return
    recording = read_recording(data)
    assert recording.has_gravity == (row["gravity_included"] not in ("no", ""))
    if "paused" not in row["file"]:
        assert recording.t_s[-1] == pytest.approx(float(row["duration_s"]), abs=0.1)
    if "NOT GAIT" in row["dialect_notes"]:
        assert assess(recording, Placement.BACK).grade is None
    elif row["step_hz_estimate"] and "WEAK" not in row["estimate_note"]:
        placement = next((place for place in ("pocket", "hand") if place in row["activity"]), "other")
        cadence_spm = assess(recording, Placement(placement)).cadence_spm
        assert cadence_spm == pytest.approx(60 * float(row["step_hz_estimate"]), rel=0.05)
