"""What `restride run` says when it has no token."""

import os
import sys
import threading
import webbrowser
from datetime import timedelta

from bot.clinic.staff import LOCAL
from bot.desk import Desk
from bot.patience import patiently
from bot.web.links import sign_in_link

LINK_LASTS = timedelta(hours=12)
"""It is printed before anyone has asked for it, and only where the service's owner can read it."""

_TEXT = """
Restride has no Telegram token, so it is running on this computer alone.

  Chat as a runner      {address}/chat
  Sign in as clinician  {link}

The sign-in link works once; `restride sign-in` prints another.
To use Telegram, send /newbot to @BotFather and set RESTRIDE_TELEGRAM_TOKEN to the token that it gives.
"""


async def welcome(desk: Desk, address: str) -> None:
    def link() -> str | None:
        with desk.batch() as batch:
            return sign_in_link(batch, batch.person_at(LOCAL), LINK_LASTS)

    print(_TEXT.format(address=address, link=await patiently(link)), flush=True)
    if _someone_is_watching():
        threading.Thread(target=webbrowser.open, args=[f"{address}/chat"], daemon=True).start()


def _someone_is_watching() -> bool:
    # With no screen, Python would start a text browser on top of the log.
    has_screen = sys.platform == "darwin" or bool(os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"})
    return has_screen and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
