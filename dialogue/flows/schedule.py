"""Keep the next check-in in step with the plan, send it, remind once, and back off."""

from datetime import timedelta
from typing import Any

from coach.recovery import Score
from coach.schedule import CheckIns
from coach.setbacks import file_score
from content.schema.follow_up import FollowUp
from content.words import Html
from dialogue import follow_up
from dialogue.cases import open_case
from dialogue.contact import allowed_from, may_write, note_waking_hour
from dialogue.form import Form
from dialogue.registry import on_notice, on_timer
from dialogue.turn import Turn

LATER = "later"
_REMINDER = 1


@on_notice("assessed")
def take_first_score(turn: Turn, data: dict[str, Any]) -> None:
    episode = follow_up.open_episode(turn, data["episode"])
    if episode and episode.assessment.at == turn.now:
        if episode.recovery.milestone is None:
            # A relapse soon after discharge is measured against the scores that earned the discharge.
            oldest = turn.today - timedelta(days=turn.content[FollowUp].schedule.review_days)
            episode.recovery.scores = [each for each in episode.recovery.scores if each.day > oldest]
        score, scores = Score(turn.today, episode.assessment.answers.pain), episode.recovery.scores
        if episode.recovery.milestone is None or scores[-1][:2] != score[:2]:
            _, worsened = file_score(episode, score, turn.content[FollowUp])
            if worsened and episode.phase != "referred":
                follow_up.escalate(turn, episode)
    follow_up.heard_from(turn, soon=True)


@on_notice("plan_changed")
def follow_the_plan(turn: Turn, _: dict[str, Any]) -> None:
    if not turn.runner.consented_at:
        return
    check_ins, plan = turn.memory(CheckIns), turn.plan
    now = f"{plan.phase} {plan.category} {plan.urgency} {plan.rest_ends} {len(turn.runner.flags)}"
    if now == check_ins.plan:
        return
    if plan.phase != check_ins.plan.partition(" ")[0]:
        turn.record("phase", phase=plan.phase)
    check_ins.plan = now
    follow_up.heard_from(turn, soon=True)


@on_notice("zone_changed")
def follow_the_clock(turn: Turn, _: dict[str, Any]) -> None:
    follow_up.schedule(turn)


@on_notice("intake_finished")
def note_the_hour(turn: Turn, _: dict[str, Any]) -> None:
    note_waking_hour(turn)


@on_timer(follow_up.TIMER)
def ask(turn: Turn, _: str) -> None:
    name = follow_up.flow_for(turn)
    if name is None or not may_write(turn, follow_up.TIMER):
        return
    check_ins, rules = turn.memory(CheckIns), turn.content[FollowUp]
    missed = check_ins.unanswered
    check_ins.last_day, check_ins.unanswered = turn.today, missed + 1
    if missed == _REMINDER + 1 and follow_up.needs_watching(turn):
        open_case(turn, "check_in.case.silent", "days" if turn.plan.urgency in (None, "days") else "today")
    if missed == _REMINDER and name == "review":
        check_ins.review_on = None  # Someone who is well again is not chased.
    if missed >= len(rules.schedule.unanswered_days):
        referred = turn.plan.phase == "referred"
        goodbye = turn.words("check_in.goodbye.referred" if referred else "check_in.goodbye.usual")
        turn.say(goodbye, [turn.button("check_in.button", "/checkin")])
    else:
        if doubt := turn.under_way("confirm"):
            # It stays on top, so the check-in follows its answer.
            doubt.params["greeting"] = "unconfirmed"
        turn.start(name, greeting="due" if not missed else "reminder" if missed == _REMINDER else "a_while")
    follow_up.schedule(turn)


@on_timer(follow_up.UNFINISHED)
def act_on_a_left_score(turn: Turn, _: str) -> None:
    follow_up.file_unfinished(turn)


def greeting(form: Form) -> Html | None:
    """What an unprompted check-in opens with."""
    name = form.params.get("greeting")
    return form.words(f"check_in.greeting.{name}") if name else None


def snooze(turn: Turn) -> None:
    check_ins, hours = turn.memory(CheckIns), turn.content[FollowUp].contact.snooze_hours
    check_ins.unfiled = {}
    if follow_up.heard_from(turn, soon=True) is None:
        turn.say(turn.words("check_in.snoozed.whenever"))
        return
    at = allowed_from(turn, turn.now + timedelta(hours=hours))
    turn.set_timer(follow_up.TIMER, at)
    day = at.astimezone(turn.zone).date()
    turn.say(
        turn.words(f"check_in.snoozed.{'today' if day == turn.today else 'later'}", day=turn.words.day(day))
    )
