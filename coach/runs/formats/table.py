"""What the activity lists of Strava and Garmin share: translated titles, sports, dates and durations."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import compress

from classifier.sheets import Sheet, key, number
from coach.runs.dates import MONTH_NUMBERS, written_date
from coach.runs.formats.activity import Activity, DateOrder, Hints, NoRuns
from coach.runs.sport import sport_named
from coach.units import KM_PER

Titles = Mapping[str, Sequence[str]]
"""Each column's English title, with its other spellings."""
Start = datetime | date

_MISSING = ("", "--")
_TIME_OF_DAY = re.compile(r"(\d\d?)[:.](\d\d)(?:[:.](\d\d))?\s*(?:([ap])\.?\s?m)?")
_AS_STRAVA_WRITES = re.compile(
    rf"(?:(\d\d?) )?({'|'.join(MONTH_NUMBERS)}) (?:(\d\d?), )?(\d{{4}}), (\d\d?):(\d\d):(\d\d)(?:\s([ap])m)?"
)
"""In English. Years of dates are read in this one step at a fifth of the cost of trying every spelling."""
_SERIAL = re.compile(r"[3-6]\d{4}([.,]\d+)?")
_SERIAL_EPOCH = datetime(1899, 12, 30)
"""Spreadsheets count days from here."""
_MONTHS = {
    "jan": "janv|ene", "feb": "févr?", "mar": "mars|märz?", "apr": "avr|abr", "may": "mai",
    "jun": "juin|juni", "jul": "juil|juli", "aug": "août|ago", "oct": "okt", "dec": "déc|dic|dez",
}  # fmt: skip
"""The French, Spanish and German abbreviations that differ from the English."""
_FOREIGN_MONTH = re.compile("|".join(rf"\b(?P<{month}>{others})\b" for month, others in _MONTHS.items()))
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)")


def in_english(sheet: Sheet, titles: Titles) -> Sheet:
    """Of two columns with one title, the later keeps it."""
    english = {key(spelling): title for title, others in titles.items() for spelling in (title, *others)}
    header = [english.get(key(title), "") for title in sheet.header]
    last = {title: at for at, title in enumerate(header)}
    return replace(sheet, header=[title if last[title] == at else "" for at, title in enumerate(header)])


def runs_apart(sheet: Sheet, *needed: str) -> tuple[Sheet, list[Activity]]:
    """The rows that are runs, and the other activities, whose cells are not read."""
    if missing := [title for title in ("Activity Type", *needed) if not sheet.has(title)]:
        raise NoRuns("bad_table", f"the header has no column named {', '.join(missing)}")
    sports = sheet.column("Activity Type", sport_named)
    others = [Activity(sport or "other", None, 0, None) for sport in sports if sport != "run"]
    return only(sheet, [sport == "run" for sport in sports]), others


def only(sheet: Sheet, kept: list[bool]) -> Sheet:
    return replace(sheet, rows=list(compress(sheet.rows, kept)), lines=list(compress(sheet.lines, kept)))


def unit_m(hints: Hints) -> float:
    if hints.units is None:
        raise NoRuns("units", "the distances could be in kilometres or miles")
    return 1000 * KM_PER[hints.units]


def amount(low: float, high: float) -> Callable[[str], float]:
    """A reader for cells in which a missing amount is zero."""
    return lambda text: 0 if text in _MISSING or not text.strip("0.,") else number(text, low, high)


def clock_s(text: str) -> float:
    if text in _MISSING:
        return 0
    if not (found := _CLOCK.fullmatch(text)):
        raise ValueError("not a time such as 00:45:30")
    return int(found[1] or 0) * 3600 + int(found[2]) * 60 + float(found[3].replace(",", "."))


def starts(sheet: Sheet, column: str, order: DateOrder | None) -> list[Start]:
    """One day above 12 settles the order for the whole column."""
    cells = sheet.column(column, _readings)
    orders = {
        name: [start for readings in cells if (start := readings[at])]
        for name, at in (("day-first", 0), ("month-first", -1))
    }
    match [found for found in orders.values() if len(found) == len(cells)]:
        case []:
            raise NoRuns(
                "bad_table", f"{column} has the day first in some rows and the month first in others"
            )
        case [day_first, month_first] if day_first != month_first:
            if order is None:
                raise NoRuns("dates", "the dates could have the day or the month first")
            return orders[order]
        case found:
            return found[0]


def _readings(text: str) -> list[Start | None]:
    with suppress(ValueError):
        if found := _AS_STRAVA_WRITES.fullmatch(text.lower()):
            day_first, name, day_second, year, hour, minute, second, half = found.groups()
            parts = int(year), MONTH_NUMBERS[name], int(day_first or day_second or 0)
            return [datetime(*parts, _hour(hour, half), int(minute), int(second))]
        return [datetime.fromisoformat(text) if ":" in text else date.fromisoformat(text)]
    if _SERIAL.fullmatch(text):
        return [_SERIAL_EPOCH + timedelta(seconds=round(86400 * float(text.replace(",", "."))))]
    readings: list[Start | None] = []
    english = _FOREIGN_MONTH.sub(lambda found: str(found.lastgroup), text.lower())
    if (written := written_date(english)) and written.year:
        for month, day in written.readings:
            try:
                readings.append(_at_time(date(written.year, month, day), written.rest))
            except ValueError:
                readings.append(None)
    if not any(readings):
        raise ValueError("not a date such as 2026-01-31 18:30")
    return readings


def _at_time(day: date, text: str) -> Start:
    if not (found := _TIME_OF_DAY.search(text)):
        return day
    return datetime.combine(day, time(_hour(found[1], found[4]), int(found[2]), int(found[3] or 0)))


def _hour(digits: str, half: str | None) -> int:
    return int(digits) % 12 + 12 * (half == "p") if half else int(digits)
