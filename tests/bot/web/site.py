"""The real pages on loopback, over a rig, for tests that need no browser."""

import asyncio
import re
from html.parser import HTMLParser
from typing import NamedTuple

from aiohttp import ClientSession, CookieJar
from aiohttp.test_utils import TestServer

from bot.channels.page import Page
from bot.web import links
from bot.web.server import application


class Document(HTMLParser):
    """What a page says, which elements it has, and each form's hidden fields."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.forms, self._words = [], {}, []
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append((tag, attrs))
        self._words += " " * (tag == "td")
        if tag == "form":
            self._form = self.forms.setdefault(attrs.get("action", "").rpartition("/")[2], {})
        elif tag == "input" and attrs.get("type") == "hidden":
            self._form.setdefault(attrs["name"], attrs["value"])

    def handle_data(self, data):
        self._words.append(data)


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def document(self):
        return Document(self.body.decode())

    @property
    def text(self):
        return self.document.text


class Site:
    def __init__(self, rig, channel=None, routes=()):
        self.rig, self.channel = rig, channel or Page()
        self.app = application(rig.desk, self.channel, routes)
        self._runner, self._sessions = asyncio.Runner(), []
        self.run = self._runner.run
        self._server = TestServer(self.app, host="127.0.0.1")
        self.run(self._server.start_server())
        self.url = str(self._server.make_url("")).rstrip("/")
        with rig.desk.batch() as batch:
            links.note_address(batch, self.url)

    def visitor(self):
        async def session():
            return ClientSession(self.url, cookie_jar=CookieJar(unsafe=True))

        self._sessions.append(self.run(session()))
        return Visitor(self, self._sessions[-1])

    def link_for(self, user):
        return re.search(r"/sign-in/\S+", user.send("/web"))[0]

    def signed_in(self, user):
        visitor = self.visitor()
        assert visitor.post(self.link_for(user)).status == 200
        return visitor

    def close(self):
        for closable in (*self._sessions, self._server):
            self.run(closable.close())
        self._runner.close()


class Visitor:
    def __init__(self, site, session):
        self._site, self._session = site, session

    def request(self, method, path, **options):
        async def ask():
            async with self._session.request(method, path, **options) as response:
                return Answer(response.status, response.headers, await response.read())

        return self._site.run(ask())

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, data=None, **options):
        return self.request("POST", path, data=data, **options)

    def act(self, action, on=None, case=1, **fields):
        """Send a form from the page `on`, or from the case's page as it is now."""
        form = (on or self.get(f"/cases/{case}")).document.forms[action]
        answer = self.post(f"/cases/{case}/{action}", form | fields)
        self._site.rig.settle()
        return answer
