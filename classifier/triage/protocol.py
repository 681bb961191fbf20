"""The written protocol: irritability, severity and pain pick a cell, and the floors may raise it."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from classifier.triage.answers import EVERY_ANSWER, OPTIONS, Answers, steps
from classifier.triage.floors import floor, limps_in_intense_pain
from content.edition import Content
from content.problem import Problem
from content.schema.protocol import PAIN_SCALE, Level, Protocol, Scale, Signs, scores_in

LEVELS: tuple[Level, ...] = get_args(Level)


class Cell(NamedTuple):
    band: str
    severity: Level
    irritability: Level
    category: int

    def __str__(self) -> str:
        return f"pain {self.band} with {self.severity} severity and {self.irritability} irritability"


def irritability(answers: Answers, protocol: Protocol) -> Level:
    return _level(answers, protocol.irritability)


def severity(answers: Answers, protocol: Protocol) -> Level:
    return _level(answers, protocol.severity)


def protocol_categories(protocol: Protocol) -> list[int]:
    """The protocol's category for each of `EVERY_ANSWER`."""
    cells = zip(EVERY_ANSWER, _cells(protocol), strict=True)
    return [max(cell.category, floor(answers)) for answers, cell in cells]


def protocol_problems(content: Content) -> Iterable[Problem]:
    """Each cell that is under a floor, or milder than a cell of milder answers."""
    cells = _cells(content[Protocol])
    causes: dict[Cell, str] = {}
    # Highest floor first, so that the number named is enough for the whole cell.
    for answers, cell in sorted(zip(EVERY_ANSWER, cells, strict=True), key=lambda pair: -floor(pair[0])):
        # The table cannot tell a limp from a halted run, so that one floor is only applied on top.
        if cell.category < floor(answers) and not limps_in_intense_pain(answers) and cell not in causes:
            causes[cell] = f"under the floor of {floor(answers)} for: {answers}"
    for at, worse in steps():
        if cells[worse].category < cells[at].category:
            causes.setdefault(cells[worse], f"but the milder {cells[at]} gives {cells[at].category}")
    for cell, cause in causes.items():
        path = ("pain", cell.band, cell.severity, LEVELS.index(cell.irritability))
        yield Problem(Protocol.file, path, f"{cell} gives category {cell.category}, {cause}")


def _cells(protocol: Protocol) -> list[Cell]:
    at_one_score = EVERY_ANSWER[: len(EVERY_ANSWER) // len(PAIN_SCALE)]
    levels = [(severity(answers, protocol), irritability(answers, protocol)) for answers in at_one_score]
    cells: list[Cell] = []
    for band in sorted(protocol.pain, key=lambda band: scores_in(band).start):
        grid = {
            (row, column): Cell(band, row, column, category)
            for row in LEVELS
            for column, category in zip(LEVELS, getattr(protocol.pain[band], row), strict=True)
        }
        cells += [grid[pair] for pair in levels] * len(scores_in(band))
    return cells


def _level(answers: Answers, scale: Scale) -> Level:
    if _shows(answers, scale.high):
        return "high"
    return "moderate" if _shows(answers, scale.moderate) else "low"


def _shows(answers: Answers, signs: Signs) -> bool:
    return any(
        options.index(getattr(answers, question)) >= options.index(sign)
        for question, options in OPTIONS.items()
        if (sign := getattr(signs, question))
    )
