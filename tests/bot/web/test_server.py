import asyncio
import re
import socket

import aiohttp
import pytest

from bot.channels.page import Page
from bot.web.server import serve_pages
from tests.fake_telegram import FakeTelegram, Restride
from tests.rig import Rig


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_a_taken_port_costs_a_polling_bot_only_its_pages(taken_port, caplog):
    rig = Rig(clinicians=(7,), http_port=taken_port)

    async def serve():
        serving = asyncio.create_task(serve_pages(rig.desk, object()))
        while not (caplog.messages or serving.done()):
            await asyncio.sleep(0.01)
        assert not serving.done()

    asyncio.run(serve())
    (line,) = caplog.messages
    assert f"127.0.0.1:{taken_port} (Address already in use); set RESTRIDE_HTTP_PORT" in line
    assert "aren't being served" in rig.user(7).send("/web")


@pytest.mark.parametrize(("channel", "webhook"), [(Page(), False), (object(), True)])
def test_a_taken_port_stops_a_service_that_has_no_other_way_in(taken_port, channel, webhook):
    with pytest.raises(ValueError, match="already in use"):
        asyncio.run(serve_pages(Rig(http_port=taken_port, webhook=webhook).desk, channel))


@pytest.mark.slow
def test_beside_telegram_the_bots_link_opens_the_worklist_and_reaches_no_log():
    async def use():
        async with (
            FakeTelegram() as telegram,
            Restride(telegram, clinicians=[7]) as bot,
            aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser,
        ):
            address = f"http://127.0.0.1:{await bot.http_port()}"
            assert (await browser.get(f"{address}/chat")).status == 404
            clinician = telegram.user(7)
            clinician.send("/web")
            secret = re.search(f"{address}/sign-in/(\\S+)", (await clinician.next()).text)
            assert "No open cases" in await (await browser.post(secret[0])).text()
            assert secret[1] not in bot.output
        assert telegram.violations == []

    asyncio.run(use())
