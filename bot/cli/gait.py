"""`restride gait`: assess phone recordings that are on disk."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from classifier.gait.result import GaitResult, Placement, changed
from content.edition import shipped
from dialogue.views.gait import chance

if TYPE_CHECKING:
    from classifier.gait.thigh import Thigh

app = typer.Typer(add_completion=False)

MEASURES = "activity", "cadence_spm", "steps", "asymmetry", "regularity", "grade", "probabilities", "no_grade"


@app.command()
def gait(
    files: Annotated[list[str], typer.Argument(help="Sensor app exports, or t,ax,ay,az tables.")],
    placement: Annotated[
        Placement, typer.Option(case_sensitive=False, help="Where the phone was. Only 'back' is graded.")
    ],
    baseline: Annotated[
        str | None, typer.Option(metavar="FILE", help="The same person earlier, with the same placement.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a file.")] = False,
) -> None:
    """Measure cadence, symmetry and regularity in phone recordings, and grade a limp."""
    earlier = None if baseline is None else _baseline(baseline, placement)
    failures = []
    for file in files:
        try:
            result, thigh = _measure(file, placement)
        except ValueError as error:
            failures.append(f"{file}: {error}")
            if as_json:
                print(json.dumps({"file": file, "error": str(error)}))
            elif len(files) > 1:
                print(f"{file}\n  not assessed: {error}")
            continue
        differs = None if earlier is None else changed(result, earlier)
        if as_json:
            print(json.dumps({"file": file, **_fields(result, thigh), "changed": differs}))
        else:
            print(file, *_sentences(result, thigh), sep="\n  ")
            if earlier:
                verdict = {True: "changed", False: "no clear change", None: "not comparable"}[differs]
                print(f"  against the baseline: {verdict}")
    if failures:
        more = f" (and {len(failures) - 1} more not assessed)" if len(failures) > 1 else ""
        raise ValueError(failures[0] + more)


def _measure(file: str, placement: Placement) -> tuple[GaitResult, Thigh | None]:
    from classifier.gait.assess import assess
    from classifier.gait.readers.dispatch import read_recording
    from classifier.gait.readers.limits import MAX_FILE_MB
    from classifier.gait.thigh import thigh_swing

    try:
        with Path(file).open("rb") as opened:
            recording = read_recording(opened.read((MAX_FILE_MB << 20) + 1), Path(file).name)
    except OSError as error:
        raise ValueError(f"cannot open it: {error.strerror}") from error
    result = assess(recording, placement)
    return result, thigh_swing(recording, result)


def _baseline(file: str, placement: Placement) -> GaitResult:
    try:
        result, _ = _measure(file, placement)
    except ValueError as error:
        raise ValueError(f"baseline {file}: {error}") from error
    if result.cadence_spm is None:
        raise ValueError(f"baseline {file}: no steady walking or running found in it")
    return result


def _fields(result: GaitResult, thigh: Thigh | None) -> dict[str, Any]:
    fields = result.model_dump(mode="json")
    return {name: fields[name] for name in MEASURES} | {
        "thigh": thigh
        and {
            "range_deg": round(thigh.range_deg, 1),
            "forward_share": round(thigh.forward_share, 2),
            "furthest_forward_s": thigh.furthest_forward_s.round(2).tolist(),
            "furthest_back_s": thigh.furthest_back_s.round(2).tolist(),
        }
    }


def _sentences(result: GaitResult, thigh: Thigh | None) -> list[str]:
    words = shipped().words()
    said = [f"{result.activity}: {result.seconds_assessed:.0f} s of {result.seconds_recorded:.0f} s assessed"]
    measures = (
        ("{:.0f} steps a minute", result.cadence_spm),
        ("{} steps", result.steps),
        ("asymmetry {:.2f}", result.asymmetry),
        ("regularity {:.2f}", result.regularity),
        ("thigh swing {:.0f}°", thigh and thigh.range_deg),
    )
    said.append(", ".join(form.format(value) for form, value in measures if value is not None))
    if result.grade and result.probabilities:
        odds = (f"{words.plain(f'gait.grade.{g}')} {chance(p)}" for g, p in result.probabilities.items())
        said.append(f"{result.grade} ({', '.join(odds).lower()})")
    if result.no_grade:
        said.append(f"no grade. {words.plain(f'gait.no_grade.{result.no_grade}')}")
    return [sentence for sentence in said if sentence]
