"""What differs between two versions of the content, key by key."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from content.documents import parse
from content.edition import Content


class Change(NamedTuple):
    file: str
    key: str
    """Empty for a whole file."""
    before: str | None
    after: str | None


def changes(old: Content, new: Content) -> list[Change]:
    """Rules come before texts. Comments and layout are no change."""
    names = sorted(old.files.keys() | new.files.keys(), key=lambda name: ("/" in name, name))
    return [
        Change(name, *difference)
        for name in names
        if old.files.get(name) != new.files.get(name)
        for difference in _differences((), _tree(old, name), _tree(new, name))
    ]


def _tree(content: Content, name: str) -> Any:
    return parse(name, content.files) if name in content.files else None


def _differences(path: tuple[str, ...], old: Any, new: Any) -> Iterator[tuple[str, str | None, str | None]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from _differences((*path, key), old.get(key), new.get(key))
    elif old != new:
        yield ".".join(path), _written(old), _written(new)


def _written(tree: Any) -> str | None:
    if isinstance(tree, dict):
        return ", ".join(f"{key}: {_written(branch)}" for key, branch in tree.items())
    if isinstance(tree, list):
        return f"[{', '.join(str(_written(item)) for item in tree)}]"
    return None if tree is None else " ".join(tree.split())
