"""The day of the next check-in, and the hours in which a runner may be written to."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from coach.plan import Plan, walk_test_day
from coach.runner import Episode, Runner
from coach.stability import judge
from content.edition import Content
from content.schema.follow_up import ContactRules, FollowUp
from content.schema.guidelines import Guidelines

DAY = timedelta(days=1)


class Contact(BaseModel):
    """When the runner wants to hear from the bot, and when they last did."""

    chosen_time: time | None = None
    wrote_at: datetime | None = None
    sent: list[datetime] = []
    """The latest unprompted messages."""
    paused_until: date | None = None
    stopped: bool = False
    held: list[str] = []
    """Timers that came due while stopped."""


class CheckIns(BaseModel):
    last_day: date | None = None
    """Of the latest check-in, asked or answered, or of the latest new plan."""
    soon: bool = False
    unanswered: int = 0
    review_on: date | None = None
    plan: str = ""
    """The plan that the schedule was made for, to tell when it has changed."""
    unfiled: dict[int, int] = {}
    """Worrying scores, by episode, of a check-in that has not been finished."""


def next_day(runner: Runner, plan: Plan, check_ins: CheckIns, content: Content) -> date | None:
    """It may be in the past. `None` when there is nothing to ask, or nobody answers."""
    rules, last = content[FollowUp].schedule, check_ins.last_day
    if last is None or check_ins.unanswered > len(rules.unanswered_days):
        return None
    if plan.phase == "free" and check_ins.review_on is None:
        return None
    if check_ins.unanswered:
        return last + rules.unanswered_days[check_ins.unanswered - 1] * DAY
    if plan.phase == "free":
        return check_ins.review_on
    if check_ins.soon:
        return last + rules.soon_days * DAY
    if plan.phase != "referred":
        return min(_due(episode, last, content) for episode in runner.episodes)
    if runner.flags and not runner.profile.adult and all(flag.name == "under_18" for flag in runner.flags):
        return None  # No visit clears this flag, so a child is asked only once.
    if runner.finding and not runner.flags:
        return last + rules.awaiting_days * DAY
    return last + rules.referred_days[plan.urgency or "days"] * DAY


def _due(episode: Episode, last: date, content: Content) -> date:
    rules, scores = content[FollowUp], episode.recovery.scores
    days = rules.schedule.category_days[episode.category]
    if scores:
        judgement = judge(scores, rules.stability)
        if judgement.reason == "up_once":
            days = rules.schedule.soon_days
        elif judgement.stability == "improving" or judgement.reason == "settled":
            days = max(days, rules.schedule.improving_days)
    if outing := episode.stretch.outing:
        return outing.day + DAY
    if episode.phase == "ladder":
        # The morning after each run is a check-in already, so this one is for when no run comes.
        days = max(days, rules.ladder.rest_days_when_sore + 1)
    if episode.phase == "rest" and (test := walk_test_day(episode, content[Guidelines])) > last:
        return min(test, last + days * DAY)
    return last + days * DAY


def local(day: date, at: time, zone: ZoneInfo) -> datetime:
    """In UTC, where arithmetic is safe across a clock change."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def time_of_day(contact: Contact, zone: ZoneInfo, rules: ContactRules, *, zone_known: bool) -> time:
    if zone_known or contact.wrote_at is None:
        return contact.chosen_time or rules.usual_time
    return contact.wrote_at.astimezone(zone).time().replace(second=0, microsecond=0)


def first_allowed(
    contact: Contact, wanted: datetime, zone: ZoneInfo, rules: ContactRules, *, zone_known: bool
) -> datetime:
    """`wanted` itself if the runner may be written to then; else the next moment when they may."""
    usual = time_of_day(contact, zone, rules, zone_known=zone_known)
    if contact.paused_until and wanted.astimezone(zone).date() < contact.paused_until:
        wanted = local(contact.paused_until, usual, zone)
    if len(contact.sent) >= rules.most_a_day:
        wanted = max(wanted, contact.sent[-rules.most_a_day] + DAY)
    there = wanted.astimezone(zone)
    usuals = [local(there.date() + ahead * DAY, usual, zone) for ahead in (-1, 0, 1)]
    if zone_known:
        # To the minute, since a timer for the latest time fires a moment after it.
        awake = rules.earliest <= there.time().replace(second=0, microsecond=0) <= rules.latest
    else:
        awake = any(abs(wanted - at) <= timedelta(minutes=rules.near_minutes) for at in usuals)
    return wanted if awake else next(at for at in usuals if at > wanted)
