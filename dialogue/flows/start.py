"""/start: consent for a newcomer, the open question for someone midway, a choice for someone with a plan."""

from content.schema.clinic import Clinic
from content.words import paragraphs
from dialogue.descriptions import same_injury
from dialogue.form import Form
from dialogue.registry import command, flow
from dialogue.turn import Turn
from dialogue.typed_answers import means
from dialogue.views.answers import place
from dialogue.views.plan import say_plan


@command("start", menu="help.menu.start", order=10, before_consent=True)
def start(turn: Turn, _: str) -> None:
    if turn.runner.consented_at is None:
        if turn.under_way("consent"):
            turn.resume()
        else:
            turn.start("consent")
    elif turn.plan.urgency == "now":
        say_plan(turn)
    elif dialog := turn.under_way("intake"):
        turn.say(turn.words("start.resuming"))
        turn.bring_forward(dialog)
        turn.resume()
    elif turn.under_way("confirm"):
        turn.resume()
    elif turn.runner.episodes:
        turn.start("returning")
    else:
        turn.start("intake")


@flow("consent", resumable=True)
def consent(turn: Turn, form: Form) -> None:
    clinic = turn.content[Clinic]
    welcome = form.words(
        "start.welcome",
        emergency_number=clinic.emergency_number,
        who=form.words(
            "start.who.clinic" if turn.world.has_clinician else "start.who.alone", clinic=clinic.name
        ),
    )
    # Someone who has described their pain already is spared a screen: one tap gives consent and age.
    described = form.params["described"] = bool(turn.carried or form.params.get("described"))
    answer = form.choose(
        "agree",
        paragraphs(welcome, turn.carried and form.words("start.described")),
        form.options("start.agree", ("adult", "child", "no") if turn.carried else ("yes", "no")),
        columns=1 if turn.carried else 2,
        parse=lambda text: (
            "yes" if means(form.words, text, "agree") or means(form.words, text, "yes") else None
        ),
    )
    if answer == "no":
        turn.say(form.words("start.declined"))
        return
    turn.runner.consented_at = turn.now
    turn.record("consent", content_version=form.content.version)
    turn.start("intake", given=None if answer == "yes" else {"age": answer}, described=described)


@flow("returning")
def returning(turn: Turn, form: Form) -> None:
    episodes = {f"e{episode.number}": episode.complaint for episode in turn.runner.episodes}
    options = {
        **form.options(
            "start.returning.options", ("settled" if turn.runner.awaits_assessment else "plan", "new")
        ),
        **{
            value: form.words.plain("start.returning.changed", place=place(form.words, complaint))
            for value, complaint in episodes.items()
        },
    }
    choice = form.choose("why", form.words("start.returning.text"), options)
    if choice == "plan":
        say_plan(turn)
    elif choice == "settled":
        turn.start("intake", given={"hurts": "no"})
    elif choice == "new":
        turn.start("intake", given={"hurts": "yes"})
    else:
        turn.start("intake", given={"hurts": "yes", **same_injury(episodes[choice])})
