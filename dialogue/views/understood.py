"""What was understood of a runner's own description."""

from collections.abc import Sequence

from content.words import paragraphs
from dialogue.descriptions import QUESTIONS, Said, is_severe
from dialogue.turn import Turn
from dialogue.views.answers import listed


def say_understood(turn: Turn, said: Said, others: Sequence[Said] = ()) -> None:
    """`others` are further injuries, which wait their turn."""
    rows = listed(turn.words, {question: said.get(question) for question in QUESTIONS})
    severe = is_severe(said) and turn.words("intake.severe.described")
    places = ", ".join(turn.words.plain(f"questions.area.names.{other['area']}") for other in others)
    later = places and turn.words("intake.one_at_a_time", places=places)
    turn.say(paragraphs(turn.words("intake.understood", answers=rows), later, severe))
