"""Ask about a red flag that a message suggests, before acting on it."""

from content.schema.red_flags import RedFlags
from content.words import paragraphs
from dialogue.age import UNDER_18
from dialogue.flags import raise_asked_flag, raise_flags
from dialogue.flows.schedule import greeting
from dialogue.form import Form
from dialogue.registry import flow
from dialogue.turn import Turn


@flow("confirm", insistent=True)
def confirm(turn: Turn, form: Form) -> None:
    words, confirmed = turn.words, False
    for name, urgency in form.params["flags"].items():
        if name not in turn.content[RedFlags].flags:
            continue
        # The question carries the advice, for the runner who reads it and never answers.
        question = words(
            "care.confirm.text",
            sign=words(f"flags.{name}.sign"),
            if_so=turn.emergency_text(f"care.confirm.{urgency}"),
        )
        opening = None if form.known() else greeting(form)
        if not form.yes_no(name, paragraphs(opening, question), hint="care.confirm.hint"):
            continue
        confirmed = True
        if urgency == "now":
            raise_flags(turn, [name], urgency, source="confirmed")
            turn.pause()
            return
        if name != UNDER_18:
            raise_asked_flag(turn, form, name, name, urgency, source="confirmed")
        elif form.once(name):
            turn.runner.profile.adult = False
            turn.start("intake", given={"age": "child"})
    if not confirmed and len(turn.state.dialogs) == 1:
        turn.say(words("care.confirm.none"))
