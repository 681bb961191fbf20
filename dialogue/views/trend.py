"""Recent pain scores and their stability, in words."""

from coach.stability import Judgement, judge
from content.schema.follow_up import FollowUp
from content.words import Html, Words, lines
from dialogue.state import State
from dialogue.views.answers import place

CHARTED = ("assessment", "check_in", "phase", "run_felt", "runs", "run_removed")
"""The kinds of record that the progress chart draws."""

_SHOWN = 8


def trend(words: Words, state: State) -> Html:
    """For a clinician. Empty until there has been a check-in."""
    rows = []
    for episode in state.runner.episodes:
        if len(scores := episode.recovery.scores) > 1:
            judgement = judge(scores, words.content[FollowUp].stability)
            rows.append(
                words(
                    "trend.row",
                    place=place(words, episode.complaint),
                    scores=" → ".join(str(score.pain) for score in scores[-_SHOWN:]),
                    first=words.day(scores[-_SHOWN:][0].day),
                    last=words.day(scores[-1].day),
                    stability=words(f"sinss.stability.{judgement.stability}").capitalize(),
                    reason=words(
                        f"trend.clinician.{judgement.reason}", before=judgement.before, now=judgement.now
                    ),
                )
            )
        if episode.relapses:
            rows.append(words("trend.relapses", n=episode.relapses))
    return lines(*rows)


def stability_text(words: Words, judgement: Judgement) -> Html:
    """For the runner: the stability and its reason."""
    return words(f"trend.runner.{judgement.reason}", before=judgement.before, now=judgement.now)
