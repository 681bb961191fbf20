"""`restride forecast`"""

import sys
from math import isnan
from pathlib import Path
from typing import Annotated

import typer

from coach.race.distances import METRES, Race

app = typer.Typer(add_completion=False)


@app.command()
def forecast(
    runners: Annotated[Path, typer.Argument(help="A CSV file or workbook with a row for each runner.")],
    to: Annotated[Race, typer.Option(case_sensitive=False, help="The race to forecast.")] = "marathon",
) -> None:
    """Print each runner's row with a forecast (predicted_s) and its 80% range (low_s, high_s).

    Each row needs one of t_5k_s, t_5mi_s, t_10k_s, t_10mi_s, t_half_s and t_marathon_s. More times help, as
    do typical_km_week, female (1 or 0) and age. A time at the goal distance counts as an earlier result.
    """
    from classifier.sheets import csv_text, read_sheet
    from coach.race.many import COLUMNS, TIME_COLUMNS, forecast_sheet

    sheet = read_sheet(runners, optional=COLUMNS)
    if not any(map(sheet.has, TIME_COLUMNS)):
        raise ValueError(f"{sheet.name}: the header needs one of {', '.join(TIME_COLUMNS)}")
    columns, at_odds = forecast_sheet(sheet, METRES[to])
    predicted, low, high = (["" if isnan(s) else str(round(s)) for s in column] for column in columns)
    if predicted and not any(predicted):
        raise ValueError(f"{sheet.name}: no row has a race time")
    table = sheet.with_columns({"predicted_s": predicted, "low_s": low, "high_s": high})
    sys.stdout.buffer.write(csv_text(table).encode())
    notes = {
        "no race time of one runner, so no forecast": [at for at, cell in enumerate(predicted) if not cell],
        "these times can hardly be one runner's, so check them before using the forecast": at_odds,
    }
    for cause, rows in notes.items():
        if rows:
            print(f"restride: {sheet.fault(rows[0], cause)} (rows like this: {len(rows)})", file=sys.stderr)
