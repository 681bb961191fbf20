import gzip

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.gait.readers.dispatch import read_recording
from classifier.gait.readers.limits import MAX_CELLS, MAX_ROWS, MAX_TABLES
from classifier.gait.recording import Unusable
from content.edition import shipped
from tests.phone_files import DIALECTS, G, logger_csv, phyphox, phyphox_csv, plain, table, walk, zipped

T, ACC, GYRO = walk(2)
TILTING = G * np.column_stack([np.sin(T), np.cos(T), 0 * T])


def workbook(rows):
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    return zipped(
        {
            "xl/workbook.xml": f'<workbook {space} xmlns:r="r"><sheets><sheet name="Raw Data" r:id="s"/>'
            "</sheets></workbook>",
            "_rels/.rels": '<Relationships><Relationship Id="w" Target="xl/workbook.xml" '
            f'Type="{kinds}/officeDocument"/></Relationships>',
            "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="s" Target="worksheets/s.xml" '
            f'Type="{kinds}/worksheet"/></Relationships>',
            "xl/worksheets/s.xml": f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>",
        }
    )


REFUSED = {
    "empty": (lambda: b"", "no_samples"),
    "a header alone": (lambda: b"t,ax,ay,az\n", "no_samples"),
    "metadata alone": (lambda: b"version,device name,platform,appVersion\n3,iPhone,ios,1.13", "no_samples"),
    "a photo": (lambda: b"\xff\xd8\xff\xe0" + bytes(range(256)) * 9, "unknown_format"),
    "a list of runs": (lambda: b"Date,Distance,Time,Pace\n2026-01-01,5.0,25:00,5:00\n", "unknown_format"),
    "no header": (lambda: plain(T, ACC, GYRO).partition(b"\n")[2], "unknown_format"),
    "other JSON": (lambda: b'[{"a": 1}, 2, {"sensor": []}]', "unknown_format"),
    "no times": (lambda: table("ax|ay|az", ACC), "no_accelerometer"),
    "a gyroscope alone": (lambda: phyphox_csv(T, GYRO, "rad/s"), "no_accelerometer"),
    "a magnetometer": (lambda: phyphox_csv(T, ACC, "µT"), "no_accelerometer"),
    "an unnamed magnetometer": (lambda: logger_csv(T, ACC * 5), "no_accelerometer"),
    "gravity alone": (lambda: logger_csv(T, TILTING), "no_accelerometer"),
    "two walks": (lambda: zipped(dict.fromkeys("ab", phyphox_csv(T, ACC))), "several_recordings"),
    "words for numbers": (lambda: b"t,ax,ay,az\n" + b"1,2,high,4\n" * 9, "bad_values"),
    "commas for everything": (lambda: plain(T, ACC, GYRO, decimal=","), "bad_values"),
    "half a zip": (lambda: phyphox(T, ACC, GYRO)[:2000], "damaged"),
    "half a JSON file": (lambda: b'[{"sensor": "Accel', "damaged"),
    "half a workbook": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
    "an open quote": (lambda: b't,ax,ay,az\n1,2,3,4\n2,"3,4,5\n', "damaged"),
    "too many rows": (lambda: gzip.compress(b"t,ax,ay,az\n" + b"1\n" * MAX_ROWS, 1), "too_large"),
    "too many cells": (lambda: b"t,ax,ay,az\n" + b"," * MAX_CELLS, "too_large"),
    "an endless row": (lambda: b"t,ax,ay,az\n1,2,3," + b"4" * 3_000_000, "damaged"),
    "too many hours": (
        lambda: b"t,ax,ay,az\n" + b"".join(b"%d,0,9,1\n" % s for s in range(90_000)),
        "too_large",
    ),
    "too many columns": (lambda: b"t,ax,ay,az" + b",b" * 300, "too_large"),
    "too many files": (lambda: zipped({f"{n}.csv": b"1" for n in range(MAX_TABLES + 1)}), "too_large"),
    "a far corner cell": (lambda: workbook('<row><c r="XFD1048576"><v>1</v></c></row>'), "too_large"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_a_cause_that_the_chat_has_advice_for(make, cause):
    with pytest.raises(Unusable) as refusal:
        read_recording(make())
    assert refusal.value.cause == cause
    assert shipped().words().has(f"gait.unusable.{cause}.fix")


def test_a_bad_value_is_quoted_with_its_column():
    with pytest.raises(Unusable, match="column 'ay' holds 'high'"):
        read_recording(REFUSED["words for numbers"][0]())


def test_a_workbook_reads_like_its_table():
    titles = "".join(f'<c t="inlineStr"><is><t>{title}</t></is></c>' for title in ("t", "ax", "ay", "az"))
    rows = ["".join(f"<c><v>{value}</v></c>" for value in row) for row in np.column_stack([T, ACC])]
    recording = read_recording(workbook("".join(f"<row>{row}</row>" for row in [titles, *rows])))
    np.testing.assert_allclose(recording.acc_m_s2, ACC)


FILES = {dialect.__name__: dialect(T, ACC, GYRO) for dialect in DIALECTS}
SPLINTERS = st.binary(max_size=6) | st.sampled_from([b'"', b"\n", b"e308", b",inf,", b"\0", b"9" * 30, b":"])


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.sampled_from(list(FILES)), st.floats(0, 1), st.integers(0, 300), SPLINTERS)
def test_a_corrupted_file_is_refused_or_gives_a_sound_recording(dialect, place, lost, splinter):
    data = FILES[dialect]
    at = int(place**3 * len(data))
    try:
        recording = read_recording(data[:at] + splinter + data[at + lost :])
    except Unusable as refusal:
        assert "\n" not in str(refusal)
    else:
        assert (np.diff(recording.t_s) > 0).all()
        assert np.isfinite(recording.acc_m_s2).all()
