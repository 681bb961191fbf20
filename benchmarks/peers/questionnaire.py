"""What every peer is told: `python PEER.py URL TOKEN SCREENS.json`.

SCREENS.json lists `{"text": HTML, "buttons": [label, ...]}`. /start sends the first screen. Each tap is
answered, kept and followed by the next screen in the same message. After the last, the message becomes
"Done: " and the index of each button tapped, such as "Done: 0,2,1", so that a driver can check the answers.
"""

import json
import sys
from pathlib import Path

URL, TOKEN, _path = sys.argv[1:]
SCREENS = json.loads(Path(_path).read_text(encoding="utf-8"))


def buttons(step: int) -> list[tuple[str, str]]:
    """Return the label and callback data of each button on a screen."""
    return [(label, f"{step}:{index}") for index, label in enumerate(SCREENS[step]["buttons"])]


def summary(answers: list[str]) -> str:
    return "Done: " + ",".join(data.partition(":")[2] for data in answers)
