"""Reads labelled recordings: a folder for each source, holding index.csv and recordings.parquet."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from classifier.gait.recording import Recording, Unusable
from classifier.gait.resample import MIN_PIECE_S, Signal, resample
from classifier.sheets import BadSheet, number, read_sheet

EVALUATION_ONLY = frozenset({"maartens_stroke", "rwth_pocket_impaired", "sisfall_gait"})
REQUIRED = ("recording_id", "subject", "placement", "activity")
WORDS = ("placement", "activity", "label", "pace")
NUMBERS = {"walk_start_s": 1e10, "walk_end_s": 1e10, "foot_swing_ratio": 20, "foot_cadence_spm": 300}
"""Each with its largest value."""
SAMPLE_COLUMNS = ("recording_id", "t", "ax", "ay", "az")


@dataclass(frozen=True, eq=False)
class Trial:
    source: str
    recording_id: str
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
                facts = {column: row[column] for column in (*REQUIRED, "label", "foot_swing_ratio")}
                trials.append(Trial(source=folder.name, signal=signal, **facts))
    if not trials:
        raise ValueError(f"{data_dir} has no folder with an index.csv and a recordings.parquet to train on")
    return trials


def read_source(folder: Path) -> Iterator[tuple[dict[str, Any], Recording]]:
    """Each row of the index with its recording, cut to `walk_start_s` and `walk_end_s` where given."""
    index = _read_index(folder / "index.csv")
    path = folder / "recordings.parquet"
    samples = pd.read_parquet(path).rename(columns=str.lower)
    if missing := [column for column in SAMPLE_COLUMNS if column not in samples]:
        raise ValueError(f"{path} has no column named {', '.join(missing)}")
    rows_of = samples.groupby(samples["recording_id"].astype(str)).indices
    values = samples[list(SAMPLE_COLUMNS[1:])].to_numpy(np.float64)
    for row in index:
        if row["recording_id"] not in rows_of:
            raise ValueError(f"{path} has no samples for {row['recording_id']}, which index.csv lists")
        block = values[rows_of[row["recording_id"]]]
        outside = (block[:, 0] < row["walk_start_s"]) | (block[:, 0] > row["walk_end_s"])
        block = block[np.isfinite(block).all(axis=1) & ~outside]
        t_s, firsts = np.unique(block[:, 0], return_index=True)
        yield row, Recording(t_s, block[firsts, 1:])


def _read_index(path: Path) -> list[dict[str, Any]]:
    try:
        sheet = read_sheet(path, REQUIRED, (*WORDS, *NUMBERS))
        columns: dict[str, list[Any]] = {
            **{name: sheet.column(name, _filled) for name in REQUIRED},
            **{name: sheet.column(name, _word) for name in WORDS},
            **{name: sheet.column(name, partial(_number, high=high)) for name, high in NUMBERS.items()},
        }
    except BadSheet as error:
        raise BadSheet(f"in {path.parent.name}, {error}") from None
    return [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]


def _filled(text: str) -> str:
    if not text:
        raise ValueError("but every recording needs one")
    return text


def _word(text: str) -> str:
    return "_".join(re.findall(r"\w+", normalize("NFKC", text).lower()))


def _number(text: str, high: float) -> float:
    return number(text, 0, high) if text else np.nan


def deal(trials: list[Trial], hands: int) -> dict[tuple[str, str], int]:
    """Deals people into groups, source by source, so that nobody is in two."""
    people = sorted({trial.person for trial in trials})
    return {person: place % hands for place, person in enumerate(people)}
