"""A pain that has been reported and not yet assessed, as a clinician reads it."""

from content.words import Html, Words, lines
from dialogue.descriptions import QUESTIONS, UNSURE
from dialogue.state import State
from dialogue.views.answers import label


def unfinished(words: Words, state: State) -> Html:
    said = next((dialog.known for dialog in state.dialogs if dialog.flow == "intake"), {})
    answers = "; ".join(
        f"{words.plain(f'questions.{question}.topic')}: {label(words, question, said[question])}"
        for question in QUESTIONS
        if said.get(question, UNSURE) != UNSURE
    )
    return lines(
        state.runner.episodes and words("staff.card.unfinished"),
        answers and words("staff.card.so_far", answers=answers),
    )
