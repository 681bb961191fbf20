import pytest

from content.documents import parse
from content.edition import Content, load, shipped
from content.edits import applied, edits_in, export
from content.problem import BadContent
from content.schema.clinic import Clinic

OLD = {"a.yaml": "mine: 1\ntheirs: 1\nboth: 1\nretired: 1\ndropped: 1\n", "en/b.yaml": "text: old\n"}
NEW = {
    "a.yaml": "mine: 1\ntheirs: 2\nboth: 2\ndropped: 1\nadded: no\n",
    "en/b.yaml": "text: new\n",
    "c.yaml": "new: file\n",
}


@pytest.fixture
def folder(tmp_path):
    export(tmp_path, OLD)
    return tmp_path


def test_an_upgrade_reaches_a_folder_that_was_never_edited(folder):
    assert applied(edits_in(folder, NEW), NEW) == NEW


def test_an_upgrade_reaches_every_key_that_the_clinic_left_alone(folder):
    (folder / "a.yaml").write_text("mine: 3\ntheirs: 1\nboth: 3\nretired: 3\nown: café\n")
    files = applied(edits_in(folder, NEW), NEW)
    assert parse("a.yaml", files) == {"mine": "3", "theirs": "2", "both": "3", "own": "café", "added": "no"}
    assert files | {"a.yaml": NEW["a.yaml"]} == NEW


def test_exporting_again_refreshes_the_rest_and_keeps_the_edits(folder):
    (folder / "a.yaml").write_text(OLD["a.yaml"].replace("mine: 1", "mine: 3"))
    before = applied(edits_in(folder, NEW), NEW)
    assert export(folder, NEW) == (["en/b.yaml", "c.yaml"], ["a.yaml"])
    assert (folder / "en/b.yaml").read_text() == "text: new\n"
    assert applied(edits_in(folder, NEW), NEW) == before


def test_a_folder_made_by_hand_may_hold_one_file(tmp_path):
    (tmp_path / "clinic.yaml").write_text("name: Riverside\nemergency_number: 000\ncrisis_line: x\nzone: UTC")
    content = load(tmp_path)
    assert content[Clinic].emergency_number == "000"
    assert content.files.keys() == shipped().files.keys()


def test_an_empty_folder_is_a_mistake(tmp_path):
    with pytest.raises(BadContent, match="holds no content"):
        load(tmp_path)


def test_a_text_that_a_release_can_no_longer_fill_gives_way_to_the_shipped_one():
    content = Content({**shipped().files, "en/start.yaml": "declined: Bye, {retired}."})
    assert content.words()("start.declined") == shipped().words()("start.declined")
