import re
import shutil
import subprocess
from datetime import timedelta

import pytest

from coach.runner import Flag
from content.edition import shipped
from content.schema.red_flags import RedFlags
from storage import people
from tests.clinic import Clinic

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not on PATH")


def report(runner):
    assert "read it before you share it" in runner.send("/report")
    (pdf,) = [shown.message.attachment.data for shown in runner.last if shown.message.attachment]
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    return pdf


def text_of(pdf):
    printed = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True)
    return " ".join(printed.stdout.decode().split())


def store(runner, state):
    person = runner.person
    person.state = state.dump()
    with runner.rig.desk.store.begin() as tx:
        people.save(tx, [person])


def test_there_is_no_report_before_an_assessment(runner):
    runner.intake(until="area")
    assert "nothing to put in a summary" in runner.send("/report")
    assert runner.step == "area"


def test_in_an_emergency_the_advice_comes_before_the_page(runner):
    runner.intake(flags=["heart_lung"])
    assert runner.send("/report").startswith("🚨")
    assert runner.last[-1].message.attachment.name == "restride-summary-2027-03-01.pdf"


@needs_poppler
def test_the_page_gives_the_plan_and_sinss_and_keeps_a_name_as_typed(rig):
    runner = rig.user(1, "Łukasz <b>**{nb}**</b> 🏃")
    runner.intake(pain=5, running="halted")
    state = runner.state
    state.runner.profile.weekly_km, state.runner.profile.medication = 30, ("blood_thinner",)
    store(runner, state)
    runner.send("/human")
    runner.send("A private word")
    text = text_of(report(runner))
    assert "Łukasz <b>**{nb}**</b> Category" in text
    assert "no running before" in text and "pain 5/10; run halted" in text and "not a diagnosis" in text
    assert "Background 30 km a week" in text and "thinner" in text
    assert "private" not in text


@needs_poppler
@pytest.mark.parametrize("name", ["跑者", "رياضي"])
def test_a_name_that_would_be_garbled_is_left_to_write_in(rig, name):
    runner = rig.user(1, name)
    runner.intake()
    assert "Name: ____" in text_of(report(runner))


@needs_poppler
@pytest.mark.slow
@pytest.mark.parametrize("every_flag", [False, True])
def test_years_of_history_and_many_injuries_still_make_one_page(rig, runner, every_flag):
    for area in ("knee", "calf", "hip", "sole", "thigh"):
        runner.intake(area=area, pain=4)
    for day in range(600):
        rig.now += timedelta(days=1)
        with rig.desk.batch() as batch:
            person = batch.person_at(runner.address)
            batch.record(person, "check_in", episode=1 + day % 5, pain=day % 7)
            batch.record(person, "gait", placement="back", activity="walk", asymmetry=day % 30 / 100)
    if every_flag:
        state = runner.state
        flags = shipped()[RedFlags].flags
        state.runner.flags = [
            Flag(name=n, urgency="today", raised_at=rig.now, source="tapped") for n in flags
        ]
        store(runner, state)
    text = text_of(report(runner))
    assert text.count("Irritability") == 3 and "Also open" in text and "not a diagnosis" in text
    if every_flag:
        assert text.count("(same day)") == len(flags)
    else:
        assert "Earlier entries not shown" in text and text.count("Gait recording") == 2


@needs_poppler
def test_the_page_gives_no_leave_to_run_while_a_newer_pain_is_unassessed(runner):
    runner.intake()
    runner.intake(area="shin", pain=9, until="when")
    text = text_of(report(runner))
    assert "No running until the latest symptoms are assessed" in text and "70%" not in text
    assert "Area: Shin" in text and "Pain: 9 out of 10" in text


@needs_poppler
def test_the_history_says_when_a_clinician_changed_the_category():
    clinic = Clinic()
    clinic.ana.intake()
    clinic.ana.send("/human is this right?")
    clinic.dana.tap("Set category")
    clinic.dana.tap("3 · ")
    assert "A clinician's decision: category 3" in text_of(report(clinic.ana))
