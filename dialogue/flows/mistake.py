"""/mistake: take back a red flag that was misread or mistapped. It takes a plain no to a plain question."""

from datetime import timedelta

from coach.runner import Flag
from content.schema.areas import Areas
from content.schema.guidelines import Guidelines
from dialogue.cases import add_to_case
from dialogue.flags import clear_flags
from dialogue.form import Form
from dialogue.registry import command, flow
from dialogue.screening import Crisis
from dialogue.turn import Turn
from dialogue.views.plan import say_plan
from dialogue.views.sinss import flag_label


@command("mistake", before_consent=True)
def mistake(turn: Turn, _: str) -> None:
    if turn.runner.consented_at:
        turn.memory(Crisis).at = None
    if names := [flag.name for flag in turn.runner.flags if _can_take_back(turn, flag)]:
        turn.start("mistake", interrupt=True, flags=names)
    elif turn.runner.flags:
        turn.say(turn.words("care.mistake.too_late"), [turn.button("care.button.seen", "/seen")])
    else:
        if turn.runner.consented_at:
            add_to_case(turn, "sinss.reason.misread")
        turn.say(turn.words("care.mistake.sorry"))
        turn.resume()


@flow("mistake")
def take_back(turn: Turn, form: Form) -> None:
    words = turn.words
    flags = [flag for flag in turn.runner.flags if flag.name in form.params["flags"]]
    options = form.options("care.mistake.options", ("yes", "no"))
    mistaken = []
    for flag in flags:
        key = f"flags.{flag.name}.sign"
        sign = words(key) if words.has(key) else flag.name
        if form.choose(flag.name, words("care.mistake.text", sign=sign), options) == "no":
            mistaken.append(flag.name)
    for flag in flags:
        if flag.name in mistaken:
            add_to_case(turn, "sinss.reason.taken_back", quote=flag_label(words, flag.name))
            _unanswer(turn, flag.name)
        else:
            flag.source = "confirmed"
    clear_flags(turn, mistaken, by="mistake")
    if turn.runner.flags:
        say_plan(turn)
    else:
        turn.say(words("care.mistake.sorry"))
    if turn.plan.urgency != "now":
        turn.resume()
        if turn.runner.episodes and not turn.runner.flags and len(turn.state.dialogs) == 1:
            say_plan(turn)
    turn.announce("plan_changed")


def _can_take_back(turn: Turn, flag: Flag) -> bool:
    recent = turn.now - flag.raised_at <= timedelta(minutes=turn.content[Guidelines].undo_minutes)
    return flag.source == "read" or (flag.source == "tapped" and recent)


def _unanswer(turn: Turn, name: str) -> None:
    """Have the flows under way ask again whatever led to the flag."""
    areas = turn.content[Areas].areas.values()
    causes = {name, *(spot for area in areas for spot, rule in area.spots.items() if rule.flag == name)}
    for dialog in turn.state.dialogs:
        if dialog.flow != "mistake":
            dialog.done = [key for key in dialog.done if not key.endswith(f":{name}")]
            for answers in (dialog.answers, dialog.given):
                for key, value in list(answers.items()):
                    if value in causes or key.endswith(f":{name}") or (name, key) == ("under_18", "age"):
                        del answers[key]
