"""Decide whether clinicians' labels have taught a table that should replace the one in use."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import binom

from classifier.triage.adjustment import as_array
from classifier.triage.rows import Labelled
from classifier.triage.study import Sample, Study, run_study
from classifier.triage.table import TriageTable

RUNNERS_TO_TRAIN = 30
RUNNERS_TO_PROMOTE = 100
LUCK = 0.05
"""The most often that a candidate no better than the current table may pass for better."""


@dataclass(frozen=True)
class Verdict:
    promote: bool
    reason: str
    study: Study | None
    """None when the rows were too few to train on."""

    @property
    def candidate(self) -> TriageTable | None:
        """The very table that was tested. Like every `TriageTable`, it has passed the full audit."""
        return self.study.chosen.table if self.study else None


def learn(rows: Sequence[Labelled], current: TriageTable, seed: int = 0) -> Verdict:
    runners = len({row.runner for row in rows})
    study = run_study(rows, seed, current) if runners >= RUNNERS_TO_TRAIN else None
    if study is None or runners < RUNNERS_TO_PROMOTE:
        needed = f"training needs {RUNNERS_TO_TRAIN} and promotion {RUNNERS_TO_PROMOTE}"
        return Verdict(False, f"too few runners have labels: {runners}, where {needed}", study)
    return Verdict(*judge(study.chosen.table, current, study.held_out), study)


def judge(candidate: TriageTable, current: TriageTable, held_out: Sample) -> tuple[bool, str]:
    new, old = held_out.score(candidate), held_out.score(current)
    agreement = (
        f"the candidate matches {new.accuracy:.1%} of {new.rows:,} held-out labels "
        f"and the current table {old.accuracy:.1%}"
    )
    under = f"{new.under_triage:.1%} of rows against {old.under_triage:.1%}"
    if new.accuracy <= old.accuracy:
        return False, agreement
    if new.under_triage > old.under_triage:
        return False, f"{agreement}, but it under-triages more ({under})"
    if new.categories_short > old.categories_short:
        return False, f"{agreement}, but where it under-triages it falls further short"
    better, worse = _runners_better_and_worse(candidate, current, held_out)
    if binom.sf(better - 1, better + worse, 0.5) > LUCK:
        return (
            False,
            f"{agreement}, but that could be luck (runners better off: {better}, worse off: {worse})",
        )
    return True, f"{agreement}, and it under-triages {under}"


def _runners_better_and_worse(candidate: TriageTable, current: TriageTable, rows: Sample) -> tuple[int, int]:
    """For a sign test. One runner's rows are alike, so each runner has one vote."""
    new, old = (as_array(table)[rows.inputs] == rows.categories for table in (candidate, current))
    gain = np.bincount(rows.runners, new.astype(int) - old)
    return int((gain > 0).sum()), int((gain < 0).sum())
