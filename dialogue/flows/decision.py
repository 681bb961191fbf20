"""A clinician's decision reaches the runner. It has been authorised and checked against the floors by now."""

from typing import Any

from pydantic import BaseModel

from coach.episodes import set_category
from coach.runner import Episode, Finding
from content.schema.clinic import Clinic
from content.schema.guidelines import Guidelines
from content.schema.terms import SEEK_ADVICE
from content.words import paragraphs
from dialogue.flags import clear_flags
from dialogue.registry import on_notice
from dialogue.turn import Turn
from dialogue.views.exercises import say_exercises
from dialogue.views.plan import say_plan

FINDING = "finding"
"""Names the runner's finding in a list of causes, beside the names of flags."""


class PromisedCategory(BaseModel):
    """A category set for a runner with no episode. A finding holds them back until there is one."""

    category: int | None = None
    finding: Finding | None = None
    reported: bool = False
    """Whether the runner reported that finding, or it is there only to hold them."""


@on_notice("category_set")
def category_set(turn: Turn, data: dict[str, Any]) -> None:
    runner, category = turn.runner, data["category"]
    episode = next((episode for episode in runner.episodes if episode.number == data["episode"]), None)
    lifted = category < SEEK_ADVICE and bool(runner.flags or runner.finding)
    if lifted:
        clear_flags(turn, [flag.name for flag in runner.flags], by="clinician")
    if episode:
        if lifted:
            runner.finding = None
        # Confirming a rest that is under way must not restart it.
        if lifted or category != episode.category or episode.phase not in ("rest", "referred"):
            set_category(episode, category, turn.content[Guidelines], turn.today)
        episode.set_by_clinician = True
        _tell(turn, "category", data, if_worse=lifted)
        _show_plan(turn, episode)
    elif category == SEEK_ADVICE:
        _promise(turn, category)
        _tell(turn, "stay", data)
        say_plan(turn)
    else:
        _promise(turn, category)
        _tell(turn, "promised", data, if_worse=lifted)
        _ask_the_questions(turn)
    if lifted:
        turn.resume()
    turn.end("seen", "mistake")
    turn.announce("plan_changed")


@on_notice("causes_cleared")
def causes_cleared(turn: Turn, data: dict[str, Any]) -> None:
    runner = turn.runner
    clear_flags(turn, [name for name in data["names"] if name != FINDING], by="clinician")
    if FINDING in data["names"]:
        runner.finding = None
    turn.end("seen", "mistake")
    _tell(turn, "cleared", data, if_worse=True, causes=data["labels"])
    if runner.flags or runner.finding:
        say_plan(turn)
    elif turn.plan.episode and not turn.under_way("intake"):
        _show_plan(turn, turn.plan.episode)
        turn.resume()
    else:
        turn.say(turn.words("messages.decided.questions"))
        _ask_the_questions(turn)
    turn.announce("plan_changed")


@on_notice("assessed")
def keep_promise(turn: Turn, data: dict[str, Any]) -> None:
    runner = turn.runner
    if runner.finding is None or runner.finding != (promise := turn.memory(PromisedCategory)).finding:
        return
    category, promise.category, promise.finding = promise.category, None, None
    episode = next(episode for episode in runner.episodes if episode.number == data["episode"])
    episode.bone_injury |= runner.finding == "bone"
    # The clinician never saw these answers, so theirs is the mildest category, not the final one.
    if category and category >= episode.category:
        set_category(episode, category, turn.content[Guidelines], turn.today)
        episode.set_by_clinician = True
    if episode.category < SEEK_ADVICE or not promise.reported:
        runner.finding = None
    _show_plan(turn, episode)


def _promise(turn: Turn, category: int) -> None:
    runner, promise = turn.runner, turn.memory(PromisedCategory)
    if runner.finding is None or runner.finding != promise.finding:
        promise.reported = runner.finding is not None
    runner.finding = promise.finding = runner.finding or "other"
    promise.category = category


def _tell(turn: Turn, key: str, data: dict[str, Any], *, if_worse: bool = False, **values: str) -> None:
    news = turn.words(f"messages.decided.{key}", name=data["by"], clinic=turn.content[Clinic].name, **values)
    turn.say(paragraphs(news, if_worse and turn.words("messages.decided.if_worse")))


def _show_plan(turn: Turn, episode: Episode) -> None:
    say_plan(turn)
    say_exercises(turn, episode, of_each_kind=1)


def _ask_the_questions(turn: Turn) -> None:
    if not turn.under_way("intake"):
        turn.start("intake")
    turn.resume()
