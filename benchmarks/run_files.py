"""CPU time of reading run files, against the usual library call for each, and of the turns that use the log.

python -m benchmarks.run_files
"""

import inspect
import io
import resource
import subprocess
import sys
import time
import timeit
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import fitdecode
import gpxpy
import pandas

from coach.runs.files import read_runs
from tests.data import DATA
from tests.rig import MONDAY_MORNING, Rig
from tests.run_files import GARMIN_HEADER, STRAVA_HEADER, fit, gpx, table

EMPTY_COMMAND = "import typer\ndef nothing(flag: bool = False): pass\ntyper.run(nothing)"
HOUR = {"sport": "running", "distance_m": 10_800, "duration_s": 3600}


def daily_runs(years: int, app: str) -> bytes:
    """Padded to the width of a real export: 94 columns for Strava, 36 for Garmin."""
    rows = []
    for ago in range(365 * years):
        at, km = MONDAY_MORNING - timedelta(days=ago + 1, seconds=ago), 5 + ago % 997 / 100
        if app == "Strava":
            row = f'{ago},"{at:%b %d, %Y, %I:%M:%S %p}",Run,'
            row += f"{330 * km:.0f},{km:.2f},{320 * km:.1f},{1000 * km:.4f}"
        else:
            row = f'Running,{at:%Y-%m-%d %H:%M:%S},"{km:.2f}",{timedelta(seconds=round(330 * km))},170,1.07'
        rows.append(row)
    header, more = (STRAVA_HEADER, 87) if app == "Strava" else (GARMIN_HEADER, 30)
    return table(header + "".join(f",c{n}" for n in range(more)), *(row + ",12.5" * more for row in rows))


def with_fitdecode(data: bytes) -> object:
    return [
        frame
        for frame in fitdecode.FitReader(data, check_crc=False)
        if getattr(frame, "name", "") == "session"
    ]


def with_gpxpy(data: bytes) -> object:
    track = gpxpy.parse(data)
    return track.length_2d(), track.get_moving_data()


def with_pandas(data: bytes) -> object:
    frame = pandas.read_csv(io.BytesIO(data))
    if "Date" in frame:
        return pandas.to_datetime(frame["Date"]), pandas.to_timedelta(frame["Time"])
    return pandas.to_datetime(frame["Activity Date"], format="%b %d, %Y, %I:%M:%S %p")


def best_ms(work) -> float:
    return 1000 * min(timeit.repeat(work, timer=time.process_time, number=1, repeat=5))


def process_ms(*arguments: str) -> float:
    spans = []
    for _ in range(5):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        spans.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return 1000 * min(spans)


def as_script(peer, path: Path) -> str:
    """The library's call as a program of its own, which is what the command stands in for."""
    library = peer.__name__.removeprefix("with_")
    call = f"{peer.__name__}(open({str(path)!r}, 'rb').read())"
    return f"import io, {library}\n{inspect.getsource(peer)}{call}"


def files() -> None:
    real = DATA / "activity" / "stryd_run_57min.fit"
    cases = {
        "FIT, an hour": (
            real.read_bytes() if real.exists() else fit(HOUR.values(), records=3600),
            with_fitdecode,
        ),
        "FIT, a day": (fit(("running", 160_000, 86_400), records=86_400), with_fitdecode),
        "GPX, an hour": (gpx(points=3600, step_s=1), with_gpxpy),
        "Strava CSV, 10 years": (daily_runs(10, "Strava"), with_pandas),
        "Garmin CSV, 10 years": (daily_runs(10, "Garmin"), with_pandas),
        "Strava CSV, 40 years": (daily_runs(40, "Strava"), with_pandas),
    }
    print(f"{'CPU ms':<22}{'command':>9}{'script':>9}{'reading':>9}{'library':>9}")
    with TemporaryDirectory() as folder:
        path = Path(folder, "runs")
        for name, (data, peer) in cases.items():
            path.write_bytes(data)
            command_ms = process_ms("-m", "bot", "runs", "--json", str(path))
            script_ms = process_ms("-c", as_script(peer, path))
            ours_ms, peer_ms = (
                best_ms(lambda read=read, data=data: read(data)) for read in (read_runs, peer)
            )
            figures = f"{command_ms:>9.0f}{script_ms:>9.0f}{ours_ms:>9.1f}{peer_ms:>9.1f}"
            print(f"{name:<22}{figures}  {peer.__name__[5:]}")
    print(f"{'Typer starting':<22}{process_ms('-c', EMPTY_COMMAND):>9.0f}")


def turns() -> None:
    user = Rig().user()
    user.intake(hurts="no")
    history = daily_runs(10, "Strava")
    print(f"{'upload, 10 years':<22}{best_ms(lambda: user.upload('activities.csv', history)):>9.1f}")
    for text in ("/train marathon", "50 weeks", "yes", "5", "10k 52:30"):
        user.send(text)
    for text in ("/log", "/log 12 km tomorrow", "/train"):
        print(f"{text:<22}{best_ms(lambda text=text: user.send(text)):>9.1f}")


if __name__ == "__main__":
    files()
    turns()
