"""CPU time of an admin's and a runner's data commands: `python -m benchmarks.admin`."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from bot.library import Library
from bot.rights.erasure import MOST_EXPIRED_AT_ONCE, expire
from storage.store import Store
from tests.folders import Folder
from tests.rig import Rig

RUNNERS = 100_000
RECORDS = 5_000


@contextmanager
def timed(what: str, times: int = 1) -> Iterator[None]:
    start = time.process_time()
    yield
    print(f"{what:55} {1000 * (time.process_time() - start) / times:9.3f} ms")


def main(home: Path) -> None:
    folder = Folder(home / "content")
    store = Store.open(f"sqlite:///{home}/data/restride.db", home / "key")
    rig = Rig(store=store, admins=(9,), content_dir=folder.path, data_dir=home / "data")
    admin, runner = rig.user(9), rig.user(1)
    runner.intake()
    with rig.desk.batch() as batch:
        for start in range(1000, 1000 + RUNNERS, 1000):
            batch.lock(map(str, range(start, start + 1000)))
        for _ in range(RECORDS):
            batch.record(batch.person_at("1"), "runs", runs=[{"day": "2027-01-01", "distance_m": 5000}])

    folder.make_mild_pain_category_2()
    with timed("/reload: the full check and the preview"):
        admin.send("/reload")
    with timed("Apply"):
        admin.tap("Apply")
    with timed("start-up with a stored, edited version"):
        Library.open(store, folder.path)
    with store.begin() as tx, timed("noticing a reload, each batch", 10_000):
        for _ in range(10_000):
            rig.desk.library.current(tx)
    with timed(f"/export of {RECORDS:,} records"):
        runner.send("/export")
    runner.send("/delete")
    with timed(f"/delete among {RUNNERS:,} runners"):
        runner.tap("erase")
    rig.now += timedelta(days=1000)
    with timed(f"expiring {MOST_EXPIRED_AT_ONCE} runners"), rig.desk.batch() as batch:
        expire(batch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(Path(home))
