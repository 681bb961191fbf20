"""How soon an alert leaves behind a morning's check-ins, and how fast the worklist loads.

python -m benchmarks.clinic

The real process runs against the loopback server, with encryption and full sync, on 100,000 stored runners.
"""

import asyncio
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.taps import fill
from dialogue.outcome import Reply
from storage import cases, outbox, people, timers
from storage.cases import Case, Reason
from storage.outbox import Draft, Priority
from storage.store import Store
from tests.fake_telegram import FakeTelegram, RateLimits, Restride, User
from tests.rig import Rig

RUNNERS = 100_000
CHECK_INS = 10_000
CLINICIAN = 10**9
ALERTS = 12
LOADS = 30
START_UP_S = 3
BETWEEN_ALERTS_S = 1.3
"""Telegram allows one chat a message a second, which is not the queue being measured."""


def opened(folder: Path) -> Store:
    return Store.open(f"sqlite:///{folder}/data/restride.db", folder / "restride.key")


def due_for_a_check_in() -> bytes:
    """The state of a runner who got their plan two days ago, and for whom it is now about noon."""
    now = datetime.now(UTC)
    runner = Rig(now=now - timedelta(days=2)).user()
    runner.intake()
    state = runner.state
    state.runner.profile.zone = f"Etc/GMT{now.hour - 12:+d}"
    return state.dump()


def queue_check_ins(folder: Path, *, as_timers: bool) -> None:
    """Either already waiting to be sent, or all falling due at once and still to be written."""
    rig = Rig()
    with rig.desk.batch() as batch:
        batch.send(batch.person_at("1"), Reply(batch.words("plan.free")))
        body = batch.drafts[0].body
    store, ids = opened(folder), range(1, CHECK_INS + 1)
    with store.begin() as tx:
        if as_timers:
            due, state = people.lock(tx, ids), due_for_a_check_in()
            for person in due:
                person.state = state
            people.save(tx, due)
            timers.replace(tx, {(person, "check_in"): time.time() - 1 for person in ids})
        else:
            outbox.add(tx, [Draft(person, Priority.UNPROMPTED, None, body, None, False) for person in ids], 0)
    store.close()


def add_cases(folder: Path, runner_ids: range, *, closed: bool) -> None:
    store, now = opened(folder), time.time()
    with store.begin() as tx:
        for runner_id in runner_ids:
            urgency, at = ("now", "today", "days")[runner_id % 3], now - runner_id
            case = Case(runner_id, urgency, at, waiting_since=at, closed_at=now if closed else None)
            case.reasons = [Reason("flags.clot.label", "", urgency)]
            cases.save(tx, case)
    store.close()


def report(label: str, times_s: list[float], note: str = "") -> None:
    median_ms, worst_ms = 1e3 * statistics.median(times_s), 1e3 * max(times_s)
    print(f"  {label}: median {median_ms:.0f} ms, worst {worst_ms:.0f} ms{note}", flush=True)


async def alerts(*, as_timers: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, RUNNERS)
        queue_check_ins(folder, as_timers=as_timers)
        async with FakeTelegram(rate_limits=RateLimits()) as telegram:
            waiting = [telegram.user(number, started=True) for number in range(1, CHECK_INS + 1)]
            clinician, times_s = telegram.user(CLINICIAN, started=True), []
            async with Restride(telegram, folder=folder, clinicians=[CLINICIAN]):
                for number in range(ALERTS):
                    sent_at = time.perf_counter()
                    telegram.user(RUNNERS - number).send("I have chest pain")
                    alert = await clinician.until(f"Emergency · case {number + 1} ·")
                    times_s.append(alert.arrived_at - sent_at)
                    await asyncio.sleep(BETWEEN_ALERTS_S)
            left = sum(bool(runner.history) for runner in waiting)
        report("falling due" if as_timers else "queued", times_s, f"; {left} check-ins left meanwhile")


async def worklist() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, stored = Path(name), 0
        fill(folder, RUNNERS)
        add_cases(folder, range(1, RUNNERS + 1, 5), closed=True)
        async with FakeTelegram() as telegram:
            clinician = telegram.user(CLINICIAN, started=True)
            for open_cases in (50, 5_000, RUNNERS):
                add_cases(folder, range(stored + 1, open_cases + 1), closed=False)
                stored = open_cases
                async with Restride(telegram, folder=folder, clinicians=[CLINICIAN]):
                    await asyncio.sleep(START_UP_S)
                    report(f"{open_cases:,} open cases", [await load(clinician) for _ in range(LOADS)])


async def load(clinician: User) -> float:
    clinician.unread.clear()
    sent_at = time.perf_counter()
    clinician.send("/cases")
    return (await clinician.until(lambda message: message.text.startswith("Worklist"))).arrived_at - sent_at


async def main() -> None:
    print(f"From a runner's message to the alert, behind {CHECK_INS:,} check-ins, at Telegram's rates")
    await alerts(as_timers=False)
    await alerts(as_timers=True)
    print(f"From /cases to the worklist, with {RUNNERS:,} runners and {RUNNERS // 5:,} closed cases")
    await worklist()


if __name__ == "__main__":
    asyncio.run(main())
