"""The questionnaire: from "where does it hurt?" to a plan."""

import re
from functools import partial
from typing import get_args

from classifier.language.understand import Understanding, understand
from classifier.triage.answers import Answers
from coach.episodes import admit
from coach.runner import Complaint
from content.schema.areas import Areas
from content.schema.guidelines import Guidelines
from content.schema.red_flags import RedFlags
from content.schema.terms import Area, Onset, Side, Stability, Stage
from content.words import paragraphs
from dialogue.checklists import ask_checklists
from dialogue.flags import clear_flags, raise_asked_flag, raise_medication_risks
from dialogue.form import Form
from dialogue.questions import ask, ask_seven, assess
from dialogue.registry import flow, on_text
from dialogue.results import conclude
from dialogue.turn import Turn
from dialogue.views.answers import listed
from dialogue.views.plan import say_plan

UNDER_18 = "under_18"
ADULT_AGE = 18
QUESTIONS = ("area", "side", "spot", "onset", *Answers._fields, "stage", "stability")
_AGE_HURTS_AND_CHECKLISTS = 5
_AGE = re.compile(r"\D{0,12}(\d{1,3})\D{0,12}")


@flow("intake", resumable=True)
def intake(turn: Turn, form: Form) -> None:
    form.total = _AGE_HURTS_AND_CHECKLISTS + len(QUESTIONS)
    if not _is_adult(turn, form):
        form.total = 0
        raise_asked_flag(turn, form, "age", UNDER_18, turn.content[RedFlags].flags[UNDER_18].urgency)
        turn.say(form.words("intake.note_for_parent"))
        return
    form.describe = partial(_fill_from_description, turn, form)
    if ask(form, "hurts", ("yes", "no"), columns=2) == "no":
        form.total = _AGE_HURTS_AND_CHECKLISTS
        ask_checklists(turn, form, None)
        _prevent(turn)
        return

    area, side, spot = _where(form)
    onset: Onset = ask(form, "onset", get_args(Onset))
    _screen(turn, form, area, spot)
    answers = ask_seven(form)
    complaint = Complaint(
        area=area,
        side=side,
        spot=spot,
        onset=onset,
        stage=ask(form, "stage", get_args(Stage)),
        stability=ask(form, "stability", get_args(Stability), columns=2),
    )
    _confirm(form, complaint.model_dump(exclude_none=True) | answers._asdict())

    assessment = assess(turn, form, answers)
    conclude(turn, admit(turn.runner, complaint, assessment, turn.content[Guidelines], turn.today))
    turn.announce("intake_finished")


@on_text(order=60)
def begin_from_description(turn: Turn, _: str, meaning: Understanding) -> bool:
    answers = _as_answers(meaning)
    if "area" not in answers or turn.plan.urgency == "now":
        return False
    if not turn.runner.profile.adult:
        # Nothing about their health is kept until their age is known.
        answers = {}
    else:
        _say_understood(turn, answers)
    turn.start("intake", given=answers and {"hurts": "yes", **answers})
    return True


def _is_adult(turn: Turn, form: Form) -> bool:
    profile = turn.runner.profile
    if profile.adult and "age" not in form.known():
        form.total -= 1
        return True
    if form.skip_if("age", "adult") and profile.adult:
        return True
    options = form.options("questions.age.options", ("adult", "child"))
    form.describe = partial(_ask_age_first, turn)
    age = form.enter("age", form.words("questions.age.text"), _age, hint="intake.age_hint", options=options)
    profile.age = age if isinstance(age, int) and age >= ADULT_AGE else None
    profile.adult = age == "adult" or profile.age is not None
    if profile.adult and any(flag.name == UNDER_18 for flag in turn.runner.flags):
        clear_flags(turn, [UNDER_18], by="runner")
    return profile.adult


def _age(answer: str) -> int | str | None:
    if answer in ("adult", "child"):
        return answer
    if (match := _AGE.fullmatch(answer)) and 5 <= int(match[1]) <= 110:
        under = re.search(r"under|below|less|nearly|almost|not|<", answer, re.IGNORECASE)
        over = re.search(r"over|older|\+", answer, re.IGNORECASE)
        if under:
            return "child" if int(match[1]) <= ADULT_AGE else None
        return "adult" if over and int(match[1]) >= ADULT_AGE else int(match[1])
    return None


def _ask_age_first(turn: Turn, text: str) -> bool:
    if described := "area" in understand(text, turn.words).answers:
        turn.say(turn.words("intake.age_first"))
    return described


def _where(form: Form) -> tuple[Area, Side | None, str | None]:
    areas = form.content[Areas].areas
    area = ask(form, "area", list(areas), columns=2)
    rule = areas[area]
    form.total -= (not rule.sided) + (not rule.spots)
    side = ask(form, "side", get_args(Side), columns=3) if rule.sided else None
    spot = ask(form, "spot", [*rule.spots, "unsure"]) if rule.spots else None
    return area, side, None if spot == "unsure" else spot


def _screen(turn: Turn, form: Form, area: Area, spot: str | None) -> None:
    newest = turn.content[Areas].areas.get(area)
    implied = newest.spots[spot].flag if newest and spot in newest.spots else None
    ask_checklists(turn, form, area, leave_out=[implied])
    if implied:
        raise_asked_flag(turn, form, "spot", implied, turn.content[RedFlags].flags[implied].urgency_for(area))
    raise_medication_risks(turn, form, [spot])


def _confirm(form: Form, answers: dict[str, object]) -> None:
    form.total = 0
    answers = {question: answers[question] for question in QUESTIONS if question in answers}
    summary = paragraphs(form.words("intake.summary.text"), listed(form.words, answers))
    if form.choose("summary", summary, form.options("intake.summary.options", ("yes", "no"))) == "yes":
        return
    topics = {question: form.words.plain(f"questions.{question}.topic") for question in answers}
    if "area" in topics and "spot" not in topics and "spot" in form.known():
        topics["spot"] = form.words.plain("questions.spot.topic")
    wrong = form.choose(
        "change", paragraphs(form.words("intake.change"), listed(form.words, answers)), topics, columns=2
    )
    form.ask_again("summary", "change", wrong, *(["spot"] if wrong == "area" else []))


def _fill_from_description(turn: Turn, form: Form, text: str) -> bool:
    if not any(character.isalpha() for character in text):
        return False  # A bare number could be meant for any question.
    known = form.known()
    found = _as_answers(understand(text, turn.words))
    if "area" in known and found.get("area", known["area"]) != known["area"]:
        # "It spreads to my calf" must not move the injury; the summary is where the place is changed.
        found = {key: value for key, value in found.items() if key not in ("area", "side", "spot")}
    answers = {key: value for key, value in found.items() if known.get(key) != value}
    if not answers:
        return False
    if len(answers) > 1 or answers.keys() != {turn.dialog and turn.dialog.step}:
        _say_understood(turn, answers)
    form.give({"hurts": "yes", **answers} if "hurts" not in known else answers)
    return True


def _as_answers(meaning: Understanding) -> dict[str, str]:
    return {question: str(meaning.answers[question]) for question in QUESTIONS if question in meaning.answers}


def _say_understood(turn: Turn, answers: dict[str, str]) -> None:
    turn.say(turn.words("intake.understood", answers=listed(turn.words, answers)))


def _prevent(turn: Turn) -> None:
    if turn.plan.phase != "free":
        say_plan(turn)
        return
    turn.say(turn.words("intake.prevention"))
    turn.announce("intake_finished")
