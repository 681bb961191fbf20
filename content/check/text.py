"""Check one text against the shipped English text that the code was written for."""

import re
from string import Formatter
from typing import NamedTuple

from content.check.markup import has_markup, markup_fault, shown_length


class Place(NamedTuple):
    """Where a text is shown."""

    name: str
    limit: int
    plain: bool


MESSAGE = Place("a message", 4096, plain=False)
MENU_LINE = Place("a menu line", 256, plain=True)
TOAST = Place("a toast", 200, plain=True)
LABEL = Place("a button or label", 64, plain=True)

_PLACES = {
    MENU_LINE: re.compile(r"\.menu\b"),
    TOAST: re.compile(r"\.toasts?\b|^engine\.old_button$"),
    LABEL: re.compile(r"\.(options|buttons?)\b|^flags\.[^.]+\.label$"),
}
_SHORT_PHRASE = re.compile(r"[^<&\n]{0,39}[^<&\n.:?!]")
_WORD_LISTS = ("common.weekdays", "common.months", "common.typed.numbers")
_VITAL = "emergency_number"


def place_of(key: str, model: str) -> Place:
    """The key tells, or else the shipped text does: a short phrase without a full stop is a label."""
    named = next((place for place, pattern in _PLACES.items() if pattern.search(key)), None)
    return named or (LABEL if _SHORT_PHRASE.fullmatch(model) and ".typed." not in key else MESSAGE)


def placeholders(text: str) -> set[str]:
    """Each as written between its braces. Raises ValueError for an unpaired brace."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def text_fault(key: str, text: str, model: str) -> str | None:
    if model and not text:
        return "this text is empty"
    return (
        _placeholder_fault(key, text, model)
        or _shape_fault(key, text, model)
        or _place_fault(key, text, model)
    )


def _placeholder_fault(key: str, text: str, model: str) -> str | None:
    try:
        used = placeholders(text)
    except ValueError:
        return "a { or } has no partner; to show one, write it twice"
    given = placeholders(model) | ({"n"} if key.endswith((".one", ".many")) else set())
    for name in sorted(used):
        if re.match(r"\w*[.\[]", name):
            return f"{{{name}}} reaches inside a value; a placeholder is a name alone"
        if name not in given:
            known = ", ".join(f"{{{name}}}" for name in sorted(given)) or "none"
            return f"nothing fills {{{name}}}; the placeholders here are: {known}"
    if _VITAL in given - used:
        return f"{{{_VITAL}}} must stay, so that the runner knows whom to call"
    return None


def _shape_fault(key: str, text: str, model: str) -> str | None:
    if key in _WORD_LISTS and len(text.split()) != len(model.split()):
        return f"must be {len(model.split())} words with spaces between"
    if "|" in model and text.count("|") != model.count("|"):
        return f"must be {model.count('|') + 1} parts with | between"
    return None


def _place_fault(key: str, text: str, model: str) -> str | None:
    place = place_of(key, model)
    if place.plain and (has_markup(text) or "\n" in text):
        return f"{place.name} is one line of plain text, without <, tags or entities"
    if (length := shown_length(text)) > place.limit:
        return f"is {length:,} characters long, and the limit for {place.name} is {place.limit:,}"
    return markup_fault(text)
