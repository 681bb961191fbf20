"""Read, show and sanity-check finishing times."""

import re
from functools import cache
from typing import Literal

from coach.race.distances import METRES, riegel_s

Verdict = Literal["impossible", "very_fast", "likely", "very_slow"]

# The fast limits are 5k times, carried to other distances. The first is just inside every world record.
UNBEATEN_5K_S, ELITE_5K_S = 735, 930
WALKING_S_KM, SLOWEST_S_KM = 11 * 60, 25 * 60

_LONGEST_TEXT = 60
_CLOCK = re.compile(r"(\d{1,3})[:.,' ](\d\d)(?:[:.,' ](\d\d))?(?:[.,]\d{1,3})?\"?")
_SPELLED = re.compile(
    r"(?:(?P<h>\d{1,2}(?:\.\d+)?) ?(?:hours?|hrs?|h) ?(?:and )?)?"
    r"(?:(?P<m>\d{1,3}(?:\.\d+)?) ?(?:minutes?|mins?|m|$) ?(?:and )?)?"
    r"(?:(?P<s>\d\d?) ?(?:seconds?|secs?|s|$))?"
)


@cache
def possible_s(distance_m: float) -> tuple[float, float]:
    return round(riegel_s(UNBEATEN_5K_S, METRES["5k"], distance_m)), round(SLOWEST_S_KM * distance_m / 1000)


def judge(distance_m: float, time_s: float) -> Verdict:
    fastest, slowest = possible_s(distance_m)
    if not fastest <= time_s <= slowest:
        return "impossible"
    if time_s < riegel_s(ELITE_5K_S, METRES["5k"], distance_m):
        return "very_fast"
    return "very_slow" if time_s > WALKING_S_KM * distance_m / 1000 else "likely"


def read_time(text: str, distance_m: float) -> float | None:
    """Seconds, from `24:30`, `1:52`, `1.52.30` or `3h 45m`. The distance tells hours from minutes.

    The readings of one text lie sixty times apart, so at most one is possible. If none is, the plainest is
    returned for the caller to refuse.
    """
    text = " ".join(text[:_LONGEST_TEXT].lower().replace("’", "'").split())
    readings = _readings(re.sub(r"^(?:about|around|roughly|~) ?", "", text))
    possible = (time_s for time_s in readings if judge(distance_m, time_s) != "impossible")
    return next(possible, readings[0] if readings else None)


def clock(time_s: float) -> str:
    hours, rest = divmod(round(time_s), 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def rounded(time_s: float) -> int:
    """No finer than a forecast deserves."""
    step_s = 5 if time_s < 2400 else 15 if time_s < 4800 else 60
    return round(time_s / step_s) * step_s


def _readings(text: str) -> list[float]:
    if parts := _CLOCK.fullmatch(text):
        first, second, third = (int(part or 0) for part in parts.groups())
        if second >= 60:
            return []
        in_minutes = [first * 60 + second + third / 100]
        in_hours = [first * 3600 + second * 60 + third] if third < 60 else []
        return [*in_hours, *in_minutes] if parts[3] else [*in_minutes, *in_hours]
    if text.isdecimal() and len(text) <= 3:
        return [int(text) * 60, int(text) * 3600]
    if text and (parts := _SPELLED.fullmatch(text)):
        hours, minutes, seconds = (float(part or 0) for part in parts.groups())
        return [hours * 3600 + minutes * 60 + seconds]
    return []
