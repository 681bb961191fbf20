import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from classifier.language.features import features
from classifier.language.guard import BIAS, Guard, Suspicion, guard_for
from classifier.language.understand import read, understand
from content.edition import Content, shipped
from content.schema.vocabulary import Vocabulary
from tests.rig import Rig

WORDS = shipped().words()
FILE = "en/vocabulary.yaml"
TRAINING = sorted(Path(__file__).with_name("training").glob("*.jsonl"))
ROUNDABOUT = "feels like a heavy thing on me and I'm sweating"
VAGUE = "he's gone all limp"

TOY = Guard(
    sure_from=2.5,
    hint_from=1,
    danger={BIAS: -1, "zonked": 12, "wonky": 6, "glum": 6, "puffy": 12},
    emergencies={"collapse": {BIAS: 0, "head": 9}, "self_harm": {BIAS: 0, "glum": 9}, "accident": {BIAS: 0}},
    lesser={"clot": {BIAS: 0, "puffy": 9}},
)


@pytest.mark.parametrize(
    ("text", "suspicion"),
    [
        ("zonked head", Suspicion("collapse", sure=True)),
        ("wonky head", Suspicion("collapse", sure=False)),
        ("zonked", Suspicion("emergency", sure=True)),
        ("glum", Suspicion("self_harm", sure=False)),
        ("puffy", None),
        ("head", None),
        ("not zonked", None),
        ("zonked in 2019", None),
    ],
)
def test_the_score_decides_how_sure_and_only_a_clear_favourite_is_named(text, suspicion):
    assert TOY.suspect(read(text, WORDS).reading, WORDS[Vocabulary]) == suspicion


def test_a_denied_word_or_a_figure_of_speech_is_not_the_sign_itself():
    def names(text):
        return features(read(text, WORDS).reading).keys()

    assert names("bad fever") >= {"fever", "feve*", "<fever>", "bad fever"}
    assert names("no fever") & {"fever", "<fever>", "~fever"} == {"~fever"}
    assert not names("hay fever")


def test_an_emergency_that_no_phrase_matches_is_raised():
    assert understand(ROUNDABOUT, WORDS, guarded=False).red_flags == ()
    assert understand(ROUNDABOUT, WORDS).urgency == "now"


def test_a_middling_score_is_a_question_that_carries_the_advice():
    ana = Rig().user()
    ana.intake()
    assert understand(VAGUE, WORDS, guarded=False).red_flags == ()
    reply = ana.send(VAGUE)
    assert "Does this apply to you?" in reply
    assert "If so, it's an emergency." in reply
    assert not ana.runner.flags
    ana.tap("Yes")
    assert [flag.urgency for flag in ana.runner.flags] == ["now"]


def test_the_guard_never_takes_a_flag_away_or_makes_it_less_urgent():
    for line in TRAINING[0].read_text(encoding="utf-8").splitlines():
        text = json.loads(line)["text"]
        alone, guarded = understand(text, WORDS, guarded=False), understand(text, WORDS)
        assert all(guarded.urgencies[name] in (urgency, "now") for name, urgency in alone.urgencies.items())


def test_a_harmless_phrase_quietens_it():
    files = shipped().files
    text = files[FILE].replace("knocked out of,", "knocked out of, heavy thing on me and i am sweating,")
    assert understand(ROUNDABOUT, Content({**files, FILE: text}).words()).red_flags == ()


def test_the_known_area_does_not_sway_it():
    assert features(read("it feels odd", WORDS, "lower_back").reading) == features(
        read("it feels odd", WORDS).reading
    )


def test_it_reads_only_english():
    assert guard_for("de") is None


def test_a_long_diary_of_harmless_runs_does_not_add_up_to_an_emergency():
    diary = "Ran 8k by the river with my friend. Legs felt heavy and my knee ached after. Slept well. " * 40
    assert understand(diary, WORDS).red_flags == ()


@pytest.mark.slow
def test_the_command_rebuilds_the_shipped_guard(tmp_path):
    pytest.importorskip("sklearn")
    out = tmp_path / "guard.json"
    CliRunner().invoke(app, ["train", "screen", "--no-evaluate", "--out", str(out), *map(str, TRAINING)])
    rebuilt = Guard(**json.loads(out.read_text()))
    assert rebuilt.suspect(read(ROUNDABOUT, WORDS).reading, WORDS[Vocabulary]).sure
    assert rebuilt.danger["<chest>"] == pytest.approx(guard_for("en").danger["<chest>"], abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "ow", "urgency": "soon"}', "line 1: urgency: Input should be"),
        (
            '{"text": "ow", "urgency": "now", "red_flags": ["ouch"]}',
            "line 1: 'ouch' is not in red_flags.yaml",
        ),
        ("ow", "line 1: Invalid JSON"),
        ('{"text": "ow", "urgency": null}', "training needs harmless messages, emergencies"),
    ],
)
def test_bad_training_data_is_named_and_writes_nothing(tmp_path, line, cause):
    pytest.importorskip("sklearn")
    file, out = tmp_path / "messages.jsonl", tmp_path / "guard.json"
    file.write_text(line)
    result = CliRunner().invoke(app, ["train", "screen", "--out", str(out), str(file)])
    assert cause in str(result.exception)
    assert not out.exists()
