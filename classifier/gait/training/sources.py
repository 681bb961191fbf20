"""Reads labelled recordings: a folder for each source, holding index.csv and recordings.parquet."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from classifier.gait.recording import Recording, Unusable
from classifier.gait.resample import MIN_PIECE_S, Signal, resample

EVALUATION_ONLY = frozenset({"maartens_stroke", "rwth_pocket_impaired", "sisfall_gait"})
INDEX_COLUMNS = ("recording_id", "subject", "placement", "activity")
SAMPLE_COLUMNS = ("recording_id", "t", "ax", "ay", "az")


@dataclass(frozen=True, eq=False)
class Trial:
    source: str
    name: str
    subject: str
    placement: str
    activity: str
    label: str
    foot_swing_ratio: float
    """The longer swing time over the shorter, from sensors on the feet; NaN without them."""
    signal: Signal

    @property
    def person(self) -> tuple[str, str]:
        return self.source, self.subject


def training_trials(data_dir: Path) -> list[Trial]:
    folders = sorted(path.parent for path in data_dir.rglob("recordings.parquet"))
    trials = []
    for folder in folders:
        if folder.name in EVALUATION_ONLY:
            continue
        for row, recording in read_source(folder):
            with suppress(Unusable):
                signal = resample(recording, MIN_PIECE_S)
                words = (row.get(column, "").lower() for column in ("placement", "activity", "label"))
                placement, activity, label = (word.replace(" ", "_") for word in words)
                ratio = float(row.get("foot_swing_ratio") or "nan")
                name, subject = row["recording_id"], row["subject"]
                trials.append(Trial(folder.name, name, subject, placement, activity, label, ratio, signal))
    if not trials:
        raise ValueError(f"{data_dir} has no folder with an index.csv and a recordings.parquet to train on")
    return trials


def read_source(folder: Path) -> Iterator[tuple[dict[str, str], Recording]]:
    """Each row of the index with its recording, cut to `walk_start_s` and `walk_end_s` where given."""
    index = _with_columns(
        pd.read_csv(folder / "index.csv", dtype=str, keep_default_na=False),
        INDEX_COLUMNS,
        folder / "index.csv",
    )
    path = folder / "recordings.parquet"
    samples = _with_columns(pd.read_parquet(path), SAMPLE_COLUMNS, path)
    rows_of = samples.groupby(samples["recording_id"].astype(str)).indices
    values = samples[list(SAMPLE_COLUMNS[1:])].to_numpy(np.float64)
    for row in index.map(str.strip).to_dict("records"):
        if not row["recording_id"]:
            continue
        if row["recording_id"] not in rows_of:
            raise ValueError(f"{path} has no samples for {row['recording_id']}, which index.csv lists")
        block = values[rows_of[row["recording_id"]]]
        start_s, end_s = float(row.get("walk_start_s") or "-inf"), float(row.get("walk_end_s") or "inf")
        block = block[np.isfinite(block).all(axis=1) & (block[:, 0] >= start_s) & (block[:, 0] <= end_s)]
        t_s, firsts = np.unique(block[:, 0], return_index=True)
        yield row, Recording(t_s, block[firsts, 1:])


def _with_columns(table: pd.DataFrame, columns: tuple[str, ...], path: Path) -> pd.DataFrame:
    table = table.rename(columns=lambda name: name.strip().lower())
    if missing := [column for column in columns if column not in table]:
        raise ValueError(f"{path} has no column {', '.join(missing)}")
    return table


def deal(trials: list[Trial], hands: int) -> dict[tuple[str, str], int]:
    """Deals people into groups, source by source, so that nobody is in two."""
    people = sorted({trial.person for trial in trials})
    return {person: place % hands for place, person in enumerate(people)}
