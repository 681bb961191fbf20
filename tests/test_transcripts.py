"""Replay each conversation in tests/transcripts. `pytest --rewrite` writes the bot's side afresh.

A line that starts with `>` is the runner's, and one with `7>` is clinician 7's: a text, a /command, a
[button], or `:wait 2d`. Lines that start with `#` are comments. All others are the bot's.
"""

import re
from pathlib import Path

import pytest

from bot.channels.terminal import span_of
from bot.message import visible
from tests.rig import Rig

FOLDER = Path(__file__).with_name("transcripts")
INPUT = re.compile(r"(\d*)> (.*)")
NAMES = {"1": "Runner", "7": "Clinician"}


def replay(script):
    rig = Rig(clinicians=(7,) if re.search(r"^(7>|# With a clinician)", script, re.MULTILINE) else ())
    users = {address: rig.user(address, name) for address, name in NAMES.items()}
    written = []
    for line in script.splitlines():
        if line.startswith("#"):
            written += [line]
        elif match := INPUT.fullmatch(line):
            user, said = users[match[1] or "1"], match[2]
            if said.startswith(":wait"):
                rig.wait(span_of(said.removeprefix(":wait")))
                user.read()
            elif said.startswith("["):
                user.tap(said[1:-1])
            else:
                user.send(said)
            written += [line, *([f"  ({user.toast})"] if user.toast else [])]
            user.toast = None
            for other in users.values():
                if other is not user:
                    other.read()
                for shown in other.last:
                    written += rendered(shown, other, timed=said.startswith(":wait"))
    return "\n".join(written).rstrip() + "\n"


def rendered(shown, user, *, timed):
    message = shown.message
    return [
        *([f"  (to the {user.name.lower()})"] if user.address != "1" else []),
        *([f"  ({shown.at:%a %d %b %H:%M} UTC)"] if timed else []),
        *([f"  ({message.attachment.name})"] if message.attachment else []),
        *(f"  {line}".rstrip() for line in visible(message.text).splitlines()),
        *("  " + " ".join(f"[{button.label}]" for button in row) for row in message.buttons),
        "",
    ]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_the_conversation_goes_as_written(path, request):
    conversation = replay(path.read_text())
    if request.config.getoption("--rewrite"):
        path.write_text(conversation)
    assert conversation == path.read_text()
