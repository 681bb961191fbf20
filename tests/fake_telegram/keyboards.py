"""The limits on inline keyboards. Telegram silently drops some excess buttons; here they are refused."""

from tests.fake_telegram.refusals import Refusal

BUTTONS_A_ROW = 8
BUTTONS_IN_ALL = 100
CALLBACK_DATA_BYTES = 64


def inline_keyboard(markup):
    """Return the checked rows of a `reply_markup`: none, if it is absent or another kind of keyboard."""
    if markup is None:
        return []
    if not isinstance(markup, dict):
        raise Refusal(400, "can't parse reply keyboard markup JSON object")
    rows = [row for row in markup.get("inline_keyboard", ()) if row]
    if sum(map(len, rows)) > BUTTONS_IN_ALL or any(len(row) > BUTTONS_A_ROW for row in rows):
        raise Refusal(400, "reply markup is too long")
    for row in rows:
        for button in row:
            _check(button)
    return rows


def _check(button):
    if not isinstance(button, dict) or not button.get("text"):
        raise Refusal(400, "can't parse inline keyboard button: Can't find field \"text\"")
    if len(button) == 1:
        raise Refusal(400, "text buttons are not allowed in the inline keyboard")
    if "callback_data" in button and not 0 < len(button["callback_data"].encode()) <= CALLBACK_DATA_BYTES:
        raise Refusal(400, "BUTTON_DATA_INVALID")
    if "url" in button and not button["url"].startswith(("https://", "http://", "tg://")):
        raise Refusal(400, "BUTTON_URL_INVALID")
