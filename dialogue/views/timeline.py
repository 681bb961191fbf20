"""A runner's records and plan, in plain text for a clinician. A kind with no wording is spelt out."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any, NamedTuple

from classifier.gait.result import GaitResult
from classifier.triage.answers import Answers
from coach.plan import Plan
from coach.race.times import clock
from coach.runner import Complaint
from coach.units import distance
from content.words import Words
from dialogue.outcome import Record
from dialogue.views.answers import place
from dialogue.views.gait import symmetry_percent
from dialogue.views.plots import is_restated, recording_name
from dialogue.views.sinss import flag_label

MOST_FACTS = 8
Body = dict[str, Any]


class Happening(NamedTuple):
    title: str
    detail: str
    urgency: str = ""


def happening(words: Words, record: Record) -> Happening:
    kind, _, body = record
    key = f"timeline.kind.{'restated' if kind == 'assessment' and is_restated(record) else kind}"
    title = words.plain(key) if words.has(key) else kind.replace("_", " ").capitalize()
    facts = _DESCRIBED.get(kind, _spelt_out)(words, body)
    return Happening(
        title, " · ".join(list(facts)[:MOST_FACTS]), body["urgency"] if kind == "red_flag" else ""
    )


def standing(words: Words, plan: Plan, *, unassessed: bool) -> str:
    """The plan in force, in one line."""
    if unassessed and plan.phase != "referred":
        return words.plain("timeline.plan.on_hold")
    phase = words.plain(
        f"timeline.plan.{plan.phase}",
        percent=plan.load_percent,
        day=plan.rest_ends and words.day(plan.rest_ends),
    )
    if plan.category is None:
        return phase
    whole = words.plain("timeline.plan.whole", number=plan.category, phase=phase)
    chosen = plan.episode and plan.episode.set_by_clinician and plan.may_exercise
    return words.plain("timeline.plan.set_by_clinician", plan=whole) if chosen else whole


def with_year(words: Words, day: date) -> str:
    return f"{words.day(day)} {day.year}"


def _assessment(words: Words, body: Body) -> Iterator[str]:
    yield place(words, Complaint(**body["complaint"])).capitalize()
    answers = Answers(*body["assessment"]["answers"])
    yield from _spelt_out(words, {"pain": answers.pain})
    yield words.plain(f"sinss.running.{answers.running}")
    yield from _spelt_out(words, {"category": body["category"]})


def _flag(words: Words, body: Body) -> Iterator[str]:
    yield flag_label(words, body["name"])
    yield from _spelt_out(words, {key: body[key] for key in body if key != "name"})


def _seen(words: Words, body: Body) -> Iterator[str]:
    for question, answer in body.items():
        key = f"seen.{question}.options.{answer}"
        yield words.plain(key) if words.has(key) else str(answer)


def _gait(words: Words, body: Body) -> Iterator[str]:
    result = GaitResult(**body)
    yield recording_name(words, result)
    if result.grade:
        yield words.plain(f"gait.grade.{result.grade}").lower()
    cadence = result.cadence_spm and round(result.cadence_spm)
    yield from _spelt_out(words, {"symmetry": symmetry_percent(result), "cadence": cadence})


def _run(words: Words, body: Body) -> Iterator[str]:
    yield distance(words, body["distance_m"] / 1000, "km")
    if body["duration_s"]:
        yield clock(body["duration_s"])
    yield words.day(date.fromisoformat(body["day"]))


def _runs(words: Words, body: Body) -> Iterator[str]:
    if len(runs := body["runs"]) == 1:
        yield from _run(words, runs[0])
    else:
        yield words.count("timeline.runs", len(runs))
        yield distance(words, sum(run["distance_m"] for run in runs) / 1000, "km")


def _spelt_out(words: Words, body: Body) -> Iterator[str]:
    for key, value in body.items():
        if value in (None, "", [], {}) or key == "episode" or key.endswith("_version"):
            continue
        if isinstance(value, dict):
            yield from _spelt_out(words, value)
        elif isinstance(value, str) and words.has(f"timeline.said.{key}.{value}"):
            yield words.plain(f"timeline.said.{key}.{value}")
        elif words.has(f"timeline.fact.{key}"):
            yield words.plain(f"timeline.fact.{key}", value=_value(words, value))
        else:
            yield f"{key.replace('_', ' ')}: {_value(words, value)}"


def _value(words: Words, value: Any) -> str:
    match value:
        case bool():
            return words.plain("common.yes" if value else "common.no").lower()
        case float():
            return f"{round(value, 2):g}"
        case list():
            return ", ".join(_value(words, item) for item in value[:MOST_FACTS])
        case dict():
            return f"({', '.join(_spelt_out(words, value))})"
    return str(value).replace("_", " ")


_DESCRIBED: dict[str, Callable[[Words, Body], Iterator[str]]] = {
    "assessment": _assessment,
    "red_flag": _flag,
    "red_flag_cleared": _flag,
    "seen": _seen,
    "gait": _gait,
    "runs": _runs,
    "run_removed": _run,
}
