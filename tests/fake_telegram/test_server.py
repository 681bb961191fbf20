"""The fake server, proved with real python-telegram-bot calls."""

import asyncio
import sys
from contextlib import asynccontextmanager
from functools import cache, wraps

import aiohttp
import httpx
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TimedOut,
)
from telegram.request import HTTPXRequest

from tests.data import needs_data
from tests.fake_telegram import BotProcess, FakeTelegram, RateLimits, ServerError, Timeout, TooManyRequests
from tests.fake_telegram.faults import Faults
from tests.fake_telegram.spec import published_spec

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after.*timedelta")

PNG = b"\x89PNG chart"
tls_context = cache(httpx.create_ssl_context)


def in_a_loop(test):
    return wraps(test)(lambda **arguments: asyncio.run(test(**arguments)))


@asynccontextmanager
async def connected(**options):
    request = HTTPXRequest(httpx_kwargs={"verify": tls_context(), "trust_env": False})
    async with FakeTelegram(**options) as telegram:
        urls = {"base_url": f"{telegram.url}/bot", "base_file_url": f"{telegram.url}/file/bot"}
        async with Bot(telegram.token, request=request, get_updates_request=request, **urls) as bot:
            yield telegram, bot, telegram.user(1, "Ana", started=True)


def row(*labels):
    return InlineKeyboardMarkup.from_row(
        [InlineKeyboardButton(label, callback_data=label) for label in labels]
    )


async def texts(bot, offset=None):
    return [update.effective_message.text for update in await bot.get_updates(offset)]


@in_a_loop
async def test_a_question_is_shown_tapped_and_edited_in_place():
    async with connected() as (telegram, bot, ana):
        html = "🏃 <b>Pain</b> &lt; 3? <a href='https://example.org/?a&amp;b'>Why</a>"
        sent = await bot.send_message(1, html, "HTML", reply_markup=row("Yes", "No"))
        assert list(sent.parse_entities().values()) == ["Pain", "Why"]
        question = await ana.next()
        assert (question.text, question.buttons) == ("🏃 Pain < 3? Why", ["Yes", "No"])
        assert question.links == ["https://example.org/?a&b"]

        poll = asyncio.create_task(bot.get_updates(timeout=10))
        tap = ana.tap("No")
        query = (await poll)[0].callback_query
        await query.answer("Saved")
        await query.edit_message_text("123")
        assert (query.data, await tap.answer(), ana.toasts) == ("No", "Saved", ["Saved"])
        assert (await ana.until("123")).edited
        assert [(message.text, message.buttons) for message in ana.messages] == [("123", [])]

        ana.tap(0, on=question)
        ana.forge_tap("made up", inaccessible=True)
        stale, forged = [update.callback_query for update in (await bot.get_updates())[1:]]
        assert (stale.data, forged.data, forged.message.is_accessible) == ("Yes", "made up", False)
        assert telegram.refusals == []


@pytest.mark.parametrize(
    ("text", "keyboard", "reason"),
    [
        ("x" * 4097, None, "too long"),
        ("<b> </b>", None, "empty"),
        ("pain < 3", None, "start tag"),
        ("a<br>b", None, "start tag"),
        ("<b>open", None, "find end tag"),
        ("<b><i>crossed</b></i>", None, "end tag"),
        ("wide", row(*"123456789"), "markup is too long"),
        ("tall", InlineKeyboardMarkup([row("a").inline_keyboard[0]] * 101), "markup is too long"),
        ("data", row("é" * 33), "data_invalid"),
    ],
    ids=lambda value: str(value)[:20],
)
@in_a_loop
async def test_a_message_past_a_limit_is_refused_as_a_violation(text, keyboard, reason):
    async with connected() as (telegram, bot, ana):
        with pytest.raises(BadRequest, match=f"(?i){reason}"):
            await bot.send_message(1, text, "HTML", reply_markup=keyboard)
        assert (ana.messages, len(telegram.violations)) == ([], 1)


@in_a_loop
async def test_length_is_counted_after_parsing():
    async with connected() as (_, bot, ana):
        await bot.send_message(1, f"<b>{'&amp;' * 4096}</b>", "HTML")
        assert (await ana.next()).text == "&" * 4096


@in_a_loop
async def test_refusals_that_a_correct_bot_can_meet_are_not_violations():
    async with connected() as (telegram, bot, ana):
        sent = await bot.send_message(1, "Hello")
        with pytest.raises(BadRequest, match="not modified"):
            await sent.edit_text("Hello")
        ana.delete(await ana.next())
        with pytest.raises(BadRequest, match="not found"):
            await sent.edit_text("Again")
        ana.block()
        for unreachable in (ana, telegram.user(2, "Never started")):
            with pytest.raises(Forbidden):
                await bot.send_message(unreachable.id, "Hello")
        successor = telegram.group(-5).migrate()
        with pytest.raises(ChatMigrated) as migrated:
            await bot.send_message(-5, "Hello")
        assert migrated.value.new_chat_id == (await bot.get_chat(successor.id)).id
        assert (len(telegram.refusals), telegram.violations) == (5, [])
        telegram.token = "1:revoked"
        with pytest.raises(InvalidToken):
            await bot.get_me()


@in_a_loop
async def test_files_travel_both_ways_up_to_the_limit():
    async with connected() as (_, bot, ana):
        ana.upload("run.csv", b"t,ax", "Today")
        ana.upload("huge.csv", bytes(20 * 2**20 + 1), tell_size=False)
        small, huge = [update.message.document for update in await bot.get_updates()]
        assert await (await small.get_file()).download_as_bytearray() == b"t,ax"
        with pytest.raises(BadRequest, match="too big"):
            await huge.get_file()
        await bot.send_document(1, b"%PDF", filename="report.pdf", caption="Yours")
        report = await ana.next()
        assert (report.file.name, report.file.data, report.text) == ("report.pdf", b"%PDF", "Yours")
        chart = await bot.send_photo(1, PNG, reply_markup=row("More"))
        with pytest.raises(BadRequest, match="no text"):
            await chart.edit_text("Words")
        await chart.edit_reply_markup()
        assert (ana.messages[-1].file.data, ana.messages[-1].buttons) == (PNG, [])


@in_a_loop
async def test_an_update_stays_until_a_higher_offset_acknowledges_it():
    async with connected() as (telegram, bot, ana):
        for number in range(101):
            ana.send(str(number))
        batch = await bot.get_updates()
        assert len(batch) == 100
        assert await texts(bot, batch[-1].update_id) == ["99", "100"]
        offset = batch[-1].update_id + 2
        assert await texts(bot, offset) == []

        await telegram.updates.restart_ids()
        ana.send("a week later")
        ana.forge_tap("expires")
        telegram.advance(151)
        (update,) = await bot.get_updates(offset)
        assert update.update_id < batch[0].update_id
        assert update.message.text == "a week later"


@in_a_loop
async def test_a_second_poller_ends_the_first():
    async with connected() as (telegram, bot, _):
        first = asyncio.create_task(bot.get_updates(timeout=10))
        while not telegram.calls["getUpdates"]:
            await asyncio.sleep(0.01)
        await bot.get_updates()
        with pytest.raises(Conflict):
            await first


@in_a_loop
async def test_updates_can_be_reordered_and_repeated():
    async with connected() as (telegram, bot, ana):
        telegram.faults.reorder_next_update()
        telegram.faults.duplicate_next_update()
        ana.send("first")
        ana.send("second")
        assert await texts(bot) == ["second", "first"]
        offset = max(telegram.updates.pending) + 1
        assert [await texts(bot, offset), await texts(bot, offset)] == [["second"], []]


@in_a_loop
async def test_a_webhook_gets_its_secret_and_is_retried_in_order_until_it_accepts():
    received, statuses = [], [500, 503, 200, 200]

    async def hook(request):
        text = (await request.json())["message"]["text"]
        received.append((text, request.headers["X-Telegram-Bot-Api-Secret-Token"]))
        return web.Response(status=statuses.pop(0))

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with TestServer(app) as server, connected() as (telegram, bot, ana):
        ana.send("a")
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="s")
        ana.send("b")
        await telegram.updates.acknowledged()
        assert received == [("a", "s")] * 3 + [("b", "s")]
        assert "503" in (await bot.get_webhook_info()).last_error_message
        with pytest.raises(Conflict):
            await bot.get_updates()
        await bot.delete_webhook()
        assert await texts(bot) == []


@in_a_loop
async def test_scripted_faults_come_in_order_and_a_timeout_may_hide_a_delivery():
    faults = {
        TooManyRequests(7): RetryAfter,
        ServerError(502): NetworkError,
        Timeout(hold_s=0): NetworkError,
        Timeout(after_effect=True, hold_s=0): NetworkError,
    }
    async with connected() as (telegram, bot, ana):
        telegram.faults.script("sendMessage", *faults)
        for number, error in enumerate(faults.values()):
            with pytest.raises(error):
                await bot.send_message(1, str(number))
        assert [message.text for message in ana.messages] == ["3"]
        telegram.faults.hang_next_poll()
        with pytest.raises(TimedOut):
            await bot.get_updates(read_timeout=0.2)
        assert telegram.refusals == []


def test_a_seed_repeats_its_faults():
    def drawn(seed):
        faults = Faults()
        faults.randomise(seed, {ServerError(): 0.2})
        return [faults.for_call("sendMessage", 1) for _ in range(500)]

    assert drawn(1) == drawn(1) != drawn(2)
    assert 70 < drawn(1).count(ServerError()) < 130


@in_a_loop
async def test_a_burst_passes_and_a_flood_must_wait():
    async with connected(rate_limits=RateLimits(chat_per_s=0.01, chat_burst=2)) as (telegram, bot, ana):
        await bot.send_message(1, "1")
        await bot.send_message(1, "2")
        with pytest.raises(RetryAfter):
            await bot.send_message(1, "3")
        telegram.advance(telegram.violations[0].parameters["retry_after"])
        await bot.send_message(1, "3")
        assert len(ana.messages) == 3


@needs_data
@in_a_loop
async def test_requests_and_updates_follow_the_specification():
    async with connected() as (telegram, bot, ana), aiohttp.ClientSession() as http:
        await bot.set_my_commands([("plan", "Your plan")])
        assert telegram.commands == {"default": {"plan": "Your plan"}}
        ana.edit(ana.send("/start"), "hello")
        ana.send("hello all", group=telegram.group())
        ana.album({"a.csv": b"a", "b.csv": b"b"}, "Both")
        for act in (ana.sticker, ana.voice, ana.photo, ana.block, ana.unblock):
            act()
        ana.forge_tap("data")
        assert len(await bot.get_updates()) == 11
        for update in telegram.updates.pending.values():
            published_spec().check("Update", update.body)

        for extra, status in (({}, 200), ({"parsemode": "HTML"}, 400)):
            body = {"chat_id": 1, "text": "Hello"} | extra
            async with http.post(f"{telegram.url}/bot{telegram.token}/sendMessage", json=body) as response:
                assert response.status == status
        assert "sendMessage.parsemode is unknown" in telegram.violations[0].description


@in_a_loop
async def test_a_process_is_started_killed_restarted_and_stopped():
    script = "import sys, urllib.request; print('up'); urllib.request.urlopen(sys.argv[1])"
    async with FakeTelegram() as telegram:
        command = [sys.executable, "-c", script, f"{telegram.url}/bot{telegram.token}/getUpdates?timeout=99"]
        async with BotProcess(telegram, command) as process:
            await process.restart()
            assert process.cpu_s > 0
            assert 1 < process.resident_mb < 100
            assert await process.stop() == -15
            assert process.output == "up\nup\n"
        assert not process.folder.exists()
