"""/progress: a chart of the recovery, and what it shows."""

from coach.runner import Episode
from coach.schedule import DAY
from coach.stability import judge
from content.schema.follow_up import FollowUp
from content.words import Html, joined, paragraphs
from dialogue.events import Finished
from dialogue.follow_up import sets_the_pace
from dialogue.registry import command, on_result
from dialogue.turn import Turn
from dialogue.views.answers import place
from dialogue.views.comeback import step_number
from dialogue.views.plan import plan_text, waits_for_answers
from dialogue.views.trend import CHARTED, stability_text

_EARLIER_BOUT = 180 * DAY
"""How far back the chart reaches to show the bout before a relapse."""


@command("progress", menu="progress.menu", order=24)
def progress(turn: Turn, _: str) -> None:
    if episodes := _charted(turn):
        since = min(episode.opened - _EARLIER_BOUT * bool(episode.relapses) for episode in episodes)
        # A day earlier, in case the runner's time zone has changed since.
        turn.start_job("progress", history=CHARTED, since=since - DAY, until=episodes[0].closed or turn.today)
    else:
        turn.say(turn.words("progress.nothing"), [turn.button("plan.button.start", "/start")])


@on_result("progress")
def show(turn: Turn, finished: Finished) -> None:
    sentences = (_sentence(turn, episode) for episode in _charted(turn))
    turn.say(
        paragraphs(*sentences, waits_for_answers(turn) and plan_text(turn)),
        attachment=finished.attachment,
        topic="progress",
    )


def _charted(turn: Turn) -> list[Episode]:
    return turn.runner.episodes or turn.runner.past_episodes[-1:]


def _sentence(turn: Turn, episode: Episode) -> Html:
    words, where = turn.words, place(turn.words, episode.complaint)
    if episode.closed:
        days = words.count("common.days", (episode.closed - episode.opened).days)
        return words("progress.recovered", place=where, days=days, day=words.day(episode.closed))
    phase: str = "referred" if turn.plan.phase == "referred" else episode.phase
    if phase != "referred" and not sets_the_pace(turn, episode):
        phase = "waiting"
    stands = words(
        f"progress.phase.{phase}",
        place=where,
        day=(turn.today - episode.opened).days + 1,
        number=step_number(turn, episode),
        percent=episode.load_percent,
    )
    scores = episode.recovery.scores
    return joined(
        "\n", [stands, scores and stability_text(words, judge(scores, turn.content[FollowUp].stability))]
    )
