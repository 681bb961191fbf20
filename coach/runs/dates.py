"""Dates as people and spreadsheets write them. `3/4` has two readings, and both are returned."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
MONTH_NUMBERS = {month[:3]: number for number, month in enumerate(_MONTHS, 1)}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = "|".join([*_MONTHS, "sept", *(month[:3] for month in _MONTHS)])
_NTH = r"(?:st|nd|rd|th)?"
_YEAR = r"(?:,?\s+(?P<year>(?:19|20)\d\d)\b|-(?P<short_year>\d\d|\d{4})\b)?"
_SPELLINGS = [
    re.compile(rf"(?<![\d.:/]){spelling}(?![\d/])")
    for spelling in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)",
        r"(?P<either>\d\d?)[/-](?P<or>\d\d?)[/-](?P<year>\d{4}|\d\d)",
        r"(?P<either>\d\d?)/(?P<or>\d\d?)",
        rf"(?P<day>\d\d?){_NTH}[ .-]*(?:of )?(?P<month>{_MONTH})\b\.?{_YEAR}",
        rf"\b(?P<month>{_MONTH})\.? ?(?P<day>\d\d?){_NTH}\b(?![:.]\d){_YEAR}",
    )
]
_WEEKDAY = re.compile(
    r"(?<!the )\b(?:(last|next) )?(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b(?:'s)?"
    r"(?!(?<=sat) (?:down|in|on|out|for)\b|(?<=sun) (?:was|is|out|came)\b)"
)
_NTH_ALONE = re.compile(r"\bon (?:\w+day )?the (\d\d?)(?:st|nd|rd|th)\b")
_AGO = re.compile(r"\b(\d{1,3}|a) (day|week)s? ago\b")
_VAGUE = re.compile(
    rf"\b(?:week|weekend|month|year|ago|(?:other|christmas|boxing) day|(?:in|last) (?:{_MONTH}))\b"
    r"|\b\d\d?\.\d\d?(?!\d)|\bon (?:the )?\d|\bthe \d\d?(?:st|nd|rd|th)\W*$|\byest"
)
_NEAR_DAYS = {
    "day before yesterday": -2,
    "yesterday": -1,
    "yday": -1,
    "last night": -1,
    "tomorrow": 1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
}


class Written(NamedTuple):
    """A date without its context. Where the order is unclear, `readings` has day-first before month-first."""

    year: int | None
    readings: list[tuple[int, int]]
    """Month and day."""
    rest: str


def written_date(text: str) -> Written | None:
    """The first calendar date in a lower-case text."""
    for spelling in _SPELLINGS:
        if found := spelling.search(text):
            parts = found.groupdict()
            digits = parts.get("year") or parts.get("short_year")
            year = int(digits) + (2000 if len(digits) == 2 else 0) if digits else None
            if "either" in parts:
                first, second = int(parts["either"]), int(parts["or"])
                return Written(year, [(second, first), (first, second)], _without(found))
            name = parts["month"]
            month = int(name) if name.isdigit() else MONTH_NUMBERS[name[:3]]
            return Written(year, [(month, int(parts["day"]))], _without(found))
    return None


def days_in(text: str, today: date, *, ahead: bool) -> tuple[list[date] | None, str]:
    """The days that a lower-case text could mean, or None if it names none; and the rest of the text.

    Without a year, a date or a weekday is the next one if `ahead`, else the latest one.
    """
    if written := written_date(text):
        days = [_dated(written.year, month, day, today, ahead) for month, day in written.readings]
        return sorted({day for day in days if day}), _WEEKDAY.sub(" ", written.rest)
    for phrase, offset in _NEAR_DAYS.items():
        if re.search(rf"\b{phrase}", text):
            return [today + timedelta(offset)], text.replace(f"{phrase}'s", " ").replace(phrase, " ")
    if found := _NTH_ALONE.search(text):
        near = (today + timedelta(away if ahead else -away) for away in range(62))
        return [day for day in near if day.day == int(found[1])][:1], _WEEKDAY.sub(" ", _without(found))
    if found := _AGO.search(text):
        count = 1 if found[1] == "a" else int(found[1])
        return [today - timedelta(count * (7 if found[2] == "week" else 1))], _without(found)
    if found := _WEEKDAY.search(text):
        sign = {"last": -1, "next": 1}.get(found[1], 1 if ahead else -1)
        away = sign * (_WEEKDAYS.index(found[2][:3]) - today.weekday()) % 7
        return [today + timedelta(sign * (away or (7 if found[1] else 0)))], _without(found)
    return None, text


def hints_at_a_day(text: str) -> bool:
    """Whether a lower-case text that `days_in` could not date speaks of one all the same."""
    return _VAGUE.search(text) is not None


def _dated(year: int | None, month: int, day: int, today: date, ahead: bool) -> date | None:
    for each in [year] if year else [today.year, today.year + (1 if ahead else -1)]:
        with suppress(ValueError):
            meant = date(each, month, day)
            if year or meant == today or (meant > today) == ahead:
                return meant
    return None


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"
