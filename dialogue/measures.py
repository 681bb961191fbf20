"""Read a typed height, weight, weekly distance or time zone. When unsure, each returns `None`."""

import re
from functools import cache
from zoneinfo import available_timezones

from coach.units import KM_PER
from content.schema.terms import Units

_NUMBER = r"(\d{1,3}(?:[.,]\d{1,2})?)"
_CM_PER_INCH, _KG_PER_POUND = 2.54, 0.45359237
_MOST_WEEKLY_KM = 300


def height_cm(text: str) -> float | None:
    if feet := _whole(r"(\d)\s*(?:'|’|ft|foot|feet)\s*(?:(\d{1,2})\s*(?:\"|”|''|in|inch|inches)?)?", text):
        height = (12 * int(feet[1]) + int(feet[2] or 0)) * _CM_PER_INCH
    elif metric := _whole(rf"{_NUMBER}\s*(?:cm|m)?", text):
        height = _number(metric[1]) * (100 if _number(metric[1]) < 3 else 1)
    else:
        return None
    return round(height, 1) if 120 <= height <= 230 else None


def weight_kg(text: str) -> float | None:
    """A bare number could be kilograms or pounds, so it needs its unit."""
    if stone := _whole(rf"{_NUMBER}\s*(?:st|stone)\s*(?:(\d{{1,2}})\s*(?:lbs?|pounds)?)?", text):
        weight = (14 * _number(stone[1]) + int(stone[2] or 0)) * _KG_PER_POUND
    elif pounds := _whole(rf"{_NUMBER}\s*(?:lbs?|pounds)", text):
        weight = _number(pounds[1]) * _KG_PER_POUND
    elif kilos := _whole(rf"{_NUMBER}\s*(?:kgs?|kilos?|kilograms?)", text):
        weight = _number(kilos[1])
    else:
        return None
    return round(weight, 1) if 30 <= weight <= 250 else None


def weekly_km(text: str, units: Units) -> float | None:
    """A range counts as its lower end, which gives the smaller allowance."""
    match = _whole(
        rf"(?:about|around|~)?\s*{_NUMBER}(?:\s*(?:-|–|to)\s*\d{{1,3}})?\s*(kms?|k|kilomet\w+|mi|miles?|mpw)?"
        r"(?:\s*(?:a|per|/)\s*week)?",
        text,
    )
    if match is None:
        return None
    if match[2]:
        units = "km" if match[2].lower().startswith("k") else "mi"
    km = _number(match[1]) * KM_PER[units]
    return km if 0 < km <= _MOST_WEEKLY_KM else None


def time_zone(text: str) -> str | None:
    """From a zone's name, its city, or a whole-hour offset such as `UTC+2`."""
    if offset := _whole(r"(?:utc|gmt)\s*([+-])\s*(\d{1,2})(?::00)?", text):
        # The Etc zones count westwards.
        text = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    return _zones().get(text.strip().casefold().replace(" ", "_"))


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name or name == "UTC")
    cities = {
        name.rpartition("/")[2].casefold(): name for name in reversed(names) if not name.startswith("Etc/")
    }
    return cities | {name.casefold(): name for name in names}


def _whole(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, " ".join(text.split())[:60], re.IGNORECASE)


def _number(text: str) -> float:
    return float(text.replace(",", "."))
