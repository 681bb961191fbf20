"""Train the table that ships, on every input as the protocol labels it."""

from collections.abc import Sequence

from classifier.triage.rows import Labelled
from classifier.triage.study import Sample, Study
from classifier.triage.table import BadTable, TriageTable


def rebuild(study: Study, rows: Sequence[Labelled]) -> TriageTable:
    """The best-ranked recipe whose table, refitted on all the rows, agrees with every one."""
    sample = Sample.of(rows)
    for trial in study.ranked():
        predicted = trial.recipe.predict_all(sample.inputs, sample.categories)
        origin = f"{trial.recipe}, trained on {len(rows):,} protocol-labelled rows"
        table = TriageTable.compile(predicted.tolist(), origin)
        if sample.score(table).accuracy == 1:
            return table
    raise BadTable("no model reproduces the protocol; run `restride content check`")
