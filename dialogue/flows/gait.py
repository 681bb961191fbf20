"""/gait: how to record a walk, and what a recording means for the plan. It can only ever add caution."""

from datetime import date
from typing import Any, Literal

from pydantic import BaseModel

from classifier.gait.result import Activity, GaitResult, Grade, NoGrade, Placement, changed, laboured
from content.schema.red_flags import RedFlags
from content.words import Html, joined, paragraphs
from dialogue.cases import add_to_case, open_case
from dialogue.events import File, Finished
from dialogue.flags import raise_flags
from dialogue.form import Form
from dialogue.outcome import Button
from dialogue.registry import command, flow, on_files, on_result
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.uploads import MAX_ALBUM_FILES
from dialogue.views.gait import comparison, headline, measures
from dialogue.views.plan import say_plan

APPS = ("phyphox", "sensor_logger")
SCREENING_FLOWS = ("intake", "check_in", "after_run", "setback", "after_visit", "confirm")
"""While one of these is open, the plan does not yet know how the runner is."""
NOTICEABLE_ASYMMETRY = 0.05
"""A smaller difference is not given as the direction of a change."""
CLEAR_ASYMMETRY = 0.1
"""At the lower back this much is a change, even if the tempo and all else are as they were."""

Trend = Literal["first", "same", "better", "worse", "laboured", "different"]


class Earlier(BaseModel):
    day: date
    result: GaitResult


class GaitHistory(BaseModel):
    latest: dict[str, Earlier] = {}
    """The last recording of each kind that can be compared."""


@command("gait", menu="gait.menu", order=40)
def gait(turn: Turn, app: str) -> None:
    if turn.plan.urgency == "now":
        say_plan(turn)
    elif obstacle := _obstacle(turn):
        turn.say(turn.words(f"gait.not_now.{obstacle}"))
    elif app in APPS:
        turn.say(turn.words(f"gait.steps.{app}"))
    else:
        turn.say(turn.words("gait.how"), [turn.button(f"gait.app.{app}", f"/gait {app}") for app in APPS])
    turn.repeat()


@on_files("gait")
def received(turn: Turn, files: list[File]) -> None:
    if turn.plan.urgency == "now":
        say_plan(turn)
        return
    waiting = turn.under_way("gait_placement")
    uploads = [*(waiting.params["files"] if waiting else ()), *(file.model_dump() for file in files)]
    turn.start("gait_placement", interrupt=True, files=uploads[-MAX_ALBUM_FILES:])


@flow("gait_placement", resumable=True)
def ask_placement(turn: Turn, form: Form) -> None:
    placement = form.choose(
        "where", form.words("gait.where"), form.options("gait.placement", list(Placement))
    )
    files = [File(**file) for file in form.params["files"]]
    turn.say(form.words("gait.working"))
    turn.start_job("gait", files=files, names=[file.name[:60] for file in files], placement=placement)


@on_result("gait")
def analysed(turn: Turn, finished: Finished) -> None:
    turn.repeat()
    if cause := finished.result.get("unusable"):
        _ask_for_another(turn, turn.words(f"gait.unusable.{cause}.what"), f"gait.unusable.{cause}.fix")
        return
    result = GaitResult.model_validate(finished.result["gait"])
    if result.cadence_spm is None:
        _ask_for_another(turn, turn.words("gait.no_grade.not_gait"), "gait.again.not_gait")
        return

    thigh, names = finished.result["thigh"], finished.params["names"]
    trend, since = _compare_and_keep(turn, result, thigh)
    which = len(names) > 1 and turn.words(
        "gait.one_of_several", n=len(names), name=names[finished.result["file"]]
    )
    caption = paragraphs(headline(turn.words, result), measures(turn.words, result, thigh), which)
    turn.say(caption, attachment=finished.attachment)
    if result.grade in (Grade.SUBHEALTHY, Grade.UNHEALTHY):
        _limp(turn, result.grade, trend, since)
    else:
        _no_limp_found(turn, result, trend, since)


@flow("gait_flags")
def ask_what_a_limp_changes(turn: Turn, form: Form) -> None:
    """Some red flags must be seen sooner if the runner limps, which only the runner can confirm."""
    for name in form.params["names"]:
        sooner = turn.content[RedFlags].flags[name].sooner
        if sooner and form.yes_no(name, form.words(f"flags.{name}.sooner")):
            raise_flags(turn, [name], sooner, source="confirmed")
            return
    say_plan(turn)


def _obstacle(turn: Turn) -> str | None:
    """Why the runner must not be asked to walk for a test."""
    if not turn.plan.may_walk_for_a_test:
        return "referred" if turn.plan.phase == "referred" else "rest"
    if any(dialog.flow in SCREENING_FLOWS and not dialog.paused for dialog in turn.state.dialogs):
        return "questions"
    return "unassessed" if pain_unassessed(turn) else None


def _another_recording(turn: Turn, key: str) -> tuple[Html, list[Button]]:
    if _obstacle(turn):
        return turn.words("gait.not_now.again"), []
    return turn.words(key), [turn.button("gait.button.how", "/gait")]


def _ask_for_another(turn: Turn, fault: Html, key: str) -> None:
    advice, buttons = _another_recording(turn, key)
    turn.say(paragraphs(fault, advice), buttons)


def _compare_and_keep(
    turn: Turn, result: GaitResult, thigh: dict[str, Any] | None
) -> tuple[Trend, Html | None]:
    # The stride's shape is kept only with the latest recording, as the next is compared with it.
    result = result.model_copy(update={"stretches": (), "stride_spread_m_s2": ()})
    measured = result.model_dump(mode="json", exclude_defaults=True, exclude={"stride_curve_m_s2"})
    turn.record("gait", **measured, thigh=thigh)
    # A phone that slipped to one side would make the next good recording look like a recovery.
    if result.asymmetry is None or result.no_grade not in (None, NoGrade.PLACEMENT):
        return "first", None
    latest, kind = turn.memory(GaitHistory).latest, f"{result.placement} {result.activity}"
    earlier, latest[kind] = latest.get(kind), Earlier(day=turn.today, result=result)
    if earlier is None:
        return "first", turn.words("gait.change.first")
    trend = _trend(result, earlier.result)
    return trend, comparison(turn.words, trend, result, earlier.result, earlier.day)


def _trend(result: GaitResult, earlier: GaitResult) -> Trend:
    rise = (result.asymmetry or 0) - (earlier.asymmetry or 0)
    clear = result.grade is not None and abs(rise) >= CLEAR_ASYMMETRY
    if result.grade == earlier.grade and not (clear or changed(result, earlier)):
        return "same"
    # A pocket's asymmetry is mostly the landing of its own leg, so sparing that leg can lower it.
    if result.grade is None and rise < NOTICEABLE_ASYMMETRY and laboured(result, earlier):
        return "laboured"
    if abs(rise) < NOTICEABLE_ASYMMETRY:
        return "different" if changed(result, earlier) else "same"
    return "worse" if rise > 0 else "better"


def _limp(turn: Turn, grade: Grade, trend: Trend, since: Html | None) -> None:
    finding = "worsening" if grade is Grade.SUBHEALTHY and trend == "worse" else grade
    if finding is Grade.SUBHEALTHY:
        add_to_case(turn, f"gait.case.{finding}")
    else:
        open_case(turn, f"gait.case.{finding}", "days")
    meaning = turn.words(f"gait.meaning.{'limp_referred' if turn.plan.phase == 'referred' else finding}")
    asking = _check_in(turn) and turn.words("gait.meaning.questions")
    turn.say(paragraphs(since, joined(" ", [meaning, asking]), turn.words("gait.meaning.caveat")))


def _no_limp_found(turn: Turn, result: GaitResult, trend: Trend, since: Html | None) -> None:
    words, plan = turn.words, turn.plan
    if plan.phase == "referred":
        meaning = words("gait.meaning.referred")
    elif trend in ("worse", "laboured") and result.grade is None:
        meaning = joined(
            " ", [words("gait.meaning.less_even"), _check_in(turn) and words("gait.meaning.questions")]
        )
    elif plan.phase == "free":
        meaning = words("gait.meaning.free" if result.grade else "gait.meaning.ungraded")
    else:
        meaning = joined(
            " ", [words("gait.meaning.planned"), not result.grade and words("gait.meaning.ungraded")]
        )
    against_plan = result.activity is Activity.RUN and not plan.may_run and words("gait.meaning.no_running")
    if result.no_grade:
        reason = words(f"gait.no_grade.{result.no_grade}")
        advice, buttons = _another_recording(turn, f"gait.again.{result.no_grade}")
        turn.say(paragraphs(since, reason, meaning, against_plan, advice), buttons)
    else:
        turn.say(paragraphs(since, meaning, against_plan, words("gait.meaning.caveat")))


def _check_in(turn: Turn) -> bool:
    """Start the questions whose answers move the plan. Returns whether there are any."""
    plan = turn.plan
    if plan.phase == "referred":
        rules = turn.content[RedFlags].flags
        names = [flag.name for flag in turn.runner.flags if flag.name in rules and rules[flag.name].sooner]
        if plan.urgency != "days" or not names:
            return False
        turn.start("gait_flags", names=names)
    elif dialog := turn.under_way("intake") or turn.under_way("check_in"):
        turn.bring_forward(dialog)
    else:
        turn.start("check_in" if plan.episode else "intake")
    return True
