"""How long each command and each chat feature takes, as a user meets it, on a small input and a large one.

python -m benchmarks.features [chat] [commands]
"""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.follow_up import after_check_ins
from benchmarks.run_files import daily_runs
from benchmarks.taps import fill
from classifier.triage.answers import EVERY_ANSWER, Answers
from storage.store import Store
from tests.fake_telegram import FakeTelegram, Restride, User
from tests.phone_files import phyphox, phyphox_csv, walk
from tests.run_files import gpx

ROUNDS = 5
QUIET_S = 0.05
CLINICIAN = 7
TYPED = (
    *("/help", "/plan", "/exercises", "/today", "/checkin", "/settings", "/log", "/race", "/train"),
    *("can I run tomorrow?", "/progress", "/report", "/export"),
)
SLOW = ("/progress", "/report", "/export")


def row(name: str, *times_s: float) -> None:
    print(f"| {name} |", *(f"{1000 * seconds:,.0f} |" for seconds in times_s), flush=True)


async def until_s(user: User, start: float, *, file: bool = False) -> float:
    """To the first reply, or to the one that carries a picture or a document."""
    reply = await user.until(lambda message: bool(message.file) or not file, 120)
    await asyncio.sleep(QUIET_S)
    user.unread.clear()
    return float(reply.arrived_at - start)


async def typing_s(user: User, text: str) -> float:
    start = time.perf_counter()
    user.send(text)
    return await until_s(user, start, file=text in SLOW)


async def runs_s(user: User, data: bytes) -> float:
    start = time.perf_counter()
    user.upload("runs", data)
    return await until_s(user, start)


async def gait_s(user: User, data: bytes) -> float:
    start = time.perf_counter()
    user.upload("walk", data)
    await user.until("Where was the phone", 120)
    user.tap("lower back")
    return await until_s(user, start, file=True)


async def chat_column(days: int, uploads: dict[str, bytes]) -> dict[str, float]:
    async with FakeTelegram(check_spec=False) as telegram:
        bot = Restride(telegram, movable_clock=True, clinicians=[CLINICIAN], admins=[CLINICIAN])
        store = Store.open(f"sqlite:///{bot.data_dir}/restride.db", bot.key_file)
        rig = after_check_ins(days, store).rig
        store.close()
        bot.move_clock((rig.now + timedelta(hours=1)).timestamp())
        async with bot:
            runner, staff = telegram.user(1, started=True), telegram.user(CLINICIAN, started=True)
            await asyncio.sleep(2)
            runner.unread.clear()
            times = {"First chart after a start": await typing_s(runner, "/progress")}
            steps = [("A run file", runs_s, runner, uploads["runs"])]
            steps += [(f"`{text}`", typing_s, runner, text) for text in TYPED]
            steps += [("A sentence not understood", typing_s, runner, uploads["text"].decode())]
            steps += [("A walk, to its chart", gait_s, runner, uploads["walk"])]
            steps += [("An emergency", typing_s, runner, "I have chest pain")]
            steps += [
                (f"`{text}`", typing_s, staff, text) for text in ("/cases", "/case 1", "/audit", "/content")
            ]
            for name, timed, user, what in steps:
                samples = []
                for _ in range(ROUNDS):
                    await typing_s(runner, "/cancel")
                    staff.unread.clear()
                    samples.append(await timed(user, what))
                times[name] = median(samples)
    return times


async def chat() -> None:
    small = {"runs": gpx(), "walk": phyphox_csv(*walk(30, 100)[:2]), "text": b"lovely weather for it"}
    large = {
        "runs": daily_runs(10, "Strava"),
        "walk": phyphox(*walk(300, 420)),
        "text": (b"lovely weather for it, and the park was nearly empty. " * 80)[:4096],
    }
    columns = await chat_column(2, small), await chat_column(365, large)
    print("| In chat, ms | Two days' history, small files | A year's, large files |")
    for name in columns[0]:
        row(name, *(column[name] for column in columns))


def command_s(folder: Path, *arguments: object, typed: str = "") -> float:
    env = {name: value for name, value in os.environ.items() if not name.startswith("RESTRIDE_")}
    env |= {"RESTRIDE_DATA_DIR": str(folder / "data"), "RESTRIDE_KEY_FILE": str(folder / "restride.key")}
    start = time.perf_counter()
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    subprocess.run(command, env=env, input=typed, text=True, capture_output=True, check=True)
    return time.perf_counter() - start


def commands_column(folder: Path, rows: int, walk_s: int, years: int) -> dict[str, float]:
    draw = random.Random(rows)
    answers = (",".join(map(str, draw.choice(EVERY_ANSWER))) for _ in range(rows))
    halves = (f"{draw.randrange(5000, 9000)},{draw.randrange(15, 90)}" for _ in range(rows))
    files = {
        "answers.csv": "\n".join([",".join(Answers._fields), *answers]).encode(),
        "runners.csv": "\n".join(["t_half_s,typical_km_week", *halves]).encode(),
        "walk.csv": phyphox_csv(*walk(walk_s, 100)[:2]),
        "activities.csv": daily_runs(years, "Strava"),
    }
    fill(folder, rows)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    repeatable = {
        "triage": ["triage", folder / "answers.csv"],
        "forecast": ["forecast", folder / "runners.csv", "--to", "marathon"],
        "gait": ["gait", folder / "walk.csv", "--placement", "back"],
        "runs": ["runs", folder / "activities.csv"],
        "understand": ["understand", ("left knee, 4/10, starts 3k in. " * rows)[:4096]],
        "content check": ["content", "check"],
    }
    times = {name: median(command_s(folder, *words) for _ in range(3)) for name, words in repeatable.items()}
    times["chat"] = command_s(folder, "chat", "--json", typed="/start\n#1\n" + "/help\n" * min(rows, 1000))
    times["backup"] = command_s(folder, "backup", folder / "backup")
    times["restore"] = command_s(folder, "restore", folder / "backup", "--replace")
    times["rotate-key"] = command_s(folder, "rotate-key")
    return times


async def commands() -> None:
    with tempfile.TemporaryDirectory() as root:
        columns = (
            commands_column(Path(root, "small"), 10, 30, 1),
            commands_column(Path(root, "large"), 100_000, 1800, 10),
        )
    print("| Command, ms | Small | Large |")
    for name in columns[0]:
        row(f"`restride {name}`", *(column[name] for column in columns))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (chat, commands)}
    for part in sys.argv[1:] or parts:
        uvloop.run(parts[part]())
