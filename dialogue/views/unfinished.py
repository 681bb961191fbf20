"""A pain that has been reported and not yet assessed, as a clinician reads it."""

from content.words import Html, Words, lines
from dialogue.descriptions import QUESTIONS, UNSURE, Said
from dialogue.state import State
from dialogue.views.answers import label


def unfinished(words: Words, state: State) -> Html:
    answers = said_so_far(words, next((d.known for d in state.dialogs if d.flow == "intake"), {}))
    return lines(
        state.runner.episodes and words("staff.card.unfinished"),
        answers and words("staff.card.so_far", answers=answers),
    )


def said_so_far(words: Words, said: Said) -> str:
    return "; ".join(
        f"{words.plain(f'questions.{question}.topic')}: {label(words, question, said[question])}"
        for question in QUESTIONS
        if said.get(question, UNSURE) != UNSURE
    )
