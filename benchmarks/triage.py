"""CPU time of `restride triage`, start-up included, beside pandas serving a ready scikit-learn tree.

python benchmarks/triage.py
"""

import pickle
import resource
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from sklearn.tree import DecisionTreeClassifier

from classifier.sheets import csv_text
from classifier.triage.answers import EVERY_ANSWER, OPTIONS, Answers
from classifier.triage.method import GRID
from classifier.triage.table import table_for
from content.edition import shipped

PEER = f"""
import pickle, sys
import pandas as pd
rows = pd.read_csv(sys.argv[2], keep_default_na=False)
ranks = rows.assign(**{{q: pd.Categorical(rows[q], options).codes for q, options in {OPTIONS}.items()}})
rows["category"] = pickle.load(open(sys.argv[1], "rb")).predict(ranks.to_numpy())
rows.to_csv(sys.stdout, index=False)
"""


def timed(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed


def main():
    with TemporaryDirectory() as folder:
        tree, sheet = Path(folder, "tree.pickle"), Path(folder, "answers.csv")
        tree.write_bytes(
            pickle.dumps(DecisionTreeClassifier().fit(GRID, list(table_for(shipped()).categories)))
        )
        for rows in (10, 3564, 100_000):
            sheet.write_text(csv_text([Answers._fields, *Random(0).choices(EVERY_ANSWER, k=rows)]))
            ours = [timed([sys.executable, "-m", "bot", "triage", sheet]) for _ in range(5)]
            peer = [timed([sys.executable, "-c", PEER, tree, sheet]) for _ in range(5)]
            assert ours[0][1] == peer[0][1]
            ours_s, peer_s = (median(seconds for seconds, _ in runs) for runs in (ours, peer))
            print(f"{rows:>7,} rows: {ours_s:.2f} s against {peer_s:.2f} s ({peer_s / ours_s:.1f}×)")


if __name__ == "__main__":
    main()
