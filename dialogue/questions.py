"""Ask the questions that are worded in questions.yaml."""

from collections.abc import Sequence
from typing import TypeVar, cast

from classifier.triage.answers import OPTIONS, Answers
from coach.runner import Assessment
from dialogue.form import Form
from dialogue.turn import Turn

V = TypeVar("V", bound=str)


def ask(form: Form, question: str, values: Sequence[V], *, columns: int = 1) -> V:
    for value in values:
        if form.skip_if(question, value):
            return value
    options = form.options(f"questions.{question}.options", values)
    return cast(V, form.choose(question, form.words(f"questions.{question}.text"), options, columns=columns))


def ask_seven(form: Form) -> Answers:
    pain = form.score("pain", form.words("questions.pain.text"))
    others = [
        ask(form, name, values, columns=2 if len(values) == 2 else 1) for name, values in OPTIONS.items()
    ]
    return Answers._make([pain, *others])


def assess(turn: Turn, form: Form, answers: Answers) -> Assessment:
    """Classify under the rules that the flow began with."""
    rulebook = form.rulebook
    return Assessment(
        at=turn.now,
        answers=answers,
        category=rulebook.table.category(answers),
        content_version=rulebook.content.version,
        model_version=rulebook.table.version,
    )
