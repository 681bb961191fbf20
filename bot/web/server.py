"""The web server: the clinicians' pages, the local chat and whatever routes the service adds."""

import asyncio
import logging
import os
from collections.abc import Sequence
from functools import partial
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.channels.channel import Channel
from bot.channels.page import Page
from bot.desk import Desk
from bot.failures import log_failure
from bot.patience import patiently
from bot.web import cases, chat, guard, links, overview, sessions
from bot.web.render import DESK, PAGE, STATIC, Refusal, current_words, page
from bot.web.welcome import welcome

log = logging.getLogger(__name__)

UNGUARDED = web.AppKey("unguarded", set[Any])
CLOSING_S = 0.25


async def serve_pages(desk: Desk, channel: Channel, routes: Sequence[web.RouteDef] = ()) -> None:
    """Runs until cancelled. `routes` are served as they are, outside the pages' checks."""
    host, port = desk.settings.http_host, desk.settings.http_port
    # An access log would hold sign-in links.
    runner = web.AppRunner(application(desk, channel, routes), access_log=None, shutdown_timeout=CLOSING_S)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            problem = (
                f"cannot listen on {host}:{port} ({cause}); set RESTRIDE_HTTP_PORT or RESTRIDE_HTTP_HOST"
            )
            if desk.settings.webhook or isinstance(channel, Page):
                raise ValueError(problem) from None
            log.error("%s. Telegram is served without the pages", problem)
            await patiently(partial(_note_address, desk, ""))
        else:
            reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
            address = str(URL.build(scheme="http", host=reachable, port=runner.addresses[0][1]))
            await patiently(partial(_note_address, desk, address))
            log.info("serving pages at %s", address)
            if isinstance(channel, Page):
                await welcome(desk, address)
        await asyncio.Future()
    finally:
        await runner.cleanup()


def application(desk: Desk, channel: Channel, routes: Sequence[web.RouteDef] = ()) -> web.Application:
    app = web.Application(middlewares=[_guarded])
    app[DESK] = desk
    app[UNGUARDED] = {route.resource for route in app.add_routes(routes)}
    app.add_routes([*sessions.routes, *cases.routes, *overview.routes, web.static("/static", STATIC)])
    if isinstance(channel, Page):
        app[PAGE] = channel
        app.add_routes(chat.routes)
    return app


@web.middleware
async def _guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.match_info.route.resource in request.app[UNGUARDED]:
        return await handler(request)
    try:
        response = await _checked(request, handler)
    except Refusal as refusal:
        words = await patiently(partial(current_words, request))
        response = page(request, words, "refusal", refusal.status, reason=refusal.reason)
    response.headers.update(guard.HEADERS)
    response.headers["Cache-Control"] = "no-cache" if request.path.startswith("/static/") else "no-store"
    return response


async def _checked(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.path.startswith("/chat") and not guard.is_local(request):
        raise Refusal(404, "missing")
    changes = request.method not in ("GET", "HEAD")
    if changes and guard.is_cross_site(request, request.app[DESK].settings.public_url):
        raise Refusal(403, "cross_site")
    try:
        return await handler(request)
    except Refusal:
        raise
    except web.HTTPException as error:
        raise Refusal(error.status, "missing" if error.status in (404, 405) else "malformed") from None
    except Exception as error:
        if not request.app[DESK].forgiving:
            raise
        log_failure("a page", error)
        raise Refusal(500, "failed") from None


def _note_address(desk: Desk, address: str) -> None:
    with desk.batch() as batch:
        links.note_address(batch, address)
