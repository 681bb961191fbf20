"""CPU time to find due timers among 100,000 runners, and of a turn after a week and a year of check-ins.

python -m benchmarks.follow_up
"""

import random
import time
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.clock import TIMERS_A_BATCH
from storage import people, timers
from storage.store import Store
from tests.follow_up import check_in
from tests.rig import MONDAY_MORNING, Rig, User

RUNNERS = 100_000
_A_TRANSACTION = 5000
_SAMPLES = 300


def fill(store: Store, state: bytes | None) -> None:
    """Each runner has a real state, and a check-in at some time in the next four days."""
    chance, now = random.Random(0), MONDAY_MORNING.timestamp()
    for first in range(0, RUNNERS, _A_TRANSACTION):
        with store.begin() as tx:
            added = people.lock_at(tx, [str(10**6 + first + n) for n in range(_A_TRANSACTION)], now)
            for person in added:
                person.state = state
            people.save(tx, added)
            timers.replace(
                tx, {(person.id, "check_in"): now + chance.uniform(1, 4 * 86400) for person in added}
            )


def finding_ms(store: Store, after: timedelta) -> float:
    began = time.process_time()
    for _ in range(_SAMPLES):
        with store.begin(writing=False) as tx:
            timers.due(tx, (MONDAY_MORNING + after).timestamp(), TIMERS_A_BATCH)
    return 1000 * (time.process_time() - began) / _SAMPLES


def after_check_ins(days: int, store: Store) -> User:
    user = Rig(store=store).user()
    user.intake(pain=4)
    for _ in range(days):
        user.rig.wait(timedelta(days=1))
        user.send("/checkin")
        check_in(user, 4, wait=False, function="ran_sore")
    return user


def turn_ms(user: User) -> float:
    """The mean over a whole check-in, stored and delivered."""
    began = time.process_time()
    user.send("/checkin")
    for typed in ("4", "same", "Still sore next morning", "no"):
        user.send(typed)
    return 1000 * (time.process_time() - began) / 5


def main() -> None:
    with TemporaryDirectory() as folder:
        stores = [
            Store.open(f"sqlite:///{folder}/{name}.db", Path(folder, "key"))
            for name in ("week", "year", "many")
        ]
        week, year = after_check_ins(7, stores[0]), after_check_ins(365, stores[1])
        # In turns, so that a busy machine slows both alike.
        samples = [(turn_ms(week), turn_ms(year)) for _ in range(_SAMPLES)]
        for name, user, times in zip(("week", "year"), (week, year), zip(*samples, strict=True), strict=True):
            size = len(user.person.state)
            print(f"a turn after a {name}: {median(times):.2f} ms, with {size:,} bytes of state")
        fill(stores[2], year.person.state)
        for name, after in (("none", timedelta()), ("all", timedelta(days=5))):
            print(f"finding work, {name} of {RUNNERS:,} due: {finding_ms(stores[2], after):.3f} ms")


if __name__ == "__main__":
    main()
