"""The questionnaire on one loopback server: Restride beside python-telegram-bot and aiogram.

python -m benchmarks.taps [busy] [latency] [stored] [launch]

The peers get an environment of their own, which is made on the first run. Restride runs as it ships, with
encryption and full sync, and with pacing off.
"""

import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import uvloop
from platformdirs import user_cache_path

from storage import people, timers
from storage.store import Store
from tests.fake_telegram import BotProcess, FakeTelegram, Restride, User
from tests.phone_files import phyphox_csv, walk
from tests.rig import MILD_KNEE, Rig

PEERS = Path(__file__).with_name("peers")
RESTRIDE = "restride"
BUSY_RUNNERS = 200
ROUNDS = 3
ONE_ROUND = "ptb_conversation"
"""It takes longer than all the others together, and is nowhere near the best."""
STEADY_TAPS_PER_S = 25
STEADY_S = 40
ROUND_TRIP_S = 0.05

_user_ids = count(10**9)


@cache
def screens() -> list[dict[str, Any]]:
    """Restride's own questionnaire, with the button that a typical runner taps on each screen."""
    runner = Rig().user()
    runner.send("/start")
    recorded = []
    while step := runner.step:
        shown, value = runner.question, str(MILD_KNEE.get(step, "none"))
        choice = [button.data.partition(":")[2] for button in shown.buttons].index(value)
        recorded.append({"text": shown.message.text, "buttons": runner.buttons, "choice": choice})
        runner.press(shown, shown.buttons[choice])
    return recorded


@cache
def peers_python() -> Path:
    folder = user_cache_path("restride-benchmarks") / "chat-peers"
    if not (folder / "ready").exists():
        venv.create(folder, with_pip=True)
        install = [str(folder / "bin/pip"), "install", "--quiet", "-r", str(PEERS / "requirements.txt")]
        subprocess.run(install, check=True)
        (folder / "ready").touch()
    return folder / "bin/python"


@asynccontextmanager
async def running(name: str, folder: Path | None = None) -> AsyncIterator[tuple[FakeTelegram, BotProcess]]:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as script:
        json.dump(screens(), script)
        script.flush()
        async with FakeTelegram(check_spec=False) as telegram:
            if name == RESTRIDE:
                bot: BotProcess = Restride(telegram, folder=folder)
            else:
                command = [peers_python(), PEERS / f"{name}.py", telegram.url, telegram.token, script.name]
                bot = BotProcess(telegram, command)
            async with bot:
                await asyncio.sleep(2)
                yield telegram, bot
            assert not telegram.violations, telegram.violations[:3]


async def greeted(telegram: FakeTelegram, how_many: int) -> list[User]:
    users = [telegram.user(next(_user_ids)) for _ in range(how_many)]
    for user in users:
        user.send("/start")
    await asyncio.gather(*(user.next(120) for user in users))
    return users


async def tap(user: User, screen: dict[str, Any]) -> float:
    """Seconds until the reply is on the server."""
    start = time.perf_counter()
    user.tap(screen["choice"])
    return float((await user.next(120)).arrived_at - start)


async def finish(user: User) -> None:
    for screen in screens():
        await tap(user, screen)
    last = user.history[len(screens())].text
    assert last.startswith("Done") or "You can run today" in last, last


async def round_of(telegram: FakeTelegram, bot: BotProcess) -> tuple[float, float]:
    """CPU milliseconds a tap, and taps a second."""
    users = await greeted(telegram, BUSY_RUNNERS)
    gc.freeze()
    cpu_s, start = bot.cpu_s, time.perf_counter()
    await asyncio.gather(*map(finish, users))
    elapsed_s, taps = time.perf_counter() - start, BUSY_RUNNERS * len(screens())
    await asyncio.sleep(0.5)  # The messages that follow the plan are part of the cost.
    return 1000 * (bot.cpu_s - cpu_s) / taps, taps / elapsed_s


async def side_by_side(bots: dict[str, tuple[str, Path | None]]) -> None:
    """Rounds alternate between the bots, so that a change in the machine's pace touches them all."""
    async with AsyncExitStack() as stack:
        live = {label: await stack.enter_async_context(running(*bot)) for label, bot in bots.items()}
        rounds: dict[str, list[tuple[float, float]]] = {label: [] for label in live}
        for _ in range(ROUNDS):
            for label, (telegram, bot) in live.items():
                if label != ONE_ROUND or not rounds[label]:
                    rounds[label].append(await round_of(telegram, bot))
        for label, results in rounds.items():
            cpu_ms, per_s = (statistics.median(column) for column in zip(*results, strict=True))
            resident_mb = live[label][1].resident_mb
            print(f"  {label:20}{cpu_ms:6.3f} ms CPU a tap{per_s:7.0f} taps/s{resident_mb:6.0f} MB")


async def busy(*names: str) -> None:
    print(f"{BUSY_RUNNERS} busy runners, {len(screens())} taps each, median of {ROUNDS} rounds")
    names = names or ("ptb_conversation", "aiogram_memory", "aiogram_tuned", RESTRIDE)
    await side_by_side({name: (name, None) for name in names})


async def latency() -> None:
    print(f"Tap to reply at {STEADY_TAPS_PER_S} taps a second, {ROUND_TRIP_S * 1000:.0f} ms round trip")
    for name, uploading in (("aiogram_tuned", False), (RESTRIDE, False), (RESTRIDE, True)):
        async with running(name) as (telegram, _):
            uploaders = await greeted(telegram, 4 * uploading)
            await asyncio.gather(*map(finish, uploaders))
            users = await greeted(telegram, STEADY_TAPS_PER_S * STEADY_S // len(screens()))
            telegram.faults.latency_s = ROUND_TRIP_S
            uploads = [asyncio.create_task(keep_uploading(user)) for user in uploaders]
            taps, arrivals = [], random.Random(1)
            for screen in screens():
                for user in users:
                    taps.append(asyncio.create_task(tap(user, screen)))
                    await asyncio.sleep(arrivals.expovariate(STEADY_TAPS_PER_S))
            cuts = statistics.quantiles([1000 * seconds for seconds in await asyncio.gather(*taps)], n=100)
            for upload in uploads:
                upload.cancel()
            charts = sum(message.kind == "photo" for user in uploaders for message in user.history)
            beside = f", beside {charts} gait analyses" if uploading else ""
            print(f"  {name:20}p50 {cuts[49]:4.0f} ms   p99 {cuts[98]:4.0f} ms{beside}")


async def keep_uploading(user: User) -> None:
    recording = phyphox_csv(*walk(60, 100)[:2])
    while True:
        user.upload("walk.csv", recording)
        await user.until("Where was the phone", 120)
        user.tap(0)
        await user.until(lambda message: message.kind == "photo", 120)


async def stored() -> None:
    print("Runners already stored")
    with tempfile.TemporaryDirectory() as root:
        folders = {size: Path(root, str(size)) for size in (1_000, 1_000_000)}
        for size, folder in folders.items():
            fill(folder, size)
        await side_by_side({f"{size:,}": (RESTRIDE, folder) for size, folder in folders.items()})


def fill(folder: Path, size: int) -> None:
    """Each runner has a plan and a check-in to come."""
    runner = Rig().user()
    runner.intake()
    state, tomorrow = runner.person.state, time.time() + 86_400
    store = Store.open(f"sqlite:///{folder}/data/restride.db", folder / "restride.key")
    for addresses in _chunks(size):
        with store.begin() as tx:
            added = people.lock_at(tx, addresses, time.time())
            for person in added:
                person.state = state
            people.save(tx, added)
            timers.replace(tx, {(person.id, "check_in"): tomorrow + person.id / 100 for person in added})
    store.close()


def _chunks(size: int) -> Iterator[list[str]]:
    for start in range(0, size, 20_000):
        yield [str(number + 1) for number in range(start, min(size, start + 20_000))]


async def launch() -> None:
    times = []
    for _ in range(ROUNDS):
        async with FakeTelegram(check_spec=False) as telegram:
            user, start = telegram.user(1), time.perf_counter()
            user.send("/start")
            async with Restride(telegram):
                times.append((await user.next()).arrived_at - start)
    print(f"Launch to first reply, with a new database: {statistics.median(times):.2f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (busy, latency, stored, launch)}
    for part in sys.argv[1:] or parts:
        uvloop.run(parts[part]())
