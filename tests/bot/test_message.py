from bot.message import MAX_TEXT, messages_of, visible
from content.words import Html
from dialogue.outcome import Attachment, Button, Reply, Request

BUTTONS = [[Button("More", "/more")]]


def test_a_long_reply_splits_at_paragraphs_with_the_buttons_and_receipt_last():
    text = "\n\n".join(f"<b>{n}</b> {'word ' * 100}." for n in range(20))
    parts = messages_of(Reply(Html(text), BUTTONS, in_place=True), 5, Request("told", {}))
    assert "\n\n".join(part.text for part in parts) == text
    assert [(part.replaces, bool(part.buttons), bool(part.receipt)) for part in parts] == [
        (5, False, False),
        (None, False, False),
        (None, True, True),
    ]


def test_one_endless_paragraph_still_fits_and_stays_text():
    parts = messages_of(Reply(Html("<i>" + "😀&lt;" * 3000 + "</i>")), None, None)
    assert "".join(visible(part.text) for part in parts) == "😀<" * 3000
    assert all(len(visible(part.text).encode("utf-16-le")) <= 2 * MAX_TEXT for part in parts)


def test_a_caption_that_is_too_long_follows_its_picture():
    chart = Attachment("chart.png", b"png")
    parts = messages_of(Reply(Html("x" * 1025), attachment=chart), None, None)
    assert [(part.attachment, len(part.text)) for part in parts] == [(chart, 0), (None, 1025)]
