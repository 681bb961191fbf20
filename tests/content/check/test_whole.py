import pytest

from content.check.whole import problems_in
from content.edition import load, shipped
from content.problem import BadContent
from tests.folders import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def problems(folder):
    try:
        return list(map(str, problems_in(load(folder.path))))
    except BadContent as error:
        return list(map(str, error.problems))


def test_the_shipped_content_passes():
    assert list(map(str, problems_in(shipped()))) == []


@pytest.mark.parametrize(
    ("file", "key", "value", "cause"),
    [
        ("guidelines.yaml", "severe_pain", "lots", "must be a valid integer, not 'lots'"),
        ("clinic.yaml", "zone", "Mars/Olympus", "invalid timezone"),
        ("clinic.yaml", "emergency_number", '" "', "this is empty"),
        ("clinic.yaml", "crisis_line", "Łódź 🏃 dial #988", "# starts a comment here"),
        ("clinic.yaml", "booking_link", "www.clinic.example/book", "starting with https://"),
        ("cases.yaml", "days", "{admins_minutes: 99999999999999}", "less than or equal to 20160"),
        ("en/start.yaml", "declined", "*Fine* by me", "starts with *"),
        ("en/start.yaml", "declined", r'"See C:\Users"', "holds a backslash"),
        ("en/start.yaml", "declined", "Note: it's fine", "put quotes round a text that holds a colon"),
        ("en/start.yaml", "declined", '"Never closed', "close the quote"),
        ("en/start.yaml", "declined", '""', "this text is empty"),
        ("en/start.yaml", "declined", "[a, b]", "expected `key: text`"),
        ("en/start.yaml", "declined", "Bye {name}", "nothing fills {name}"),
        ("en/start.yaml", "clinic", "At {clinic.__class__}.", "reaches inside a value"),
        ("en/start.yaml", "clinic", "At {clinic:.2f}.", "nothing fills {clinic:.2f}"),
        ("en/start.yaml", "clinic", "At {clinic.", "has no partner"),
        ("en/start.yaml", "declined", "Pain < 3 is fine.", "bare <"),
        ("en/start.yaml", "declined", "One<br>two.", "no <br> tag"),
        ("en/start.yaml", "declined", "So <b>long.", "<b> is never closed"),
        ("en/start.yaml", "declined", "So <b><i>long</b></i>.", "</b> comes before <i> is closed"),
        ("en/start.yaml", "declined", "See <a>this</a>.", "a link is written"),
        ("en/start.yaml", "declined", "So&nbsp;long.", "shows &nbsp; as typed"),
        ("en/start.yaml", "declined", "🏃" * 2049, "4,098 characters long, and the limit for a message"),
        ("en/start.yaml", "plan", "Show <b>it</b>", "a button or label is one line of plain text"),
        ("en/common.yaml", "skip", "x" * 65, "the limit for a button or label is 64"),
        ("en/engine.yaml", "old_button", "x" * 201, "the limit for a toast is 200"),
        ("en/help.yaml", "plan", "x" * 257, "the limit for a menu line is 256"),
        ("en/common.yaml", "weekdays", "Mon Tue", "must be 7 words"),
        ("en/start.yaml", "new", "Show my plan", "reads the same as 'plan'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_file_line_and_cause(folder, file, key, value, cause):
    line = folder.set(file, key, value)
    (problem,) = problems(folder)
    assert problem.startswith(f"{file}:{line}: ")
    assert cause in problem


def test_a_misspelt_key_is_both_missing_and_unreachable(folder):
    line = folder.edit("en/start.yaml", "declined:", "declind:")
    missing, stray = problems(folder)
    assert missing == "en/start.yaml:1: declined: this text is missing"
    assert stray.startswith(f"en/start.yaml:{line}: declind: unreachable")
    assert stray.endswith("did you mean start.declined?")


def test_a_number_sign_in_quotes_or_in_a_comment_is_no_fault(folder):
    folder.set("clinic.yaml", "name", '"Clinic #1"  # was #2')
    assert problems(folder) == []


@pytest.mark.parametrize("name", ["clinic.yaml.txt", "clinic.yaml.rtf", "en/start.yaml.txt"])
def test_an_edit_saved_under_the_editors_own_ending_is_not_passed_over(folder, name):
    folder.write(name, "name: Northside")
    (problem,) = problems(folder)
    assert problem.endswith(f"nothing reads this file; did you mean {name[:-4]}?")


def test_the_emergency_number_cannot_be_left_out(folder):
    folder.edit("en/start.yaml", "{emergency_number}", "someone")
    assert "{emergency_number} must stay" in problems(folder)[0]


def test_a_new_flag_needs_its_texts_and_then_passes(folder):
    folder.edit("red_flags.yaml", "  clot:", "  rash: {urgency: today}\n  clot:")
    assert [problem.split(": ")[1] for problem in problems(folder)] == ["rash.label", "rash.sign", "rash.why"]
    texts = "rash: {label: A rash, sign: A <b>spreading</b> rash., why: It may be infected.}\n"
    folder.write("en/flags.yaml", folder.read("en/flags.yaml") + texts)
    assert problems(folder) == []
    folder.edit("red_flags.yaml", "rash: {urgency: today}", "rash: {urgency: today, areas: []}")
    assert "flags.rash: unreachable" in problems(folder)[0]


def test_a_name_too_long_for_a_button_is_refused(folder):
    line = folder.edit("areas.yaml", "kneecap: {}", f"kneecap: {{}}, {'k' * 41}: {{}}")
    assert problems(folder)[0].startswith(f"areas.yaml:{line}: '{'k' * 41}': a name is at most 40")


def test_an_area_cannot_be_left_without_exercises(folder):
    text = folder.read("exercises.yaml")
    folder.write("exercises.yaml", text.replace("kind: release", "kind: stretching"))
    assert any("knee needs at least 2 release exercises" in problem for problem in problems(folder))


def test_a_question_needs_an_answer_to_choose(folder):
    folder.set("profile.yaml", "gender", "[]")
    assert "gender: this question has no answers left" in problems(folder)[0]


def test_a_file_that_nothing_reads_is_refused(folder):
    folder.write("clinic.yml", "name: Riverside")
    assert problems(folder) == ["clinic.yml:1: nothing reads this file; did you mean clinic.yaml?"]


def test_an_exported_file_that_has_gone_is_missed(folder):
    (folder.path / "clinic.yaml").unlink()
    assert problems(folder)[0].startswith("clinic.yaml: this file is missing")


@pytest.mark.parametrize("name", ["clinic.yaml", "en/start.yaml", "en/vocabulary.yaml"])
def test_an_emptied_file_is_refused(folder, name):
    folder.write(name, "")
    assert problems(folder)[0].startswith(f"{name}:1: ")


def test_files_saved_with_a_bom_and_crlf_are_the_same_content(folder):
    for path in folder.path.rglob("*.yaml"):
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load(folder.path) is shipped()


def test_a_bare_no_stays_a_word(folder):
    folder.set("en/common.yaml", "no", "no")
    assert problems(folder) == []
    assert load(folder.path).words().plain("common.no") == "no"


def test_a_second_language_is_one_more_folder(folder):
    folder.translate("pt")
    folder.set("pt/common.yaml", "skip", "Saltar")
    assert problems(folder) == []
    content = load(folder.path)
    labels = [content.words(language).plain("common.skip") for language in ("pt", "pt-br", "de")]
    assert labels == ["Saltar", "Saltar", "Skip"]
    folder.edit("pt/common.yaml", "skip: Saltar\n", "")
    assert problems(folder) == ["pt/common.yaml:1: skip: this text is missing"]
