"""The server: HTTP in front, with faults and refusals on the way to each method."""

import asyncio
import math
import time
from collections import Counter
from itertools import count

import orjson
from aiohttp import web

from tests.fake_telegram.bodies import read_parameters
from tests.fake_telegram.chats import BOT, Group
from tests.fake_telegram.faults import Faults, ServerError, Timeout, TooManyRequests
from tests.fake_telegram.methods import METHODS
from tests.fake_telegram.refusals import Refusal, too_many_requests
from tests.fake_telegram.spec import published_spec
from tests.fake_telegram.updates import Updates
from tests.fake_telegram.user import User
from tests.fake_telegram.waiting import Signal
from tests.fake_telegram.webhook import LOOPBACK, Webhook

LARGEST_BODY_BYTES = 51 * 2**20


class FakeTelegram:
    """Use with `async with`. Sending is unlimited unless `rate_limits` is given."""

    def __init__(self, *, rate_limits=None, check_spec=True, token=f"{BOT['id']}:{'fake-token_' * 3}00"):
        self.token = token
        self.url = ""
        self.rate_limits = rate_limits
        self.faults = Faults()
        self.updates = Updates(self.now, self.faults)
        self.webhook = Webhook(self.updates, self.now)
        self.calls = Counter()
        """How often each method was called, or "download" for files."""
        self.refusals = []
        """Every error that was answered, apart from injected faults."""
        self.commands = {}
        """Each menu, by its scope's type or chat id."""
        self.unanswered_taps = {}
        self.chats = {}
        self.files = {}
        self.downloads = {}
        self.serials = count(1)
        self._spec = published_spec() if check_spec else None
        self._skipped_s = 0.0
        self._called = Signal()

    async def __aenter__(self):
        app = web.Application(client_max_size=LARGEST_BODY_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/{path:.+}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0, backlog=1024).start()
        self.url = f"http://{LOOPBACK}:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self.webhook.delete()
        await self._runner.cleanup()

    @property
    def violations(self):
        """The refusals that a correct bot never causes."""
        return [refusal for refusal in self.refusals if not refusal.excusable]

    def user(self, user_id, name="Runner", *, started=False, language="en"):
        """Return this person, new or known. The bot cannot write to them until they have `started` it."""
        if user_id not in self.chats:
            self.chats[user_id] = User(self, user_id, name, started, language)
        return self.chats[user_id]

    def group(self, chat_id=-1, title="Running club"):
        return self.chats.setdefault(chat_id, Group(self, chat_id, title))

    async def called(self, method, times, timeout_s=60):
        """Wait until a method has been called this often in all."""
        done = await self._called.until(lambda: self.calls[method] >= times, timeout_s)
        assert done, f"{method} was called {self.calls[method]} times, not {times}"

    def now(self):
        return time.time() + self._skipped_s

    def advance(self, seconds):
        """Move Telegram's clock on, so that taps expire and rate limits refill. The bot's clock stays."""
        self._skipped_s += seconds

    def store(self, file):
        file_id = f"file-{next(self.serials)}"
        self.files[file_id] = file
        return {"file_id": file_id, "file_unique_id": f"unique-{file_id}", "file_size": len(file.data)}

    async def _serve(self, http):
        method, parameters, fault = http.match_info.get("method", "download"), {}, None
        try:
            parameters = await read_parameters(http)
            await self._travel()
            if http.match_info["token"] != self.token:
                raise Refusal(401)
            self.calls[method] += 1
            self._called.notify()
            fault = self.faults.for_call(method, parameters.get("chat_id"))
            match fault:
                case TooManyRequests(retry_after_s):
                    response = _refuse(too_many_requests(retry_after_s))
                case ServerError(500):
                    response = _refuse(Refusal(500))
                case ServerError(code):
                    response = web.Response(status=code, text=f"<h1>{code}</h1>", content_type="text/html")
                case Timeout(after_effect=False):
                    response = None
                case _:
                    response = await self._call(http, method, parameters)
        except ConnectionError:
            return web.Response(status=400)  # The bot was killed halfway through sending.
        except Refusal as refusal:
            refusal.method, refusal.request = method, parameters
            # A killed bot's last poll is ended by its successor's first, and nobody hears that 409.
            if http.transport or not refusal.excusable:
                self.refusals.append(refusal.with_traceback(None))
            response = _refuse(refusal)
        if isinstance(fault, Timeout):
            return await _never_answer(http, fault.hold_s)
        await self._travel()
        return response

    async def _call(self, http, method, parameters):
        if file := self.downloads.get(http.match_info.get("path")):
            return web.Response(body=file.data)
        if method not in METHODS:
            raise Refusal(404)
        if self._spec:
            self._spec.check(method, parameters)
        try:
            result = METHODS[method](self, parameters)
            if asyncio.iscoroutine(result):
                result = await result
        except (AttributeError, KeyError, TypeError) as error:
            # Without the specification, a missing or mistyped parameter gets as far as the method.
            raise Refusal(400, f"malformed parameters: {error!r}") from error
        return _json({"ok": True, "result": result})

    async def _travel(self):
        if self.faults.latency_s:
            await asyncio.sleep(self.faults.latency_s / 2)


async def _never_answer(http, hold_s):
    cut_at = math.inf if hold_s is None else time.monotonic() + hold_s
    while http.transport and time.monotonic() < cut_at:
        await asyncio.sleep(0.05)
    if http.transport:
        http.transport.abort()
    return web.Response()


def _refuse(refusal):
    return _json(refusal.to_json(), refusal.code)


def _json(body, status=200):
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")
