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
from dialogue.injuries import injuries_in
from dialogue.registry import on_text
from dialogue.turn import Turn
from dialogue.unassessed import hold_on_grave_news
from dialogue.views.understood import say_understood


@on_text(order=5)
def note_grave_news(turn: Turn, _: str, meaning: Understanding) -> bool:
    hold_on_grave_news(turn, described(meaning))
    return False


@on_text(order=60)
def assess_news(turn: Turn, text: str, meaning: Understanding) -> bool:
    news = [said for said in injuries_in(turn, text, meaning) if is_new_or_worse(turn, said)]
    if turn.plan.urgency == "now" or not news:
        return False
    said, *others = news
    episode = episode_meant(turn, said)
    if turn.dialog and (episode or "area" not in said) and not (stops_running(said) or others):
        return False  # A check-in or the like is asking about this pain already.
    if not turn.runner.profile.adult:
        turn.carried = packed(turn, news)
        turn.start("intake")
        return True
    begin_with(turn, news)
    return True


def begin_with(turn: Turn, injuries: list[dict[str, str]]) -> None:
    """Start the questionnaire on the first of these. The others follow it, one at a time."""
    said, *others = injuries
    if episode := episode_meant(turn, said):
        said = same_injury(episode.complaint) | said
    say_understood(turn, said, others)
    turn.start("intake", given=opening_answers(said), others=others)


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
