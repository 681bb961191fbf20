"""A run as someone types it: "8k 45:30", "5 miles yesterday", "can I do 15 km on Sunday?"."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from classifier.sheets import number
from coach.race.distances import METRES
from coach.runs.dates import days_in, hints_at_a_day
from coach.runs.log import KEPT_DAYS
from coach.runs.run import FASTEST_M_S, LONGEST_M, Run
from coach.runs.sport import sport_in
from coach.units import KM_PER
from content.schema.terms import Units

Fault = Literal[
    "not_a_run", "not_one_run", "no_distance", "many_distances", "distance", "pace", "day", "too_old"
]

_LONGEST_TEXT = 300
_SHORTEST_M = 100
_SLOWEST_M_S = 1.0
_PLANNED_WITHIN_DAYS = 30
_NAMED_M = {
    "half marathon": METRES["half"],
    "marathon": METRES["marathon"],
    "half": METRES["half"],
    "parkrun": METRES["5k"],
}
_COUNTING = (  # noqa: SIM905
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
).split()
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_IN_FIGURES = {
    "an hour and a half": "90 min",
    "half an hour": "30 min",
    "a half hour": "30 min",
    "an hour": "1 hour",
    "half a mile": "0.5 miles",
    "half mile": "0.5 miles",
    "1/2 marathon": "half marathon",
    "half-marathon": "half marathon",
    "a mile and a half": "1.5 miles",
    **{
        f"{tens}{joint}{word}": str(amount + count)
        for tens, amount in _TENS.items()
        for joint in " -"
        for count, word in enumerate(_COUNTING[:9], 1)
    },
    **{word: str(amount) for word, amount in _TENS.items()},
    **{word: str(count) for count, word in enumerate(_COUNTING, 1)},
}
_SPELLED = re.compile(rf"\b(?:{'|'.join(_IN_FIGURES)})\b")

_N = r"(?<![\d:.,])(\d*[.,]?\d+)"
_KM, _MI = r"k(?:ms?|s|ilomet(?:re|er)s?)?", r"mi(?:les?)?"
_MINUTES = r"(?:(?:min(?:ute)?s?|m)(?![a-z])|')"
_SECONDS = r"(?:\s*(\d\d?)\s*(?:sec(?:ond)?s?\b|s\b|\")| ?(\d\d)\b(?![:./-]\d| ?[a-z]))?"
_DISTANCE = re.compile(rf"{_N}[ -]?(?:({_KM})|({_MI})|met(?:re|er)s?|(?<=\d{{3}})m|(?<=\d{{3}} )m)\b")
# A race's name is a distance only where nothing makes it part of another phrase: "marathon pace", "half six".
_NAMED = re.compile(
    rf"(?<!first )(?<!second )(?<!last )(?<!and a )(?<!for the )(?<!for my )\b({'|'.join(_NAMED_M)})\b"
    r"(?=\s*(?:$|[,.:;!?@(–]|- |\d+(?:[:./]\d| ?[a-z])|(?:in|on|at|and|but|with|this|last|next|race|time"
    r"|today|tomorrow|yesterday|yday|(?:mon|tue|wed|thu|fri|sat|sun)\w*)\b))"
)
_PACE = re.compile(
    rf"(?:@\s*|pace )?(\d\d?):([0-5]\d) ?(?:min(?:ute)?s?)? ?(?:/|per |a ) ?(?:({_KM})|{_MI})\b"
    r"|(?:@\s*|pace )(\d\d?):([0-5]\d)|(\d\d?):([0-5]\d) ?pace"
)
_TIME_OF_DAY = re.compile(r"\b\d\d?(?:[:.]\d\d)? ?[ap]m\b|\bat (?:[01]?\d|2[0-3]):\d\d\b|\bat half \S+")
_CLOCK = re.compile(r"(?<![\d:])(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?:\.\d+)?(?![\d:])")
_SPOKEN = re.compile(
    rf"(?:{_N} ?(?:hours?|hrs?|h)(?![a-z]) ?(?:and )?(?:(\d\d?) ?(?:{_MINUTES}|\b))?"
    rf"|{_N} ?{_MINUTES}){_SECONDS}"
)
_BARE = re.compile(rf"{_N}(?![\d:])")
_INTENT = re.compile(r"\b(?:going to|gonna|plan(?:ning)?|will|i'll|want to|(?:can|could|should|may) i)\b|\?")
_FRACTION = re.compile(rf"(?:\b(\d\d?) )?\b([13])/([24]) ?(?=(?:{_KM}|{_MI})\b)")
_AND_A_HALF = re.compile(rf"(?<![\d.,:])(\d\d?) ?({_KM}|{_MI})? and a half\b(?! marathon)")
_SPACED_METRES = re.compile(r"(?<![\d:.,])(\d\d?) (\d{3} ?m(?:et(?:re|er)s?)?)\b")
_UNSURE_DISTANCE = re.compile(
    rf"(?<![\d:/.-])\d[\d.,]*(?:[-–]| or | to )\d[\d.,]* ?(?:{_KM}|{_MI})\b|\b(?:half|most|part|some) of\b"
)
_NOT_ONE_RUN = re.compile(
    r"n't\b|\b(?:cant|couldnt|didnt|never|usually|normally|used to|my best|goal|target|aim\w*|every)\b"
    r"|\b(?:missed|skipped|twice)\b|^(?:he|she|they|my \w+) (?:ran|did)\b"
    r"|\b(?:a|per|each) (?:day|week|month)\b(?! ago)"
)
_LOOSE_TIME = re.compile(r"\b(\d{1,3})\.([0-5]\d)\b|\bin (\d\d)\b(?![:.,]\d| ?[hms'])")
_DONE = re.compile(r"\b(?:ran|did|done|jogged|went|yesterday|ago|last)\b")
_FILLER = re.compile(
    r"\b(?:i|i'm|i've|just|ran|run|running|jog|jogged|did|do|done|went|for|a|an|the|in|on|at|of|and|to|it|was|my"
    r"|this|am|about|around|easy|steady|slow|long|tempo|recovery|trail|treadmill|morning|afternoon|evening"
    r"|log|logged|time|took|total|pace|ok|okay|is|have|mins?|minutes)\b|[\W_]"
)


class NotUnderstood(ValueError):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class TypedRun:
    amount: float
    units: Units | None
    """None if the runner must be asked."""
    days: list[date]
    """More than one if the runner must be asked."""
    durations_s: list[float]
    """`1:45` could be hours or minutes; the distance decides."""
    pace: tuple[int, Units | None] | None
    planned: bool
    reported: bool
    """It has a time or says "ran", so it is surely about a run that happened."""
    says_more: bool
    """There are other words, which may be about pain."""

    def run(self, units: Units, day: date) -> Run:
        km = self.amount * KM_PER[units]
        if not _SHORTEST_M <= 1000 * km <= LONGEST_M:
            raise NotUnderstood("distance")
        durations_s = self.durations_s
        if self.pace and not durations_s:
            durations_s = [self.pace[0] * km / KM_PER[self.pace[1] or units]]
        possible = [each for each in durations_s if each * _SLOWEST_M_S <= 1000 * km <= each * FASTEST_M_S]
        if durations_s and not possible:
            raise NotUnderstood("pace")
        return Run(day, round(1000 * km), round(possible[0]) if possible else None)


def read_typed(text: str, today: date) -> TypedRun:
    says_more = len(text) > _LONGEST_TEXT
    text = _in_figures(" ".join(text[:_LONGEST_TEXT].casefold().replace("’", "'").split()))
    if _NOT_ONE_RUN.search(text):
        raise NotUnderstood("not_one_run")
    if sport_in(text) not in ("run", None):
        raise NotUnderstood("not_a_run")
    if re.search(r"^[-−]\d", text):
        raise NotUnderstood("distance")
    if _UNSURE_DISTANCE.search(text):
        raise NotUnderstood("many_distances")
    planned = bool(_INTENT.search(text)) and not _DONE.search(text)
    has_run = re.search(r"\b(?:ran|jogged)\b", text)
    text = _INTENT.sub(" ", text)
    pace, text = _pace(text)
    distances, text = _distances(_TIME_OF_DAY.sub(" ", text))
    days, rest = days_in(text, today, ahead=planned)
    if days and (today - days[-1]).days > KEPT_DAYS:
        days = [day for day in days_in(text, today, ahead=True)[0] or [] if _is_soon(day, today)] or days
    text = rest
    durations_s, text = _durations(text, has_distance=bool(distances))
    if not distances:
        distances = [(_amount(found), None) for found in _BARE.findall(text)]
        text = re.sub(rf"{_BARE.pattern}(?: ?m\b)?", " ", text)
    if len(distances) != 1 or re.search(r"\d ?[x×]|[x×] ?\d", text):
        raise NotUnderstood("many_distances" if distances else "no_distance")
    if re.search(r"\d:\d", text):
        raise NotUnderstood("pace")
    if hints_at_a_day(text) if days is None else days_in(text, today, ahead=planned)[0] not in (None, days):
        raise NotUnderstood("day")
    days = _possible([today] if days is None else days, today, planned)
    if days[0] > today and has_run:
        raise NotUnderstood("day")
    planned = planned or days[0] > today
    reported = not planned and bool(durations_s or pace or has_run)
    says_more = says_more or bool(_FILLER.sub("", text))
    if says_more and distances[0][1] is None:
        raise NotUnderstood("no_distance")  # "10,000 steps", "2 laps"
    return TypedRun(*distances[0], days, durations_s, pace, planned, reported, says_more)


def _in_figures(text: str) -> str:
    text = _SPELLED.sub(lambda found: _IN_FIGURES[found[0]], text)
    text = _FRACTION.sub(lambda found: f"{int(found[1] or 0) + int(found[2]) / int(found[3])} ", text)
    return _SPACED_METRES.sub(r"\1\2", _AND_A_HALF.sub(r"\1.5\2", text))


def _amount(text: str) -> float:
    try:
        return number(text, 0, LONGEST_M / 1000)
    except ValueError:
        raise NotUnderstood("distance") from None


def _pace(text: str) -> tuple[tuple[int, Units | None] | None, str]:
    if not (found := _PACE.search(text)):
        return None, text
    minutes, seconds = (int(part) for part in found.groups() if part and part.isdigit())
    units: Units | None = None if not found[1] else "km" if found[3] else "mi"
    return (60 * minutes + seconds, units), _PACE.sub(" ", text)


def _distances(text: str) -> tuple[list[tuple[float, Units | None]], str]:
    found: list[tuple[float, Units | None]] = []
    for digits, km, miles in _DISTANCE.findall(text):
        if km or miles:
            found.append((_amount(digits), "km" if km else "mi"))
        else:
            found.append((float(re.sub(r"[.,](?=\d{3}$)", "", digits).replace(",", ".")) / 1000, "km"))
    text = _DISTANCE.sub(" ", text)
    if not found and (race := _NAMED.search(text)):
        found.append((_NAMED_M[race[1]] / 1000, "km"))
    return found, _NAMED.sub(" ", text)


def _durations(text: str, has_distance: bool) -> tuple[list[float], str]:
    """Beside a distance, `45m` is minutes. Alone, it is more likely miles."""
    if found := _CLOCK.search(text):
        short_s = 60 * int(found[1]) + int(found[2])
        readings = [60 * short_s + int(found[3])] if found[3] else [short_s, 60 * short_s]
        return list(map(float, readings)), _CLOCK.sub(" ", text, count=1)
    for found in _SPOKEN.finditer(text):
        if has_distance or not re.fullmatch(r"[\d.,]+ ?m", found[0]):
            parts = [float(part.replace(",", ".")) if part else 0 for part in found.groups()]
            seconds = sum(part * unit_s for part, unit_s in zip(parts, (3600, 60, 60, 1, 1), strict=True))
            return [seconds], text.replace(found[0], " ", 1)
    if has_distance and (found := _LOOSE_TIME.search(text)):
        return _durations(text.replace(found[0], f"{found[1] or found[3]}:{found[2] or '00'}", 1), True)
    return [], text


def _possible(days: list[date], today: date, planned: bool) -> list[date]:
    past = [day for day in days if 0 <= (today - day).days <= KEPT_DAYS]
    soon = [day for day in days if _is_soon(day, today)]
    if possible := (soon or past) if planned else (past or soon):
        return possible
    raise NotUnderstood("too_old" if days and days[0] < today else "day")


def _is_soon(day: date, today: date) -> bool:
    return 0 <= (day - today).days <= _PLANNED_WITHIN_DAYS
