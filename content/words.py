"""One language's texts. `words("plan.rest", until=day)` fills the key `rest` of `<language>/plan.yaml`."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from content.documents import parse
from content.problem import BadContent, Problem
from content.section import Section

if TYPE_CHECKING:
    from content.edition import Content

S = TypeVar("S", bound=Section)


class Html(str):
    """Text in Telegram's HTML. Any other string is escaped on its way into a message."""

    __slots__ = ()


def escape(value: object) -> Html:
    return value if isinstance(value, Html) else Html(html.escape(str(value), quote=False))


def joined(separator: str, parts: Iterable[object]) -> Html:
    """Join the parts that are not empty."""
    return Html(separator.join([escape(part) for part in parts if part]))


def lines(*parts: object) -> Html:
    return joined("\n", parts)


def paragraphs(*parts: object) -> Html:
    return joined("\n\n", parts)


def bullets(parts: Iterable[object]) -> Html:
    return joined("\n", (Html(f"• {escape(part)}") for part in parts if part))


def link(label: object, url: str) -> Html:
    return Html(f'<a href="{html.escape(url)}">{escape(label)}</a>')


class Words:
    def __init__(self, content: Content, language: str, fallback: Words | None) -> None:
        self.content = content
        self.language = language
        self._fallback = fallback
        self._texts: dict[str, dict[str, str]] = {}

    def __call__(self, key: str, /, **values: object) -> Html:
        """A message text, with its values escaped."""
        return Html(self._fill(key, {name: escape(value) for name, value in values.items()}))

    def plain(self, key: str, /, **values: object) -> str:
        """A text for a place that shows no markup: a button, a toast, a chart."""
        return self._fill(key, values)

    def has(self, key: str) -> bool:
        return self._find(key) is not None

    def template(self, key: str) -> str:
        text = self._find(key)
        if text is None:
            raise KeyError(f"no text '{key}' in {self.language}")
        return text

    def day(self, day: date) -> str:
        weekday = self.template("common.weekdays").split()[day.weekday()]
        month = self.template("common.months").split()[day.month - 1]
        return self.plain("common.date", weekday=weekday, day=day.day, month=month)

    def count(self, key: str, n: int) -> str:
        """`n` with its noun, from the key's `one` and `many` forms."""
        return self.plain(f"{key}.{'one' if n == 1 else 'many'}", n=n)

    def __getitem__(self, section: type[S]) -> S:
        return self.content.section(section, f"{self.language}/{section.file}")

    def texts_in(self, stem: str) -> dict[str, str]:
        """Every text of one file, by its dotted key within that file."""
        if stem not in self._texts:
            name = f"{self.language}/{stem}.yaml"
            tree = parse(name, self.content.files) if name in self.content.files else {}
            self._texts[stem] = dict(_flatten(name, (), tree or {}))
        return self._texts[stem]

    def _fill(self, key: str, values: Mapping[str, object]) -> str:
        try:
            return self.template(key).format_map(values)
        except KeyError:
            # A text edited under an earlier release may ask for a value that this one no longer gives.
            if self._fallback is None:
                raise
            return self._fallback._fill(key, values)

    def _find(self, key: str) -> str | None:
        stem, _, rest = key.partition(".")
        text = self.texts_in(stem).get(rest)
        if text is None and self._fallback is not None:
            return self._fallback._find(key)
        return text


def _flatten(file: str, path: tuple[str, ...], tree: Any) -> Iterator[tuple[str, str]]:
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from _flatten(file, (*path, key), branch)
    elif isinstance(tree, str) and path:
        yield ".".join(path), tree.strip()
    else:
        raise BadContent([Problem(file, path, "expected `key: text`")])
