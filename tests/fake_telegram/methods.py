"""Every Bot API method that is served. Each takes the server and the request's parameters."""

import re

from tests.fake_telegram import messaging
from tests.fake_telegram.chats import BOT, Group
from tests.fake_telegram.refusals import Refusal
from tests.fake_telegram.updates import MOST_A_POLL

DOWNLOAD_BYTES = 20 * 2**20
MOST_COMMANDS = 100
COMMAND_DESCRIPTION_LENGTH = 256
GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


async def get_updates(telegram, request):
    if telegram.webhook.url:
        reason = "can't use getUpdates method while webhook is active; use deleteWebhook to delete it first"
        raise Refusal(409, reason, excusable=True)
    updates = telegram.updates
    updates.allowed = request.get("allowed_updates", updates.allowed)
    limit = request.get("limit", MOST_A_POLL)
    return await updates.poll(request.get("offset", 0), limit, request.get("timeout", 0))


async def set_webhook(telegram, request):
    if not request.get("url"):
        return await delete_webhook(telegram, request)
    _drop_pending_if_asked(telegram, request)
    await telegram.webhook.set(
        request["url"], request.get("secret_token"), request.get("max_connections", 40)
    )
    telegram.updates.allowed = request.get("allowed_updates", telegram.updates.allowed)
    return True


async def delete_webhook(telegram, request):
    await telegram.webhook.delete()
    _drop_pending_if_asked(telegram, request)
    return True


def _drop_pending_if_asked(telegram, request):
    if request.get("drop_pending_updates"):
        telegram.updates.remove(telegram.updates.pending.values())


def set_my_commands(telegram, request):
    commands = {entry["command"]: entry["description"] for entry in request["commands"]}
    if len(commands) > MOST_COMMANDS:
        raise Refusal(400, "BOT_COMMANDS_TOO_MUCH")
    if not all(re.fullmatch(r"[a-z0-9_]{1,32}", command) for command in commands):
        raise Refusal(400, "BOT_COMMAND_INVALID")
    if not all(0 < len(description) <= COMMAND_DESCRIPTION_LENGTH for description in commands.values()):
        raise Refusal(400, "BOT_COMMAND_DESCRIPTION_INVALID")
    scope = request.get("scope", {"type": "default"})
    key = messaging.find_chat(telegram, scope).id if "chat_id" in scope else scope["type"]
    telegram.commands[key] = commands
    return True


def get_chat(telegram, request):
    chat = messaging.find_chat(telegram, request)
    if not isinstance(chat, Group) and not chat.started:
        raise Refusal(400, "chat not found", excusable=True)
    gifts = dict.fromkeys(GIFT_TYPES, False)
    return chat.json | {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}


def leave_chat(telegram, request):
    chat = messaging.find_chat(telegram, request)
    if not isinstance(chat, Group):
        raise Refusal(400, "chat member status can't be changed in private chats")
    chat.bot_left = True
    return True


def get_file(telegram, request):
    file_id = request.get("file_id")
    if file_id not in telegram.files:
        raise Refusal(400, "invalid file_id")
    size = len(telegram.files[file_id].data)
    if size > DOWNLOAD_BYTES:
        raise Refusal(400, "file is too big", excusable=True)
    path = f"documents/{file_id}"
    telegram.downloads[path] = telegram.files[file_id]
    return {"file_id": file_id, "file_unique_id": f"unique-{file_id}", "file_size": size, "file_path": path}


METHODS = {
    "answerCallbackQuery": messaging.answer_callback_query,
    "deleteMessage": messaging.delete_message,
    "deleteWebhook": delete_webhook,
    "editMessageReplyMarkup": messaging.edit_message_reply_markup,
    "editMessageText": messaging.edit_message_text,
    "getChat": get_chat,
    "getFile": get_file,
    "getMe": lambda telegram, request: BOT,
    "getUpdates": get_updates,
    "getWebhookInfo": lambda telegram, request: telegram.webhook.info(),
    "leaveChat": leave_chat,
    "sendChatAction": messaging.send_chat_action,
    "sendDocument": messaging.send_document,
    "sendMessage": messaging.send_message,
    "sendPhoto": messaging.send_photo,
    "setMyCommands": set_my_commands,
    "setWebhook": set_webhook,
}
