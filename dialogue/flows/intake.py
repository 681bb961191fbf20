"""The questionnaire: from "where does it hurt?" to a plan."""

from datetime import timedelta
from functools import partial
from typing import get_args

from classifier.language.understand import Understanding, understand
from coach.episodes import admit
from coach.runner import Complaint
from content.schema.areas import Areas
from content.schema.guidelines import Guidelines
from content.schema.red_flags import RedFlags
from content.schema.terms import Area, Onset, Side, Stability, Stage
from content.words import paragraphs
from dialogue.age import is_adult, see_child_to_care
from dialogue.cases import add_to_case
from dialogue.checklists import ask_checklists, is_all_clear
from dialogue.descriptions import QUESTIONS, UNSURE, described, opening_answers, unpacked
from dialogue.flags import raise_asked_flag, raise_medication_risks
from dialogue.flows.description import assess_news, begin_with, offer_check_in
from dialogue.form import Form, Waiting
from dialogue.injuries import injuries_in
from dialogue.questions import ask, ask_seven, assess
from dialogue.registry import flow
from dialogue.results import conclude
from dialogue.severe_pain import watch_for_severe_pain
from dialogue.turn import Turn
from dialogue.typed_answers import means
from dialogue.unassessed import lift_hold
from dialogue.views.answers import listed
from dialogue.views.plan import say_plan
from dialogue.views.understood import say_understood

_AGE_HURTS_AND_CHECKLISTS = 5
_CHECKLISTS_HOLD = timedelta(days=2)


@flow("intake", resumable=True)
def intake(turn: Turn, form: Form) -> None:
    try:
        _ask_and_conclude(turn, form)
    except Waiting:
        watch_for_severe_pain(turn, form.known())
        raise


def _ask_and_conclude(turn: Turn, form: Form) -> None:
    form.total = _AGE_HURTS_AND_CHECKLISTS + len(QUESTIONS)
    if not is_adult(turn, form):
        see_child_to_care(turn, form)
        return
    form.describe = partial(_fill_from_description, turn, form)
    if injuries := turn.carried and unpacked(turn, turn.carried):
        said, *others = injuries
        turn.carried, form.params["described"], form.params["others"] = "", False, others
        say_understood(turn, said, others)
        form.give(opening_answers(said))
    elif form.params.get("described"):
        form.params["described"] = False
        turn.say(form.words("intake.send_again"))
    if not _hurts(form):
        form.total = _AGE_HURTS_AND_CHECKLISTS
        ask_checklists(turn, form, None)
        _prevent(turn)
        return

    area, side, spot = _where(form)
    onset: Onset = ask(form, "onset", get_args(Onset))
    _screen(turn, form, area, spot)
    screened_at = form.params.setdefault("screened_at", turn.now.timestamp())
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

    if turn.now.timestamp() - screened_at > _CHECKLISTS_HOLD.total_seconds():
        del form.params["screened_at"]
        turn.say(form.words("intake.screen_again"))
        form.ask_again(*(key for key, answer in form.known().items() if is_all_clear(key, answer)))

    assessment = assess(turn, form, answers)
    lift_hold(turn)
    episode = admit(turn.runner, complaint, assessment, turn.content[Guidelines], turn.today)
    if others := [said for said in form.params.get("others", ()) if said["area"] != area]:
        # No run is permitted until the other place has been assessed too.
        turn.runner.awaits_assessment = True
    conclude(turn, episode)
    if others:
        turn.say(form.words("intake.next_place"))
        begin_with(turn, others)
    else:
        turn.announce("intake_finished")


def begin_from_description(turn: Turn, text: str, meaning: Understanding) -> None:
    """For a command whose argument turns out to be about a pain."""
    if assess_news(turn, text, meaning) or offer_check_in(turn, text, meaning):
        return
    if turn.dialog:
        turn.repeat()
    else:
        turn.announce("not_understood")


def _hurts(form: Form) -> bool:
    if form.skip_if("hurts", "yes"):
        return True
    answer = form.choose(
        "hurts",
        form.words("questions.hurts.text"),
        form.options("questions.hurts.options", ("yes", "no")),
        columns=2,
        parse=lambda text: "no" if means(form.words, text, "no_pain") else None,
    )
    return answer == "yes"


def _where(form: Form) -> tuple[Area, Side | None, str | None]:
    areas = form.content[Areas].areas
    area = ask(form, "area", list(areas), columns=2)
    rule = areas[area]
    form.total -= (not rule.sided) + (not rule.spots)
    side = ask(form, "side", get_args(Side), columns=3) if rule.sided else None
    spot = ask(form, "spot", [*rule.spots, UNSURE]) if rule.spots else None
    return area, side, None if spot == UNSURE else spot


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
    rows = listed(form.words, answers)
    spot_unknown = "spot" not in answers and "spot" in form.known()
    choices = ("yes", "no", "spot") if spot_unknown and form.was_given("spot") else ("yes", "no")
    choice = form.choose(
        "summary",
        paragraphs(form.words("intake.summary.text"), rows),
        form.options("intake.summary.options", choices),
        parse=lambda text: "yes" if means(form.words, text, "agree") else None,
    )
    if choice == "yes":
        return
    if choice == "spot":
        form.ask_again("summary", "spot")
    topics = {
        question: form.words.plain(f"questions.{question}.topic")
        for question in QUESTIONS
        if question in answers or (question == "spot" and spot_unknown)
    }
    wrong = form.choose("change", paragraphs(form.words("intake.change"), rows), topics, columns=2)
    form.ask_again("summary", "change", wrong, *(["spot"] if wrong == "area" else []))


def _fill_from_description(turn: Turn, form: Form, text: str) -> bool:
    if not any(character.isalpha() for character in text):
        return False  # A bare number could be meant for any question.
    known, step = form.known(), turn.dialog and turn.dialog.step
    meaning = understand(text, turn.words)
    found, *others = [described(meaning)] if "area" in known else injuries_in(turn, text, meaning)
    if others:
        form.params["others"] = others
    correcting = step in ("summary", "change")
    if "area" in known and found.get("area", known["area"]) != known["area"]:
        if correcting:
            form.forget("spot")
        else:
            # "It spreads to my calf" must not move the injury; the summary is where the place is changed.
            found = {key: value for key, value in found.items() if key not in ("area", "side", "spot")}
    answers = {key: value for key, value in found.items() if known.get(key) != value}
    if not answers:
        return False
    if correcting:
        form.forget("summary")
    elif others or answers.keys() != {step}:
        say_understood(turn, answers, others)
    form.give({key: value for key, value in opening_answers(found).items() if key not in known} | answers)
    return True


def _prevent(turn: Turn) -> None:
    if turn.runner.awaits_assessment:
        add_to_case(turn, "sinss.reason.settled")
    lift_hold(turn)
    if turn.plan.phase == "free":
        turn.say(turn.words("intake.prevention"))
    else:
        say_plan(turn)
    turn.announce("intake_finished")
