"""A made-up walk, and the files that each app would write for it."""

import io
import json
import zipfile

import numpy as np

G = 9.80665


def walk(seconds=40.0, rate_hz=50.0, stride_s=1.1, limp=0.0, seed=0):
    """Times, acceleration and rotation at the lower back, with y up. `limp` makes alternate steps differ."""
    t = np.arange(0, seconds, 1 / rate_hz)
    phase = 2 * np.pi * t / stride_s
    up = 2.4 * np.sin(2 * phase) + 0.8 * np.sin(4 * phase + 1) + 0.4 * np.sin(6 * phase)
    up += limp * (2.4 * np.sin(phase + 0.5) + 1.2 * np.sin(3 * phase))
    side = 0.7 * np.sin(phase) + 0.7 * np.sin(3 * phase + 1) + 0.4 * np.sin(5 * phase)
    ahead = 1.6 * np.sin(2 * phase + 1.2) + 0.6 * np.sin(4 * phase) + limp * np.sin(phase)
    noise = np.random.default_rng(seed).normal(0, 0.15, (len(t), 6))
    acc = np.column_stack([side, up + G, ahead]) + noise[:, :3]
    gyro = 0.3 * np.column_stack([np.sin(2 * phase), np.sin(phase), np.cos(phase)]) + noise[:, 3:] / 10
    return t, acc, gyro


def table(header, *columns, separator=",", decimal=".", form="{:.7f}"):
    def spelled(cell):
        return cell if isinstance(cell, str) else form.format(cell).replace(".", decimal)

    flat = [part for c in columns for part in (c.T if np.ndim(c) == 2 else [c])]
    rows = [header.split("|"), *([spelled(cell) for cell in row] for row in zip(*flat, strict=True))]
    return "".join(separator.join(row) + "\n" for row in rows).encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()


def plain(t, acc, gyro, **spelling):
    return table("t|ax|ay|az|gx|gy|gz", t, acc, gyro, **spelling)


def phyphox_csv(t, xyz, unit="m/s^2", **spelling):
    return table(f'"Time (s)"|"X ({unit})"|"Y ({unit})"|"Z ({unit})"', t, xyz, form="{:.9E}", **spelling)


def phyphox(t, acc, gyro, **spelling):
    return zipped(
        {
            "Linear Accelerometer.csv": phyphox_csv(t, acc - acc.mean(axis=0), **spelling),
            "Gyroscope.csv": phyphox_csv(t, gyro, "rad/s", **spelling),
            "Accelerometer.csv": phyphox_csv(t, acc, **spelling),
        }
    )


def logger_csv(t, xyz, **spelling):
    stamps = [str(1_767_261_600_000_000_000 + round(s * 1e9)) for s in t]
    return table("time|seconds_elapsed|z|y|x", stamps, t, xyz[:, ::-1], **spelling)


def sensor_logger_ios(t, acc, gyro, **spelling):
    gravity = np.tile(acc.mean(axis=0), (len(t), 1))
    return zipped(
        {
            "walk/Accelerometer.csv": logger_csv(t, gravity - acc, **spelling),
            "walk/Gravity.csv": logger_csv(t, -gravity, **spelling),
            "walk/Gyroscope.csv": logger_csv(t, gyro, **spelling),
            "walk/Magnetometer.csv": logger_csv(t, gravity, **spelling),
            "walk/Annotation.csv": b"",
            "walk/Metadata.csv": b"version,platform,appVersion,standardisation\n3,ios,1.41.1,false",
        }
    )


def sensor_logger_json(t, acc, gyro, **_):
    rows = [
        {"sensor": sensor, "seconds_elapsed": str(s), "z": str(z), "y": str(y), "x": str(x)}
        for sensor, xyz in {"TotalAcceleration": acc, "Gyroscope": gyro}.items()
        for s, (x, y, z) in zip(t, xyz, strict=True)
    ]
    return json.dumps(rows).encode()


def physics_toolbox(t, acc, gyro, **spelling):
    ms = (np.round(t * 1000).astype(int) + 86_398_000) % 86_400_000
    clock = [f"{m // 3_600_000:02}:{m // 60_000 % 60:02}:{m // 1000 % 60:02}:{m % 1000:03}" for m in ms]
    text = table("time|gFx|gFy|gFz|wx|wy|wz|", clock, acc / G, gyro, [""] * len(t), **spelling)
    return b"\n# Target Sample Rate: 50 Hz\n" + text.replace(b"-", "−".encode())


def androsensor(t, acc, gyro, **spelling):
    sensors = [("ACCELEROMETER", "m/s²"), ("GYROSCOPE", "rad/s")]
    titles = [f"{name} {axis} ({unit})" for name, unit in sensors for axis in "XYZ"]
    return b"sep=;\n" + table("|".join([*titles, "Time since start in ms "]), acc, gyro, t * 1000, **spelling)


def sensorlog(t, acc, gyro, **spelling):
    start = np.datetime64("2026-03-01T23:59:58")
    stamps = [f"{start + np.timedelta64(round(s * 1000), 'ms')}+02:00" for s in t]
    sensors = [("accelerometerAcceleration", "G"), ("gyroRotation", "rad/s")]
    titles = [f"{name}{axis}({unit})" for name, unit in sensors for axis in "XYZ"]
    return table("|".join(["loggingTime(txt)", *titles]), stamps, -acc / G, gyro, **spelling)


def xsens_dot(t, acc, gyro, **spelling):
    ticks = [str((round(s * 1e6) + 3_343_411_218) % 2**32) for s in t]
    header = "SampleTimeFine|Acc_X|Acc_Y|Acc_Z|Gyr_X|Gyr_Y|Gyr_Z"
    return b"sep=,\nOutputRate:,60Hz\n\n" + table(header, ticks, acc, np.degrees(gyro), **spelling)


DIALECTS = (
    plain,
    phyphox,
    sensor_logger_ios,
    sensor_logger_json,
    physics_toolbox,
    androsensor,
    sensorlog,
    xsens_dot,
)
