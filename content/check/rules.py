"""Check every Section in content/schema: its types, its own `problems`, and the texts that it needs."""

import pkgutil
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module

from content import schema
from content.edition import Content
from content.problem import BadContent, Problem
from content.section import Section

MAX_NAME_BYTES = 40
"""A name travels in a button beside the screen's number, and Telegram allows the two 64 bytes."""

_NAME = re.compile(r"[\w-]+")


@cache
def sections() -> list[type[Section]]:
    modules = [import_module(f"{schema.__name__}.{m.name}") for m in pkgutil.iter_modules(schema.__path__)]
    return [
        member
        for module in modules
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, Section) and member.__module__ == module.__name__
    ]


def rule_files(content: Content) -> dict[str, type[Section]]:
    return {
        f"{language}/{section.file}" if section.per_language else section.file: section
        for section in sections()
        for language in content.languages
    }


def rule_problems(content: Content) -> Iterator[Problem]:
    for name, section in rule_files(content).items():
        try:
            rules = content.section(section, name)
            for problem in rules.problems(content):
                yield replace(problem, file=name) if problem.file == section.file else problem
        except BadContent as error:
            yield from error.problems
            continue
        for part in dict.fromkeys(part for key in rules.text_keys() for part in key.split(".")):
            if not _NAME.fullmatch(part) or len(part.encode()) > MAX_NAME_BYTES:
                cause = f"a name is at most {MAX_NAME_BYTES} letters, digits and _, so as to fit a button"
                yield Problem(name, (), f"'{part}': {cause}", _line_of(part, content.files[name]))


def needed_texts(content: Content, language: str) -> dict[str, str]:
    """The keys that the rules need in this language, each with the file that needs it."""
    return {
        key: name
        for name, section in rule_files(content).items()
        if not section.per_language or name.startswith(f"{language}/")
        for key in content.section(section, name).text_keys()
    }


def _line_of(name: str, text: str) -> int:
    return text.count("\n", 0, max(text.find(name), 0)) + 1
