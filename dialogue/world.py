"""What a turn is told about the world."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from classifier.triage.table import TriageTable
from content.edition import Content


@dataclass(frozen=True)
class Rulebook:
    """A version of the content, and the triage table served with it."""

    content: Content
    table: TriageTable

    @cached_property
    def version(self) -> str:
        return f"{self.content.version}/{self.table.version}"


@dataclass(frozen=True, slots=True)
class World:
    now: datetime
    rulebook: Rulebook
    earlier: Callable[[str], Rulebook]
    """The rulebook of a version, so that a questionnaire can end under the rules that it began with."""
    has_clinician: bool
    retention_days: int
