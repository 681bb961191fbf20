import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from classifier.language.understand import understand
from content.edition import Content, shipped
from content.schema.red_flags import RedFlags
from content.schema.vocabulary import Vocabulary

FILE = "en/vocabulary.yaml"


def edited(old, new):
    files = shipped().files
    assert old in files[FILE]
    return Content({**files, FILE: files[FILE].replace(old, new, 1)})


def problems(content):
    return [problem.cause for problem in content.words()[Vocabulary].problems(content)]


def test_the_shipped_vocabulary_is_sound_and_covers_every_red_flag():
    words = shipped().words()
    assert problems(shipped()) == []
    assert words[Vocabulary].red_flags.keys() == shipped()[RedFlags].flags.keys()
    assert [key for key in words[Vocabulary].text_keys() if not words.has(key)] == []


def test_a_word_added_to_a_list_works_in_every_phrase_and_under_denial():
    words = edited("  calf: [", "  calf: [moo muscle, ").words()
    assert understand("my moo muscle is swollen", words).red_flags == ("clot",)
    assert understand("my moo muscle is not swollen", words).red_flags == ()
    assert understand("my moo muscle is swollen", shipped().words()).red_flags == ()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  calf: [", "  calf: [<clf>, ", "'<clf>': there is no list named 'clf'"),
        ("  calf: [", "  calf: [<limb>, ", "this list contains itself"),
        ("  calf: [", "  calf: [a + b, ", "'a + b': +, & and - cannot be used in a list"),
        ("  calf: [", "  calf: [sore ..., ", "'sore ...': a phrase starts and ends with a word"),
        ("  calf: [", "  calf: [(sore leg, ", "'(sore leg': cannot read '(sore'; see the top of this file"),
        (
            "  calf: [",
            "  calf: [now/still sore, ",
            "'now/still sore': 'still' is in spelling.ignored, "
            "so 'now/still' would match even when it is missing",
        ),
        ("  palpitations:", "  flutter:", "'flutter' is not in red_flags.yaml"),
        ("      halted:", "      stopped:", "'stopped' is not an answer to 'running'"),
    ],
)
def test_a_mistaken_edit_is_named(old, new, cause):
    assert problems(edited(old, new)) == [cause]


def test_the_command_prints_the_questionnaire_apart_from_the_details():
    result = CliRunner().invoke(app, ["understand", "left calf is swollen, 4/10"])
    assert json.loads(result.output) == {
        "answers": {"area": "calf", "pain": 4},
        "red_flags": ["clot"],
        "urgency": "today",
        "details": {"side": "left", "yellow_flags": [], "topic": None, "foreign": False},
    }
