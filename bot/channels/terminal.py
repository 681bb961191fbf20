"""The dialogue in a terminal, a line at a time."""

import re
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from bot.channels.offline import Offline, Shown
from dialogue.events import MAX_FILE_BYTES, File, Upload, typed
from dialogue.outcome import Attachment

ADDRESS = "terminal"
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_LONGEST_WAIT = timedelta(days=3660)


@dataclass(frozen=True)
class Said:
    """`html` is Telegram HTML. `buttons` are numbered from 1 for `#N`."""

    html: str
    buttons: list[str]
    attachment: Attachment | None = None


class Terminal:
    def __init__(self, offline: Offline) -> None:
        self._offline = offline
        self._chat = offline.chats[ADDRESS]

    def feed(self, line: str) -> list[Said]:
        """Raises `ValueError` or `OSError` for a line that cannot be carried out."""
        line, toast = line.strip(), None
        if number := re.fullmatch(r"#\s*(\d{1,3})", line):
            toast = self._tap(int(number[1]))
        elif line.startswith(":wait"):
            self._offline.wait(span_of(line.removeprefix(":wait")))
        elif line.startswith(":file"):
            self._upload(Path(line.removeprefix(":file").strip().strip("'\"")).expanduser())
        elif line:
            self._offline.send(ADDRESS, typed(line))
        said = [
            Said(s.message.text, [b.label for b in s.buttons], s.message.attachment)
            for s in self._chat.read()
        ]
        return [Said(toast, []), *said] if toast else said

    def _tap(self, number: int) -> str | None:
        shown: Shown | None = next((s for s in reversed(self._chat.screen.values()) if s.buttons), None)
        if shown is None or not 1 <= number <= len(shown.buttons):
            raise ValueError(f"There is no button {number}.")
        return self._offline.tap(ADDRESS, shown, shown.buttons[number - 1])

    def _upload(self, path: Path) -> None:
        if not path.is_file():
            raise ValueError(f"There is no file at {path}.")
        if (size := path.stat().st_size) > MAX_FILE_BYTES:
            self._offline.send(ADDRESS, Upload(File(id="", name=path.name, size=size)))
        else:
            self._offline.upload(ADDRESS, path.name, path.read_bytes())


def span_of(text: str) -> timedelta:
    match = re.fullmatch(r"\s*(\d{1,6}(?:\.\d+)?)\s*([smhdw])", text.lower())
    if match is None or (span := timedelta(seconds=float(match[1]) * _SECONDS[match[2]])) > _LONGEST_WAIT:
        raise ValueError("Say how long to wait, up to ten years, like :wait 2d, :wait 3h or :wait 10m.")
    return span
