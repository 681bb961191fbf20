"""Read, show and sanity-check finishing times."""

import re
from functools import cache
from math import exp
from typing import Literal

from coach.race.evidence import typical_log_time

Verdict = Literal["impossible", "very_fast", "likely", "very_slow"]

# Levels, as in `evidence.level_of`. World records lie near -0.6; the slow limit is about 25 minutes a km.
POSSIBLE_LEVELS = (-0.66, 1.7)
LIKELY_LEVELS = (-0.35, 0.75)

_CLOCK = re.compile(r"(\d{1,3})[:.,' ](\d\d)(?:[:.,' ](\d\d))?(?:[.,]\d{1,3})?\"?")
_SPELLED = re.compile(
    r"(?:(?P<h>\d{1,2}(?:\.\d+)?) ?(?:hours?|hrs?|h) ?(?:and )?)?"
    r"(?:(?P<m>\d{1,3}(?:\.\d+)?) ?(?:minutes?|mins?|m|$) ?(?:and )?)?"
    r"(?:(?P<s>\d\d?) ?(?:seconds?|secs?|s|$))?"
)


@cache
def possible_s(distance_m: float) -> tuple[float, float]:
    fastest, slowest = (exp(typical_log_time(distance_m) + level) for level in POSSIBLE_LEVELS)
    return round(fastest), round(slowest)


def judge(distance_m: float, time_s: float) -> Verdict:
    fastest, slowest = possible_s(distance_m)
    if not fastest <= time_s <= slowest:
        return "impossible"
    fast, slow = (exp(typical_log_time(distance_m) + level) for level in LIKELY_LEVELS)
    return "very_fast" if time_s < fast else "very_slow" if time_s > slow else "likely"


def read_time(text: str, distance_m: float) -> float | None:
    """Seconds, from `24:30`, `1:52`, `1.52.30` or `3h 45m`. The distance tells hours from minutes.

    The readings of one text lie sixty times apart, so at most one is possible. If none is, the plainest is
    returned for the caller to refuse.
    """
    readings = _readings(" ".join(text.lower().replace("’", "'").split()))
    possible = (time_s for time_s in readings if judge(distance_m, time_s) != "impossible")
    return next(possible, readings[0] if readings else None)


def clock(time_s: float) -> str:
    hours, rest = divmod(round(time_s), 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _readings(text: str) -> list[float]:
    if parts := _CLOCK.fullmatch(text):
        first, second, third = (int(part or 0) for part in parts.groups())
        if second >= 60:
            return []
        in_minutes = [first * 60 + second + third / 100]
        in_hours = [first * 3600 + second * 60 + third] if third < 60 else []
        return [*in_hours, *in_minutes] if parts[3] else [*in_minutes, *in_hours]
    if text and (parts := _SPELLED.fullmatch(text)):
        hours, minutes, seconds = (float(part or 0) for part in parts.groups())
        return [hours * 3600 + minutes * 60 + seconds]
    return []
