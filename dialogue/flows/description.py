"""A message that describes a pain: new or worse starts the questionnaire, and the rest is for a check-in."""

from classifier.language.understand import Understanding
from dialogue.descriptions import (
    described,
    episode_meant,
    is_new_or_worse,
    opening_answers,
    packed,
    same_injury,
    stops_running,
)
from dialogue.registry import on_text
from dialogue.turn import Turn
from dialogue.unassessed import hold_on_grave_news
from dialogue.views.understood import say_understood


@on_text(order=5)
def note_grave_news(turn: Turn, _: str, meaning: Understanding) -> bool:
    hold_on_grave_news(turn, described(meaning))
    return False


@on_text(order=60)
def assess_news(turn: Turn, _: str, meaning: Understanding) -> bool:
    said = described(meaning)
    if turn.plan.urgency == "now" or not is_new_or_worse(turn, said):
        return False
    episode = episode_meant(turn, said)
    if turn.dialog and (episode or "area" not in said) and not stops_running(said):
        return False  # A check-in or the like is asking about this pain already.
    if not turn.runner.profile.adult:
        turn.carried = packed(turn, said)
        turn.start("intake")
        return True
    if episode:
        said = same_injury(episode.complaint) | said
    say_understood(turn, said)
    turn.start("intake", given=opening_answers(said))
    return True


@on_text(order=97)
def offer_check_in(turn: Turn, _: str, meaning: Understanding) -> bool:
    about_the_injury = turn.runner.episodes and meaning.answers.keys() & {"area", "pain", "stability"}
    if turn.dialog or meaning.red_flags or turn.plan.urgency == "now" or not about_the_injury:
        return False
    turn.say(
        turn.words("intake.known_injury"),
        [turn.button("check_in.button", "/checkin"), turn.button("plan.button.plan", "/plan")],
    )
    return True
