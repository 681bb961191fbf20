"""One version of the whole content folder."""

import hashlib
import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from content.documents import Files, located, parse, read_folder
from content.edits import Edits, applied, edits_in
from content.problem import BadContent, Problem
from content.section import Section
from content.words import Words

S = TypeVar("S", bound=Section)

SHIPPED = Path(__file__).with_name("shipped")
ENGLISH = "en"

_CAUSES = {
    "missing": "this is missing",
    "extra_forbidden": "nothing reads this key; check its spelling and indent",
    "string_too_short": "this is empty",
    "url_parsing": "write the whole address, starting with https://",
    "model_type": "expected `key: value` lines",
    "dict_type": "expected `key: value` lines",
    "tuple_type": "expected a list, such as [a, b]",
}


class Content:
    """Each file is parsed when first used; `content.check` uses them all."""

    def __init__(self, files: Files, as_typed: Files | None = None) -> None:
        self.files = files
        self.version = hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()[:12]
        self.languages = sorted({name.partition("/")[0] for name in files if "/" in name})
        self._as_typed = {**files, **(as_typed or {})}
        self._sections: dict[str, Section] = {}
        self._words: dict[str, Words] = {}

    def __getitem__(self, section: type[S]) -> S:
        return self.section(section, section.file)

    def section(self, section: type[S], name: str) -> S:
        if name not in self._sections:
            try:
                self._sections[name] = section.model_validate(parse(name, self.files))
            except ValidationError as error:
                problems = (Problem(name, fault["loc"], _cause(fault)) for fault in error.errors())
                raise BadContent(map(self.locate, problems)) from None
        return cast(S, self._sections[name])

    def locate(self, problem: Problem) -> Problem:
        """Give it its line in the file that the editor sees."""
        path = tuple(step for step in problem.path if step != "[key]")
        return located(replace(problem, path=path), self._as_typed)

    def words(self, language: str = ENGLISH) -> Words:
        """`pt-br` is served by a folder of that name, else by `pt`, else in English."""
        if language not in self.languages:
            language = language.partition("-")[0]
        if language not in self.languages:
            language = ENGLISH
        if language not in self._words:
            self._words[language] = Words(self, language, self._fallback(language))
        return self._words[language]

    def _fallback(self, language: str) -> Words | None:
        """For texts that a release added since a translation, or that an edit can no longer fill."""
        if language != ENGLISH:
            return self.words()
        return None if self is shipped() else shipped().words()


def load(folder: Path | None) -> Content:
    return edited(edits_in(folder, shipped().files) if folder else {})


def edited(edits: Edits) -> Content:
    if not edits:
        return shipped()
    return Content(applied(edits, shipped().files), {name: edit.text for name, edit in edits.items()})


@cache
def shipped() -> Content:
    return Content(read_folder(SHIPPED))


def _cause(fault: ErrorDetails) -> str:
    cause = _CAUSES.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    cause = cause.replace("Input should", "must").partition(", unable to")[0]
    typed = fault["input"]
    return f"{cause}, not '{typed}'" if cause.startswith("must") and isinstance(typed, str) else cause
