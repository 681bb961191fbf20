import json

from typer.testing import CliRunner

from bot.cli import app


def chat(*lines):
    result = CliRunner().invoke(app, ["chat", "--json"], input="\n".join(lines) + "\n")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_gets_one_line_of_json():
    welcome, age, blank, no_button, no_file, no_span = chat(
        "/start", "#1", "", "#9", ":file nowhere", ":wait x"
    )
    assert welcome[0]["buttons"] == ["Yes, I agree", "No, thanks"]
    assert age[0].keys() == {"text", "buttons", "file"}
    assert "How old are you?" in age[0]["text"]
    assert blank == []
    assert no_button[0]["text"] == "There is no button 9."
    assert "nowhere" in no_file[0]["text"]
    assert ":wait 2d" in no_span[0]["text"]


def test_the_plan_shows_its_links_and_a_check_in_follows():
    taps = [1, 1, 1, 4, 1, 1, 2, "none", "none", "none", 3, 2, 1, 1, 1, 1, 1, 1, 2, 1]
    *_, plan, later = chat(
        "/start", *(f"#{tap}" if isinstance(tap, int) else tap for tap in taps), ":wait 4d"
    )
    assert plan[0]["text"].startswith("✅ You can run today")
    assert "Watch the video: https://www.youtube.com/" in plan[1]["text"]
    assert later[0]["buttons"]
