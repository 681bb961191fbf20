"""What was understood of a runner's own description."""

from content.words import paragraphs
from dialogue.descriptions import QUESTIONS, Said, is_severe
from dialogue.turn import Turn
from dialogue.views.answers import listed


def say_understood(turn: Turn, said: Said) -> None:
    rows = listed(turn.words, {question: said.get(question) for question in QUESTIONS})
    severe = is_severe(said) and turn.words("intake.severe.described")
    turn.say(paragraphs(turn.words("intake.understood", answers=rows), severe))
