"""A table of measured figures, a column for each model."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import SupportsFloat


@dataclass
class Scores:
    title: str
    models: list[str]
    rows: list[tuple[str, int, list[float]]] = field(default_factory=list)
    """What was measured, on how many examples, and each model's figure."""

    def add(self, measure: str, count: int, figures: Iterable[SupportsFloat]) -> None:
        self.rows.append((measure, count, [float(figure) for figure in figures]))
