"""`restride runs`: the runs in watch files and activity lists."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

app = typer.Typer(add_completion=False)

MAX_FILE_MB = 200
_OPTIONS = {"units": "--units km or --units mi", "dates": "--dates day-first or --dates month-first"}
_OTHER_SPORTS = ("walk", "ride", "swim", "other")


@app.command()
def runs(
    files: Annotated[list[Path], typer.Argument(help="FIT, GPX, TCX or CSV; also gzipped or zipped.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a run.")] = False,
    units: Annotated[Literal["km", "mi"] | None, typer.Option(help="For a list that does not say.")] = None,
    dates: Annotated[
        Literal["day-first", "month-first"] | None, typer.Option(help="For dates such as 03/04/2026.")
    ] = None,
) -> None:
    """List the runs in watch files and in Strava's or Garmin's activity list, each run once."""
    from coach.runs.files import Seen, read_runs
    from coach.runs.formats.activity import Hints, NoRuns

    seen = Seen()
    rows: list[dict[str, Any]] = []
    failures = []
    for path in files:
        name = str(path)
        try:
            found = read_runs(_bytes(path), Hints(units, dates))
        except (NoRuns, OSError) as error:
            cause = error.cause if isinstance(error, NoRuns) else ""
            message = getattr(error, "strerror", None) or str(error)
            rows.append(
                {"file": name, "error": f"{message}; add {_OPTIONS[cause]}" if cause in _OPTIONS else message}
            )
            if cause not in _OTHER_SPORTS:
                failures.append(rows[-1])
            continue
        sources = [seen.earlier_source(run, name) for run in found.runs]
        rows += [_row(name, run) for run, source in zip(found.runs, sources, strict=True) if source is None]
        if all(sources):
            rows.append({"file": name, "error": f"the same run as in {sources[0]}, so counted once"})
        rows += [{"file": name, "error": str(error)} for error in found.errors]
        if left_out := found.left_out.most_common():
            counts = ", ".join(f"{count} {cause.replace('_', ' ')}" for cause, count in left_out)
            typer.echo(f"{name}: left out: {counts}", err=True)
    typer.echo("\n".join(map(json.dumps if as_json else _line, rows)))
    if failures or all("error" in row for row in rows):
        first = (failures or rows)[0]
        raise ValueError(f"{first['file']}: {first['error']}")


def _bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read((MAX_FILE_MB << 20) + 1)
    if len(data) > MAX_FILE_MB << 20:
        raise OSError(f"the file is over {MAX_FILE_MB} MB")
    return data


def _row(file: str, run: Any) -> dict[str, Any]:
    return {
        "file": file,
        "start": run.start.isoformat(),
        "distance_m": round(run.distance_m, 2),
        "duration_s": run.duration_s and round(run.duration_s, 3),
    }


def _line(row: dict[str, Any]) -> str:
    from coach.race.times import clock

    if "error" in row:
        return f"{row['file']}: {row['error']}"
    km, duration_s = row["distance_m"] / 1000, row["duration_s"]
    timing = f"{clock(duration_s):>8}  {clock(duration_s / km):>5} /km" if duration_s else ""
    return f"{row['start'][:16].replace('T', ' '):<16}  {km:6.2f} km  {timing:<19}  {row['file']}"
