"""Strava's activities.csv. `Distance` appears twice: in kilometres or miles, and in metres."""

import re
from dataclasses import replace
from datetime import UTC, datetime

from classifier.sheets import Sheet, key
from coach.runs.formats.activity import Activity, Hints
from coach.runs.formats.table import Titles, amount, in_english, runs_apart, starts, unit_m
from coach.runs.run import LONGEST_M

TITLES: Titles = {
    "Activity Date": ["Aktivitätsdatum", "Date de l'activité", "Fecha de la actividad"],
    "Activity Type": ["Aktivitätsart", "Type d'activité", "Tipo de actividad"],
    "Distance": ["Distanz", "Distancia"],
    "Moving Time": ["Bewegungszeit", "Durée de déplacement", "Tiempo en movimiento"],
    "Elapsed Time": ["Verstrichene Zeit", "Temps écoulé", "Tiempo transcurrido"],
}
_PLAIN = re.compile(r"\d{1,8}(\.\d+)?")
_GROUPED = re.compile(r"[1-9]\d?[.,]\d{3}")
_LARGEST = 10**8


def is_strava(sheet: Sheet) -> bool:
    return in_english(sheet, TITLES).has("Activity Date")


def read_strava(sheet: Sheet, hints: Hints) -> list[Activity]:
    spellings = [key(title) for title in ("Distance", *TITLES["Distance"])]
    distances_at = [at for at, title in enumerate(sheet.header) if key(title) in spellings]
    runs, others = runs_apart(in_english(sheet, TITLES), "Distance")
    if not runs.rows:
        return others
    rows = zip(
        starts(runs, "Activity Date", hints.dates),
        _distances_m(runs, distances_at, hints),
        runs.column("Moving Time", _as_exported),
        runs.column("Elapsed Time", _as_exported),
        strict=True,
    )
    return others + [
        Activity(
            "run",
            start.replace(tzinfo=start.tzinfo or UTC) if isinstance(start, datetime) else start,
            distance_m,
            moving_s or elapsed_s or None,
        )
        for start, distance_m, moving_s, elapsed_s in rows
    ]


def _distances_m(runs: Sheet, columns: list[int], hints: Hints) -> list[float]:
    if len(columns) == 1:
        return [unit_m(hints) * each for each in runs.column("Distance", amount(0, LONGEST_M / 1000))]
    apart = [replace(runs, header=["Distance"], rows=[[row[at]] for row in runs.rows]) for at in columns]
    return max((each.column("Distance", _as_exported) for each in apart), key=sum)


def _as_exported(text: str) -> float:
    """Strava writes a decimal point; a spreadsheet may regroup `3322.0` as `3.322`."""
    if _GROUPED.fullmatch(text):
        return float(text[:-4] + text[-3:])
    return float(text) if _PLAIN.fullmatch(text) else amount(0, _LARGEST)(text)
