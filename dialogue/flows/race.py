"""/race: keep a runner's results, and forecast a race from them.

It also takes `marathon` (forecast it), `10k 52:30` (add it), `add` and `results`.
"""

from coach.race.distances import METRES, named
from coach.race.history import Result
from coach.race.reasons import surprising
from coach.race.times import clock, judge, possible_s, read_time, rounded
from coach.race.typed import read_day, read_result
from dialogue.form import Form
from dialogue.measures import weekly_km
from dialogue.registry import command, flow
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.race import (
    current_form,
    example_time,
    forecast_text,
    name,
    pace,
    race_history,
    result_text,
)

_WEEKS_AGO = (2, 9, 19, 39, 78, 156)


@command("race", menu="race.menu", order=60)
def race(turn: Turn, argument: str) -> None:
    typed = read_result(argument, turn.today)
    has_results = bool(race_history(turn).results)
    if argument.lower() == "results":
        turn.start("race_results")
    elif _held_back(turn):
        return
    elif argument and not typed and argument.lower() != "add":
        turn.say(turn.words("race.hint.request"))
    elif typed and typed.time_s is not None:
        turn.start("race_add", given={"distance": argument}, first=not has_results)
    elif argument.lower() == "add" or not has_results:
        turn.start("race_add", first=not has_results, goal_m=typed and typed.distance_m)
    elif typed:
        turn.end("race_add", "race_goal", "race_results")
        _forecast(turn, typed.distance_m)
    else:
        turn.start("race_goal")


@flow("race_add")
def add_result(turn: Turn, form: Form) -> None:
    words, profile, history = form.words, turn.runner.profile, race_history(turn)
    typed = form.enter(
        "distance",
        words("race.ask.first" if form.params["first"] else "race.ask.distance"),
        lambda text: read_result(text, turn.today),
        hint="race.hint.distance",
        options=form.options("race.label", list(METRES)),
        columns=3,
    )
    assert typed is not None
    time_s = _checked_time(turn, form, typed.distance_m, typed.time_s)
    day = typed.day or form.enter(
        "day",
        words("race.ask.when"),
        lambda text: read_day(text, turn.today),
        hint="race.hint.when",
        options={f"{weeks} weeks ago": words.plain(f"race.when.{weeks}") for weeks in _WEEKS_AGO},
    )
    assert day is not None
    if form.params["first"] and history.typical_km_week is None:
        profile.weekly_km = form.enter(
            "weekly",
            words("race.ask.weekly", units=words.plain(f"race.units.{profile.units}")),
            lambda text: weekly_km(text, profile.units),
            hint="race.hint.weekly",
            skippable=True,
        )
    result = Result(distance_m=typed.distance_m, time_s=time_s, day=day)
    history.add(result)
    turn.say(words("race.saved", result=result_text(turn, result)))
    if goal_m := form.params.get("goal_m"):
        _forecast(turn, goal_m)
    else:
        turn.start("race_goal")


@flow("race_goal")
def choose_goal(turn: Turn, form: Form) -> None:
    options = form.options("race.label", list(METRES)) | form.options("race.button", ["add", "results"])
    choice = form.enter(
        "goal",
        form.words("race.ask.goal"),
        lambda text: text if text in options or read_result(text, turn.today) else None,
        hint="race.hint.distance",
        options=options,
    )
    race(turn, choice or "")


@flow("race_results")
def list_results(turn: Turn, form: Form) -> None:
    results = race_history(turn).results
    if not results:
        turn.say(form.words("race.no_results"))
        return
    options = {str(at): result_text(turn, result) for at, result in reversed(list(enumerate(results)))}
    choice = form.choose(
        "remove", form.words("race.ask.remove"), options | form.options("race.button", ["keep"])
    )
    if choice == "keep":
        turn.say(form.words("race.kept"))
        return
    removed = results.pop(int(choice))
    # Putting it back is the same as typing it again.
    again = f"/race {_as_typed(removed.distance_m)} {clock(removed.time_s)} {removed.day}"
    turn.say(form.words("race.removed", result=options[choice]), [turn.button("race.button.undo", again)])


def _checked_time(turn: Turn, form: Form, distance_m: float, typed_s: float | None) -> float:
    time_s = typed_s
    if time_s is None:
        time_s = form.enter(
            "time",
            form.words("race.ask.time", race=name(turn, distance_m), example=example_time(distance_m)),
            lambda text: read_time(text, distance_m),
            hint="race.hint.time",
        )
    assert time_s is not None
    if not _believed(turn, form, distance_m, time_s):
        if typed_s is not None:
            form.give({"distance": _as_typed(distance_m)})
        form.ask_again("time", "doubt")
    return time_s


def _believed(turn: Turn, form: Form, distance_m: float, time_s: float) -> bool:
    words, verdict = form.words, judge(distance_m, time_s)
    figures = {"race": name(turn, distance_m), "time": clock(time_s), "pace": pace(turn, distance_m, time_s)}
    if verdict == "impossible":
        side = "too_fast" if time_s < possible_s(distance_m)[0] else "too_slow"
        turn.say(words(f"race.doubt.{side}", **figures))
        return False
    if verdict != "likely":
        doubt = words(f"race.doubt.{verdict}", **figures)
    elif expected_s := surprising(current_form(turn), distance_m, time_s, turn.today):
        doubt = words("race.doubt.surprising", expected=clock(rounded(expected_s)), **figures)
    else:
        return True
    return form.choose("doubt", doubt, form.options("race.doubt", ["yes", "no"])) == "yes"


def _as_typed(distance_m: float) -> str:
    return named(distance_m) or f"{distance_m / 1000:.4f}k"


def _forecast(turn: Turn, goal_m: float) -> None:
    if _held_back(turn):
        return
    onward = ("race.button.plan", "/plan") if turn.runner.episodes else ("race.button.train", "/train")
    turn.say(
        forecast_text(turn, goal_m),
        [turn.button("race.button.another", "/race"), turn.button("race.button.add", "/race add")],
        [turn.button(*onward)],
    )


def _held_back(turn: Turn) -> bool:
    """A finishing time is the wrong thing to show someone who needs care, or has not yet said if they do."""
    if turn.plan.phase == "referred":
        turn.say(turn.words("race.referred"), [turn.button("race.button.plan", "/plan")])
    elif turn.under_way("intake") or turn.under_way("confirm"):
        turn.say(turn.words("race.unassessed"))
        turn.resume()
    elif pain_unassessed(turn):
        turn.say(turn.words("race.hurt"), [turn.button("race.button.assess", "/start")])
    else:
        return False
    return True
