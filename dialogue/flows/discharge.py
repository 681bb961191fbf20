"""The end of an episode: a routine to keep, a later check, and the way back in if it returns."""

from coach.episodes import discharge
from coach.runner import Episode
from coach.schedule import DAY, CheckIns
from content.schema.follow_up import FollowUp
from content.words import paragraphs
from dialogue import follow_up
from dialogue.cases import add_to_case
from dialogue.flows.schedule import greeting
from dialogue.form import Form
from dialogue.registry import flow
from dialogue.turn import Turn
from dialogue.views.answers import place
from dialogue.views.exercises import prevention_routine


def say_discharged(turn: Turn, episode: Episode) -> None:
    words, days = turn.words, (turn.today - episode.opened).days
    discharge(turn.runner, episode, turn.today)
    review_on = turn.memory(CheckIns).review_on = (
        turn.today + turn.content[FollowUp].schedule.review_days * DAY
    )
    turn.record("discharge", episode=episode.number, area=episode.complaint.area, days=days)
    add_to_case(turn, "check_in.case.discharged")
    where = place(words, episode.complaint)
    if turn.runner.episodes:
        turn.say(words("comeback.discharge.one_of_two", place=where))
        return
    turn.say(
        paragraphs(
            words("comeback.discharge.text", place=where, span=words.count("common.weeks", round(days / 7))),
            prevention_routine(turn, episode),
            words("comeback.discharge.later", day=words.day(review_on)),
        ),
        [turn.button("progress.button", "/progress"), turn.button("comeback.discharge.train", "/train")],
    )


@flow("review")
def review(turn: Turn, form: Form) -> None:
    if turn.plan.phase != "free" or not turn.runner.past_episodes:
        return
    words, episode = form.words, turn.runner.past_episodes[-1]
    question = paragraphs(
        greeting(form), words("comeback.review.text", place=place(words, episode.complaint))
    )
    answer = form.choose(
        "review", question, form.options("comeback.review.options", ("well", "back", "other"))
    )
    turn.record("review", episode=episode.number, answer=answer)
    turn.memory(CheckIns).review_on = None
    follow_up.heard_from(turn)
    if answer == "well":
        turn.say(words("comeback.review.well"))
    elif answer == "back":
        turn.say(words("comeback.review.back"))
        same = episode.complaint.model_dump(include={"area", "side", "spot"}, exclude_none=True)
        turn.start("intake", given={"hurts": "yes", **same})
    else:
        turn.start("intake", given={"hurts": "yes"})
