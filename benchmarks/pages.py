"""Each clinician's page, over HTTP from `restride run`, with 100,000 runners stored; and the PDF.

python -m benchmarks.pages
"""

import re
import time
from dataclasses import replace
from datetime import UTC, datetime
from http.cookiejar import CookieJar
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from storage import cases, people, records
from storage.store import Store
from tests.bot.web.chromium import service
from tests.rig import Rig

RUNNERS = 100_000
CHECK_INS = 730
"""Of the runner whose page is opened: one a day for as long as data is kept."""
LOADS = 30
DAY_S = 86400


def fill(folder: Path, open_cases: int) -> float:
    """Copy one real runner and their case, so that every runner has a case. Returns the PDF's CPU time."""
    store = Store.open(f"sqlite:///{folder}/data/restride.db", folder / "restride.key")
    rig = Rig(store=store, now=datetime.now(UTC))
    runner = rig.user(1, "Runner 1")
    runner.intake(area="calf", flags=["clot"])
    model, past, now = runner.person, runner.records(), rig.now.timestamp()
    with store.begin() as tx:
        case = cases.find(tx, 1)
        days = [now - DAY_S * day for day in range(CHECK_INS, 0, -1)]
        records.add(tx, [records.Entry(model.id, "check_in", at, {"episode": 1, "pain": 3}) for at in days])
        for start in range(2, RUNNERS + 1, 5000):
            copies = people.lock_at(tx, [str(n) for n in range(start, min(start + 5000, RUNNERS + 1))], now)
            for person in copies:
                person.state, person.category = model.state, 1 + person.id % 6
                opened = now - person.id
                copy = replace(case, id=0, runner_id=person.id, opened_at=opened)
                copy.urgency = ("now", "today", "days")[person.id % 3]
                if person.id > open_cases:
                    copy.taken_at, copy.closed_at, copy.waiting_since = opened + 600, now, None
                cases.save(tx, copy)
            people.save(tx, copies)
            records.add(tx, [entry._replace(person_id=person.id) for person in copies for entry in past])
            discharge = {"episode": 1, "area": "calf", "days": 50}
            records.add(tx, [records.Entry(person.id, "discharge", now, discharge) for person in copies[::5]])
    runner.send("/report")
    before = time.process_time()
    runner.send("/report")
    store.close()
    return time.process_time() - before


def measure(open_cases: int) -> None:
    with TemporaryDirectory() as folder:
        report_s = fill(Path(folder), open_cases)
        print(f"{RUNNERS:,} runners, {open_cases:,} open cases (median and slowest of {LOADS} loads)")
        with service(Path(folder)) as (_, chat, link):
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
            assert re.search(rb"cases/\d+", browser.open(link, b"").read())
            for path in ("/", "/cases/1", "/overview"):
                times_ms = []
                for _ in range(LOADS):
                    start = time.perf_counter()
                    browser.open(chat.removesuffix("/chat") + path).read()
                    times_ms.append(1000 * (time.perf_counter() - start))
                print(f"  {path:10} {median(times_ms):6.1f} ms {max(times_ms):6.1f} ms")
        print(f"  /report    {1000 * report_s:6.1f} ms of CPU")


if __name__ == "__main__":
    for open_cases in (1000, RUNNERS):
        measure(open_cases)
