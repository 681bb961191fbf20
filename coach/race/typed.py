"""A result as someone types it: "half", "10k 52:30", "marathon in 4h 10m, October 2025"."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from coach.race.distances import read_distance
from coach.race.times import read_time
from coach.runs.dates import days_in

_LONGEST_TEXT = 100
_OLDEST = timedelta(days=30 * 365)
_DAYS = {"week": 7, "month": 30, "year": 365}
_ROUGHLY = re.compile(r"(?:(\d\d?) (month|year)s? ago|(?:an?|last) (week|month|year)(?: ago)?)")
_FILLER = re.compile(r"^(?:[\s,:–-]|(?:i|ran|an?(?! (?:week|month|year))|in|on|about|around)\b)+|[\s,.!]+$")


class TypedResult(NamedTuple):
    distance_m: float
    time_s: float | None = None
    day: date | None = None


def read_result(text: str, today: date) -> TypedResult | None:
    """None unless every word is accounted for, since the rest may be about pain."""
    if len(text) > _LONGEST_TEXT or not (start := read_distance(_bare(text))):
        return None
    distance_m, rest = start
    words = _bare(rest).split()
    # The shortest time first, so that "1:50 12 Oct" keeps its 12 for the date.
    for length in range(1, len(words) + 1):
        time_s = read_time(_bare(" ".join(words[:length])), distance_m)
        day = read_day(" ".join(words[length:]), today)
        if time_s is not None and (day or length == len(words)):
            return TypedResult(distance_m, time_s, day)
    return None if words else TypedResult(distance_m)


def read_day(text: str, today: date) -> date | None:
    """One past day. A month alone means its first day; `3/4` could be two days, so it is none."""
    text = _bare(text[:_LONGEST_TEXT])
    if found := _ROUGHLY.fullmatch(text):
        days: list[date] | None = [today - timedelta(int(found[1] or 1) * _DAYS[found[2] or found[3]])]
    else:
        is_month = (
            re.fullmatch(r"[a-z]+(?: \d{4})?", text) and days_in(f"1 {text}", today, ahead=False)[1].isspace()
        )
        days, rest = days_in(f"1 {text}" if is_month else text, today, ahead=False)
        if rest.strip():
            return None
    past = [day for day in days or () if today - _OLDEST <= day <= today]
    return past[0] if len(past) == 1 else None


def _bare(text: str) -> str:
    return _FILLER.sub("", text.lower())
