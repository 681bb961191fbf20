"""CPU time of one forecast, and of `restride forecast` on small and large files.

python benchmarks/forecast.py
"""

import random
import resource
import subprocess
import sys
import time
import timeit
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from coach.race.distances import METRES, riegel_s
from coach.race.forecast import forecast
from coach.race.history import MAX_RESULTS, RaceHistory, Result

TODAY = date(2026, 4, 1)


def one_forecast_ms(results: int) -> float:
    distances = list(METRES.values())
    history = RaceHistory(female=True, birth_year=1985, typical_km_week=45)
    for at in range(results):
        metres, day = distances[at % len(distances)], TODAY - timedelta(weeks=4 * at + 1)
        history.add(Result(distance_m=metres, time_s=riegel_s(1500, 5000, metres), day=day))
    return timeit.timeit(lambda: forecast(history, 42195, TODAY), timer=time.process_time, number=1000)


def command_s(rows: int) -> float:
    chance = random.Random(0)
    lines = ["runner,female,age,typical_km_week," + ",".join(f"t_{race}_s" for race in METRES)]
    for runner in range(rows):
        five_k_s = chance.uniform(1000, 2200)
        raced = chance.sample(list(METRES.values()), chance.randint(1, 3))
        times = [round(riegel_s(five_k_s, 5000, m)) if m in raced else "" for m in METRES.values()]
        facts = [runner, chance.randint(0, 1), chance.randint(18, 70), round(chance.uniform(10, 120), 1)]
        lines.append(",".join(map(str, facts + times)))
    with TemporaryDirectory() as folder:
        path = Path(folder, "runners.csv")
        path.write_text("\n".join(lines))
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, "-m", "bot", "forecast", path], check=True, stdout=subprocess.DEVNULL)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


if __name__ == "__main__":
    for results in (1, MAX_RESULTS):
        print(f"a forecast from {results} results: {one_forecast_ms(results):.3f} ms")
    for rows in (10, 100_000):
        print(f"restride forecast, {rows:,} rows: {command_s(rows):.2f} s")
