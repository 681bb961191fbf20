"""Answers, and the categories that clinicians gave them, from a sheet."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from classifier.sheets import Sheet, key, number, read_sheet
from classifier.triage.answers import OPTIONS, Answers
from content.schema.protocol import PAIN_SCALE
from content.schema.terms import SEEK_ADVICE

RUNNER_COLUMNS = ("runner", "runner_id", "patient", "patient_id", "name", "id")
YES_OR_NO = dict.fromkeys(("y", "true", "1"), "yes") | dict.fromkeys(("n", "false", "0"), "no")


class Labelled(NamedTuple):
    answers: Answers
    category: int
    runner: Hashable
    """Rows that share it are never split between training and testing."""


def answers_in(sheet: Sheet) -> list[Answers]:
    pain = sheet.column("pain", lambda text: _whole(text.removesuffix("/10"), 0, PAIN_SCALE[-1]))
    others = [sheet.column(question, partial(_option, options)) for question, options in OPTIONS.items()]
    return list(map(Answers._make, zip(pain, *others, strict=True)))


def read_labelled(path: Path) -> list[Labelled]:
    """A row that names no runner counts as a runner of its own."""
    sheet = read_sheet(path, (*Answers._fields, "category"), RUNNER_COLUMNS)
    categories = sheet.column("category", lambda text: _whole(text, 1, SEEK_ADVICE))
    names = sheet.column(next(filter(sheet.has, RUNNER_COLUMNS), "runner"), key)
    runners = [name or line for name, line in zip(names, sheet.lines, strict=True)]
    return list(map(Labelled, answers_in(sheet), categories, runners))


def _whole(text: str, low: int, high: int) -> int:
    value = number(text, low, high)
    if not value.is_integer():
        raise ValueError("not a whole number")
    return int(value)


def _option(options: tuple[str, ...], text: str) -> str:
    spellings = {key(option): option for option in options} | (YES_OR_NO if "yes" in options else {})
    if key(text) not in spellings:
        raise ValueError(f"not one of {', '.join(options)}")
    return spellings[key(text)]
