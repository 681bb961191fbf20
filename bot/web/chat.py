"""The local runner's chat: the same turns as on Telegram, for this computer alone."""

from functools import partial
from secrets import token_hex

from aiohttp import BodyPartReader, web

from bot.arrival import Arrival
from bot.channels.page import MOST_FILES, RUNNER
from bot.message import MAX_TEXT, Message
from bot.patience import patiently
from bot.web.render import DESK, PAGE, Refusal, current_words, fields, page, templates
from content.words import escape
from dialogue.events import MAX_FILE_BYTES, Event, File, Tap, Unreadable, Upload, typed
from dialogue.registry import menu

POLL_S = 25

routes = web.RouteTableDef()


@routes.get("/chat")
async def show(request: web.Request) -> web.Response:
    words = await patiently(partial(current_words, request))
    return page(request, words, "chat", chat=request.app[PAGE], menu=menu(), longest=MAX_TEXT)


@routes.get(r"/chat/since/{run}/{revision:\d{1,12}}")
async def changes(request: web.Request) -> web.Response:
    chat = request.app[PAGE]
    if request.match_info["run"] != chat.run:
        return web.json_response({"restarted": True})
    bubbles = await chat.since(int(request.match_info["revision"]), POLL_S)
    template = templates.get_template("bubble.html")
    return web.json_response(
        {"revision": chat.revision, "bubbles": [template.render(bubble=b, chat=chat) for b in bubbles]}
    )


@routes.get(r"/chat/file/{id:\d{1,12}}/{name}")
async def attachment(request: web.Request) -> web.Response:
    bubble = request.app[PAGE].bubbles.get(int(request.match_info["id"]))
    if not (bubble and (file := bubble.message.attachment)):
        raise Refusal(404, "missing")
    if file.name.endswith(".png"):
        return web.Response(body=file.data, content_type="image/png")
    return web.Response(body=file.data, headers={"Content-Disposition": "attachment"})


@routes.post("/chat/say")
async def say(request: web.Request) -> web.Response:
    text = (await fields(request)).get("text", "").strip()
    if not 0 < len(text) <= MAX_TEXT:
        raise Refusal(400, "malformed")
    request.app[PAGE].show(Message(escape(text), []), own=True)
    return await _take(request, [typed(text)])


@routes.post("/chat/tap")
async def tap(request: web.Request) -> web.Response:
    form, chat = await fields(request), request.app[PAGE]
    # As on Telegram, a message with a picture or a file is never edited.
    editable = {f"{chat.run}/{b.id}": b.id for b in chat.bubbles.values() if not b.message.attachment}
    return await _take(request, [Tap(form.get("data", ""))], editable.get(form.get("bubble", "")))


@routes.post("/chat/upload")
async def upload(request: web.Request) -> web.Response:
    if request.content_type != "multipart/form-data":
        raise Refusal(400, "malformed")
    chat = request.app[PAGE]
    received: list[tuple[str, str, bytes]] = []
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.filename:
            if len(received) == MOST_FILES:
                raise Refusal(413, "too_many_files")
            received.append((part.filename, part.headers.get("Content-Type", ""), await _up_to_limit(part)))
    album = token_hex(8) if len(received) > 1 else None
    events: list[Event] = []
    for name, media_type, data in received:
        chat.show(Message(escape(f"📎 {name}"), []), own=True)
        if media_type.startswith(("image/", "video/")):
            events.append(Unreadable("picture", album=album))
        else:
            events.append(Upload(File(id=chat.keep(data), name=name, size=len(data)), album=album))
    return await _take(request, events)


async def _up_to_limit(part: BodyPartReader) -> bytes:
    """Stops just past the limit, which is enough for the turn to refuse the file in its own words."""
    data = bytearray()
    while len(data) <= MAX_FILE_BYTES and not part.at_eof():
        data += await part.read_chunk(2**18)
    return bytes(data)


async def _take(request: web.Request, events: list[Event], tapped: int | None = None) -> web.Response:
    name = (await patiently(partial(current_words, request))).plain("web.chat.runner")
    arrivals = [Arrival(RUNNER, event, name=name, message_id=tapped) for event in events]
    await patiently(partial(request.app[DESK].process, arrivals))
    return web.json_response({"toast": arrivals[0].toast if arrivals else None})
