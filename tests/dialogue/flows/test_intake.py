import random
from datetime import timedelta

import pytest

from classifier.triage.answers import EVERY_ANSWER
from content.edition import shipped
from content.schema.areas import Areas
from content.schema.exercises import Exercises
from content.schema.red_flags import RedFlags
from dialogue.events import Tap
from tests.rig import MILD_KNEE, Rig

AREAS = shipped()[Areas].areas
FLAGS = shipped()[RedFlags]


def test_the_plan_comes_within_22_taps_and_opens_with_today(runner):
    assert runner.intake().startswith("✅ You can run today, but less.")
    assert runner.taps <= 22


def test_taps_edit_one_message_in_place(runner):
    runner.intake(until="summary")
    assert len(runner.chat.screen) == 1


@pytest.mark.parametrize("answers", random.Random(2).sample(EVERY_ANSWER, 25), ids=str)
def test_the_category_is_the_served_table_s(rig, runner, answers):
    runner.intake(**answers._asdict())
    with rig.desk.batch() as batch:
        category = batch.rulebook.table.category(answers)
    assessment = runner.runner.episodes[0].assessment
    assert (assessment.answers, assessment.category) == (answers, category)
    assert f"category {category} of 6" in runner.send("/plan")


@pytest.mark.parametrize(
    ("answers", "until"),
    [
        ({"running": "halted"}, "1 week, until Mon 8 Mar"),
        ({"pain": 7}, "2 weeks, until Mon 15 Mar"),
        ({"pain": 7, "running": "reduced"}, "3 weeks, until Mon 22 Mar"),
    ],
)
def test_a_rest_has_real_dates_and_exercises_from_its_end(runner, answers, until):
    plan = runner.intake(**answers)
    assert plan.startswith("🛑 No running today.")
    assert until in plan
    assert f"From {until.rpartition('until ')[2]}, when your rest ends" in plan


@pytest.mark.parametrize("area", [area for area in AREAS if area != "other"])
def test_every_area_gets_exercises_with_a_video(runner, area):
    runner.intake(area=area)
    runner.send("/exercises")
    (shown,) = runner.last
    assert shown.message.text.count(" · ") >= 4
    assert "youtube.com" in shown.message.text


def test_the_back_of_the_heel_gets_no_calf_stretch(runner):
    words, library = shipped().words(), shipped()[Exercises].exercises
    stretches = [
        words.plain(f"exercises.{name}.name") for name, e in library.items() if "calf_stretch" in e.tags
    ]
    runner.intake(area="calf", spot="upper_calf")
    assert any(name in runner.send("/exercises") for name in stretches)
    runner.intake(area="sole", spot="back_heel")
    assert not any(name in runner.send("/exercises") for name in stretches)


def test_somewhere_else_gets_load_advice_and_a_referral(runner):
    plan = runner.intake(area="other")
    assert "Cut your running by 30%" in plan
    assert "book a visit" in plan
    assert "Exercises for" not in plan


def test_no_discomfort_gets_prevention_and_no_category(runner):
    assert "To keep it that way" in runner.intake(hurts="no")
    assert runner.person.category is None


def test_the_more_cautious_of_two_injuries_governs(runner):
    runner.intake(pain=7)
    plan = runner.intake(area="sole", side="right")
    assert plan.startswith("🛑")
    assert "Your left knee needs more care" in plan
    assert [episode.category for episode in runner.runner.episodes] == [4, 1]


def test_answering_again_more_mildly_does_not_end_a_rest(runner):
    runner.intake(pain=7)
    assert runner.intake(why="e1").startswith("🛑")
    assert len(runner.runner.episodes) == 1


def test_back_returns_to_the_last_question(runner):
    runner.intake(until="when", pain=8)
    assert "How bad is the pain?" in runner.tap("‹ Back")
    runner.answer(MILD_KNEE)
    assert runner.runner.episodes[0].assessment.answers.pain == 2


def test_the_summary_corrects_one_answer(runner):
    runner.intake(until="summary")
    runner.tap("Change an answer")
    runner.tap("Pain")
    assert "Pain: 7 out of 10" in runner.tap("7")


def test_a_corrected_area_gets_its_own_spots_and_checklists(runner):
    runner.intake(until="summary", spot="kneecap")
    runner.tap("Change an answer")
    runner.tap("Area")
    assert "Where exactly?" in runner.tap("Lower back")
    assert "numbness between the legs" in runner.tap("On the spine itself")


def test_the_whole_questionnaire_can_be_typed(runner):
    typed = [
        "/start",
        "yes",
        "34",
        "yes",
        "knee",
        "LEFT",
        "kneecap",
        "gradualy",
        "none",
        "no",
        "nope",
        "about six",
    ]
    typed += ["during", "only while running", "stays the same", "I have to stop", "n", "no", "under 3 weeks"]
    for text in [*typed, "getting better", "yes"]:
        assert "didn't catch" not in runner.send(text), text
    (episode,) = runner.runner.episodes
    assert episode.assessment.answers == (6, "during", "run_only", "constant", "halted", "no", "no")
    assert (episode.complaint.spot, episode.complaint.stability) == ("kneecap", "improving")
    assert runner.runner.profile.age == 34


@pytest.mark.parametrize("text", ["banana", "11", "-3", "2 or 9", "<b>hi</b>", "²", " "])
def test_nonsense_is_not_an_answer(runner, text):
    runner.intake(until="pain")
    assert "How bad is the pain?" in runner.send(text)
    assert runner.step == "pain"


def test_a_stray_number_does_not_rewrite_the_pain(runner):
    runner.intake(until="when", pain=8)
    runner.send("2")
    assert "reaches 8 out of 10" in runner.answer(MILD_KNEE)


def test_a_double_tap_answers_one_question(runner):
    runner.intake(until="life")
    shown = runner.question
    runner.press(shown, shown.buttons[1])
    assert runner.press(shown, shown.buttons[1]) == ""
    assert runner.toast
    assert runner.step == "mobility"


@pytest.mark.parametrize(
    "data", ["", ":", "1:yes", "{screen}:banana", "{screen}:", "{screen}:~", "x" * 64, "/"]
)
def test_a_forged_button_answers_nothing(runner, data):
    runner.intake(until="life")
    assert "everyday life" in runner.event(Tap(data.format(screen=runner.state.screen)))
    assert runner.step == "life"


def test_the_questionnaire_resumes_days_later(rig, runner):
    runner.intake(until="running", pain=5)
    rig.wait(timedelta(days=9))
    assert "What does the pain do to your run?" in runner.send("/start")
    assert "Wed 10 Mar" in runner.answer(MILD_KNEE)
    assert runner.runner.episodes[0].assessment.answers.pain == 5


def test_cancel_drops_the_answers_and_help_keeps_them(runner):
    runner.intake(until="pain")
    assert "/plan" in runner.send("/help")
    assert runner.step == "pain"
    runner.send("/cancel")
    assert runner.state.dialogs == []


def test_nothing_is_kept_without_consent(runner):
    runner.send("my left knee hurts, 6/10")
    runner.tap("No, thanks")
    assert b"knee" not in runner.person.state
    assert runner.runner.name == ""
    assert runner.records() == []


@pytest.mark.parametrize("age", ["15", "under 18", "I'm 17"])
def test_a_child_gets_a_note_for_a_parent_and_no_plan(runner, age):
    runner.intake(until="age")
    assert "Book a visit" in runner.send(age)
    reply = runner.answer({"sooner:under_18": "yes"})
    assert "see a doctor today" in reply
    assert "parent or carer" in reply
    assert runner.runner.episodes == []


ASKED_FLAGS = [
    (name, area)
    for name, flag in FLAGS.flags.items()
    for area in (["knee"] if flag.areas is None else flag.areas[:1])
]


@pytest.mark.parametrize(("flag", "area"), ASKED_FLAGS)
def test_any_red_flag_means_category_6_and_no_exercises(runner, flag, area):
    runner.intake(area=area, flags=[flag], **{f"sooner:{flag}": "no"})
    urgency = FLAGS.flags[flag].urgency_for(area)
    assert runner.person.category == 6
    assert bool(runner.runner.episodes) == (urgency != "now")
    advice = {"now": "Call your emergency number", "today": "seen by a doctor today", "days": "next few days"}
    for command in ("/plan", "/exercises"):
        reply = runner.send(command)
        assert advice[urgency] in reply
        assert "Exercises for" not in reply


def test_a_flag_counts_even_if_the_runner_stops_answering():
    rig = Rig(clinicians=(7,))
    runner, clinician = rig.user(), rig.user(7)
    runner.intake(area="calf", flags=["clot"], until="pain")
    assert "One swollen calf or leg" in clinician.read()


def test_groin_pain_is_a_flag_and_a_limp_makes_it_today(runner):
    runner.intake(area="hip", spot="groin", **{"sooner:groin": "yes"})
    assert [(flag.name, flag.urgency) for flag in runner.runner.flags] == [("groin", "today")]


def test_severe_pain_is_seen_today_and_time_does_not_lift_it(runner):
    plan = runner.intake(pain=9)
    assert plan.startswith("⚠️ Don't run. Please be seen by a doctor today.")
    assert "nobody has been told" in plan
    runner.wait(days=60)
    assert "category 6 of 6" in runner.send("/plan")


def test_the_cut_is_given_in_the_runner_s_own_miles(runner):
    runner.intake()
    runner.send("/profile")
    runner.tap("Miles")
    assert "14 mi" in runner.send("20")


def test_the_optional_questions_are_offered_once(runner):
    assert "/profile" in runner.intake()
    assert "/profile" not in runner.intake(area="calf")


def test_tendon_pain_on_a_risky_medicine_is_a_flag(runner):
    runner.intake(area="ankle", spot="achilles")
    runner.send("/profile")
    runner.tap("Kilometres")
    while runner.step != "medication":
        runner.tap("Skip")
    runner.tap("steroids")
    assert "seen by a doctor today" in runner.tap("Done")


def test_a_child_is_asked_about_emergencies(runner):
    assert runner.intake(age="child", flags=["heart_lung"]).startswith("🚨")


def test_a_child_s_graver_sign_is_in_the_note_for_a_parent(runner):
    note = runner.intake(age="child", flags=["fracture"])
    assert "see a doctor today" in note
    assert "next few days" not in note


def test_a_child_who_has_been_seen_is_not_sent_back(runner):
    runner.intake(age="child", **{"sooner:under_18": "no"})
    assert "follow their advice" in runner.send("/seen")


def test_back_returns_to_the_age(runner):
    runner.intake(until="hurts")
    assert "How old are you?" in runner.tap("‹ Back")
    assert "parent or carer" in runner.tap("Under 18")


def test_the_emergency_list_sends_a_pregnant_runner_to_the_midwife(runner):
    runner.intake(until="onset")
    assert "Ask your midwife" in runner.tap("Gradually")


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("hurts", "no pain", "no"),
        ("area", "back", "lower_back"),
        ("pain", "no pain", "0"),
        ("duration", "never settles", "until_next"),
        ("duration", "settles", None),
        ("side", "tight", None),
        ("onset", "not gradually", None),
        ("running", "effect", None),
        ("mobility", "ok", None),
        ("age", "knee pain 7", None),
    ],
)
def test_a_typed_answer_is_never_taken_for_its_opposite(runner, question, text, answer):
    runner.intake(until=question)
    runner.send(text)
    assert runner.state.dialogs[-1].known.get(question) == answer


def test_back_returns_to_an_answer_given_in_the_runner_s_own_words(runner):
    runner.intake(until="area")
    runner.send("it's my hammy")
    assert "Where does it hurt?" in runner.tap("‹ Back")


def test_the_summary_takes_a_typed_correction_of_the_place(runner):
    runner.intake(until="summary")
    assert "Where exactly?" in runner.send("actually it's my calf")
    assert "Your left calf" in runner.answer(MILD_KNEE)


def test_back_in_the_profile_undoes_a_mistap_and_reaches_every_question(runner):
    runner.intake()
    runner.send("/profile")
    while runner.step != "past_injuries":
        runner.tap("Skip")
    for label in ("A stress fracture", "Done", "‹ Back", "None of these", "Skip", "None of these"):
        runner.tap(label)
    assert not runner.runner.had_bone_injury
    assert "sound like you" in runner.tap("‹ Back")


def test_safety_answers_from_days_ago_are_asked_again_before_the_plan(runner):
    runner.intake(until="summary")
    runner.wait(days=3)
    assert "First, safety" in runner.tap("Yes, show my plan")
    assert "You can run today" in runner.answer({})


def test_a_child_who_says_so_later_has_no_answers_kept(runner):
    runner.intake(until="hurts")
    runner.send("I'm 16 and my knee hurts 5/10")
    assert "First, safety" in runner.tap("Yes")
    assert "show this to a parent" in runner.answer({"sooner:under_18": "no"})
    assert b"knee" not in runner.person.state
    assert runner.person.category == 6
