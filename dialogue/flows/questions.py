"""Short, fixed answers to common questions. None of them goes beyond the runner's plan."""

from classifier.language.understand import Understanding
from content.schema.vocabulary import HUMAN
from content.words import Html, paragraphs
from dialogue.descriptions import described, is_new_or_worse
from dialogue.flows.description import assess_news
from dialogue.registry import on_text
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.care import open_advice
from dialogue.views.plan import plan_text


@on_text(order=50, during_questions=True)
def answer_question(turn: Turn, text: str, meaning: Understanding) -> bool:
    if meaning.topic is None:
        return False
    words, plan = turn.words, turn.plan
    human = turn.button("help.human", "/human")
    asking = turn.under_way("intake") or turn.under_way("confirm")
    news = not asking and plan.phase != "referred" and is_new_or_worse(turn, described(meaning))
    if plan.urgency == "now":
        turn.say(open_advice(turn), [turn.button("care.button.seen", "/seen")])
    elif meaning.topic == HUMAN:
        turn.say(words("answers.human"), [human])
    elif meaning.red_flags or turn.under_way("confirm"):
        turn.say(words("answers.check_first"))
    elif plan.phase == "referred":
        seen = turn.button("care.button.seen", "/seen")
        turn.say(paragraphs(words("answers.be_seen_first"), plan_text(turn)), [seen, human])
    elif news or asking or pain_unassessed(turn):
        questions_follow = news or (asking and turn.dialog)
        button = [] if questions_follow else [turn.button("intake.button", "/start")]
        turn.say(_answer(turn, meaning.topic, "unassessed"), button)
    else:
        turn.say(_answer(turn, meaning.topic, plan.phase))
    if news:
        assess_news(turn, text, meaning)
    turn.repeat()
    return True


def _answer(turn: Turn, topic: str, situation: str) -> Html:
    key = f"answers.topics.{topic}.{situation}"
    return turn.words(key if turn.words.has(key) else f"answers.topics.{topic}.answer", plan=plan_text(turn))
