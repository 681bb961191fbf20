"""The answers in a runner's own description: whether they are news, and how they wait for consent."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import get_args

from classifier.language.understand import Understanding
from classifier.triage.answers import EVERY_ANSWER, OPTIONS, Answers
from classifier.triage.floors import INTENSE_PAIN, floor
from coach.runner import Complaint, Episode
from content.schema.areas import Areas
from content.schema.follow_up import FollowUp
from content.schema.protocol import PAIN_SCALE
from content.schema.terms import SEEK_ADVICE, Onset, Side, Stability, Stage
from dialogue.turn import Turn

QUESTIONS = ("area", "side", "spot", "onset", *Answers._fields, "stage", "stability")
UNSURE = "unsure"
_FULL_DESCRIPTION = {"area", "onset", "pain", "when", "duration", "running"}
_REAL_CHANGE_POINTS = 2
_NOT_SAID = "-"
CARRIED_LETTERS = len(QUESTIONS) + 2
"""One injury in full, and the area and side of a second."""

Said = Mapping[str, str]
"""Some of the questionnaire's answers, by question."""


def described(meaning: Understanding) -> dict[str, str]:
    return {question: str(meaning.answers[question]) for question in QUESTIONS if question in meaning.answers}


def least_category(said: Said) -> int:
    """The floor that these answers set, whatever the others turn out to be."""
    pain, mobility, running = int(said.get("pain", 0)), said.get("mobility"), said.get("running")
    return floor(
        EVERY_ANSWER[0]._replace(
            pain=pain,
            mobility="yes" if mobility == "yes" else "no",
            running="halted" if running == "halted" else "none",
        )
    )


def stops_running(said: Said) -> bool:
    return least_category(said) > 1


def is_severe(said: Said) -> bool:
    return int(said.get("pain", 0)) >= INTENSE_PAIN and least_category(said) == SEEK_ADVICE


def opening_answers(said: Said) -> dict[str, str]:
    """After a full description the spot is offered at the summary, not asked. Unknown is its safest value."""
    return {"hurts": "yes", **({"spot": UNSURE} if said.keys() >= _FULL_DESCRIPTION else {}), **said}


def same_injury(complaint: Complaint) -> dict[str, str]:
    """The answers that need no asking again when a known injury changes."""
    return complaint.model_dump(include={"area", "side", "spot", "onset"}, exclude_none=True)


def episode_meant(turn: Turn, said: Said) -> Episode | None:
    """The one open injury that fits the place, if they named one."""
    fitting = [
        episode
        for episode in turn.runner.episodes
        if said.get("area", episode.complaint.area) == episode.complaint.area
        and said.get("side", episode.complaint.side) == episode.complaint.side
    ]
    return fitting[0] if len(fitting) == 1 else None


def is_new_or_worse(turn: Turn, said: Said) -> bool:
    """Whether the answers tell of something that the plan was not made for."""
    if episode := episode_meant(turn, said):
        return _is_worse(turn, said, episode)
    if "area" in said:
        return True
    if turn.runner.episodes:
        return any(_is_worse(turn, said, episode) for episode in turn.runner.episodes)
    return (
        int(said.get("pain", 0)) > 0 or said.get("mobility") == "yes" or said.get("stability") == "worsening"
    )


def _is_worse(turn: Turn, said: Said, episode: Episode) -> bool:
    complaint, before, report = episode.complaint, episode.assessment.answers, episode.report
    pain = int(said.get("pain", 0))
    acceptable = turn.content[FollowUp].limits(episode.bone_injury).run_pain
    return (
        pain >= report.pain + (1 if pain > acceptable else _REAL_CHANGE_POINTS)
        or said.get("stability") == "worsening"
        or (episode.phase in ("ladder", "reduced") and stops_running(said))
        or (said.get("mobility") == "yes" and report.function != "limping")
        or (said.get("onset") == "sudden" and complaint.onset != "sudden")
        or (complaint.spot is not None and said.get("spot", complaint.spot) != complaint.spot)
        or any(
            question in said and values.index(said[question]) > values.index(getattr(before, question))
            for question, values in OPTIONS.items()
        )
    )


def packed(turn: Turn, injuries: Sequence[Said]) -> str:
    """A letter for each question, short enough to ride in a button while nothing may be stored."""
    letters = ""
    for said in injuries:
        for question in QUESTIONS:
            values = _values(turn, question, said)
            letters += (
                ascii_lowercase[values.index(said[question])] if said.get(question) in values else _NOT_SAID
            )
    return letters[:CARRIED_LETTERS]


def unpacked(turn: Turn, letters: str) -> list[dict[str, str]]:
    first, second = (_unpacked(turn, part) for part in (letters, letters[len(QUESTIONS) :]))
    return [first, second] if first and "area" in second else [first] if first else []


def _unpacked(turn: Turn, letters: str) -> dict[str, str]:
    said: dict[str, str] = {}
    for question, letter in zip(QUESTIONS, letters, strict=False):
        if value := dict(zip(ascii_lowercase, _values(turn, question, said), strict=False)).get(letter):
            said[question] = value
    return said


def _values(turn: Turn, question: str, said: Said) -> Sequence[str]:
    areas = turn.content[Areas].areas
    values: dict[str, Sequence[str]] = {
        "area": list(areas),
        "side": get_args(Side),
        "spot": [spot for area, rule in areas.items() if area == said.get("area") for spot in rule.spots],
        "onset": get_args(Onset),
        "pain": [str(score) for score in PAIN_SCALE],
        "stage": get_args(Stage),
        "stability": get_args(Stability),
        **OPTIONS,
    }
    return values[question][: len(ascii_lowercase)]
