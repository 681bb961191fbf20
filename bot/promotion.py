"""Learn from the labels in the database, and put a better triage table in force."""

import time
from dataclasses import replace

from pydantic import TypeAdapter

from bot.versions import from_edition, version_of
from classifier.triage.answers import Answers
from classifier.triage.rows import Labelled
from classifier.triage.table import TriageTable
from dialogue.world import Rulebook
from storage import editions, labels
from storage.transaction import Transaction


def training_rows(tx: Transaction) -> list[Labelled]:
    """A runner's later label for the same answers corrects one."""
    read = TypeAdapter(Answers).validate_python
    rows = []
    for person_id, bodies in labels.by_runner(tx):
        latest = {read(body["answers"]): body["category"] for body in bodies}
        rows += [Labelled(answers, category, person_id) for answers, category in latest.items()]
    return rows


def promote(tx: Transaction, table: TriageTable, *, beat: TriageTable) -> Rulebook:
    stored = editions.lock(tx)
    old = from_edition(stored) if stored else version_of({})
    if old.rulebook.table.version != beat.version:
        raise ValueError("the table in force changed during training, so nothing was promoted; train again")
    if stored is None:
        old.put_in_force(tx, previous_id=None, now=time.time())
        return promote(tx, table, beat=beat)
    new = replace(old, promoted=table, rulebook=Rulebook(old.rulebook.content, table))
    new.put_in_force(tx, previous_id=stored.id, now=time.time())
    return new.rulebook
