"""/delete: erase everything, once the runner has confirmed it."""

from content.words import paragraphs
from dialogue.form import Form
from dialogue.registry import command, flow
from dialogue.turn import Turn

GOODBYE = "goodbye"
"""The topic of the one message that outlives the runner's data."""
GOODBYE_DELIVERED = "goodbye_delivered"
"""Its receipt."""


@command("delete", menu="rights.menu.delete", order=92, before_consent=True)
def delete(turn: Turn, _: str) -> None:
    turn.start("delete", interrupt=True)
    if turn.dialog is not turn.under_way("delete"):
        turn.say(turn.words("rights.delete.safety_first"))


@flow("delete")
def confirm(turn: Turn, form: Form) -> None:
    words = form.words
    care = words("rights.delete.care") if turn.plan.phase == "referred" else None
    options = form.options("rights.delete.options", ("erase", "keep"))
    if form.choose("erase", paragraphs(words("rights.delete.text"), care), options) == "keep":
        turn.say(words("rights.delete.kept"))
    else:
        turn.say(paragraphs(words("rights.delete.done"), care), topic=GOODBYE)
        turn.request("erase")
