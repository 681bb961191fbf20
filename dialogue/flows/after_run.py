"""How a run felt. The verdict waits for the next morning's check-in, unless the run itself calls for rest."""

from datetime import date
from typing import Any

from classifier.triage.floors import INTENSE_PAIN
from coach.ladder import note_run
from coach.recovery import Function
from coach.runner import Episode
from coach.runs.log import RunLog
from coach.runs.run import Run
from coach.schedule import DAY, CheckIns
from content.schema.follow_up import FollowUp
from content.schema.load import LoadRules
from content.words import Html, paragraphs
from dialogue import follow_up
from dialogue.flows.reassess import begin_setback
from dialogue.form import Form
from dialogue.registry import flow, on_notice
from dialogue.turn import Turn
from dialogue.views.answers import place
from dialogue.views.plan import say_plan, waits_for_answers
from dialogue.views.run_log import runs_left_km

_ENDINGS: dict[str, Function | None] = {
    "finished": None,
    "chose": None,
    "halted": "halted",
    "limping": "limping",
}


@on_notice("run_logged")
def follow_a_logged_run(turn: Turn, data: dict[str, Any]) -> None:
    run: Run = data["run"]
    plan = turn.plan
    if plan.episode is None or not turn.today - DAY <= run.day <= turn.today:
        return
    if plan.phase == "rest" and run.day > plan.episode.since:
        turn.memory(CheckIns).soon = True
        follow_up.schedule(turn)
    # A run on the day of the assessment is most likely the one that hurt.
    if not plan.may_run or run.day <= max(plan.episode.opened, plan.episode.stretch.last_run or date.min):
        return
    too_far = plan.phase == "ladder" and run.km > turn.content[LoadRules].ladder_step_km
    for episode in turn.runner.episodes:
        note_run(episode, run.day, turn.content[FollowUp], too_far=too_far)
    follow_up.heard_from(turn)
    command = "/today ran" if run.day == turn.today else "/checkin"
    turn.say(turn.words("comeback.run.logged"), [turn.button("comeback.run.button", command)])


@flow("after_run")
def ask_about_the_run(turn: Turn, form: Form) -> None:
    words, rules, plan = form.words, turn.content[FollowUp], turn.plan
    if not plan.may_run or plan.episode is None:
        say_plan(turn)
        return
    day = date.fromisoformat(form.params["day"])
    felt = [(episode, *_ask(turn, form, episode)) for episode in turn.runner.episodes]
    on_ladder, counts, sore = plan.phase == "ladder", True, False
    turn.record(
        "run_felt",
        day=day,
        pain=max(pain for _, pain, _ in felt),
        step=plan.episode.stretch.step + 1 if on_ladder else None,
    )
    tightened = [
        episode for episode, pain, ending in felt if follow_up.apply_floors(turn, episode, pain, ending)
    ]
    if stopped := next((episode for episode in tightened if episode.phase != "reduced"), None):
        begin_setback(turn, stopped, words("comeback.run.too_much"), has_run=True, screened=False)
        return
    for episode, pain, _ in felt:
        outing = note_run(episode, day, rules)
        outing.pain = pain
        counts &= outing.counts
        sore |= pain > rules.limits(episode.bone_injury).run_pain
    asked_on = follow_up.heard_from(turn)
    if tightened:
        say_plan(turn, lead=words("check_in.tightened"))
        return
    if waits_for_answers(turn):
        say_plan(turn)
        return
    well = "good" if any(pain for _, pain, _ in felt) else "pain_free"
    reply = "sore" if sore else well if counts else "early"
    morning = "morning" if asked_on and asked_on <= day + DAY else "morning_unasked"
    turn.say(paragraphs(words(f"comeback.run.{reply}"), words(f"comeback.run.{morning}"), _log_it(turn, day)))


def _log_it(turn: Turn, day: date) -> Html | None:
    """Distances come from the log, so one who keeps it must be told that this run is missing."""
    missing = runs_left_km(turn) is not None and not turn.memory(RunLog).between(day, day)
    return turn.words("comeback.run.log_it") if missing else None


def _ask(turn: Turn, form: Form, episode: Episode) -> tuple[int, Function | None]:
    words, key = form.words, "" if episode is turn.runner.episodes[0] else f":{episode.number}"
    question = words("comeback.run.pain", place=place(words, episode.complaint))
    pain = form.score(f"run_pain{key}", paragraphs(question, words("check_in.scale")))
    # Intense pain stops the running whatever came of the run, so it is acted on without another question.
    if not turn.content[FollowUp].limits(episode.bone_injury).run_pain < pain < INTENSE_PAIN:
        return pain, None
    options = form.options("comeback.run.ending.options", list(_ENDINGS))
    return pain, _ENDINGS[form.choose(f"ending{key}", words("comeback.run.ending.text"), options)]
