"""/today: whether to run, a short session of exercises, and how it went."""

from typing import cast, get_args

from coach.session import Feeling, adjust, mark_done, session_for
from content.schema.exercises import Exercises
from content.words import Html, bullets, paragraphs
from dialogue import follow_up
from dialogue.flows.plan import show_plan
from dialogue.form import Form
from dialogue.registry import command, flow
from dialogue.turn import Turn
from dialogue.views.exercises import prevention_routine
from dialogue.views.plan import waits_for_answers
from dialogue.views.today import dose_text, running_today, session_text

_ALL = "all"


@command("today", menu="today.menu", order=21)
def today(turn: Turn, argument: str) -> None:
    if follow_up.file_unfinished(turn):
        return
    plan, asked = turn.plan, argument.lower()
    if plan.phase == "referred" or waits_for_answers(turn):
        show_plan(turn, "")
    elif plan.episode is None:
        past = turn.runner.past_episodes
        turn.say(paragraphs(turn.words("plan.free"), past and prevention_routine(turn, past[-1])))
    elif asked == "ran":
        _ran(turn)
    elif asked in ("done", *get_args(Feeling)) and turn.runner.routine.shown:
        _mark(turn, asked)
    else:
        _show(turn)


def _ran(turn: Turn) -> None:
    outings = [episode.stretch.outing for episode in turn.runner.episodes]
    if any(outing and outing.day < turn.today for outing in outings):
        turn.start("check_in")
    else:
        turn.start("after_run", day=str(turn.today))


def _show(turn: Turn) -> None:
    episode, routine, library = turn.plan.episode, turn.runner.routine, turn.content[Exercises]
    assert episode is not None
    running, step = running_today(turn, episode)
    if routine.done_on == turn.today:
        turn.say(paragraphs(running, turn.words("today.all_done")), step, topic="plan")
        return
    names = session_for(turn.runner, episode, turn.content, turn.today)
    if routine.shown_on != turn.today:
        routine.adjusted = []
    routine.shown, routine.shown_on = names, turn.today
    rows = [("done", "easy"), ("hard", "painful")] if names else []
    marks = [[turn.button(f"today.button.{mark}", f"/today {mark}") for mark in row] for row in rows]
    has_video = any(library.exercises[name].video for name in names)
    text = paragraphs(running, session_text(turn, episode, names), has_video and turn.words("today.broken"))
    turn.say(text, step, *marks, topic="plan")


def _mark(turn: Turn, mark: str) -> None:
    if mark != "done":
        turn.start("session", feeling=mark)
        return
    if turn.runner.routine.done_on != turn.today:
        _record(turn, "done", [])
    turn.say(turn.words("today.marked.done"), topic="session")


@flow("session")
def adjust_session(turn: Turn, form: Form) -> None:
    words, routine, library = form.words, turn.runner.routine, turn.content[Exercises]
    feeling = cast(Feeling, form.params["feeling"])
    # Pain always counts, even in an exercise that was marked already.
    left_out = routine.set_aside if feeling == "painful" else routine.adjusted
    names = [name for name in routine.shown if name in library.exercises and name not in left_out]
    if not names:
        turn.say(words("today.marked.already"))
        return
    if len(names) > 1:
        options = {name: words.plain(f"exercises.{name}.name") for name in names}
        which = form.choose(
            "which", words(f"today.which.{feeling}"), options | {_ALL: words.plain("today.all")}
        )
        names = names if which == _ALL else [which]
    changes: list[Html] = []
    for name in names:
        change = adjust(turn.runner, name, feeling, library, turn.today)
        changes.append(
            words(f"today.change.{change}", name=words(f"exercises.{name}.name"), dose=dose_text(turn, name))
        )
    _record(turn, feeling, names)
    button = [turn.button("check_in.button", "/checkin")] if feeling == "painful" else []
    listed = bullets(changes) if len(changes) > 1 else changes[0]
    turn.say(paragraphs(words(f"today.marked.{feeling}"), listed), button)


def _record(turn: Turn, feeling: str, names: list[str]) -> None:
    mark_done(turn.runner, turn.content[Exercises], turn.today)
    turn.record("session", exercises=turn.runner.routine.shown, feeling=feeling, about=names)
