"""Age comes before any answer is kept. Someone under 18 is sent to care and gets no plan."""

import re
from functools import partial

from classifier.language.understand import understand
from content.schema.red_flags import RedFlags
from content.words import Words
from dialogue.cases import add_to_case
from dialogue.checklists import ask_checklists
from dialogue.descriptions import packed
from dialogue.flags import clear_flags, is_open, raise_asked_flag, raise_flags
from dialogue.form import Form
from dialogue.injuries import injuries_in
from dialogue.turn import Turn
from dialogue.views.care import note_for_parent

UNDER_18 = "under_18"
ADULT_AGE = 18
_AGE = re.compile(r"\D{0,12}(\d{1,3})\D{0,12}")


def is_adult(turn: Turn, form: Form) -> bool:
    profile = turn.runner.profile
    if not form.params.setdefault("asks_age", not profile.adult):
        form.total -= 1
        return True
    if profile.adult and form.skip_if("age", "adult"):
        return True
    options = form.options("questions.age.options", ("adult", "child"))
    form.describe = partial(_carry_past_age, turn)
    form.params["described"] = bool(turn.carried or form.params.get("described"))
    age = form.enter(
        "age",
        form.words("questions.age.text"),
        partial(_age, form.words),
        hint="intake.age_hint",
        options=options,
    )
    profile.age = age if isinstance(age, int) and age >= ADULT_AGE else None
    profile.adult = age == "adult" or profile.age is not None
    if profile.adult and is_open(turn, UNDER_18):
        clear_flags(turn, [UNDER_18], by="runner")
        add_to_case(turn, "sinss.reason.now_adult")
        turn.announce("plan_changed")
    return profile.adult


def see_child_to_care(turn: Turn, form: Form) -> None:
    """No plan and no answers about the pain, but a child's emergency is found like anyone's."""
    form.total, form.describe, turn.carried = 0, None, ""
    urgency = turn.content[RedFlags].flags[UNDER_18].urgency
    if form.once(f"flag:{UNDER_18}"):
        raise_flags(turn, [UNDER_18], urgency, source="tapped")
    ask_checklists(turn, form, "other", urgencies=("now", "today"))
    if turn.plan.urgency == urgency:
        raise_asked_flag(turn, form, "age", UNDER_18, urgency)
    turn.say(note_for_parent(turn))


def _age(words: Words, answer: str) -> int | str | None:
    if answer in ("adult", "child"):
        return answer
    if (match := _AGE.fullmatch(answer)) and 5 <= int(match[1]) <= 110:
        if not answer.strip().isdecimal() and understand(answer, words).answers.keys() & {"area", "pain"}:
            return None  # The 7 in "knee pain 7" is no age.
        under = re.search(r"under|below|less|nearly|almost|not|<", answer, re.IGNORECASE)
        over = re.search(r"over|older|\+", answer, re.IGNORECASE)
        if under:
            return "child" if int(match[1]) <= ADULT_AGE else None
        return "adult" if over and int(match[1]) >= ADULT_AGE else int(match[1])
    return None


def _carry_past_age(turn: Turn, text: str) -> bool:
    """Nothing about their health is kept until their age is known, so it waits in the buttons."""
    if any(injuries := injuries_in(turn, text, understand(text, turn.words))):
        turn.carried = packed(turn, injuries)
        turn.say(turn.words("intake.age_first"))
    return any(injuries)
