"""The exercises of an episode's category, with the day from which each kind may start."""

from collections.abc import Iterable
from datetime import date, timedelta

from coach.exercises import USUAL, describe
from coach.plan import rest_ends
from coach.programme import exercises_for
from coach.runner import Episode
from coach.session import EVERY_OTHER_DAY, kinds_allowed
from content.schema.exercises import Exercises, Kind
from content.schema.guidelines import Guidelines
from content.words import Html, paragraphs
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.answers import place


def say_exercises(turn: Turn, episode: Episode, *, of_each_kind: int) -> None:
    words, guidelines = turn.words, turn.content[Guidelines]
    if not turn.plan.may_exercise or pain_unassessed(turn) or episode.complaint.area == "other":
        return
    kinds: Iterable[Kind] = guidelines.categories[episode.category].exercises
    if episode.phase == "ladder":
        kinds = kinds_allowed(episode, guidelines, turn.today)
    start = turn.today
    if episode.phase in ("rest", "referred"):
        start = max(start, rest_ends(episode, guidelines))
    sections = []
    if episode.phase == "rest" and turn.plan.phase != "referred":
        second_day = max(turn.today, episode.since + timedelta(days=1))
        sections += _section(turn, episode, "gentle", ["gentle"], second_day, 2)
    heading = "referred" if turn.plan.phase == "referred" else "later" if start > turn.today else "now"
    sections += _section(turn, episode, heading, kinds, start, of_each_kind)
    if sections:
        more = [turn.button("plan.button.more", "/exercises")] if of_each_kind == 1 else []
        title = words("plan.exercises.title", place=place(words, episode.complaint))
        turn.say(paragraphs(title, *sections), more, topic=f"exercises:{episode.number}")


def prevention_routine(turn: Turn, episode: Episode) -> Html:
    """The strength work for an area that has recovered."""
    library = turn.content[Exercises]
    chosen = (exercises_for(turn.runner, episode, library, kind, turn.today)[:1] for kind in EVERY_OTHER_DAY)
    cards = [card(turn, name, bone_injury=episode.bone_injury) for names in chosen for name in names]
    return paragraphs(cards and turn.words("comeback.discharge.routine"), *cards)


def card(turn: Turn, name: str, *, bone_injury: bool) -> Html:
    """An exercise at the runner's own dose."""
    dose = turn.runner.routine.doses.get(name, USUAL)
    return describe(turn.words, turn.content[Exercises], name, dose, bone_injury=bone_injury)


def _section(
    turn: Turn, episode: Episode, heading: str, kinds: Iterable[Kind], day: date, of_each_kind: int
) -> list[Html]:
    words, library = turn.words, turn.content[Exercises]
    chosen = [exercises_for(turn.runner, episode, library, kind, day)[:of_each_kind] for kind in kinds]
    cards = [card(turn, name, bone_injury=episode.bone_injury) for names in chosen for name in names]
    if not cards:
        return []
    left_out = [words("plan.exercises.left_out")] if not all(chosen) else []
    return [words(f"plan.exercises.{heading}", day=words.day(day)), *cards, *left_out]
