"""What real exports do to clocks, gravity and repeated rows."""

import numpy as np
import pytest

from classifier.gait.readers.dispatch import read_recording
from classifier.gait.recording import Unusable
from tests.phone_files import G, logger_csv, phyphox_csv, plain, table, walk, zipped

T, ACC, GYRO = walk(10)
LINEAR = ACC - [0, G, 0]


def gaps(recording):
    steps = np.diff(recording.t_s)
    return {int(at) + 1: round(steps[at], 2) for at in np.flatnonzero(steps > 0.1)}


def test_a_phyphox_pause_becomes_a_gap_as_long_as_it_was():
    events = table(
        "event|experiment time|system time|system time text",
        ["START", "PAUSE", "START", "PAUSE"],
        [0, 3.99, 3.99, 10],
        [1000, 1003.99, 1033.99, 1040],
        ["2026-01-01 10:00:00.000 UTC+02:00"] * 4,
    )
    recording = read_recording(zipped({"Raw Data.csv": phyphox_csv(T, ACC), "meta/time.csv": events}))
    assert gaps(recording) == {200: 30.02}


def test_a_clock_that_restarts_leaves_a_gap_and_keeps_the_order():
    recording = read_recording(phyphox_csv(T % 5 - 0.01, ACC))
    assert list(gaps(recording)) == [250]
    np.testing.assert_allclose(recording.acc_m_s2, ACC, atol=1e-6)


def test_a_first_sample_from_days_before_is_dropped():
    recording = read_recording(logger_csv(np.r_[-200_000, T[1:]], ACC))
    assert recording.t_s[-1] == pytest.approx(9.96)


def test_phyphox_titles_may_be_in_any_language():
    header = "Zeit (s)|" + "|".join(f"Beschleunigung {axis} (m/s^2)" for axis in "xyz")
    np.testing.assert_allclose(read_recording(table(header, T, ACC)).acc_m_s2, ACC, atol=1e-6)


def test_held_rows_and_zeros_before_a_sensor_starts_are_not_samples():
    held = np.repeat(ACC / G, 2, axis=0)
    held[:4] = 0
    recording = read_recording(table("time|gFx|gFy|gFz", np.arange(len(held)) / 100, held))
    np.testing.assert_allclose(recording.acc_m_s2, ACC[2:], atol=1e-5)


@pytest.mark.parametrize("write", [phyphox_csv, logger_csv])
def test_hard_running_without_gravity_is_not_taken_to_have_it(write):
    assert not read_recording(write(T, LINEAR * 4.5)).has_gravity


def test_a_biased_sensor_without_gravity_is_not_taken_to_be_in_g():
    recording = read_recording(logger_csv(T, LINEAR + np.array([0, 1, 0])))
    assert not recording.has_gravity


def test_a_phone_turned_over_half_way_still_has_gravity():
    assert read_recording(phyphox_csv(T, ACC * np.where(T < 5, 1, -1)[:, None])).has_gravity


def test_sensor_logger_without_its_gravity_file_has_no_gravity():
    members = {
        "Accelerometer.csv": logger_csv(T, LINEAR),
        "Gravity.csv": b"",
        "Gyroscope.csv": logger_csv(T, GYRO),
    }
    recording = read_recording(zipped(members))
    assert not recording.has_gravity
    np.testing.assert_allclose(recording.gyro_rad_s, GYRO, atol=1e-6)


def test_the_uncalibrated_accelerometer_stands_in_for_a_missing_gravity_file():
    members = {
        "Accelerometer.csv": logger_csv(T, LINEAR),
        "AccelerometerUncalibrated.csv": logger_csv(T, ACC / G),
    }
    np.testing.assert_allclose(read_recording(zipped(members)).acc_m_s2, ACC, atol=1e-5)


def test_a_gyroscope_that_stopped_early_is_left_out():
    members = {"a.csv": phyphox_csv(T, ACC), "b.csv": phyphox_csv(T[:100], GYRO[:100], "rad/s")}
    assert read_recording(zipped(members)).gyro_rad_s is None


def test_missing_readings_leave_a_gap():
    holed = np.where(((T >= 4) & (T < 5))[:, None], np.nan, ACC)
    assert gaps(read_recording(plain(T, holed, GYRO))) == {200: 1.02}


def test_a_row_in_full_width_digits_is_read_like_any_other():
    rows = plain(T, ACC, GYRO).decode().splitlines()
    rows[7] = rows[7].translate({ord(mark): ord(mark) + 0xFEE0 for mark in "0123456789.-"})
    np.testing.assert_allclose(read_recording("\n".join(rows).encode()).acc_m_s2, ACC, atol=1e-6)


def test_a_lone_sensor_logger_gyroscope_is_known_by_its_file_name():
    with pytest.raises(Unusable, match="a gyroscope but no accelerometer"):
        read_recording(logger_csv(T, GYRO), "Gyroscope (1).csv")
    assert read_recording(logger_csv(T, ACC), "walk without gyro.csv").has_gravity
