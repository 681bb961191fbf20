"""1,000 runners and 3 clinicians through every flow, with 50 kill -9s and every other fault.

python -m benchmarks.soak [--runners N] [--kills N] [--seed N] [--disk FOLDER]

--disk is an empty folder on a disk of its own, of at most 1 GB, which is then really filled. For example:
mount -t tmpfs -o size=128m tmpfs FOLDER. Without it, a limit on file size refuses the process's writes.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

import uvloop

from tests.end_to_end.soak import Soak
from tests.fake_telegram import FakeTelegram, Restride


async def main(runners: int, kills: int, seed: int, disk: Path | None) -> int:
    start = time.monotonic()
    async with FakeTelegram() as telegram:
        bot = Restride(telegram, movable_clock=True, **({"data_dir": disk.resolve()} if disk else {}))
        soak = Soak(telegram, bot, runners=runners, kills=kills, seed=seed, fill_disk=bool(disk))
        await soak.run()
    injected = Counter[str]()
    for fault, times in telegram.faults.injected.items():
        injected[f"{fault} updates" if isinstance(fault, str) else type(fault).__name__] += times
    print(f"{runners} runners, seed {seed}, {time.monotonic() - start:.0f} s")
    for name, times in sorted((soak.tally + injected).items()):
        print(f"{times:8,}  {name}")
    print(f"{len(soak.problems):8,}  problems", *soak.problems, sep="\n")
    return bool(soak.problems)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runners", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--disk", type=Path)
    sys.exit(uvloop.run(main(**vars(parser.parse_args()))))
