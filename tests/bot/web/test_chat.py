import asyncio
import io
import json

import pytest
from aiohttp import FormData

from bot.channels.channel import NoFile, TryLater
from bot.channels.page import MOST_BUBBLES, RUNNER, Page
from bot.message import Message
from bot.sender import Sender
from bot.web.markup import formatted
from dialogue.events import MAX_FILE_BYTES
from dialogue.outcome import Attachment
from tests.bot.web.site import Document, Site

ROUTES = [
    ("GET", "/chat"),
    ("GET", "/chat/since/0/0"),
    ("GET", "/chat/file/1/chart.png"),
    ("POST", "/chat/say"),
    ("POST", "/chat/tap"),
    ("POST", "/chat/upload"),
]


@pytest.fixture
def browser(site):
    async def start():
        return asyncio.create_task(Sender(site.rig.desk, site.channel, paced=False).run())

    sending = site.run(start())
    yield site.visitor()
    sending.cancel()


def answer_to(site, browser, path, data):
    """The bot's first new bubble."""
    revision = site.channel.revision
    assert browser.post(path, data).status == 200
    while True:
        news = json.loads(browser.get(f"/chat/since/{site.channel.run}/{revision}").body)
        assert news["bubbles"], "the bot said nothing"
        if bubbles := [html for html in news["bubbles"] if "bubble own" not in html]:
            return Document(bubbles[0])
        revision = news["revision"]


def files(*uploads):
    form = FormData()
    for name, media_type, data in uploads:
        form.add_field("file", io.BytesIO(data), filename=name, content_type=media_type)
    return form


def test_a_tap_edits_its_question_in_place_and_a_reload_shows_the_same(site, browser):
    first = answer_to(site, browser, "/chat/say", {"text": "/start"})
    agree = next(attrs["value"] for tag, attrs in first.tags if attrs.get("value", "").endswith(":yes"))
    second = answer_to(site, browser, "/chat/tap", first.forms["tap"] | {"data": agree})
    assert second.forms == first.forms and second.text != first.text
    reloaded = browser.get("/chat").text
    assert second.text in reloaded and first.text not in reloaded
    again = browser.post("/chat/tap", first.forms["tap"] | {"data": agree})
    assert "already been answered" in json.loads(again.body)["toast"]


def test_what_the_runner_types_stays_text(site, browser):
    answer_to(site, browser, "/chat/say", {"text": "<b>hi</b> <script>1</script> /delete"})
    assert "<b>hi</b> <script>1</script> /delete" in browser.get("/chat").text


@pytest.mark.parametrize(
    ("upload", "said"),
    [
        (("knee.jpg", "image/jpeg", b"..."), "can't look at pictures"),
        (("walk.csv", "text/csv", bytes(MAX_FILE_BYTES + 1)), "over 20 MB"),
    ],
    ids=["picture", "too big"],
)
def test_a_file_that_cannot_be_read_is_refused_in_the_bots_words(rig, site, browser, upload, said):
    rig.user(RUNNER).intake()
    assert said in answer_to(site, browser, "/chat/upload", files(upload)).text


def test_too_many_files_or_no_text_is_refused(browser):
    assert browser.post("/chat/upload", files(*[("a.csv", "text/csv", b"1")] * 11)).status == 413
    assert browser.post("/chat/say", {"text": " "}).status == 400
    assert browser.post("/chat/upload", {"text": "no file"}).status == 400


def test_only_a_picture_is_shown_and_any_other_file_is_a_download(site, browser):
    site.channel.show(Message("", [], Attachment("chart.png", b"png")))
    site.channel.show(Message("", [], Attachment("data.html", b"<script>")))
    assert browser.get("/chat/file/1/chart.png").headers["Content-Type"] == "image/png"
    download = browser.get("/chat/file/2/data.html")
    assert download.headers["Content-Type"] == "application/octet-stream" and download.body == b"<script>"
    assert browser.get("/chat/file/3/x").status == 404


@pytest.mark.parametrize("headers", [{"Host": "rebound.example"}, {"X-Forwarded-For": "203.0.113.9"}])
def test_the_chat_is_for_this_computer_alone(site, headers):
    site.channel.show(Message("", [], Attachment("chart.png", b"png")))
    assert {site.visitor().request(*route, headers=headers).status for route in ROUTES} == {404}


def test_another_site_cannot_write_in_the_chat(site, browser):
    elsewhere = {"data": {"text": "/delete"}, "headers": {"Origin": "https://elsewhere.example"}}
    assert {browser.request(*route, **elsewhere).status for route in ROUTES if "POST" in route} == {403}
    assert site.channel.bubbles == {}


def test_there_is_no_chat_beside_telegram(rig):
    site = Site(rig, channel=object())
    statuses = {site.visitor().request(*route).status for route in ROUTES}
    site.close()
    assert statuses == {404}


def test_a_page_left_open_learns_of_a_restart(browser):
    assert json.loads(browser.get("/chat/since/earlier/5").body) == {"restarted": True}


def test_the_channel_is_bounded_and_keeps_other_peoples_mail():
    async def use(page):
        ids = [page.keep(b"%d" % number) for number in range(11)]
        assert await page.download(ids[-1]) == b"10"
        with pytest.raises(NoFile):
            await page.download(ids[0])
        for _ in range(MOST_BUBBLES + 5):
            await page.deliver(RUNNER, Message("Hello", []))
        assert len(page.bubbles) == MOST_BUBBLES
        with pytest.raises(TryLater):
            await page.deliver("12345", Message("For someone on Telegram", []))

    asyncio.run(use(Page()))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ('<b onclick="x()">a</b> &lt;i&gt;', "<b>a</b> &lt;i&gt;"),
        ('<a href="javascript:x()">a</a><form><i>b', "a<i>b</i>"),
        ("5 km/h, 3/10, and /usr/bin", "5 km/h, 3/10, and /usr/bin"),
        ("Send /plan.", 'Send <button class="command" name="data" value="/plan">/plan</button>.'),
    ],
)
def test_only_telegrams_formatting_reaches_a_page(text, html):
    assert formatted(text, commands=True) == html


def test_erasing_leaves_the_page_nothing_but_the_goodbye(site, browser):
    chat = site.channel

    async def upload():
        return chat.keep(b"a walk")

    file_id = site.run(upload())
    answer_to(site, browser, "/chat/say", {"text": "marmalade"})
    answer_to(site, browser, "/chat/say", {"text": "/delete"})
    question, run = next(reversed(chat.bubbles.values())), chat.run
    browser.post("/chat/tap", {"data": question.message.buttons[0][0].data, "bubble": f"{run}/{question.id}"})
    site.run(chat.since(question.revision, 5))
    text = browser.get("/chat").text
    assert "It's all erased" in text and "marmalade" not in text
    assert json.loads(browser.get(f"/chat/since/{run}/0").body) == {"restarted": True}
    with pytest.raises(NoFile):
        site.run(chat.download(file_id))
