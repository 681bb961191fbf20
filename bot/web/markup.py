"""Telegram's HTML as a page's HTML. Only known tags pass, so an edited text cannot add a script or a form."""

import re
from html.parser import HTMLParser

from markupsafe import Markup, escape

_TAGS = {"b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "code", "pre", "blockquote"}
_COMMAND = re.compile(r"(?<![^\s(])/[a-z][a-z0-9_]+\b(?![/-])")
_COMMAND_BUTTON = r'<button class="command" name="data" value="\g<0>">\g<0></button>'


def formatted(text: str, *, commands: bool = False) -> Markup:
    """With `commands`, each /command is a button of the enclosing form."""
    parser = _Formatter(commands)
    parser.feed(text)
    parser.close()
    return Markup("".join(parser.parts + [f"</{tag}>" for tag in reversed(parser.open)]))


class _Formatter(HTMLParser):
    def __init__(self, commands: bool) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.open: list[str] = []
        self._commands = commands

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        url = dict(attrs).get("href") or ""
        if tag == "a" and url.startswith(("https://", "http://")):
            self.parts.append(f'<a href="{escape(url)}" target="_blank" rel="noreferrer">')
        elif tag in _TAGS:
            self.parts.append(f"<{tag}>")
        else:
            return
        self.open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1:] == [tag]:
            self.parts.append(f"</{self.open.pop()}>")

    def handle_data(self, data: str) -> None:
        text = str(escape(data))
        tappable = self._commands and "a" not in self.open
        self.parts.append(_COMMAND.sub(_COMMAND_BUTTON, text) if tappable else text)
