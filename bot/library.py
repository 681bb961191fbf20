"""The rulebook in force, and earlier ones."""

from pathlib import Path
from typing import Self

from classifier.triage.table import table_for
from content.edition import load
from dialogue.world import Rulebook
from storage.store import Store
from storage.transaction import Transaction


class Library:
    def __init__(self, rulebook: Rulebook) -> None:
        self._current = rulebook

    @classmethod
    def open(cls, store: Store, folder: Path | None) -> Self:
        content = load(folder)
        return cls(Rulebook(content, table_for(content)))

    def current(self, tx: Transaction) -> Rulebook:
        return self._current

    def earlier(self, tx: Transaction, version: str) -> Rulebook:
        return self._current
