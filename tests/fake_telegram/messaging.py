"""The Bot API methods that write to a chat."""

from tests.fake_telegram.chats import BOT, File, Group, Message
from tests.fake_telegram.formatting import length, render
from tests.fake_telegram.keyboards import inline_keyboard
from tests.fake_telegram.refusals import Refusal

TEXT_LENGTH = 4096
CAPTION_LENGTH = 1024
TOAST_LENGTH = 200
UPLOAD_BYTES = {"photo": 10 * 2**20, "document": 50 * 2**20}
IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
ACTIONS = {
    "typing",
    "choose_sticker",
    "find_location",
    "record_video",
    "record_video_note",
    "record_voice",
} | {f"upload_{kind}" for kind in ("document", "photo", "video", "video_note", "voice")}


def find_chat(telegram, request):
    chat = telegram.chats.get(request.get("chat_id"))
    if chat is None:
        raise Refusal(400, "chat not found", excusable="chat_id" in request)
    if isinstance(chat, Group) and chat.migrated_to:
        reason = "group chat was upgraded to a supergroup chat"
        raise Refusal(400, reason, excusable=True, migrate_to_chat_id=chat.migrated_to)
    return chat


def send_message(telegram, request):
    return _show(telegram, _writable(telegram, request), request, "text", _text(request))


def send_photo(telegram, request):
    return _send_file(telegram, request, "photo")


def send_document(telegram, request):
    return _send_file(telegram, request, "document")


def edit_message_text(telegram, request):
    chat, old = _existing(telegram, request, "edit")
    if old.kind != "text":
        raise Refusal(400, "there is no text in the message to edit")
    return _show(telegram, chat, request, "text", _text(request), old=old)


def edit_message_reply_markup(telegram, request):
    chat, old = _existing(telegram, request, "edit")
    return _show(telegram, chat, request, old.kind, (old.text, old.entities), old.file, old)


def delete_message(telegram, request):
    chat, message = _existing(telegram, request, "delete")
    chat.delete(message)
    return True


def send_chat_action(telegram, request):
    chat = _writable(telegram, request)
    if request.get("action") not in ACTIONS:
        raise Refusal(400, "wrong parameter action in request")
    chat.actions.append(request["action"])
    return True


def answer_callback_query(telegram, request):
    toast = request.get("text", "")
    if length(toast) > TOAST_LENGTH:
        raise Refusal(400, "MESSAGE_TOO_LONG")
    tap = telegram.unanswered_taps.pop(request.get("callback_query_id"), None)
    if tap is None or tap.expires_at < telegram.now():
        reason = "query is too old and response timeout expired or query ID is invalid"
        raise Refusal(400, reason, excusable=True)
    tap.answered, tap.toast = True, toast
    if toast:
        tap.chat.toasts.append(toast)
    tap.chat.changed.notify()
    return True


def _writable(telegram, request):
    chat = find_chat(telegram, request)
    if isinstance(chat, Group):
        if chat.bot_left:
            raise Refusal(403, "bot is not a member of the group chat", excusable=True)
    elif chat.blocked:
        raise Refusal(403, "bot was blocked by the user", excusable=True)
    elif not chat.started:
        raise Refusal(403, "bot can't initiate conversation with a user", excusable=True)
    return chat


def _existing(telegram, request, verb):
    chat = _writable(telegram, request)
    if request.get("message_id") not in chat.shown:
        raise Refusal(400, f"message to {verb} not found", excusable="message_id" in request)
    return chat, chat.shown[request["message_id"]]


def _text(request):
    text, entities = render(request.get("text", ""), request.get("parse_mode"))
    if not text:
        raise Refusal(400, "message text is empty")
    if length(text) > TEXT_LENGTH:
        raise Refusal(400, "message is too long")
    return text, entities


def _send_file(telegram, request, kind):
    chat = _writable(telegram, request)
    caption, entities = render(request.get("caption", ""), request.get("parse_mode"))
    if length(caption) > CAPTION_LENGTH:
        raise Refusal(400, "message caption is too long")
    given = request.get(kind)
    file = given if isinstance(given, File) else telegram.files.get(given)
    if file is None:
        raise Refusal(400, "wrong file identifier/HTTP URL specified")
    if not file.data:
        raise Refusal(400, "file must be non-empty")
    if len(file.data) > UPLOAD_BYTES[kind]:
        raise Refusal(413)
    if kind == "photo" and not file.data.startswith(IMAGE_SIGNATURES):
        raise Refusal(400, "IMAGE_PROCESS_FAILED")
    return _show(telegram, chat, request, kind, (caption, entities), file)


def _show(telegram, chat, request, kind, content, file=None, old=None):
    text, entities = content
    keyboard = inline_keyboard(request.get("reply_markup"))
    if old and (text, entities, keyboard) == (old.text, old.entities, old.keyboard):
        reason = (
            "message is not modified: specified new message content and reply markup are exactly the same "
            "as a current content and reply markup of the message"
        )
        raise Refusal(400, reason, excusable=True)
    now = telegram.now()
    if telegram.rate_limits:
        telegram.rate_limits.spend(chat.id, now)
    message_id = old.id if old else next(chat.message_ids)
    json = {"message_id": message_id, "from": BOT, "chat": chat.json, "date": int(now)}
    if old:
        json |= {"date": old.json["date"], "edit_date": int(now)}
    if text:
        json["caption" if file else "text"] = text
    if entities:
        json["caption_entities" if file else "entities"] = entities
    if keyboard:
        json["reply_markup"] = {"inline_keyboard": keyboard}
    if file:
        json[kind] = old.json[kind] if old else _attachment(telegram, kind, file)
    chat.show(Message(message_id, kind, text, keyboard, entities, file, json))
    return json


def _attachment(telegram, kind, file):
    stored = telegram.store(file)
    return [stored | {"width": 1280, "height": 960}] if kind == "photo" else stored | {"file_name": file.name}
