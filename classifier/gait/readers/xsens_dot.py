"""Xsens DOT: a preamble, then rows timed in microseconds."""

from classifier.gait.readers.signal import Sensor, Signal, signals
from classifier.gait.readers.table import Table


def read(tables: list[Table]) -> list[Signal]:
    found = []
    for table in tables:
        if time := table.column("sampletimefine"):
            sensors = {
                table.axes("acc"): (Sensor.ACCELEROMETER, "m/s2"),
                table.axes("freeacc"): (Sensor.ACCELEROMETER, "m/s2"),
                table.axes("gyr"): (Sensor.GYROSCOPE, "deg/s"),
            }
            found += signals(table, time, sensors, "us")
    return found
