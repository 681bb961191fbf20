"""Published forecasts from one race. Each gives seconds, or NaN where it does not apply."""

from collections.abc import Callable
from math import nan

from coach.race.distances import METRES, riegel_s
from coach.race.evidence import Performance
from coach.units import KM_PER


def riegel(race: Performance, goal_m: float, km_week: float | None) -> float:
    return riegel_s(race.time_s, race.distance_m, goal_m)


def cameron(race: Performance, goal_m: float, km_week: float | None) -> float:
    def speed(metres: float) -> float:
        return float(13.49681 - 0.000030363 * metres + 835.7114 / metres**0.7905)

    return float(race.time_s / race.distance_m * speed(race.distance_m) / speed(goal_m) * goal_m)


def vickers(race: Performance, goal_m: float, km_week: float | None) -> float:
    """Model 1 of Vickers and Vertosick (2016), which is for the marathon and needs weekly distance."""
    if km_week is None or goal_m != METRES["marathon"]:
        return nan
    riegel_m_s = goal_m / (race.time_s * (goal_m / race.distance_m) ** 1.07)
    return float(goal_m / (0.16018617 + 0.83076202 * riegel_m_s + 0.06423826 * km_week / KM_PER["mi"] / 10))


FORMULAS: dict[str, Callable[[Performance, float, float | None], float]] = {
    "Riegel": riegel,
    "Cameron": cameron,
    "Vickers' model 1": vickers,
}
