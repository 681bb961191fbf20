"""AndroSensor: every sensor's last reading at a fixed interval, with the time columns last."""

from classifier.gait.readers.signal import Sensor, Signal, signals
from classifier.gait.readers.table import Table


def read(tables: list[Table]) -> list[Signal]:
    found = []
    for table in tables:
        if time := table.column("timesincestartinms"):
            sensors = {
                table.axes("accelerometer"): (Sensor.ACCELEROMETER, "m/s2"),
                table.axes("linearacceleration"): (Sensor.ACCELEROMETER, "m/s2"),
                table.axes("gravity"): (Sensor.GRAVITY, "m/s2"),
                table.axes("gyroscope"): (Sensor.GYROSCOPE, "rad/s"),
            }
            found += signals(table, time, sensors, "ms")
    return [signal.updates() for signal in found]
