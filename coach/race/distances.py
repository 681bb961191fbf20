"""The distances that can be forecast."""

import re
from math import log, pow
from typing import Literal

from coach.units import KM_PER

Race = Literal["5k", "5mi", "10k", "10mi", "half", "marathon"]

METRES: dict[Race, float] = {
    "5k": 5000.0,
    "5mi": 8046.72,
    "10k": 10000.0,
    "10mi": 16093.44,
    "half": 21097.5,
    "marathon": 42195.0,
}
MAIN_RACES: tuple[Race, ...] = ("5k", "10k", "half", "marathon")
RIEGEL_EXPONENT = 1.06

_NAMES: dict[str, Race] = {
    r"(?:half|1/2)(?:[ -]?marathon)?|hm": "half",
    r"(?:full )?marathon|full": "marathon",
    r"parkrun": "5k",
}
_MEASURED = re.compile(r"(\d{1,2}(?:[.,]\d{1,4})?)[ -]?(?:(k|kms?|kilomet(?:re|er)s?)|mi|miles?|miler)\b")


def nearest(distance_m: float, among: tuple[Race, ...] = tuple(METRES)) -> Race:
    return min(among, key=lambda race: abs(log(distance_m / METRES[race])))


def riegel_s(time_s: float, from_m: float, to_m: float) -> float:
    """The same performance at another distance, by Riegel's formula."""
    return time_s * pow(to_m / from_m, RIEGEL_EXPONENT)


def named(distance_m: float) -> Race | None:
    race = nearest(distance_m)
    return race if abs(distance_m - METRES[race]) < 1 else None


def read_distance(text: str) -> tuple[float, str] | None:
    """The distance from 5k to marathon with which a text begins, and the rest of the text."""
    text = text.strip().lower()
    for name, race in _NAMES.items():
        if found := re.match(rf"(?:{name})\b", text):
            return METRES[race], text[found.end() :]
    if not (found := _MEASURED.match(text)):
        return None
    metres = 1000 * float(found[1].replace(",", ".")) * KM_PER["km" if found[2] else "mi"]
    # People say 21k and 26.2 miles.
    standard_m = METRES[nearest(metres, MAIN_RACES)]
    metres = standard_m if abs(metres / standard_m - 1) < 0.01 else round(metres, 2)
    return (metres, text[found.end() :]) if METRES["5k"] <= metres <= METRES["marathon"] else None
