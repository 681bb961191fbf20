"""Short, fixed answers to common questions. None of them goes beyond the runner's plan."""

from classifier.language.understand import Understanding
from content.schema.vocabulary import HUMAN
from content.words import Html, paragraphs
from dialogue.registry import on_text
from dialogue.turn import Turn
from dialogue.views.care import open_advice
from dialogue.views.plan import plan_text


@on_text(order=50, during_questions=True)
def answer_question(turn: Turn, _: str, meaning: Understanding) -> bool:
    if meaning.topic is None:
        return False
    words, plan = turn.words, turn.plan
    human = turn.button("help.human", "/human")
    if plan.urgency == "now":
        turn.say(open_advice(turn), [turn.button("care.button.seen", "/seen")])
    elif meaning.topic == HUMAN:
        turn.say(words("answers.human"), [human])
    elif meaning.red_flags or turn.under_way("confirm"):
        turn.say(words("answers.check_first"))
    elif plan.phase == "referred":
        seen = turn.button("care.button.seen", "/seen")
        turn.say(paragraphs(words("answers.be_seen_first"), plan_text(turn)), [seen, human])
    elif turn.under_way("intake"):
        turn.say(_answer(turn, meaning.topic, "unassessed"))
    elif _tells_of_a_change(turn, meaning):
        if "area" in meaning.answers:
            # The description goes on to start the questionnaire.
            turn.say(_answer(turn, meaning.topic, "unassessed"))
            return False
        turn.say(_answer(turn, meaning.topic, "unassessed"), [turn.button("answers.tell_me", "/start")])
    else:
        turn.say(_answer(turn, meaning.topic, plan.phase))
    turn.repeat()
    return True


def _tells_of_a_change(turn: Turn, meaning: Understanding) -> bool:
    """Whether the message describes something that the plan was not made for."""
    answers = meaning.answers
    areas = [episode.complaint.area for episode in turn.runner.episodes]
    if "area" in answers and answers["area"] not in areas:
        return True
    assessed = turn.plan.episode.assessment.answers if turn.plan.episode else None
    return (
        int(answers.get("pain", 0)) > (assessed.pain if assessed else 0)
        or answers.get("stability") == "worsening"
        or (answers.get("mobility") == "yes" and not (assessed and assessed.mobility == "yes"))
    )


def _answer(turn: Turn, topic: str, situation: str) -> Html:
    key = f"answers.topics.{topic}.{situation}"
    return turn.words(key if turn.words.has(key) else f"answers.topics.{topic}.answer", plan=plan_text(turn))
