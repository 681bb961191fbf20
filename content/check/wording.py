"""Check each language's folder: every text that is needed, none that is not, and each fit to send."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache

from content.check.rules import needed_texts, rule_files
from content.check.text import text_fault
from content.documents import cut_short
from content.edition import ENGLISH, Content, shipped
from content.problem import BadContent, Problem

_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")


def file_problems(content: Content) -> Iterator[Problem]:
    """Files that nothing would read, and files of texts that cannot be read."""
    rules = rule_files(content)
    for language in content.languages:
        if not _LANGUAGE.fullmatch(language):
            yield Problem(f"{language}/", (), "a folder is named by its language code, such as fr or pt-br")
    for name, text in content.files.items():
        yield from cut_short(name, text)
        language, _, file = name.rpartition("/")
        if name in rules or (language and not _LANGUAGE.fullmatch(language)):
            continue
        if not language or f"{ENGLISH}/{file}" not in shipped().files:
            like = [known.replace(f"{ENGLISH}/", f"{language or ENGLISH}/") for known in shipped().files]
            yield Problem(name, (), f"nothing reads this file{_suggestion(name, like)}")
            continue
        try:
            content.words(language).texts_in(file.removesuffix(".yaml"))
        except BadContent as error:
            yield from error.problems


def texts_of(content: Content, language: str) -> dict[str, str]:
    """Every text in the language's own folder, by its full key."""
    rules, words = rule_files(content), content.words(language)
    names = (name for name in content.files if name.startswith(f"{language}/") and name not in rules)
    stems = (name.partition("/")[2].removesuffix(".yaml") for name in names)
    return {f"{stem}.{key}": text for stem in stems for key, text in words.texts_in(stem).items()}


def missing_for_rules(content: Content, language: str) -> Iterator[Problem]:
    texts = texts_of(content, language)
    for key, file in needed_texts(content, language).items():
        if key not in texts and f"{language}/{key.partition('.')[0]}.yaml" in content.files:
            yield _at(language, key, f"this text is missing, and {file} needs it")


def wording_problems(content: Content, language: str) -> Iterator[Problem]:
    texts, needed, models = texts_of(content, language), needed_texts(content, language), _models()
    yield from missing_for_rules(content, language)
    for key in _needed_by_code():
        if (name := f"{language}/{key.partition('.')[0]}.yaml") not in content.files:
            yield Problem(name, (), "this file is missing")
        elif key not in texts and key not in needed:
            yield _at(language, key, "this text is missing")
    for key, text in texts.items():
        if key not in models and key not in needed:
            hint = _suggestion(key, (models.keys() | needed.keys()) - texts.keys())
            yield _at(language, key, f"unreachable: no question, option or rule uses this text{hint}")
        elif cause := text_fault(key, text, models[key] if key in models else _nearest_model(key)):
            yield _at(language, key, cause)
    yield from _twin_options(language, {key: texts[key] for key in texts if ".options." in key})


def _twin_options(language: str, options: Mapping[str, str]) -> Iterator[Problem]:
    first: dict[tuple[str, str], str] = {}
    models = _models()
    for key, text in options.items():
        twin = first.setdefault((key.rpartition(".")[0], text.casefold()), key)
        # Options that are shipped alike, such as one spot's name in two areas, are never shown together.
        if twin != key and models.get(key, key) != models.get(twin):
            yield _at(language, key, f"reads the same as '{twin.rpartition('.')[2]}', so nobody could choose")


@cache
def _models() -> dict[str, str]:
    return texts_of(shipped(), ENGLISH)


@cache
def _needed_by_code() -> list[str]:
    """The shipped keys, but for those that go when their rule goes."""
    by_rules = needed_texts(shipped(), ENGLISH)
    return [key for key in _models() if key not in by_rules]


def _nearest_model(key: str) -> str:
    """For a clinic's own exercise, flag or option: the longest shipped text that has the same job."""
    parts = key.split(".")
    alike = []
    for other, text in _models().items():
        theirs = other.split(".")
        if len(theirs) == len(parts) and theirs[0] == parts[0]:
            differing = [at for at, part in enumerate(parts) if part != theirs[at]]
            if len(differing) == 1:
                alike.append((differing[0], text))
    if not alike:
        return "A sentence."
    commonest = Counter(at for at, _ in alike).most_common(1)[0][0]
    return max((text for at, text in alike if at == commonest), key=len)


def _at(language: str, key: str, cause: str) -> Problem:
    stem, *path = key.split(".")
    return Problem(f"{language}/{stem}.yaml", tuple(path), cause)


def _suggestion(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name, list(known), n=1, cutoff=0.8)
    return f"; did you mean {close[0]}?" if close else ""
