"""/broken: report an exercise video that does not work."""

from functools import partial

from coach.programme import exercises_for
from content.schema.exercises import Exercises, Kind
from content.schema.guidelines import Guidelines
from dialogue.form import Form, Options
from dialogue.registry import command, flow
from dialogue.turn import Turn
from dialogue.typed_answers import option_named, option_resembling

MOST_BUTTONS = 12


@command("broken", menu="broken.menu", order=85)
def broken(turn: Turn, _: str) -> None:
    turn.start("broken", interrupt=True)


@flow("broken")
def which_video(turn: Turn, form: Form) -> None:
    filmed = [name for name, exercise in form.content[Exercises].exercises.items() if exercise.video]
    labels = {name: form.words.plain(f"exercises.{name}.name") for name in filmed}
    likely = [name for name in _prescribed(turn) if name in labels][:MOST_BUTTONS]
    name = form.enter(
        "video",
        form.words("broken.ask"),
        partial(_named, form, labels),
        hint="broken.hint",
        options={name: labels[name] for name in likely},
    )
    turn.request("broken_video", exercise=name)
    turn.say(form.words("broken.thanks", name=labels[str(name)]))


def _named(form: Form, labels: Options, typed: str) -> str | None:
    if typed in labels:
        return typed
    return option_named(form.words, typed, labels) or option_resembling(typed, labels)


def _prescribed(turn: Turn) -> list[str]:
    library, names = turn.content[Exercises], []
    for episode in turn.runner.episodes:
        gentle: list[Kind] = ["gentle"] if episode.phase == "rest" else []
        for kind in [*gentle, *turn.content[Guidelines].categories[episode.category].exercises]:
            names += exercises_for(turn.runner, episode, library, kind, turn.today)[:2]
    return list(dict.fromkeys(names))
