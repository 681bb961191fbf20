from datetime import timedelta

import pytest

from bot.web import cases
from tests.bot.web.site import Site
from tests.rig import Rig

MARKUP = '<script>alert(1)</script><img src=x onerror="1"></b>{{ 7*7 }} {nb} &amp; =SUM(A1)'


def record(runner, kind, **body):
    with runner.rig.desk.batch() as batch:
        batch.record(batch.person_at(runner.address), kind, **body)


def test_the_worklist_runs_from_most_urgent_and_turns_pages(rig, clinician, monkeypatch):
    monkeypatch.setattr(cases, "CASES_A_PAGE", 2)
    for number, flag in enumerate(["bone_stress", "clot", "heart_lung"], 1):
        rig.user(number, f"Runner {number}").intake(area="calf", flags=[flag])
    first, second = clinician.get("/").text, clinician.get("/?page=2").text
    assert first.index("Emergency Runner 3") < first.index("Same day Runner 2") < first.index("Next")
    assert "3 open, 3 waiting" in first and "Runner 1" not in first
    assert "Within days Runner 1" in second and "Next" not in second


def test_the_pulse_changes_with_the_worklist_and_names_nobody(rig, clinician):
    shown = next(
        attrs["data-pulse"] for _, attrs in clinician.get("/").document.tags if "data-pulse" in attrs
    )
    assert clinician.get("/pulse").text == shown
    rig.user(1, "Runner 1").intake(area="calf", flags=["clot"])
    assert shown != clinician.get("/pulse").text and "Runner" not in clinician.get("/pulse").text


def test_a_case_goes_from_taken_to_closed(flagged, clinician):
    assert "One swollen calf or leg (same day)" in clinician.get("/cases/1").text
    assert "You have it" in clinician.act("take").text
    clinician.act("reply", text="How is it\r\ntoday?")
    assert "How is it\ntoday?" in flagged.read()
    clinician.act("clear", **{"cause:clot": "on"})
    assert flagged.runner.flags == []
    assert "Category 4 of 6" in clinician.act("category", category="4").text
    closed = clinician.act("close")
    assert "Clinician 1 closed the case" in closed.text and set(closed.document.forms) == {"sign-out"}
    assert "No open cases" in clinician.get("/").text


def test_the_second_clinician_to_take_a_case_is_told_who_has_it(rig, site, flagged, clinician):
    colleague = site.signed_in(rig.user(8, "Clinician 2"))
    stale = colleague.get("/cases/1")
    clinician.act("take")
    answer = colleague.act("reply", stale, text="Words worth keeping")
    assert answer.status == 409 and "Clinician 1 has case 1" in answer.text
    assert "not sent: Words worth keeping" in answer.text and "Words worth" not in flagged.read()
    clinician.act("hand_back")
    assert "The case is yours" in colleague.act("take").text


def test_a_category_under_a_floor_needs_a_second_yes(flagged, clinician):
    asked = clinician.act("category", category="2")
    assert "too mild while this stands: One swollen calf" in asked.text and flagged.person.category == 6
    clinician.act("category", asked, clearing="")
    assert (flagged.person.category, flagged.runner.flags) == (2, [])


@pytest.mark.parametrize("action", ["category", "clear", "close"])
def test_no_decision_covers_a_sign_that_came_after_the_page_was_drawn(flagged, clinician, action):
    drawn = clinician.get("/cases/1")
    flagged.send("I have chest pain and feel breathless")
    answer = clinician.act(action, drawn, category="1", clearing="", **{"cause:clot": "on"})
    assert answer.status == 409 and "has changed" in answer.text and "Chest pain" in answer.text
    assert len(flagged.runner.flags) == 2


def test_clearing_with_nothing_ticked_clears_nothing(flagged, clinician):
    assert clinician.act("clear").status == 409
    assert flagged.person.category == 6


def test_a_double_click_sends_a_message_once(flagged, clinician):
    drawn = clinician.get("/cases/1")
    clinician.act("reply", drawn, text="Only once")
    assert "came twice" in clinician.act("reply", drawn, text="Only once").text
    assert flagged.read().count("Only once") == 1


def test_a_runners_words_stay_text(rig, clinician):
    runner = rig.user(1, MARKUP)
    runner.intake()
    runner.send(f"I have chest pain and feel breathless {MARKUP}")
    record(runner, "case_note", case=1, event="runner_wrote", by=None, text=MARKUP)
    record(runner, "novel_kind", said=MARKUP)
    for path, times in (("/", 1), ("/cases/1", 5)):
        page = clinician.get(path).document
        assert page.text.count(MARKUP) >= times
        sources = {
            attrs.get("src", "").rpartition("/")[2] for tag, attrs in page.tags if tag in ("script", "img")
        }
        assert sources <= {"icon.svg", "worklist.js"}


def test_the_timeline_words_known_records_and_spells_out_new_kinds(flagged, clinician):
    flagged.send("/log 5k 28:00")
    record(flagged, "gait", placement="back", activity="walk", asymmetry=0.2, grade="subhealthy")
    record(flagged, "shoe_change", drop_mm=8.0, worn_in=False, old={"brand": "none", "km": [1, 2]}, note=None)
    text = clinician.get("/cases/1").text
    assert "Left calf · pain 2/10 · run unaffected" in text
    assert "Walk, phone on lower back · mild limp · symmetry 80%" in text
    assert "Shoe change 10:00 drop mm: 8 · worn in: no · brand: none · km: 1, 2" in text


def test_a_long_history_is_paged_and_its_chart_covers_half_a_year(rig, flagged, clinician):
    start = rig.now
    for day in range(1, 400):
        rig.now = start + timedelta(days=day)
        record(flagged, "check_in", episode=1, pain=day % 11)
    rig.now = start
    first = clinician.get("/cases/1")
    assert sum(tag == "circle" for tag, _ in first.document.tags) == 26 * 7 + 1
    assert first.text.count("Check-in 1") == 40 and "Older" in first.text
    last = clinician.get("/cases/1?page=11").text
    assert "Agreed to the terms" in last and "Older" not in last


def test_old_answers_that_come_back_into_force_are_not_charted_as_new_pain(rig, flagged, clinician):
    rig.now += timedelta(hours=5)
    record(flagged, "check_in", episode=1, pain=6)
    flagged.send("/seen")
    flagged.answer({"who": "doctor", "found": "nothing"})
    text = clinician.get("/cases/1").text
    assert "Left calf Mon 1 Mar: 6/10" in text and "Earlier assessment back in force" in text


def test_an_erased_runners_page_is_gone(rig, flagged, clinician):
    with rig.desk.batch() as batch:
        batch.erase(batch.person_at("1"))
    assert clinician.get("/cases/1").status == 404


@pytest.mark.parametrize(
    ("path", "status"),
    [("/cases/0", 404), ("/cases/" + "9" * 30, 404), ("/?page=-1", 200), ("/?page=" + "9" * 30, 200)],
)
def test_an_odd_address_gets_a_page(flagged, clinician, path, status):
    assert clinician.get(path).status == status


def test_an_odd_form_changes_nothing(flagged, clinician):
    assert "from 1 to 6" in clinician.act("category", category="²").text
    assert "over 3500 characters" in clinician.act("reply", text="x" * 3501).text
    garbled = {"headers": {"Content-Type": "application/x-www-form-urlencoded"}}
    assert clinician.post("/cases/1/take", b"\xff", **garbled).status == 400
    assert "Nobody has taken it" in clinician.get("/cases/1").text


def test_the_overview_gives_categories_waits_and_recovery(store):
    rig = Rig(store=store, clinicians=(7,))
    site = Site(rig)
    clinician = site.signed_in(rig.user(7))
    assert "Nobody has been discharged" in clinician.get("/overview").text
    for number, minutes in enumerate([4, 10, 40], 1):
        runner = rig.user(number)
        runner.intake(area="calf", flags=["clot"])
        rig.now += timedelta(minutes=minutes)
        clinician.act("take", case=number)
        record(runner, "discharge", episode=1, area="calf", days=10 * number)
    text = clinician.get("/overview").text
    site.close()
    assert "6 · Seek medical advice 3" in text and "1 · Ease back 0" in text
    assert "Same day 3 10 min 40 min" in text
    assert "Calf 3 20 days 30 days" in text


@pytest.mark.parametrize("taken", [False, True])
def test_a_reply_counts_as_seeing_only_the_signs_that_its_page_showed(flagged, clinician, taken):
    if taken:
        clinician.act("take")
    drawn = clinician.get("/cases/1")
    flagged.send("I have chest pain and feel breathless")
    assert "there's a new warning sign" in clinician.act("reply", drawn, text="How is the leg?").text
    assert "You have it" in clinician.act("reply", text="Have you called?").text


def test_a_message_on_a_taken_case_shows_on_the_worklist_until_it_is_answered(flagged, clinician):
    clinician.act("take")
    pulse = clinician.get("/pulse").text
    flagged.send("/human Which hospital?")
    assert clinician.get("/pulse").text != pulse and "Message to answer" in clinician.get("/").text
    clinician.act("reply", text="The nearest")
    assert "Message to answer" not in clinician.get("/").text


def test_the_summary_stands_whatever_lines_the_runners_name_has(rig, clinician):
    rig.user(1, "Two\nlines").intake(area="calf", flags=["clot"])
    page = clinician.get("/cases/1").text
    assert page.count("lines") == page.count("Two lines") > 0


def test_no_page_shows_an_old_injurys_plan_while_a_newer_pain_is_unassessed(rig, clinician):
    runner = rig.user(1, "Runner 1")
    runner.intake()
    runner.intake(area="shin", pain=9, until="when")
    runner.wait(minutes=20)
    assert "Category 1" not in clinician.get("/").text
    page = clinician.get("/cases/1").text
    assert "No running until the latest symptoms are assessed" in page and "70%" not in page
