"""/log: type a run, ask about a run to come, or take one back.

Other flows hear of new runs through the notice `run_logged`, whose `run` is the newest.
"""

import re
from datetime import date
from typing import Any, get_args

from classifier.language.understand import Understanding, understand
from coach.runs.log import DAY, RunLog
from coach.runs.run import Run
from coach.runs.typed import NotUnderstood, TypedRun, read_typed
from coach.training.training import Training
from content.schema.terms import Units
from content.words import Html, lines, paragraphs
from dialogue.flows.intake import begin_from_description
from dialogue.form import Form
from dialogue.injuries import injuries_in
from dialogue.outcome import Button
from dialogue.registry import command, flow, on_text
from dialogue.turn import Turn
from dialogue.views.run_log import after_logging, dated, run_text, summary, verdict

_UNDO = re.compile(r"undo (\d{4}-\d\d-\d\d) (\d+)")
_ABOUT_A_RUN = re.compile(r"\b(?:ran|jogged)\b|\d\s*(?:km?|mi|miles?)\b", re.IGNORECASE)
_NO_RUN_MEANT = ("no_distance", "not_one_run")
_REMOVABLE = 8


@command("log", menu="run_log.menu", order=55)
def log_command(turn: Turn, argument: str) -> None:
    if not argument:
        turn.say(summary(turn))
        turn.start("log")
    elif argument.lower() in ("remove", "undo"):
        turn.start("log_remove")
    elif undo := _UNDO.fullmatch(argument):
        runs = turn.memory(RunLog).runs
        _remove(turn, next((r for r in runs if (str(r.day), str(r.distance_m)) == undo.groups()), None))
    elif _names_a_place(turn, argument, meaning := understand(argument, turn.words)):
        typed_run(turn, f"ran {argument}", meaning)
        begin_from_description(turn, argument, meaning)
    else:
        _take(turn, argument)


@flow("log")
def invite(turn: Turn, form: Form) -> None:
    """Whatever is typed here goes to `typed_run`, which then expects a run."""
    options = form.options("run_log.button", ["remove"] if turn.memory(RunLog).runs else [])
    form.enter(
        "run", form.words("run_log.ask.run"), options.get, hint="run_log.fault.no_distance", options=options
    )
    turn.start("log_remove")


@on_text(order=40)
def typed_run(turn: Turn, text: str, meaning: Understanding) -> bool:
    invited = turn.under_way("log") is not None
    if turn.busy and not invited:
        return False
    about_health = bool(meaning.red_flags) or "pain" in meaning.answers or _names_a_place(turn, text, meaning)
    try:
        typed = read_typed(text, turn.today)
    except NotUnderstood as error:
        meant = invited or (
            error.fault not in _NO_RUN_MEANT and _ABOUT_A_RUN.search(text) and not meaning.topic
        )
        if about_health or not meant:
            return False
        turn.say(turn.words(f"run_log.fault.{error.fault}"))
        return True
    if about_health:
        # The pain matters more, so a run beside it is logged only if it needs no question.
        if typed.reported and typed.units and len(typed.days) == 1 and not typed.planned:
            _log_beside_pain(turn, typed, typed.units)
        return False
    plain = not typed.says_more and _ABOUT_A_RUN.search(text)
    if not (plain or typed.reported or (invited and not (typed.planned and typed.says_more))):
        return False
    _take(turn, text)
    return True


def _names_a_place(turn: Turn, text: str, meaning: Understanding) -> bool:
    return "area" in injuries_in(turn, text, meaning)[0]


def _take(turn: Turn, text: str) -> None:
    turn.end("log")
    turn.start("log_typed", interrupt=True, text=text[:300], today=str(turn.today))


@flow("log_typed")
def settle_typed(turn: Turn, form: Form) -> None:
    log, words = turn.memory(RunLog), form.words
    try:
        typed = read_typed(form.params["text"], date.fromisoformat(form.params["today"]))
        question = words("run_log.ask.units", amount=f"{typed.amount:g}")
        units: Any = typed.units or form.choose(
            "units", question, form.options("run_log.units", get_args(Units)), columns=2
        )
        run = typed.run(units, choose_day(turn, form, words("run_log.ask.day"), typed.days))
    except NotUnderstood as error:
        turn.say(words(f"run_log.fault.{error.fault}"))
        return
    if typed.planned:
        turn.say(verdict(turn, run), _to_plan(turn))
        return
    twin = log.twin_of(run)
    if twin and _is_same(form, run_text(turn, twin)):
        log.add(run)
        turn.say(words("run_log.known", run=run_text(turn, twin)))
        return
    if units == "mi" and not log.runs:
        turn.runner.profile.units = units
    log.add(run, again=True)
    say_logged(turn, [run], may_hurt=typed.says_more)


def _is_same(form: Form, earlier: str) -> bool:
    options = form.options("run_log.again", ("same", "second"))
    return form.choose("again", form.words("run_log.ask.again", run=earlier), options, columns=2) == "same"


def choose_day(turn: Turn, form: Form, question: Html, days: list[date]) -> date:
    if len(days) == 1:
        return days[0]
    return date.fromisoformat(
        form.choose("which_day", question, {str(day): dated(turn, day) for day in days})
    )


def _log_beside_pain(turn: Turn, typed: TypedRun, units: Units) -> None:
    try:
        run = typed.run(units, typed.days[0])
    except NotUnderstood:
        return
    if turn.memory(RunLog).add(run):
        turn.record("runs", runs=[_described(run)])
        turn.say(turn.words("run_log.logged", run=run_text(turn, run)), [_undo(turn, run)])


@flow("log_remove")
def choose_removal(turn: Turn, form: Form) -> None:
    runs = {f"{run.day}:{run.distance_m}": run for run in reversed(turn.memory(RunLog).runs[-_REMOVABLE:])}
    if not runs:
        turn.say(form.words("run_log.empty"))
        return
    options = {key: run_text(turn, run._replace(duration_s=None)) for key, run in runs.items()}
    choice = form.choose(
        "run", form.words("run_log.ask.remove"), options | form.options("run_log.button", ["keep"])
    )
    if choice == "keep":
        turn.say(form.words("run_log.kept"))
    else:
        _remove(turn, runs[choice])


def _remove(turn: Turn, run: Run | None) -> None:
    if run is None:
        turn.say(turn.words("run_log.gone"))
        return
    turn.memory(RunLog).remove(run)
    turn.record("run_removed", **_described(run))
    turn.say(turn.words("run_log.removed", run=run_text(turn, run)))


def say_logged(turn: Turn, runs: list[Run], notes: Html | None = None, *, may_hurt: bool = False) -> None:
    words, newest = turn.words, runs[-1]
    if len(runs) == 1:
        headline, button = words("run_log.logged", run=run_text(turn, newest)), _undo(turn, newest)
    else:
        span = {"first": dated(turn, runs[0].day), "last": dated(turn, newest.day)}
        headline = words("run_log.logged_many", runs=words.count("run_log.runs", len(runs)), **span)
        button = turn.button("run_log.button.log", "/log")
    may_hurt |= turn.memory(Training).goal is not None and newest.day >= turn.today - DAY
    report = "/train hurt" if turn.plan.phase == "free" else "/start"
    hurt = [turn.button("run_log.button.hurt", report)] if may_hurt else []
    turn.say(paragraphs(lines(headline, notes), after_logging(turn, runs)), [button, *hurt, *_to_plan(turn)])
    turn.record("runs", runs=[_described(run) for run in runs])
    turn.announce("run_logged", run=newest)


def _undo(turn: Turn, run: Run) -> Button:
    return turn.button("run_log.button.undo", f"/log undo {run.day} {run.distance_m}")


def _to_plan(turn: Turn) -> list[Button]:
    return [] if turn.plan.phase == "free" else [turn.button("run_log.button.plan", "/plan")]


def _described(run: Run) -> dict[str, Any]:
    return {"day": run.day, "distance_m": run.distance_m, "duration_s": run.duration_s}
