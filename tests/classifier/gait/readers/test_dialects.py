"""The same samples give the same recording, however they were written."""

import gzip

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from classifier.gait.assess import assess
from classifier.gait.readers.dispatch import read_recording
from classifier.gait.result import Placement
from tests.phone_files import DIALECTS, G, plain, table, walk

SPELLINGS = [{"separator": s, "decimal": d} for s, d in [",.", ";.", ";,", "\t.", "\t,"]]
seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)
seeds = st.integers(0, 1000)


def assert_holds(data, t, acc, gyro=None):
    recording = read_recording(data)
    assert recording.has_gravity
    np.testing.assert_allclose(recording.t_s, t, atol=1e-6)
    np.testing.assert_allclose(recording.acc_m_s2, acc, atol=1e-4)
    if gyro is not None:
        np.testing.assert_allclose(recording.gyro_rad_s, gyro, atol=1e-4)


def turned(seed, acc, gyro):
    rotation = Rotation.random(random_state=seed)
    return rotation.apply(acc), rotation.apply(gyro)


@pytest.mark.parametrize("dialect", DIALECTS)
@settings(seeded, max_examples=8)
@given(st.sampled_from(SPELLINGS), seeds, st.sampled_from([20, 50, 200]))
def test_every_dialect_gives_back_its_samples(dialect, spelling, seed, rate_hz):
    t, acc, gyro = walk(3, rate_hz, seed=seed)
    acc, gyro = turned(seed, acc, gyro)
    assert_holds(dialect(t, acc, gyro, **spelling), t, acc, gyro)


@seeded
@given(
    st.permutations(range(4)),
    st.sampled_from([("", 1), (" (s)", 1), ("", 1e3), (" [ms]", 1e3), ("", 1e6), ("", 1e9)]),
    st.sampled_from([("", 1), ("", 1 / G), (" (g)", 1 / G), (" (m/s²)", 1), (" (mg)", 1000 / G)]),
    st.sampled_from([str.lower, str.upper]),
)
def test_units_column_order_and_case_do_not_matter(order, time_unit, unit, case):
    t, acc, _ = walk(4)
    titles = [f"time{time_unit[0]}", *(f"a{axis}{unit[0]}" for axis in "xyz")]
    columns = np.column_stack([(t + 1000) * time_unit[1], acc * unit[1]])
    assert_holds(table(case("|".join(titles[at] for at in order)), columns[:, order]), t, acc)


@settings(seeded, max_examples=12)
@given(st.sampled_from(DIALECTS), seeds, st.sampled_from([0.0, 0.25]))
def test_the_result_is_the_same_in_any_dialect_with_the_phone_any_way_round(dialect, seed, limp):
    t, acc, gyro = walk(24, limp=limp)
    upright = assess(read_recording(plain(t, acc, gyro)), Placement.BACK)
    result = assess(read_recording(dialect(t, *turned(seed, acc, gyro))), Placement.BACK)
    assert result.cadence_spm == pytest.approx(120 / 1.1, rel=0.01)
    assert (result.activity, result.grade, result.steps) == (upright.activity, upright.grade, upright.steps)
    assert result.asymmetry == pytest.approx(upright.asymmetry, abs=0.01)
    assert result.regularity == pytest.approx(upright.regularity, abs=0.01)


def rows_changed(change):
    def changed(data):
        header, *rows = data.splitlines()
        return b"\n".join([header, *change(rows)])

    return changed


RESAVED = {
    "windows": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "old mac": lambda data: data.replace(b"\n", b"\r"),
    "title": lambda data: b"Walk, Monday, 3 May, left knee\n,,,\n" + data,
    "commented header": lambda data: b"# " + data,
    "empty rows": lambda data: data.replace(b"\n", b"\n,,,\n\n"),
    "spaces": lambda data: data.replace(b",", b" , "),
    "quoted decimal commas": rows_changed(
        lambda rows: [b'"%s"' % row.replace(b",", b'","').replace(b".", b",") for row in rows]
    ),
    "units row": rows_changed(lambda rows: [b"s,m/s2,m/s2,m/s2", *rows]),
    "footer": lambda data: data + b"Total,,,\n",
    "cut off": lambda data: data + b"4.0,0.1",
    "newest first": rows_changed(lambda rows: rows[::-1]),
    "sorted by another column": rows_changed(lambda rows: sorted(rows, key=lambda row: row[10:])),
    "every row twice": rows_changed(lambda rows: [row for row in rows for _ in range(2)]),
    "gzip": gzip.compress,
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_like_the_clean_one(resave):
    t, acc, gyro = walk(4)
    assert_holds(resave(plain(t, acc, gyro)), t, acc, gyro)
