import json
import re

import pytest

from tests.rig import Rig

MARKUP = "<script>alert(1)</script> =SUM(A1)"


@pytest.fixture(scope="module")
def ana():
    rig = Rig(clinicians=(7,))
    ana, clinician = rig.user(1, "Ana"), rig.user(7, "Dr Kim")
    ana.intake(pain=9)
    clinician.tap("Take")
    clinician.send("/reply 1 Come in on Friday")
    ana.send(MARKUP)
    rig.user(2, "Benedict").intake(pain=9)
    return ana


def exported(runner, command):
    runner.send(command)
    return runner.last[-1].message.attachment.data.decode()


def test_the_page_holds_their_answers_cases_and_messages_in_words(ana):
    page = exported(ana, "/export")
    for expected in (
        "During the run",
        "Cases at the clinic",
        "Come in on Friday",
        "Dr Kim",
        "2027-03-01 10:00",
    ):
        assert expected in page
    assert "Benedict" not in page


def test_their_words_stay_text(ana):
    page = exported(ana, "/export")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; =SUM(A1)" in page
    assert "<script" not in page


def test_the_json_holds_every_record_and_who_looked(ana):
    held = json.loads(exported(ana, "/export json"))
    assert sum(map(len, held["history"].values())) == len(ana.records())
    assert held["runner"]["episodes"][0]["assessment"]["answers"]["pain"] == 9
    assert held["cases"][0]["clinician"] == "Dr Kim"
    assert "Dr Kim" in {line["who"] for line in held["staff_access"]}


def test_someone_who_never_agreed_can_see_how_little_is_held(runner):
    held = json.loads(exported(runner, "/export json"))
    assert (held["account"]["chat_id"], held["history"], held["runner"]["name"]) == ("1", {}, "")


def test_the_page_shows_words_and_units_in_place_of_field_names_and_codes():
    runner = Rig(clinicians=(7,)).user()
    runner.intake(flags=["clot"])
    runner.send("/log 5k 28:00")
    page = exported(runner, "/export")
    for words in (
        "Warning signs",
        "One swollen calf or leg",
        "same day",
        "Distance (m)",
        "Affects daily life",
    ):
        assert f">{words}<" in page
    for code in ("clot", "Distance m", "Load percent", "Raised at", "Life", "referred", "2027-03-01, 5000"):
        assert f">{code}" not in page.replace(">referred 6", "")


def test_the_json_names_the_parts_of_a_run(runner):
    runner.intake()
    runner.send("/log 5k 28:00")
    (run,) = json.loads(exported(runner, "/export json"))["features"]["RunLog"]["runs"]
    assert (run["distance_m"], run["duration_s"]) == (5000, 1680)


def test_a_read_stays_in_the_export_after_its_clinician_erases_their_own_data():
    rig = Rig(clinicians=(7,))
    ana, clinician = rig.user(1), rig.user(7, "Dr Kim")
    ana.intake(pain=9)
    for step in ("/case 1", "/delete"):
        clinician.send(step)
    clinician.tap("erase")
    access = json.loads(exported(ana, "/export json"))["staff_access"]
    assert ("A clinician", "read") in {(line["who"], line["action"]) for line in access}


def test_the_page_names_clinicians_actions_exercises_and_signs():
    rig = Rig(clinicians=(7,))
    ana, clinician = rig.user(1), rig.user(7, "Dr Kim")
    ana.intake()
    ana.send("/today")
    ana.intake(area="calf", flags=["clot"], until="pain")
    clinician.send("/reply 1 Please go today")
    page = exported(ana, "/export")
    for words in (
        "<dt>By</dt><dd><p>Dr Kim</p>",
        ">Wrote to you<",
        ">Safety checklist<",
        "Straight leg raise",
    ):
        assert words in page
    assert not re.search(r">(Signs:|clot<|[a-z]+_[a-z_]+[,<])", page)
