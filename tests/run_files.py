"""Small watch files and activity lists, built in memory."""

import io
import struct
import zipfile
from datetime import UTC, datetime, timedelta

START = datetime(2026, 3, 1, 8, 0, tzinfo=UTC)
FIT_EPOCH = datetime(1989, 12, 31, tzinfo=UTC)
FIT_SPORTS = {"generic": 0, "running": 1, "cycling": 2, "walking": 11}
STRAVA_HEADER = "Activity ID,Activity Date,Activity Type,Elapsed Time,Distance,Moving Time,Distance"
GARMIN_HEADER = "Activity Type,Date,Distance,Time,Avg Run Cadence,Avg Stride Length"


def fit(*sessions, start=START, records=3):
    """Each session is a sport, metres and seconds."""
    start_s = start if isinstance(start, int) else int((start - FIT_EPOCH).total_seconds())
    body = _definition(
        0, 20, [(253, 4, 0x86), (0, 4, 0x85), (1, 4, 0x85), (5, 4, 0x86), (3, 1, 2), (4, 1, 2)]
    )
    body += b"".join(struct.pack("<BIiiIBB", 0, start_s + s, s, s, 300 * s, 150, 85) for s in range(records))
    body += _definition(1, 18, [(2, 4, 0x86), (5, 1, 0), (9, 4, 0x86), (8, 4, 0x86)])
    for sport, distance_m, duration_s in sessions:
        body += struct.pack("<BIBII", 1, start_s, FIT_SPORTS[sport], 100 * distance_m, 1000 * duration_s)
        start_s += duration_s
    return struct.pack("<BBHI4s", 12, 16, 100, len(body), b".FIT") + body + b"\0\0"


def _definition(local, message, fields):
    return struct.pack("<BBBHB", 0x40 | local, 0, 0, message, len(fields)) + b"".join(map(bytes, fields))


def gpx(speed_m_s=3.0, points=101, step_s=10, about=""):
    """Due north at a steady speed."""
    track = "".join(
        f'<trkpt lat="{50 + at * step_s * speed_m_s / 111_319.49:.8f}" lon="1">'
        f"<time>{(START + timedelta(seconds=at * step_s)).isoformat()}</time></trkpt>"
        for at in range(points)
    )
    namespace = "http://www.topografix.com/GPX/1/1"
    return f'<gpx xmlns="{namespace}"><trk>{about}<trkseg>{track}</trkseg></trk></gpx>'.encode()


def tcx(*laps, sport="Running", start="2026-03-01T08:00:00Z"):
    body = "".join(
        f'<Lap StartTime="{start}"><TotalTimeSeconds>{s}</TotalTimeSeconds>'
        f"<DistanceMeters>{m}</DistanceMeters></Lap>"
        for m, s in laps
    )
    activities = f'<Activities><Activity Sport="{sport}">{body}</Activity></Activities>'
    return f'\n <?xml version="1.0"?><TrainingCenterDatabase>{activities}</TrainingCenterDatabase>'.encode()


def table(header, *rows):
    return "\n".join([header, *rows]).encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()
