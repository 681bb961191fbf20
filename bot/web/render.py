"""Fill a template. Every value is escaped, and every link is relative, so the pages work under any path."""

from pathlib import Path
from typing import Any

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.channels.page import Page
from bot.desk import Desk
from bot.web.guard import is_local
from bot.web.markup import formatted
from content.words import Words

DESK = web.AppKey("desk", Desk)
PAGE = web.AppKey("page", Page)
"""Set only when there is no token."""
STATIC = Path(__file__).with_name("static")

templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters.update(formatted=formatted, grouped="{:,}".format)


class Refusal(Exception):
    """Shown as a page, in the words at `web.refusal.<reason>`."""

    def __init__(self, status: int, reason: str) -> None:
        self.status = status
        self.reason = reason


def page(request: web.Request, words: Words, name: str, /, status: int = 200, **values: Any) -> web.Response:
    text = templates.get_template(f"{name}.html").render(
        values,
        words=words,
        say=lambda key, **filling: words.plain(f"web.{key}", **filling),
        root=root(request),
        here=name,
        has_chat=PAGE in request.app and is_local(request),
    )
    return web.Response(text=text, status=status, content_type="text/html")


def redirect(request: web.Request, path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": root(request) + path})


def root(request: web.Request) -> str:
    return "../" * (request.rel_url.raw_path.count("/") - 1) or "./"


def current_words(request: web.Request) -> Words:
    desk = request.app[DESK]
    with desk.store.begin(writing=False) as tx:
        return desk.library.current(tx).content.words()


async def fields(request: web.Request) -> dict[str, str]:
    try:
        return {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
    except (ValueError, LookupError):
        raise Refusal(400, "malformed") from None
