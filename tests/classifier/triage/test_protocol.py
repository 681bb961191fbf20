import pytest

from classifier.triage.answers import EVERY_ANSWER, Answers, steps
from classifier.triage.floors import floor
from classifier.triage.protocol import irritability, protocol_categories, protocol_problems, severity
from classifier.triage.table import table_for, table_from_files
from content.documents import located
from content.edition import Content, shipped
from content.problem import BadContent
from content.schema.protocol import Protocol

MILDEST = Answers(0, "after", "run_only", "constant", "none", "no", "no")


def edited(old, new):
    text = shipped().files[Protocol.file]
    assert text.count(old) == 1
    return Content({**shipped().files, Protocol.file: text.replace(old, new)})


def as_written(answers):
    """The shipped protocol, restated apart from its YAML and the code that reads it."""
    pain, when, duration, intensity, running, life, mobility = answers
    if pain >= 9 or (pain >= 7 and mobility == "yes"):
        return 6
    irritable = int(duration == "hours" or intensity == "up_1_2" or when == "start")
    irritable = 2 if duration == "until_next" or intensity == "up_3" else irritable
    severe = 2 if running == "halted" or mobility == "yes" else int(running == "reduced" or life == "yes")
    band = "112 223 334" if pain <= 3 else "223 234 455" if pain <= 6 else "445 555 556"
    return int(band.split()[severe][irritable])


def test_there_are_3564_inputs_and_every_single_step_between_them():
    assert len(set(EVERY_ANSWER)) == 3564
    pairs = set(steps())
    assert len(pairs) == 3564 * 10 // 11 + 4 * 3564 * 2 // 3 + 2 * 3564 // 2
    for milder, worse in pairs:
        assert milder < worse
        assert sum(a != b for a, b in zip(EVERY_ANSWER[milder], EVERY_ANSWER[worse], strict=True)) == 1


@pytest.mark.parametrize(
    ("changes", "lowest"),
    [
        ({"pain": 6, "life": "yes", "running": "reduced"}, 1),
        ({"running": "halted"}, 3),
        ({"pain": 6, "mobility": "yes"}, 3),
        ({"pain": 7}, 4),
        ({"pain": 8, "running": "halted"}, 4),
        ({"pain": 7, "mobility": "yes"}, 6),
        ({"pain": 9}, 6),
    ],
)
def test_the_floors(changes, lowest):
    assert floor(MILDEST._replace(**changes)) == lowest


@pytest.mark.parametrize(
    ("changes", "levels"),
    [
        ({"when": "during"}, ("low", "low")),
        ({"when": "start", "life": "yes"}, ("moderate", "moderate")),
        ({"duration": "hours", "running": "halted"}, ("moderate", "high")),
        ({"intensity": "up_3", "running": "reduced"}, ("high", "moderate")),
    ],
)
def test_one_answer_is_enough_for_a_level(changes, levels):
    answers, protocol = MILDEST._replace(**changes), shipped()[Protocol]
    assert (irritability(answers, protocol), severity(answers, protocol)) == levels


def test_the_shipped_protocol_and_the_shipped_model_agree_with_the_written_rules_on_every_input():
    expected = list(map(as_written, EVERY_ANSWER))
    assert protocol_categories(shipped()[Protocol]) == expected
    assert list(map(table_for(shipped()).category, EVERY_ANSWER)) == expected
    assert "trained on 3,564" in table_for(shipped()).origin
    assert list(protocol_problems(shipped())) == []


def test_a_cell_under_a_floor_is_named_with_its_line():
    content = edited("[4, 4, 5]", "[3, 4, 5]")
    [problem] = protocol_problems(content)
    assert "pain 7-8 with low severity and low irritability gives category 3, under the floor of 4" in str(
        problem
    )
    assert "[3, 4, 5]" in content.files[Protocol.file].splitlines()[located(problem, content.files).line - 1]


def test_a_cell_milder_than_a_milder_one_is_named_with_its_neighbour():
    [problem] = protocol_problems(edited("[2, 3, 4]", "[2, 3, 2]"))
    assert problem.path == ("pain", "4-6", "moderate", 2)
    assert "gives category 2, but the milder" in problem.cause


def test_taking_a_limp_out_of_high_severity_breaks_a_floor():
    problems = list(protocol_problems(edited("{running: halted, mobility: yes}", "{running: halted}")))
    assert "under the floor of 3" in problems[0].cause
    assert "mobility yes" in problems[0].cause


@pytest.mark.parametrize("band", ["  5-6:", "  3-6:", "  6-4:"])
def test_pain_bands_must_cover_the_scale_once(band):
    with pytest.raises(BadContent, match="each score from 0 to 10 exactly once"):
        edited("  4-6:", band)[Protocol]


def test_an_edited_protocol_replaces_the_shipped_model():
    table = table_for(edited("[1, 1, 2]", "[1, 2, 2]"))
    assert table.category(MILDEST._replace(when="start")) == 2
    assert table.differences(table_for(shipped())) == 4 * 10
    assert table.version != table_for(shipped()).version


def test_an_edited_comment_keeps_the_shipped_model():
    assert table_for(edited("# How the seven", "# Ours. How the seven")) is table_for(shipped())


def test_a_file_command_refuses_a_protocol_that_breaks_a_floor(tmp_path):
    (tmp_path / Protocol.file).write_text(edited("[4, 4, 5]", "[3, 4, 5]").files[Protocol.file])
    with pytest.raises(BadContent, match=r"protocol.yaml:\d+: .*under the floor"):
        table_from_files(tmp_path, None)
