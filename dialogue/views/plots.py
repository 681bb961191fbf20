"""A runner's pain and gait over time, laid out in a unit square for a page or a PDF to draw."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from classifier.gait.result import GaitResult
from classifier.triage.answers import Answers
from coach.runner import Complaint
from content.words import Words
from dialogue.outcome import Record
from dialogue.views.answers import place
from dialogue.views.gait import symmetry_percent

MOST_LINES = 3
LONGEST_SPAN = timedelta(weeks=26)

Readings = Mapping[str, Mapping[date, int]]
"""By the name of each line."""


class Point(NamedTuple):
    """`x` runs from the left and `y` from the top."""

    x: float
    y: float
    day: str
    value: str


class Plot(NamedTuple):
    title: str
    lines: dict[str, list[Point]]
    across: list[tuple[float, str]]
    down: list[tuple[float, str]]


def plots(words: Words, records: Sequence[Record], zone: ZoneInfo) -> list[Plot]:
    """Those for which there is anything to draw."""
    drawn = []
    if pain := _pain(words, records, zone):
        drawn.append(_laid_out(words, "pain", pain, range(0, 11, 2)))
    if gait := _symmetry(words, records, zone):
        lowest = min(min(readings.values()) for readings in gait.values())
        drawn.append(
            _laid_out(words, "gait", gait, range(50, 101, 10) if lowest >= 50 else range(0, 101, 20))
        )
    return drawn


def pain_scores(records: Iterable[Record], zone: ZoneInfo) -> dict[int, dict[date, int]]:
    """Each episode's latest score of each day."""
    scores: dict[int, dict[date, int]] = defaultdict(dict)
    for record in records:
        kind, at, body = record
        if kind == "check_in":
            scores[body["episode"]][at.astimezone(zone).date()] = body["pain"]
        elif kind == "assessment" and not is_restated(record):
            scores[body["episode"]][at.astimezone(zone).date()] = Answers(*body["assessment"]["answers"]).pain
    return scores


def places(words: Words, records: Iterable[Record]) -> dict[int, str]:
    """Where each episode hurts."""
    assessed = (body for kind, _, body in records if kind == "assessment")
    return {body["episode"]: place(words, Complaint(**body["complaint"])) for body in assessed}


def is_restated(assessment: Record) -> bool:
    """An old assessment is recorded again when a cleared flag brings its plan back."""
    return assessment.at - datetime.fromisoformat(assessment.body["assessment"]["at"]) > timedelta(minutes=1)


def _pain(words: Words, records: Sequence[Record], zone: ZoneInfo) -> Readings:
    scores = pain_scores(records, zone)
    return {name.capitalize(): scores[n] for n, name in places(words, records).items() if n in scores}


def _symmetry(words: Words, records: Sequence[Record], zone: ZoneInfo) -> Readings:
    """Only recordings of one activity, with the phone in one place, can share a line."""
    readings: dict[str, dict[date, int]] = defaultdict(dict)
    for kind, at, body in records:
        if kind == "gait" and (percent := symmetry_percent(result := GaitResult(**body))) is not None:
            readings[recording_name(words, result)][at.astimezone(zone).date()] = percent
    return readings


def recording_name(words: Words, result: GaitResult) -> str:
    placement = "off_centre" if result.no_grade == "off_centre" else result.placement
    return words.plain(
        "timeline.recording",
        activity=result.activity.replace("_", " ").capitalize(),
        placement=words.plain(f"timeline.placement.{placement}"),
    )


def _laid_out(words: Words, name: str, readings: Readings, scale: range) -> Plot:
    last = max(max(line) for line in readings.values())
    newest_first = sorted(readings, key=lambda label: max(readings[label]), reverse=True)
    shown = {
        label: sorted(reading for reading in readings[label].items() if last - reading[0] <= LONGEST_SPAN)
        for label in newest_first[:MOST_LINES]
    }
    first = min(line[0][0] for line in shown.values() if line)
    days = (last - first).days

    def x(day: date) -> float:
        return (day - first).days / days if days else 0.5

    def y(value: int) -> float:
        return (scale[-1] - value) / (scale[-1] - scale[0])

    def unit(value: int) -> str:
        return words.plain(f"timeline.plot.{name}.value", n=value)

    lines = {
        label: [Point(x(day), y(value), words.day(day), unit(value)) for day, value in line]
        for label, line in shown.items()
        if line
    }
    marked = sorted({first, first + timedelta(days // 2) if days > 3 else first, last})
    across = [(x(day), words.day(day)) for day in marked]
    return Plot(words.plain(f"timeline.plot.{name}.title"), lines, across, [(y(n), str(n)) for n in scale])
