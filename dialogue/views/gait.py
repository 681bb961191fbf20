"""How a gait result reads."""

from datetime import date

from classifier.gait.result import GaitResult, Grade
from content.words import Html, Words, joined, lines


def symmetry_percent(result: GaitResult) -> int | None:
    return None if result.asymmetry is None else _percent(1 - result.asymmetry)


def chance(probability: float) -> str:
    """Never 0% or 100%: no recording makes anything certain."""
    percent = _percent(probability)
    return {0: "<1%", 100: ">99%"}.get(percent, f"{percent}%")


def headline(words: Words, result: GaitResult) -> Html:
    odds = result.probabilities or {}
    chances = (
        words("gait.chance", grade=words(f"gait.grade.{grade}"), percent=chance(odds[grade]))
        for grade in Grade
        if grade in odds
    )
    return lines(words(f"gait.title.{result.grade or result.activity}"), joined(" · ", chances))


def measures(words: Words, result: GaitResult, thigh: dict[str, float] | None) -> Html:
    numbers = {
        "cadence": result.cadence_spm,
        "symmetry" if result.grade else "symmetry_ungraded": symmetry_percent(result),
        "regularity": None if result.regularity is None else _percent(result.regularity),
    }
    return lines(
        *(words(f"gait.measure.{name}", n=round(n)) for name, n in numbers.items() if n is not None),
        thigh
        and words(
            "gait.measure.thigh", n=round(thigh["range_deg"]), percent=_percent(thigh["forward_share"])
        ),
        words("gait.measure.basis", steps=result.steps, seconds=round(result.seconds_assessed)),
    )


def comparison(words: Words, trend: str, result: GaitResult, earlier: GaitResult, day: date) -> Html:
    return words(
        f"gait.change.{trend}",
        day=words.day(day),
        before=symmetry_percent(earlier),
        after=symmetry_percent(result),
        cadence=round(earlier.cadence_spm or 0),
    )


def _percent(share: float) -> int:
    return round(100 * min(max(share, 0), 1))
