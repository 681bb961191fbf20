"""The distances that can be forecast."""

from math import log, pow
from typing import Literal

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


def nearest(distance_m: float, among: tuple[Race, ...] = tuple(METRES)) -> Race:
    return min(among, key=lambda race: abs(log(distance_m / METRES[race])))


def riegel_s(time_s: float, from_m: float, to_m: float) -> float:
    """The same performance at another distance, by Riegel's formula."""
    return time_s * pow(to_m / from_m, RIEGEL_EXPONENT)
