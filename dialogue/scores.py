"""Ask for a score from 0 to 10 with one more button, which fills the grid's last cell."""

from content.words import Html
from dialogue.form import Form, Options
from dialogue.typed_answers import score_named


def ask_score_or(form: Form, key: str, text: Html, other: Options) -> int | str:
    def parse(typed: str) -> str | None:
        score = score_named(form.words, typed)
        return None if score is None else str(score)

    scores = {str(score): str(score) for score in range(11)}
    answer = form.choose(key, text, {**scores, **other}, columns=4, parse=parse)
    return int(answer) if answer in scores else answer
