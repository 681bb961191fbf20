"""Today's exercises, and how the runner's word on them moves the next session."""

from datetime import date, timedelta
from typing import Literal

from coach.exercises import EASIER, HARDER, USUAL
from coach.plan import rest_ends
from coach.programme import exercises_for
from coach.runner import Episode, Runner
from content.edition import Content
from content.schema.exercises import KINDS, Exercises, Kind
from content.schema.guidelines import Guidelines

Feeling = Literal["easy", "hard", "painful"]
Change = Literal["more", "less", "harder_one", "at_the_top", "set_aside"]

EVERY_OTHER_DAY: tuple[Kind, ...] = ("strengthening", "functional")
_GENTLE_EXERCISES = 2
_MOST_EXERCISES = 6


def kinds_allowed(episode: Episode, guidelines: Guidelines, day: date) -> list[Kind]:
    kinds: set[Kind] = set(guidelines.categories[episode.category].exercises)
    if episode.phase == "referred" or (episode.phase == "rest" and day <= episode.since):
        return []
    if episode.phase == "rest":
        kinds = {"gentle"} if day < rest_ends(episode, guidelines) else kinds
    if episode.phase == "ladder":
        kinds.add("strengthening")
    return [kind for kind in KINDS if kind in kinds]


def session_for(runner: Runner, governing: Episode, content: Content, day: date) -> list[str]:
    """One exercise of each kind for each injury. The governing injury limits the kinds for them all."""
    guidelines, library = content[Guidelines], content[Exercises]
    allowed = kinds_allowed(governing, guidelines, day)
    if runner.routine.loaded_on == day - timedelta(days=1):
        allowed = [kind for kind in allowed if kind not in EVERY_OTHER_DAY]
    names: list[str] = []
    for episode in sorted(runner.episodes, key=lambda episode: episode is not governing):
        own = kinds_allowed(episode, guidelines, day)
        for kind in allowed:
            if kind in own or (kind == "gentle" and own):
                count = _GENTLE_EXERCISES if kind == "gentle" else 1
                names += exercises_for(runner, episode, library, kind, day)[:count]
    return list(dict.fromkeys(names))[:_MOST_EXERCISES]


def mark_done(runner: Runner, library: Exercises, day: date) -> None:
    routine = runner.routine
    routine.done_on = day
    if any(
        library.exercises[name].kind in EVERY_OTHER_DAY for name in routine.shown if name in library.exercises
    ):
        routine.loaded_on = day


def adjust(runner: Runner, name: str, feeling: Feeling, library: Exercises, day: date) -> Change:
    routine = runner.routine
    dose = routine.doses.get(name, USUAL)
    routine.adjusted.append(name)
    if feeling == "painful" or (feeling == "hard" and dose == EASIER):
        routine.set_aside = [*(other for other in routine.set_aside if other != name), name]
        # What comes in its place must not be a step up, so easier ones return, and it starts low.
        kind = library.exercises[name].kind
        routine.outgrown = [
            n for n in routine.outgrown if n in library.exercises and library.exercises[n].kind != kind
        ]
        for other in _alternatives(runner, name, library, day):
            routine.doses.setdefault(other, EASIER)
        return "set_aside"
    if feeling == "hard" or dose < HARDER:
        routine.doses[name] = dose + (1 if feeling == "easy" else -1)
        return "more" if feeling == "easy" else "less"
    level = library.exercises[name].level
    others = _alternatives(runner, name, library, day)
    if not any(library.exercises[other].level > level for other in others):
        return "at_the_top"
    no_harder = [other for other in others if library.exercises[other].level <= level]
    routine.outgrown = list(dict.fromkeys([*routine.outgrown, name, *no_harder]))
    return "harder_one"


def _alternatives(runner: Runner, name: str, library: Exercises, day: date) -> list[str]:
    exercise = library.exercises[name]
    return [
        other
        for episode in runner.episodes
        if episode.complaint.area in exercise.areas
        for other in exercises_for(runner, episode, library, exercise.kind, day)
        if other != name
    ]
