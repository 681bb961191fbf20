"""A clinician's decision reaches the runner. It has been authorised and checked against the floors by now."""

from typing import Any

from coach.episodes import set_category
from coach.runner import Episode
from content.schema.clinic import Clinic
from content.schema.guidelines import Guidelines
from content.schema.terms import SEEK_ADVICE
from content.words import paragraphs
from dialogue.flags import clear_flags
from dialogue.registry import on_notice
from dialogue.turn import Turn
from dialogue.views.exercises import say_exercises
from dialogue.views.plan import say_plan, waits_for_answers

FINDING, HOLD = "finding", "hold"
"""Name the runner's finding and a clinician's hold in a list of causes, beside the names of flags."""


@on_notice("category_set")
def category_set(turn: Turn, data: dict[str, Any]) -> None:
    runner, category = turn.runner, data["category"]
    episode = next((episode for episode in runner.episodes if episode.number == data["episode"]), None)
    lifted = category < SEEK_ADVICE and runner.has_no_plan_until_cleared
    turn.end("seen", "mistake")
    turn.record("category_set", episode=data["episode"], category=category)
    if lifted:
        clear_flags(turn, [flag.name for flag in runner.flags], by="clinician")
    if lifted or (category < SEEK_ADVICE and waits_for_answers(turn)):
        turn.resume()
    if episode:
        if lifted:
            runner.finding = runner.held_in_category = None
        # Confirming a rest that is under way must not restart it.
        if lifted or category != episode.category or episode.phase not in ("rest", "referred"):
            set_category(episode, category, turn.content[Guidelines], turn.today)
        episode.set_by_clinician = True
        _tell(turn, "category", data, if_worse=lifted)
        _show_plan(turn, episode)
    elif category == SEEK_ADVICE:
        runner.held_in_category = category
        _tell(turn, "stay", data)
        say_plan(turn)
    else:
        # A finding stays until there is an episode to carry it.
        runner.held_in_category = category
        _tell(turn, "promised", data, if_worse=lifted)
        _ask_the_questions(turn)
    turn.announce("plan_changed")


@on_notice("causes_cleared")
def causes_cleared(turn: Turn, data: dict[str, Any]) -> None:
    runner, names = turn.runner, data["names"]
    clear_flags(turn, [name for name in names if name not in (FINDING, HOLD)], by="clinician")
    if FINDING in names:
        runner.finding = None
    if HOLD in names:
        runner.held_in_category = None
    turn.end("seen", "mistake")
    _tell(turn, "cleared", data, if_worse=True, causes=data["labels"])
    if runner.has_no_plan_until_cleared:
        say_plan(turn)
    elif turn.plan.episode:
        turn.resume()
        _show_plan(turn, turn.plan.episode)
    else:
        turn.say(turn.words("messages.decided.questions"))
        _ask_the_questions(turn)
    turn.announce("plan_changed")


@on_notice("assessed")
def start_held_category(turn: Turn, data: dict[str, Any]) -> None:
    runner = turn.runner
    category, runner.held_in_category = runner.held_in_category, None
    if category is None:
        return
    episode = next(episode for episode in runner.episodes if episode.number == data["episode"])
    episode.bone_injury |= runner.finding == "bone"
    # The clinician never saw these answers, so theirs is the mildest category, not the final one.
    if category >= episode.category:
        set_category(episode, category, turn.content[Guidelines], turn.today)
        episode.set_by_clinician = True
    if episode.category < SEEK_ADVICE:
        runner.finding = None
    _show_plan(turn, episode)


def _tell(turn: Turn, key: str, data: dict[str, Any], *, if_worse: bool = False, **values: str) -> None:
    news = turn.words(f"messages.decided.{key}", name=data["by"], clinic=turn.content[Clinic].name, **values)
    turn.say(paragraphs(news, if_worse and turn.words("messages.decided.if_worse")))


def _show_plan(turn: Turn, episode: Episode) -> None:
    say_plan(turn)
    say_exercises(turn, episode, of_each_kind=1)


def _ask_the_questions(turn: Turn) -> None:
    if not turn.under_way("intake"):
        # An open question about a warning sign must still be answered.
        turn.start("intake", interrupt=turn.under_way("confirm") is not None)
    turn.resume()
