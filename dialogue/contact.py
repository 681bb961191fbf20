"""The one gate for messages that the runner did not ask for."""

from datetime import date, datetime, time

from coach.schedule import DAY, Contact, first_allowed, local, time_of_day
from content.schema.follow_up import FollowUp
from dialogue.turn import STILL_ANSWERING, Turn


def may_write(turn: Turn, timer: str | None = None) -> bool:
    """Whether one unprompted message may be sent now, in which case it is counted.

    If not, `timer` is moved to the first moment when it may: after the open question, the night, a
    pause or the day's limit. After /stop it is held until the runner resumes. Without a timer, the
    message is simply dropped.
    """
    contact = turn.memory(Contact)
    if contact.stopped:
        if timer and timer not in contact.held:
            contact.held.append(timer)
        return False
    at = allowed_from(turn, turn.now + STILL_ANSWERING if turn.busy else turn.now)
    if at > turn.now:
        if timer:
            turn.set_timer(timer, at)
        return False
    count_message(turn)
    return True


def count_message(turn: Turn) -> None:
    contact = turn.memory(Contact)
    contact.sent = [*contact.sent, turn.now][-turn.content[FollowUp].contact.most_a_day :]


def note_waking_hour(turn: Turn) -> None:
    if turn.prompted:
        turn.memory(Contact).wrote_at = turn.now


def allowed_from(turn: Turn, wanted: datetime) -> datetime:
    rules = turn.content[FollowUp].contact
    return first_allowed(_contact(turn), wanted, turn.zone, rules, zone_known=bool(turn.runner.profile.zone))


def usual_time(turn: Turn) -> time:
    rules = turn.content[FollowUp].contact
    return time_of_day(_contact(turn), turn.zone, rules, zone_known=bool(turn.runner.profile.zone))


def usual_moment(turn: Turn, day: date) -> datetime:
    """The runner's usual time on this day or, once that has passed, the next time it comes round."""
    day, at = max(day, turn.today, turn.memory(Contact).paused_until or day), usual_time(turn)
    moment = local(day, at, turn.zone)
    return moment if moment > turn.now else local(day + DAY, at, turn.zone)


def _contact(turn: Turn) -> Contact:
    contact = turn.memory(Contact)
    contact.wrote_at = contact.wrote_at or turn.runner.consented_at
    return contact
