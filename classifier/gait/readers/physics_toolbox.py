"""Physics Toolbox: one row whenever any sensor updates, with the others' last readings repeated."""

from classifier.gait.readers.signal import Sensor, Signal, signals
from classifier.gait.readers.table import Table


def read(tables: list[Table]) -> list[Signal]:
    found = []
    for table in tables:
        time = table.column("time")
        if time and table.column("gfx", "wx", "at", "atotal"):
            sensors = {
                table.axes("gf"): (Sensor.ACCELEROMETER, "g"),
                table.axes("a"): (Sensor.ACCELEROMETER, "m/s2"),
                table.axes("w"): (Sensor.GYROSCOPE, "rad/s"),
            }
            found += signals(table, time, sensors)
    return [signal.updates() for signal in found]
