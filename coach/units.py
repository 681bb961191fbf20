"""Distances are kept in kilometres and shown in the runner's own units."""

from __future__ import annotations

from typing import TYPE_CHECKING

# The file commands need only the factors, and would wait for YAML and the schemas to load.
if TYPE_CHECKING:
    from content.schema.terms import Units
    from content.words import Words

KM_PER: dict[Units, float] = {"km": 1.0, "mi": 1.609344}


def distance(words: Words, km: float, units: Units) -> str:
    return words.plain(f"common.distance.{units}", n=f"{round(km / KM_PER[units], 1):g}")
