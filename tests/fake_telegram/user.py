"""A person with Telegram, and their private chat with the bot."""

import mimetypes
import re

from tests.fake_telegram.chats import BOT, Chat, File, Tap
from tests.fake_telegram.formatting import length
from tests.fake_telegram.updates import TAP_LIFE_S

_COMMAND = re.compile(r"/[A-Za-z0-9_]+(@\w+)?")


class User(Chat):
    """Acting is instant and needs no await. Whatever sends a message returns it, for `edit`."""

    def __init__(self, telegram, user_id, name, started, language):
        super().__init__(telegram, {"id": user_id, "type": "private", "first_name": name})
        self.started = started
        self.blocked = False
        self._profile = {"id": user_id, "is_bot": False, "first_name": name, "language_code": language}

    def send(self, text, *, group=None, reply_to=None):
        reply = {"reply_to_message": reply_to.json} if reply_to else {}
        return self._post(_text(text) | reply, group)

    def edit(self, sent, text):
        kept = {key: value for key, value in sent.items() if key != "entities"}
        message = kept | _text(text) | {"edit_date": int(self._telegram.now())}
        self._telegram.updates.push("edited_message", sent["chat"]["id"], message)

    def upload(self, name, data, caption=None, *, mime_type=None, tell_size=True):
        return self._post(self._document(name, data, caption, mime_type, tell_size))

    def album(self, files, caption=None):
        """Send a {name: data} of documents together. They arrive one by one; the first has the caption."""
        album = {"media_group_id": str(next(self._telegram.serials))}
        return [
            self._post(self._document(name, data, None if index else caption) | album)
            for index, (name, data) in enumerate(files.items())
        ]

    def photo(self, data=b"photo", caption=None):
        photo = self._telegram.store(File("photo.jpg", data)) | {"width": 1280, "height": 960}
        return self._post({"photo": [photo]} | _caption(caption))

    def sticker(self):
        looks = {"type": "regular", "width": 512, "height": 512, "is_animated": False, "is_video": False}
        return self._post({"sticker": self._telegram.store(File("sticker.webp", b"sticker")) | looks})

    def voice(self):
        return self._post({"voice": self._telegram.store(File("voice.oga", b"voice")) | {"duration": 3}})

    @property
    def screen(self):
        """The newest message that has buttons."""
        message = next((message for message in reversed(self.shown.values()) if message.keyboard), None)
        assert message, self._describe("no buttons to tap")
        return message

    def tap(self, choice, *, on=None):
        """Tap a button on the `screen`, by label or index from 0. Give `on` for a stale tap."""
        message = on or self.screen
        return self.forge_tap(message.button(choice)["callback_data"], on=message)

    def forge_tap(self, data, *, on=None, inaccessible=False):
        """Send any callback data. With no message to come from, its message is inaccessible."""
        telegram = self._telegram
        on = on or next(reversed(self.shown.values()), None)
        chat = telegram.chats[on.json["chat"]["id"]] if on else self
        if on and on.id in chat.shown and not inaccessible:
            message = chat.shown[on.id].json
        else:
            message = {"chat": chat.json, "message_id": on.id if on else 1, "date": 0}
        tap_id = str(next(telegram.serials))
        tap = telegram.unanswered_taps[tap_id] = Tap(self, telegram.now() + TAP_LIFE_S)
        query = {"id": tap_id, "from": self._profile, "message": message, "chat_instance": str(chat.id)}
        telegram.updates.push("callback_query", chat.id, query | {"data": data})
        return tap

    def block(self):
        self._set_blocked(True)

    def unblock(self):
        self._set_blocked(False)

    def _set_blocked(self, blocked):
        self.blocked = blocked
        member, kicked = {"user": BOT, "status": "member"}, {"user": BOT, "status": "kicked", "until_date": 0}
        old, new = (member, kicked) if blocked else (kicked, member)
        change = self._envelope(self) | {"old_chat_member": old, "new_chat_member": new}
        self._telegram.updates.push("my_chat_member", self.id, change)

    def _document(self, name, data, caption, mime_type=None, tell_size=True):
        mime_type = mime_type or mimetypes.guess_type(name)[0] or "application/octet-stream"
        document = self._telegram.store(File(name, data)) | {"file_name": name, "mime_type": mime_type}
        if not tell_size:
            del document["file_size"]
        return {"document": document} | _caption(caption)

    def _post(self, content, group=None):
        chat = group or self
        if chat is self:
            assert not self.blocked, "someone who has blocked the bot must unblock it to write"
            self.started = True
        message = {"message_id": next(chat.message_ids)} | self._envelope(chat) | content
        self._telegram.updates.push("message", chat.id, message)
        return message

    def _envelope(self, chat):
        return {"from": self._profile, "chat": chat.json, "date": int(self._telegram.now())}


def _text(text):
    if command := _COMMAND.match(text):
        return {
            "text": text,
            "entities": [{"type": "bot_command", "offset": 0, "length": length(command[0])}],
        }
    return {"text": text}


def _caption(caption):
    return {"caption": caption} if caption else {}
