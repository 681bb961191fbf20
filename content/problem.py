"""A fault in a content file, and where an editor will find it."""

from collections.abc import Iterable
from dataclasses import dataclass

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    file: str
    path: KeyPath
    cause: str
    line: int | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        key = ".".join(map(str, self.path))
        return f"{place}: {key}: {self.cause}" if key else f"{place}: {self.cause}"


class BadContent(ValueError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        more = len(self.problems) - 1
        rest = f" (and {more} more; run `restride content check`)" if more else ""
        super().__init__(f"{self.problems[0]}{rest}")
