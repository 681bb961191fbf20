"""Ask for a clinician's attention."""

from content.schema.terms import Urgency
from dialogue.turn import Turn


def open_case(turn: Turn, reason: str, urgency: Urgency, *, quote: str = "") -> None:
    """Open a case, or join the runner's open one. `now` and `today` alert at once; `days` joins the digest.

    `reason` is the key of a short text for the clinician, and `quote` is the runner's own words. The
    runner is told of the clinic only when a message has reached it, so a flow never promises that.
    """
    turn.request("case", reason=reason, urgency=urgency, quote=quote)


def add_to_case(turn: Turn, reason: str, *, quote: str = "") -> None:
    """Add news to the runner's open case, if there is one."""
    turn.request("case", reason=reason, urgency=None, quote=quote)
