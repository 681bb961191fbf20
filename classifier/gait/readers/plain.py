"""A plain `t,ax,ay,az` table, with `gx,gy,gz` if there is a gyroscope, or those under their usual names."""

from classifier.gait.readers.signal import Sensor, Signal, signals
from classifier.gait.readers.table import Table


def read(tables: list[Table]) -> list[Signal]:
    found = []
    for table in tables:
        if time := table.column("t", "time", "ts", "times", "seconds", "tms", "timems", "timestamp"):
            sensors = {
                table.axes("a", "acc", "accel", "acceleration", "accelerometer", ""): (
                    Sensor.ACCELEROMETER,
                    "",
                ),
                table.axes("g", "w", "gyr", "gyro", "gyroscope"): (Sensor.GYROSCOPE, "rad/s"),
            }
            found += signals(table, time, sensors)
    return found
