"""What the follow-up flows share: set the next check-in, file a report, and escalate."""

from datetime import date, timedelta

from classifier.triage.floors import INTENSE_PAIN
from coach.plan import care_urgency, walk_test_day
from coach.recovery import Function, Report, Score
from coach.runner import Episode
from coach.schedule import CheckIns, Contact, next_day
from coach.setbacks import Filed, file_report, hold_to, least_category
from coach.stability import judge
from content.schema.follow_up import FollowUp
from content.schema.guidelines import Guidelines
from content.schema.terms import Urgency
from dialogue.cases import open_case
from dialogue.contact import count_message, note_waking_hour, usual_moment
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.plan import say_plan

TIMER = "check_in"
UNFINISHED = "check_in_unfinished"
_LEFT_AFTER = timedelta(minutes=15)


def flow_for(turn: Turn) -> str | None:
    """The flow that checks on this runner."""
    if turn.plan.phase == "free":
        return "review" if turn.runner.past_episodes else None
    return "referred" if turn.plan.phase == "referred" else "check_in"


def needs_watching(turn: Turn) -> bool:
    """Whether a clinician should hear if this runner goes quiet."""
    grave = (turn.plan.category or 0) >= turn.content[FollowUp].escalation.silent_from_category
    return grave or turn.under_way("confirm") is not None


def sets_the_pace(turn: Turn, episode: Episode) -> bool:
    """Whether the runner's runs test this episode's own step. A milder injury waits for the governing one."""
    first = turn.plan.episode
    return first is not None and (episode.phase, episode.rung) == (turn.plan.phase, first.rung)


def walk_test_is_due(turn: Turn, episode: Episode) -> bool:
    resting = episode.phase == turn.plan.phase == "rest"
    return (
        resting
        and not pain_unassessed(turn)
        and turn.today >= walk_test_day(episode, turn.content[Guidelines])
    )


def schedule(turn: Turn) -> date | None:
    """Set the timer for the next check-in, and return its day."""
    note_waking_hour(turn)
    day = next_day(turn.runner, turn.plan, turn.memory(CheckIns), turn.content)
    if day is None or turn.memory(Contact).stopped:
        turn.cancel_timer(TIMER)
        return None
    moment = usual_moment(turn, day)
    turn.set_timer(TIMER, moment)
    return moment.astimezone(turn.zone).date()


def heard_from(turn: Turn, *, soon: bool = False) -> date | None:
    """Count the days to the next check-in from today, and return its day."""
    check_ins = turn.memory(CheckIns)
    check_ins.last_day, check_ins.unanswered, check_ins.soon = turn.today, 0, soon
    return schedule(turn)


def open_episode(turn: Turn, number: int) -> Episode | None:
    return next((episode for episode in turn.runner.episodes if episode.number == number), None)


def file(
    turn: Turn, episode: Episode, pain: int, function: Function | None = None, trend: str | None = None
) -> Filed:
    """Add a check-in's score to the series, tighten the plan if need be, and open a case if it is worse."""
    turn.memory(CheckIns).unfiled.pop(episode.number, None)
    report, score = Report(turn.now, pain, function), Score(turn.today, pain, trend == "worse")
    filed = file_report(episode, report, score, turn.content, turn.world.rulebook.table)
    turn.record(
        "check_in",
        episode=episode.number,
        pain=pain,
        trend=trend,
        function=function,
        stability=filed.judgement.stability,
        category=episode.category,
        phase=episode.phase,
    )
    if filed.worsened or (filed.tightened and episode.phase != "reduced"):
        escalate(turn, episode)
    return filed


def apply_floors(turn: Turn, episode: Episode, pain: int, function: Function | None = None) -> bool:
    """For a score that is not part of the series, such as a run's. Returns whether the plan tightened."""
    report = Report(turn.now, pain, function)
    tightened = hold_to(episode, least_category(report, turn.world.rulebook.table), turn.content, turn.today)
    if tightened:
        episode.recovery.latest = report
        if episode.phase != "reduced":
            escalate(turn, episode)
        turn.announce("plan_changed")
    return tightened


def escalate(turn: Turn, episode: Episode) -> None:
    urgency: Urgency = care_urgency(episode, turn.content[Guidelines])
    open_case(
        turn, "sinss.reason.category_6" if episode.phase == "referred" else "check_in.case.worsening", urgency
    )


def keep_if_worrying(turn: Turn, episode: Episode, pain: int) -> None:
    """Back can still undo a slip of the thumb, yet the score counts if the runner walks away."""
    unfiled, recovery = turn.memory(CheckIns).unfiled, episode.recovery.model_copy()
    recovery.add(Score(turn.today, pain))
    if (
        pain >= INTENSE_PAIN
        or judge(recovery.scores, turn.content[FollowUp].stability).stability == "worsening"
    ):
        unfiled[episode.number] = pain
        turn.set_timer(UNFINISHED, turn.now + _LEFT_AFTER)
    else:
        unfiled.pop(episode.number, None)


def file_unfinished(turn: Turn) -> bool:
    """Act on a worrying score whose check-in was left. Returns whether that changed the plan."""
    check_ins, changed = turn.memory(CheckIns), False
    unfiled, check_ins.unfiled = check_ins.unfiled, {}
    for number, pain in unfiled.items():
        if episode := open_episode(turn, number):
            changed |= file(turn, episode, pain).tightened
    if changed:
        turn.announce("plan_changed")
    # With a red flag they have had graver advice already.
    if changed and not turn.runner.flags:
        turn.end("check_in", "referred")
        say_plan(turn, lead=turn.words("check_in.unfinished", pain=max(unfiled.values())))
        if not turn.prompted:
            count_message(turn)
    return changed
