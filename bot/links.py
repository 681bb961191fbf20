"""Ask whether each video is still there, and what it is called."""

import asyncio
import html
import json
import re
from collections.abc import Iterable
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import aiohttp

AT_ONCE = 8
TIMEOUT_S = 10.0
MAX_BYTES = 512 * 1024

_YOUTUBE = ("youtube.com", "www.youtube.com", "m.youtube.com", "youtu.be")
_TITLE = re.compile(r"<title[^>]*>([^<]*)", re.IGNORECASE)


class Finding(NamedTuple):
    live: bool
    said: str
    """The title, or why there is none."""


def address_to_ask(url: str) -> str:
    """YouTube serves a page even for a removed video, but its oEmbed service does not."""
    if urlsplit(url).hostname in _YOUTUBE:
        return f"https://www.youtube.com/oembed?{urlencode({'url': url, 'format': 'json'})}"
    return url


async def look_up(urls: Iterable[str], timeout_s: float = TIMEOUT_S) -> dict[str, Finding]:
    turns = asyncio.Semaphore(AT_ONCE)

    async def one(url: str) -> tuple[str, Finding]:
        async with turns:
            return url, await _look_up(session, url)

    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(timeout_s)) as session:
        return dict(await asyncio.gather(*map(one, set(urls))))


async def _look_up(session: aiohttp.ClientSession, url: str) -> Finding:
    try:
        address = address_to_ask(url)
        async with session.get(address) as response:
            if address != url and response.status == HTTPStatus.UNAUTHORIZED:
                return Finding(True, "(no title: its owner does not allow embedding)")
            if not response.ok:
                return Finding(False, f"the server answers {response.status}")
            title = await _title(response)
    except TimeoutError:
        return Finding(False, "no answer in time")
    except (aiohttp.ClientError, ValueError) as error:
        return Finding(False, f"cannot be reached ({type(error).__name__})")
    return Finding(True, "".join(filter(str.isprintable, " ".join(title.split())))[:200] or "(no title)")


async def _title(response: aiohttp.ClientResponse) -> str:
    body = b""
    while len(body) < MAX_BYTES and (chunk := await response.content.read(MAX_BYTES)):
        body += chunk
    if response.content_type == "application/json":
        described = json.loads(body)
        return str(described.get("title", "")) if isinstance(described, dict) else ""
    match = _TITLE.search(body.decode(errors="replace"))
    return html.unescape(match[1]) if match else ""
