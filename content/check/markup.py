"""Telegram's HTML, which is stricter than a browser's: one stray `<` and the whole message is refused."""

import html
import re

TAGS = ("b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "code", "pre", "blockquote", "tg-spoiler")

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)([^<>]*)>|<")
_LINK = re.compile(r"""\s+href=(["'])(?:https?://|tg://|mailto:|tel:|\{\w+\})[^"']*\1\s*""")
_ENTITY = re.compile(r"&#?\w+;")
_KNOWN_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")


def has_markup(text: str) -> bool:
    return "<" in text or bool(_ENTITY.search(text))


def markup_fault(text: str) -> str | None:
    opened: list[str] = []
    for match in _TAG.finditer(text):
        closing, tag, attributes = match[1], (match[2] or "").lower(), match[3]
        if not tag:
            return "Telegram refuses a bare <; write &lt;"
        if tag not in (*TAGS, "a"):
            return f"Telegram has no <{tag}> tag; it knows <b>, <i>, <u>, <s>, <code> and <a href>"
        if closing:
            if not opened or opened[-1] != tag:
                return (
                    f"</{tag}> comes before <{opened[-1]}> is closed"
                    if opened
                    else f"</{tag}> has no <{tag}>"
                )
            opened.pop()
        elif tag == "a" and not _LINK.fullmatch(attributes):
            return 'a link is written <a href="https://...">'
        elif tag != "a" and attributes.strip() not in ("", "expandable"):
            return f"<{tag}> takes nothing after its name"
        else:
            opened.append(tag)
    if opened:
        return f"<{opened[-1]}> is never closed"
    for entity in _ENTITY.findall(text):
        if not _KNOWN_ENTITY.fullmatch(entity):
            return f"Telegram shows {entity} as typed; write the character itself"
    return None


def shown_length(text: str) -> int:
    """As Telegram counts it: without tags, in UTF-16 units."""
    return len(html.unescape(_TAG.sub("", text)).encode("utf-16-le")) // 2
