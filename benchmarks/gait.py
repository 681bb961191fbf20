"""Cadence error and CPU time, from samples to result, beside mobgap and scikit-digital-health.

python benchmarks/gait.py DATA_DIR [PEERS_VENV]

The peers get an environment of their own, which is made on the first run.
"""

import json
import os
import subprocess
import sys
import time
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
import pandas as pd
from platformdirs import user_cache_path

from classifier.gait.assess import assess
from classifier.gait.recording import Recording
from classifier.gait.result import Placement
from classifier.gait.training.sources import read_source

PEERS = ["mobgap==1.2.0", "scikit-digital-health==0.17.18"]
PLACEMENTS = {"lower_back": "back", "frontpocket": "pocket", "backpocket": "pocket", "hand": "hand"}
PAUSE_S = 1.5


def reference_walks(data_dir: Path) -> list[tuple[str, Placement, Recording, float]]:
    """Every walk whose cadence is known from the feet."""
    step_times = pd.read_csv(data_dir / "oxford_steps" / "step_times.csv").groupby("recording_id")["t"]
    walks = []
    for source in ("felius_stroke", "oxford_steps"):
        for row, recording in read_source(data_dir / source):
            if source == "oxford_steps":
                steps_s = np.diff(step_times.get_group(row["recording_id"]))
                row["foot_cadence_spm"] = 60 / steps_s[steps_s < PAUSE_S].mean()
            if np.isfinite(row["foot_cadence_spm"]):
                placement = Placement(PLACEMENTS.get(row["placement"], "other"))
                walks.append((source, placement, recording, row["foot_cadence_spm"]))
    return walks


def ours(recording: Recording, placement: Placement) -> tuple[float, float]:
    began = time.process_time()
    result = assess(recording, placement)
    return result.cadence_spm or np.nan, time.process_time() - began


def theirs(recordings: list[Recording], home: Path) -> dict[str, list[tuple[float, float]]]:
    python = home / "bin" / "python"
    if not python.exists():
        venv.create(home, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", *PEERS], check=True)
    with TemporaryDirectory() as scratch:
        walks, results = Path(scratch, "walks.npz"), Path(scratch, "results.json")
        np.savez(walks, *(np.column_stack([r.t_s, r.acc_m_s2]) for r in recordings))
        subprocess.run(
            [python, Path(__file__).parent / "peers" / "gait_libraries.py", walks, results], check=True
        )
        return json.loads(results.read_text())


def scaling(recording: Recording) -> None:
    """The same walk, looped and resampled."""
    span_s = np.ptp(recording.t_s)
    for seconds, rate_hz in ((15, 100), (60, 100), (60, 420), (600, 100), (3600, 100)):
        t_s = np.arange(0, seconds, 1 / rate_hz)
        columns = [np.interp(t_s % span_s + recording.t_s[0], recording.t_s, c) for c in recording.acc_m_s2.T]
        looped = Recording(t_s, np.column_stack(columns))
        cpu_s = np.median([ours(looped, Placement.BACK)[1] for _ in range(7)])
        print(f"{seconds:5} s at {rate_hz} Hz: {cpu_s * 1000:6.1f} ms")


def main(data_dir: Path, home: Path) -> None:
    sources, placements, recordings, truth = zip(*reference_walks(data_dir / "gait"), strict=True)
    ours(recordings[0], placements[0])
    results = {"Restride": list(map(ours, recordings, placements)), **theirs(list(recordings), home)}
    minutes = np.array([np.ptp(recording.t_s) / 60 for recording in recordings])
    for source in dict.fromkeys(sources):
        rows = np.array(sources) == source
        print(f"\n{source}, {rows.sum()} walks     within 5%  mean error  no answer  CPU ms a minute")
        for name, measured in results.items():
            cadence_spm, cpu_s = np.array(measured)[rows].T
            error = np.abs(cadence_spm / np.array(truth)[rows] - 1)
            cost_ms = 1000 * cpu_s.sum() / minutes[rows].sum()
            print(
                f"{name:28} {np.mean(error <= 0.05):9.1%} {np.nanmean(error):11.2%}"
                f" {np.isnan(error).sum():10} {cost_ms:16.1f}"
            )
    print()
    scaling(recordings[1])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else user_cache_path("restride") / "gait-peers")
