"""A runner's answers, said back in words."""

from collections.abc import Mapping

from coach.runner import Complaint, Episode
from content.words import Html, Words, joined


def label(words: Words, question: str, answer: object) -> str:
    """The answer as its button said it. One that the content no longer has is shown as stored."""
    if question == "pain":
        return words.plain("questions.pain.said", n=answer)
    key = f"questions.{question}.options.{answer}"
    return words.plain(key) if words.has(key) else str(answer).replace("_", " ")


def place(words: Words, complaint: Complaint) -> str:
    """`left knee`, for use inside a sentence."""
    area = words.plain(f"questions.area.names.{complaint.area}")
    return words.plain(f"questions.side.place.{complaint.side}", area=area) if complaint.side else area


def listed(words: Words, answers: Mapping[str, object]) -> Html:
    """One `Question: answer` line for each."""
    rows = (
        words(
            "questions.row", topic=words(f"questions.{question}.topic"), answer=label(words, question, answer)
        )
        for question, answer in answers.items()
        if answer is not None
    )
    return joined("\n", rows)


def reasons(words: Words, episode: Episode) -> Html:
    """The seven answers as one sentence."""
    answers = episode.assessment.answers
    said = {
        question: words(f"questions.{question}.said.{answer}")
        for question, answer in answers._asdict().items()
        if question != "pain"
    }
    return words("plan.reasons", pain=answers.pain, **said)
