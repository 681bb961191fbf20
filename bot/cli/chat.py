"""`restride chat`."""

import html
import json
import re
import sys
import tempfile
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.channels.terminal import Said

app = typer.Typer(add_completion=False)

_LINK = re.compile(r'<a href="([^"]*)">(.*?)</a>', re.DOTALL)
_STYLES = {"b": "1", "/b": "22", "i": "3", "/i": "23"}
_numbers = count(1)


@app.command()
def chat(
    as_json: Annotated[bool, typer.Option("--json", help="Answer each line with one line of JSON.")] = False,
) -> None:
    """Talk to the bot in a terminal, on a throw-away database.

    A line is a text, a /command, #N to tap button N, :file PATH, or :wait 2d (also 3h or 10m).
    """
    from bot.channels.offline import Offline
    from bot.channels.terminal import Said, Terminal
    from bot.settings import from_environment

    # Nobody can be reached from here, so the bot must not say that a clinician was.
    settings = from_environment().model_copy(update={"clinicians": (), "admins": ()})
    terminal = Terminal(Offline(settings))
    interactive = sys.stdin.isatty() and not as_json
    if interactive:
        print(
            "Type /start to begin, #1 to tap the first button, and Ctrl-D to leave. Nothing is kept.\n\n> ",
            end="",
            flush=True,
        )
    for line in sys.stdin:
        try:
            answers = terminal.feed(line)
        except (ValueError, OSError) as error:
            answers = [Said(html.escape(str(error)), [])]
        if as_json:
            rows = [
                {"text": _plain(said.html), "buttons": said.buttons, "file": _saved(said)} for said in answers
            ]
            print(json.dumps(rows), flush=True)
        else:
            print(*map(_styled, answers), sep="", end="\n> " if interactive else "", flush=True)


def _plain(text: str) -> str:
    from bot.message import visible

    return visible(_LINK.sub(r"\2: \1", text))


def _styled(said: "Said") -> str:
    text = said.html
    if sys.stdout.isatty():
        text = re.sub(r"<(/?[bi])>", lambda tag: f"\x1b[{_STYLES[tag[1]]}m", text)
    buttons = [f"[#{number} {label}]" for number, label in enumerate(said.buttons, 1)]
    parts = [_plain(text), _saved(said), (" " if sum(map(len, buttons)) < 100 else "\n").join(buttons)]
    return "\n" + "\n".join(part for part in parts if part) + "\n"


def _saved(said: "Said") -> str | None:
    if said.attachment is None:
        return None
    path = _folder() / f"{next(_numbers)}-{said.attachment.name}"
    path.write_bytes(said.attachment.data)
    return str(path)


@cache
def _folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="restride-"))
