"""/learning: a separate yes, which can be taken back, to training on clinicians' labels."""

from pydantic import BaseModel

from dialogue.form import Form
from dialogue.registry import command, flow
from dialogue.turn import Turn


class Learning(BaseModel):
    opted_in: bool = False


@command("learning", menu="rights.menu.learning", order=93)
def learning(turn: Turn, _: str) -> None:
    turn.start("learning", interrupt=True)


@flow("learning")
def ask(turn: Turn, form: Form) -> None:
    choice = turn.memory(Learning)
    text, options = ("in", "in_options") if choice.opted_in else ("ask", "options")
    labels = form.options(f"rights.learning.{options}", ("yes", "no"))
    agrees = form.choose("learning", form.words(f"rights.learning.{text}"), labels) == "yes"
    turn.say(
        form.words(f"rights.learning.{'joined' if agrees else 'left' if choice.opted_in else 'declined'}")
    )
    if agrees != choice.opted_in:
        choice.opted_in = agrees
        turn.record("learning_consent", given=agrees, content_version=form.content.version)
