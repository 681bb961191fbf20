"""Telegram's HTML: what it accepts and what the reader then sees."""

import html
import re
from functools import lru_cache

from tests.fake_telegram.refusals import Refusal

ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
_PIECE = re.compile(r"""<(/?)([^\s<>]*)((?:"[^"]*"|'[^']*'|[^<>"'])*)>|<|[^<]+""")
# Telegram knows only these names: any other, such as &nbsp;, is shown as it was typed.
_ESCAPE = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_HREF = re.compile(r"""href\s*=\s*(["'])(.*?)\1""")


def length(text):
    """Count UTF-16 units, as entity offsets do. It is also the stricter reading of a limit in characters."""
    return len(text.encode("utf-16-le")) // 2


@lru_cache(maxsize=4096)
def render(source, parse_mode):
    """Return the visible text and its entities."""
    if not parse_mode:
        return source.strip(), ()
    if parse_mode.lower() != "html":
        raise Refusal(400, "unsupported parse_mode")
    text, entities = _parse(source)
    shown = text.strip()
    cut, limit = length(text) - length(text.lstrip()), length(shown)
    spans = [(max(start - cut, 0), min(end - cut, limit), entity) for start, end, entity in entities]
    spans.sort(key=lambda span: span[0])
    return shown, tuple(entity | {"offset": a, "length": b - a} for a, b, entity in spans if b > a)


def _parse(source):
    text, opened, entities = "", [], []
    for piece in _PIECE.finditer(source):
        closing, tag, attributes = piece.groups()
        if piece[0] == "<":
            raise _unparsable("Unclosed start tag", piece)
        if tag is None:
            text += _unescape(piece[0])
        elif not closing:
            opened.append((tag.lower(), length(text), _entity(tag.lower(), attributes, piece)))
        elif not opened:
            raise _unparsable("Unexpected end tag", piece)
        else:
            expected, start, entity = opened.pop()
            if tag.lower() != expected:
                raise _unparsable(f'Unmatched end tag, expected "</{expected}>", found "</{tag}>"', piece)
            entities.append((start, length(text), entity))
    if opened:
        raise Refusal(
            400, f"can't parse entities: Can't find end tag corresponding to start tag \"{opened[-1][0]}\""
        )
    return text, entities


def _entity(tag, attributes, piece):
    if tag not in ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{tag}"', piece)
    if tag == "span" and "tg-spoiler" not in attributes:
        raise _unparsable('Tag "span" must have class "tg-spoiler"', piece)
    if tag == "a":
        href = _HREF.search(attributes)
        return {"type": "text_link", "url": _unescape(href[2]) if href else ""}
    return {"type": "expandable_blockquote" if "expandable" in attributes else ENTITY_OF_TAG[tag]}


def _unescape(text):
    return _ESCAPE.sub(lambda escape: html.unescape(escape[0]), text)


def _unparsable(problem, piece):
    offset = len(piece.string[: piece.start()].encode())
    return Refusal(400, f"can't parse entities: {problem} at byte offset {offset}")
