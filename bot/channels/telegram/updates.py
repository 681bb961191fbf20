"""Read Telegram's updates as arrivals."""

from typing import Any

from bot.arrival import Arrival, Blocked, InGroup
from dialogue.events import Edit, Event, File, Tap, Unreadable, Upload, typed

WANTED = ("message", "edited_message", "callback_query", "my_chat_member")
_VOICE = {"voice", "audio", "video_note"}
_PICTURE = {"photo", "video"}
_OTHER = {"sticker", "animation", "location", "contact", "poll", "dice", "venue", "story"}


def arrival_of(update: dict[str, Any]) -> Arrival | None:
    if tap := update.get("callback_query"):
        message = tap.get("message", {})
        if message.get("chat", {}).get("type", "private") != "private":
            return None
        arrival = _from(tap["from"], Tap(tap.get("data", "")))
        # An inaccessible message has no text, and nor has a picture: neither can be edited.
        arrival.tap_id, arrival.message_id = tap["id"], message["message_id"] if "text" in message else None
        return arrival
    if member := update.get("my_chat_member"):
        blocked = member["new_chat_member"]["status"] == "kicked"
        return (
            Arrival(str(member["chat"]["id"]), Blocked(blocked))
            if member["chat"]["type"] == "private"
            else None
        )
    if (message := update.get("message") or update.get("edited_message")) is None:
        return None
    if message["chat"]["type"] != "private":
        called = "message" in update and message.get("text", "").startswith(("/start", "/help"))
        return Arrival(str(message["chat"]["id"]), InGroup()) if called else None
    if "edited_message" in update:
        text = message.get("text") or message.get("caption")
        return _from(message["from"], Edit(text)) if text else None
    event = _event_of(message)
    return _from(message["from"], event) if event else None


def _event_of(message: dict[str, Any]) -> Event | None:
    if "text" in message:
        return typed(message["text"])
    caption, album = message.get("caption", ""), message.get("media_group_id")
    if message.keys() & _VOICE:
        return Unreadable("voice", caption, album)
    if message.keys() & _PICTURE:
        return Unreadable("picture", caption, album)
    if message.keys() & _OTHER:
        return Unreadable("other", caption, album)
    if document := message.get("document"):
        file = File(
            id=document["file_id"], name=document.get("file_name", ""), size=document.get("file_size", 0)
        )
        return Upload(file, caption, album)
    return Unreadable("other", caption, album) if caption else None


def _from(user: dict[str, Any], event: Event) -> Arrival:
    name = f"{user.get('first_name', '')} {user.get('last_name', '')}".strip()
    return Arrival(
        str(user["id"]), event, name=name, language=user.get("language_code", "").partition("-")[0]
    )
