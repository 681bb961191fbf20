"""/human, and messages between a runner and the clinic. What the runner writes has been screened by now."""

from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel

from classifier.language.understand import Understanding
from content.schema.clinic import Clinic
from content.words import Html, paragraphs
from dialogue.contact import may_write
from dialogue.form import Form
from dialogue.registry import FLOWS, command, flow, on_notice, on_text, on_timer
from dialogue.turn import Turn
from dialogue.views.care import open_advice
from dialogue.views.plan import say_plan, waits_for_answers

ANSWERS_WITHIN = timedelta(days=3)
ADDS_WITHIN = timedelta(minutes=10)
NEWS_TIMER = "case_news"


class ClinicConversation(BaseModel):
    taken: bool = False
    """Whether a clinician has the runner's case."""
    until: datetime | None = None
    """Up to when typed words are for the clinic, even if they would mean something to the bot."""
    news: Literal["listed", "unanswered", "unanswered_message"] | None = None
    """Word of an untaken case, kept until the runner may be written to."""


@command("human", menu="messages.menu", order=65)
def human(turn: Turn, text: str) -> None:
    if not turn.world.has_clinician:
        turn.say(turn.words("messages.no_clinician", emergency_number=turn.content[Clinic].emergency_number))
        turn.repeat()
        return
    if not turn.memory(ClinicConversation).taken:
        # Asked for at once, since they may never answer the question.
        turn.request("human")
    if text:
        _pass_on(turn, text)
        turn.repeat()
    else:
        turn.start("human", interrupt=True)


@flow("human")
def ask_for_message(turn: Turn, form: Form) -> None:
    key = "messages.ask_reply" if turn.memory(ClinicConversation).taken else "messages.ask"
    text = form.enter(
        "message",
        turn.words(key, emergency_number=turn.content[Clinic].emergency_number),
        str,
        hint="messages.ask_reply",
        options={"-": turn.words.plain("messages.nothing")},
    )
    if text and text != "-":
        _pass_on(turn, text)
    else:
        turn.memory(ClinicConversation).until = None
        turn.say(turn.words("messages.no_message"))


@on_text(order=10, during_questions=True)
def answer_the_clinic(turn: Turn, text: str, _: Understanding) -> bool:
    until = turn.memory(ClinicConversation).until
    if until is None or turn.now > until or turn.busy:
        return False
    _pass_on(turn, text)
    return True


@on_text(order=95)
def leave_to_the_owner(turn: Turn, text: str, _: Understanding) -> bool:
    """Words that the bot has no use for go to the clinician who has the case."""
    if not turn.memory(ClinicConversation).taken or turn.busy:
        return False
    _pass_on(turn, text)
    return True


def _pass_on(turn: Turn, text: str) -> None:
    turn.request("runner_wrote", text=text)
    turn.memory(ClinicConversation).until = turn.now + ADDS_WITHIN
    still_an_emergency = turn.plan.urgency == "now" and open_advice(turn)
    turn.say(paragraphs(turn.words("messages.passing_on"), still_an_emergency), topic="passing_on")


@on_notice("clinician_wrote")
def clinician_wrote(turn: Turn, data: dict[str, Any]) -> None:
    conversation = turn.memory(ClinicConversation)
    conversation.taken, conversation.until, conversation.news = True, turn.now + ANSWERS_WITHIN, None
    turn.say(
        turn.words(
            "messages.from_clinician", name=data["by"], clinic=turn.content[Clinic].name, text=data["text"]
        ),
        [turn.button("messages.reply", "/human")],
    )
    if turn.dialog and not FLOWS[turn.dialog.flow].insistent:
        # Or a "yes" meant for the clinician would answer the open question.
        turn.start("human", interrupt=True)


@on_notice("case_taken")
def case_taken(turn: Turn, data: dict[str, Any]) -> None:
    conversation = turn.memory(ClinicConversation)
    conversation.taken, conversation.news = True, None
    if data["by"]:
        turn.say(turn.words("messages.taken", name=data["by"], clinic=turn.content[Clinic].name))


@on_notice("case_handed_back")
def case_handed_back(turn: Turn, _: dict[str, Any]) -> None:
    turn.memory(ClinicConversation).taken = False


@on_notice("case_closed")
def case_closed(turn: Turn, data: dict[str, Any]) -> None:
    conversation = turn.memory(ClinicConversation)
    conversation.taken, conversation.until, conversation.news = False, None, None
    if turn.runner.owes_answers_to_a_clinician or waits_for_answers(turn):
        turn.say(turn.words("messages.closed.unassessed"))
        say_plan(turn)
    elif turn.plan.phase == "referred":
        turn.say(turn.words("messages.closed.referred"), [turn.button("care.button.seen", "/seen")])
    elif data["told"]:
        turn.say(turn.words("messages.closed.done"))


@on_notice("clinic_listed")
def clinic_listed(turn: Turn, _: dict[str, Any]) -> None:
    conversation = turn.memory(ClinicConversation)
    conversation.news = conversation.news or "listed"
    give_news(turn)


@on_notice("case_unanswered")
def case_unanswered(turn: Turn, data: dict[str, Any]) -> None:
    clinic, conversation = turn.content[Clinic], turn.memory(ClinicConversation)
    conversation.news = None
    if data["crisis"]:
        _remind(turn, turn.emergency_text("messages.unanswered.crisis", crisis_line=clinic.crisis_line))
    elif turn.plan.urgency == "now":
        _remind(turn)
    else:
        conversation.news = "unanswered_message" if data["expecting"] else "unanswered"
        give_news(turn)


@on_timer(NEWS_TIMER)
def give_news(turn: Turn, _: str = "") -> None:
    """Short of an emergency, it waits for the morning like any other message that was not asked for."""
    conversation = turn.memory(ClinicConversation)
    if conversation.news == "unanswered" and not turn.plan.urgency:
        conversation.news = None
    if conversation.news and may_write(turn, NEWS_TIMER):
        if conversation.news == "listed":
            turn.say(turn.words("messages.listed"), topic="told")
        else:
            _remind(turn)
        conversation.news = None


def _remind(turn: Turn, lead: Html | None = None) -> None:
    words = turn.words
    if turn.plan.urgency:
        advice = open_advice(turn) if turn.runner.flags else words("messages.unanswered.be_seen")
        text = paragraphs(lead or words("messages.unanswered.flagged"), advice)
        turn.say(text, [turn.button("care.button.seen", "/seen")], topic="unanswered")
    else:
        turn.say(lead or words("messages.unanswered.other"), topic="unanswered")
