import csv

import pytest

from content.edition import Content, shipped
from content.problem import BadContent
from content.schema.exercises import Exercises
from tests.data import DATA, needs_data

LIBRARY = shipped()[Exercises]


def problems_after(old, new):
    files = dict(shipped().files)
    assert old in files[Exercises.file]
    files[Exercises.file] = files[Exercises.file].replace(old, new, 1)
    content = Content(files)
    return [str(problem) for problem in content[Exercises].problems(content)]


def test_the_shipped_library_is_sound_and_fully_worded():
    assert list(LIBRARY.problems(shipped())) == []
    assert [key for key in LIBRARY.text_keys() if not shipped().words().has(key)] == []


@needs_data
def test_every_video_is_a_listed_one_and_shows_one_exercise():
    with (DATA / "videos.csv").open(encoding="utf-8") as file:
        listed = {row["url"] for row in csv.DictReader(file)}
    used = [exercise.video for exercise in LIBRARY.exercises.values() if exercise.video]
    assert set(used) <= listed
    assert len(set(used)) == len(used) > 0


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (
            "{hip: [outer_hip]}",
            "{hip: [kneecap]}",
            "rule_outs.outer_hip.where.hip: 'kneecap' is not in the spots of hip",
        ),
        ("tags: [bone_pressure]", "tags: [bone]", "rule_outs.never_on_bone.tags: 'bone' is not in `tags`"),
        (
            "tags: [bone_pressure]",
            "tags: []",
            "rule_outs.never_on_bone: rules nothing out; give it `tags` or `kinds`",
        ),
        ("tags: [back_bend]", "tags: [bend]", "exercises.childs_pose.tags: 'bend' is not in `tags`"),
        (
            "best_for: [back_into_leg]",
            "best_for: [arch]",
            "exercises.pelvic_tilt.best_for: 'arch' is not in its areas' spots",
        ),
        ("[5, 8, 12]", "[12, 8, 5]", "exercises.cat_camel.doses: must run from easier to harder"),
        ("https://", "", "exercises.cat_camel.video: must be a link that starts with https:// or http://"),
        (
            "toe_yoga:\n    kind: gentle",
            "toe_yoga:\n    kind: release",
            "exercises: sole needs at least 2 gentle exercises",
        ),
    ],
)
def test_a_faulty_edit_is_named(old, new, problem):
    assert problems_after(old, new) == [f"exercises.yaml: {problem}"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("level: 1", "level: 4"), ("[5, 8, 12]", "[5, 8]"), ("equipment: band", "equipment: gym")],
)
def test_a_value_out_of_range_is_refused_with_its_line(old, new):
    with pytest.raises(BadContent, match=r"^exercises\.yaml:\d+: exercises\."):
        problems_after(old, new)
