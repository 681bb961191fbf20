"""Tell a run from a ride or a walk, by its name or, failing that, by its speed."""

import re
from functools import lru_cache
from typing import Literal

Sport = Literal["run", "walk", "ride", "swim", "other"]

# Stems of the names that apps use in English, German, French, Spanish and Dutch. The first match wins.
_NAMES: dict[Sport, str] = {
    "other": r"\bski(?:s|ing|ed)?\b|skilauf|langlauf|eislauf|schuh|skat|wheelchair"
    r"|\brow(?:ed|ing)\b|golf|elliptical",
    "run": r"(?:\b|trail|virtual|ultra)run(?:ning|s)?\b|\bran\b|\bjog|^treadmill$|lauf|^course|^trail$"
    r"|carrera|cinta|hardl|loopband",
    "walk": r"walk|hik(?:e|ing)|gehen|wander|marche|randonn|camina|senderismo|wandel",
    "ride": r"(?<!st)ride\b|\brode\b|cycl|bik(?:e|ing)|radfahr|v[ée]lo|ciclismo|fiets",
    "swim": r"swim|swam|schwimm|natation|nataci|zwem",
}
_UNSAID = {"", "other", "generic", "unknown", "all", "activity", "uncategorized"}
_BRISK_WALK_M_S = 1.8
_GENTLE_RIDE_M_S = 5.0


@lru_cache(maxsize=256)
def sport_in(text: str) -> Sport | None:
    """The sport that a free text, such as a title, mentions."""
    spaced = text.casefold().replace("_", " ")
    return next((sport for sport, stems in _NAMES.items() if re.search(stems, spaced)), None)


def sport_named(name: str) -> Sport | None:
    """The sport in a field meant for one; None if the field leaves it unsaid."""
    return None if name.strip().casefold() in _UNSAID else sport_in(name) or "other"


def sport_at(speed_m_s: float) -> Sport:
    return "walk" if speed_m_s < _BRISK_WALK_M_S else "run" if speed_m_s <= _GENTLE_RIDE_M_S else "ride"
