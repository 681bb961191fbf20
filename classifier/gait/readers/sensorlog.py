"""SensorLog for iOS: up to 82 columns, in g and with Apple's signs."""

from classifier.gait.readers.signal import Sensor, Signal, signals
from classifier.gait.readers.table import Table


def read(tables: list[Table]) -> list[Signal]:
    found = []
    for table in tables:
        # The sensors' own clocks are steadier than the time at which the row was written.
        clocks = "accelerometertimestampsincereboot", "motiontimestampsincereboot", "loggingtime"
        if time := table.column(*clocks):
            sensors = {
                table.axes("accelerometeracceleration"): (Sensor.ACCELEROMETER, "g"),
                table.axes("motionuseracceleration"): (Sensor.ACCELEROMETER, "g"),
                table.axes("motiongravity"): (Sensor.GRAVITY, "g"),
                table.axes("gyrorotation", "motionrotationrate"): (Sensor.GYROSCOPE, "rad/s"),
            }
            found += signals(table, time, sensors)
    return [signal.updates().scaled(1 if signal.sensor is Sensor.GYROSCOPE else -1) for signal in found]
