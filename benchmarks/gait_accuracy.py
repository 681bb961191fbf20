"""The shipped gait networks, through `assess`, on people and sources that they were not trained on.

python benchmarks/gait_accuracy.py DATA_DIR

Nothing may be tuned on these figures: choose by the cross-validation that `restride train gait` prints.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from classifier.gait.assess import assess
from classifier.gait.grade import LIMITS
from classifier.gait.recording import Recording, Unusable
from classifier.gait.result import CHANGE_LIMIT, Activity, GaitResult, Grade, Placement, difference
from classifier.gait.training.activity_task import UCI_TEST_PEOPLE
from classifier.gait.training.sources import read_source

LIMPS = (Grade.SUBHEALTHY, Grade.UNHEALTHY)


def assessed(folder: Path, placement: Placement) -> Iterator[tuple[dict[str, str], GaitResult]]:
    for row, recording in read_source(folder):
        with suppress(Unusable):
            yield row, assess(recording, placement)


def share(measure: str, hits: list[bool]) -> None:
    print(f"  {measure:58} {sum(hits):4} of {len(hits):4} {np.mean(hits or [np.nan]):7.1%}")


def healthy(data_dir: Path) -> None:
    rows = list(assessed(data_dir / "sisfall_gait", Placement.BACK))
    print("SisFall, healthy:", dict(Counter(str(result.grade or result.no_grade) for _, result in rows)))
    share("graded a limp", [result.grade in LIMPS for _, result in rows])
    share("over the asymmetry threshold", [(result.asymmetry or 0) > LIMITS[0] for _, result in rows])
    slow_walks = [result for row, result in rows if (row["activity"], row["pace"]) == ("walk", "slow")]
    share("slow walks graded a limp", [result.grade in LIMPS for result in slow_walks])
    share("walk or run recognised", [result.activity == row["activity"] for row, result in rows])


def stroke(data_dir: Path) -> None:
    results = [result for _, result in assessed(data_dir / "maartens_stroke", Placement.BACK)]
    print("Maartens, after stroke:", dict(Counter(str(r.grade or r.no_grade) for r in results)))
    for low, high in ((LIMITS[1], np.inf), LIMITS, (-1, LIMITS[0])):
        group = [r for r in results if r.asymmetry is not None and low < r.asymmetry <= high]
        share(f"asymmetry {max(low, 0)} to {high}, graded a limp", [r.grade in LIMPS for r in group])


def pocket(data_dir: Path) -> None:
    walks: dict[str, dict[str, list[GaitResult]]] = defaultdict(lambda: defaultdict(list))
    for row, result in assessed(data_dir / "rwth_pocket_impaired", Placement.POCKET):
        walks[row["subject"]][row["label"]].append(result)
    # A pair that cannot be compared raises no alarm.
    normal = [difference(*pair) or 0 for own in walks.values() for pair in combinations(own["normal"], 2)]
    impaired = [
        difference(*pair) or 0 for own in walks.values() for pair in product(own["impaired"], own["normal"])
    ]
    print("RWTH, back pocket, against the person's own normal walk")
    share("impaired pairs caught, as shipped", [size > CHANGE_LIMIT for size in impaired])
    share("false alarms, as shipped", [size > CHANGE_LIMIT for size in normal])
    limit = np.quantile(normal, 0.9, method="higher")
    share("impaired pairs caught, at 10% false alarms", [size > limit for size in impaired])
    share("pairs that could not be compared", [size == 0 for size in normal + impaired])


def activity(data_dir: Path) -> None:
    rng = np.random.default_rng(0)
    upright, turned = [], []
    for row, recording in read_source(data_dir / "uci_hapt"):
        if ("uci_hapt", row["subject"]) in UCI_TEST_PEOPLE and row["activity"] in set(Activity):
            askew = Recording(recording.t_s, Rotation.random(rng=rng).apply(recording.acc_m_s2))
            with suppress(Unusable):
                upright.append(assess(recording, Placement.OTHER).activity == row["activity"])
                turned.append(assess(askew, Placement.OTHER).activity == row["activity"])
    print("UCI HAR's test people, whole recordings of 8 s or more")
    share("activity right", upright)
    share("with the phone turned at random", turned)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for check in (healthy, stroke, pocket, activity):
        check(Path(sys.argv[1], "gait"))
