"""A referred runner's check-in: have they been seen, and is it getting worse meanwhile?"""

from classifier.triage.floors import INTENSE_PAIN
from content.words import Html, lines, paragraphs
from dialogue import follow_up
from dialogue.cases import add_to_case
from dialogue.flows.check_in import ask_anything_new
from dialogue.flows.schedule import LATER, greeting, snooze
from dialogue.form import Form
from dialogue.registry import flow
from dialogue.turn import Turn
from dialogue.views import care
from dialogue.views.answers import place
from dialogue.views.comeback import next_check_in
from dialogue.views.plan import say_plan
from dialogue.views.trend import stability_text

_ANSWERS = {"seen": ("yes", "booked", "no", LATER), "awaiting": ("yes", "no", LATER), "now": ("yes", "no")}


@flow("referred")
def ask_if_seen(turn: Turn, form: Form) -> None:
    words, plan, runner = form.words, turn.plan, turn.runner
    if plan.phase != "referred":
        return
    if runner.owes_answers_to_a_clinician:
        say_plan(turn)
        return
    kind = form.params.setdefault("kind", "awaiting" if runner.finding and not runner.flags else "seen")
    values = _ANSWERS["now" if plan.urgency == "now" else kind]
    question = paragraphs(greeting(form), words(f"check_in.{kind}.text"))
    answer = form.choose("seen", question, form.options(f"check_in.{kind}.options", values), columns=2)
    if answer == LATER:
        snooze(turn)
        return
    if answer == "yes":
        follow_up.heard_from(turn)
        turn.start("seen")
        return
    if plan.urgency == "now":
        # An emergency gets its advice again, not questions.
        add_to_case(turn, "check_in.case.not_seen")
        follow_up.heard_from(turn)
        say_plan(turn)
        return

    trend = None
    if episode := follow_up.open_episode(
        turn, form.params.setdefault("episode", plan.episode and plan.episode.number)
    ):
        question = words("check_in.pain.everyday", place=place(words, episode.complaint))
        pain = form.score("pain", paragraphs(question, words("check_in.scale")))
        follow_up.keep_if_worrying(turn, episode, pain)
    ask_anything_new(turn, form, [episode] if episode else [])
    if episode:
        filed = follow_up.file(turn, episode, pain)
        # A runner who has stopped running hurts less, which must not read as leave to skip the visit.
        trend = filed.worsened and stability_text(words, filed.judgement)
    turn.announce("plan_changed")
    _remind(turn, "awaiting" if kind == "awaiting" else answer, trend or None)


def _remind(turn: Turn, answer: str, trend: Html | None) -> None:
    urgency, day = turn.plan.urgency or "days", follow_up.heard_from(turn)
    if answer == "awaiting" and not turn.runner.flags:
        advice = lines(turn.words("plan.finding"), care.booking(turn))
    elif answer == "booked" and urgency == "days":
        advice = lines(turn.words("check_in.seen.booked"), care.next_step(turn, urgency))
    else:
        in_pain = any(episode.report.pain >= INTENSE_PAIN for episode in turn.runner.episodes)
        why = "sooner" if answer == "booked" else "not_yet_in_pain" if in_pain else "not_yet"
        advice = paragraphs(
            care.headline(turn, urgency),
            turn.words(f"check_in.seen.{why}"),
            lines(care.next_step(turn, urgency), care.booking(turn)),
        )
    turn.say(paragraphs(trend, advice, next_check_in(turn, day)), [turn.button("care.button.seen", "/seen")])
