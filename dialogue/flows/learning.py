"""/learning: a separate yes, which can be taken back, to training on clinicians' labels."""

from typing import Any

from pydantic import BaseModel

from dialogue.form import Form
from dialogue.registry import command, flow, on_notice
from dialogue.turn import Turn


class Learning(BaseModel):
    opted_in: bool = False
    asked: bool = False


@command("learning", menu="rights.menu.learning", order=93)
def learning(turn: Turn, _: str) -> None:
    turn.memory(Learning).asked = True
    turn.start("learning", interrupt=True)


@on_notice("case_closed")
def offer(turn: Turn, _: dict[str, Any]) -> None:
    """Once, when there is a label to learn from and the runner is no longer waiting for care."""
    labelled = any(episode.set_by_clinician for episode in turn.runner.episodes)
    if labelled and turn.plan.phase != "referred" and not turn.memory(Learning).asked:
        turn.memory(Learning).asked = True
        turn.say(turn.words("rights.learning.offer"), [turn.button("rights.learning.button", "/learning")])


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
        _choose(turn, agrees, content_version=form.content.version)


@on_notice("learning_withdrawn")
def withdrawn_before_a_restore(turn: Turn, _: dict[str, Any]) -> None:
    _choose(turn, False)


def _choose(turn: Turn, agrees: bool, **more: str) -> None:
    turn.memory(Learning).opted_in = agrees
    turn.record("learning_consent", given=agrees, **more)
    turn.request("learning", given=agrees)
