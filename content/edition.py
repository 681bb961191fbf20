"""One version of the whole content folder."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from pydantic import ValidationError

from content.documents import Files, located, parse, read_folder
from content.problem import BadContent, Problem
from content.section import Section
from content.words import Words

S = TypeVar("S", bound=Section)

SHIPPED = Path(__file__).with_name("shipped")
ENGLISH = "en"


class Content:
    """Each file is parsed when first used; `content.check` uses them all."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.version = hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()[:12]
        self.languages = sorted({name.partition("/")[0] for name in files if "/" in name})
        self._sections: dict[str, Section] = {}
        self._words: dict[str, Words] = {}

    def __getitem__(self, section: type[S]) -> S:
        return self.section(section, section.file)

    def section(self, section: type[S], name: str) -> S:
        if name not in self._sections:
            try:
                self._sections[name] = section.model_validate(parse(name, self.files))
            except ValidationError as error:
                problems = (Problem(name, fault["loc"], fault["msg"]) for fault in error.errors())
                raise BadContent(located(problem, self.files) for problem in problems) from None
        return cast(S, self._sections[name])

    def words(self, language: str = ENGLISH) -> Words:
        if language not in self.languages:
            language = ENGLISH
        if language not in self._words:
            # A version stored by an earlier release lacks the texts added since; the shipped ones fill in.
            fallback = None if self is shipped() else shipped().words(language)
            self._words[language] = Words(self, language, fallback)
        return self._words[language]


def load(folder: Path | None) -> Content:
    return shipped() if folder is None else Content(read_folder(folder))


@cache
def shipped() -> Content:
    return Content(read_folder(SHIPPED))
