"""Read YAML files into strings, lists and mappings, and find a key's line again."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from content.problem import BadContent, Problem

Files = Mapping[str, str]
"""Text by path within a content folder, such as `en/plan.yaml`."""

MAX_FILE_BYTES = 1_000_000

_MEANT_AS_YAML = re.compile(r"\.ya?ml(\.txt|\.rtf)?$", re.IGNORECASE)
"""Only .yaml is read. The other endings, which editors add, are found for the checker to refuse."""
_NUMBER_SIGN = re.compile(r" +#\d")

_ADVICE = {
    "mapping values": "check indents and spaces, and put quotes round a text that holds a colon",
    "tab character": "indent with spaces",
    "cannot start any token": "indent with spaces, and put quotes round a text that starts with a symbol",
    "alias": "put quotes round a text that starts with *",
    "unhashable": "put quotes round a text that starts with {",
    "escape": "use single quotes round a text that holds a backslash",
    "hexdecimal": "use single quotes round a text that holds a backslash",
    "another document": "remove the line of dashes",
    "expected ':'": "write `key: value`, with an ordinary space after the colon",
    "quoted": "close the quote",
    "flow": "close the bracket",
    "document start": "check that an ordinary space follows each colon above",
    "expected key": "check the indent, and put quotes round a text that starts with { or a quote",
}


class _Loader(yaml.CBaseLoader):
    """Keeps `no` and `19:30` as written, and refuses a key that would silently replace another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            again = next(key for at, (key, _) in enumerate(node.value) if key.value in keys[:at])
            raise yaml.MarkedYAMLError(
                problem=f"'{again.value}' appears twice", problem_mark=again.start_mark
            )
        return mapping


def read_folder(folder: Path) -> Files:
    if not folder.is_dir():
        raise BadContent([Problem(str(folder), (), "no such folder")])
    files = {}
    for name, path in _paths(folder).items():
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadContent([Problem(name, (), "is over 1 MB")])
        try:
            files[name] = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise BadContent([Problem(name, (), "is not UTF-8; save it again as UTF-8")]) from None
    return files


def fingerprint(folder: Path) -> str:
    """Changes whenever a file does, whether or not it can be read as text."""
    digest = hashlib.sha256()
    for name, path in _paths(folder).items():
        digest.update(name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


def _paths(folder: Path) -> dict[str, Path]:
    paths = sorted([*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")])
    return {path.relative_to(folder).as_posix(): path for path in paths if _MEANT_AS_YAML.search(path.name)}


def parse(name: str, files: Files) -> Any:
    if name not in files:
        raise BadContent([Problem(name, (), "this file is missing")])
    try:
        return yaml.load(files[name], _Loader)
    except yaml.MarkedYAMLError as error:
        raise BadContent([_explained(name, error)]) from None
    except yaml.YAMLError:
        raise BadContent([Problem(name, (), "holds a control character")]) from None


def _explained(name: str, error: yaml.MarkedYAMLError) -> Problem:
    cause, mark = error.problem or "is not YAML", error.problem_mark
    # An open quote or bracket is noticed far below the line that needs mending.
    if error.context_mark and re.search("quoted|flow|simple key", error.context or ""):
        mark = error.context_mark
    advice = next((advice for sign, advice in _ADVICE.items() if sign in f"{error.context} {cause}"), "")
    return Problem(name, (), f"{cause}; {advice}" if advice else cause, mark.line + 1 if mark else None)


def cut_short(name: str, text: str) -> Iterator[Problem]:
    """YAML reads the end of `Clinic #1` or `dial #988` as a comment, and drops it without a word."""
    if not _NUMBER_SIGN.search(text):
        return
    rows = text.splitlines()
    with suppress(yaml.YAMLError):  # Parsing reports that.
        for token in yaml.scan(text, yaml.CBaseLoader):
            end = token.end_mark
            unquoted = isinstance(token, yaml.ScalarToken) and token.plain
            if unquoted and end and _NUMBER_SIGN.match(rows[end.line], end.column):
                cause = "# starts a comment here; put quotes round the text, or a space after the #"
                yield Problem(name, (), cause, end.line + 1)


def located(problem: Problem, files: Files) -> Problem:
    """Add the line of the deepest key on the problem's path that the file has."""
    if problem.line or problem.file not in files:
        return problem
    try:
        node = yaml.compose(files[problem.file], yaml.CBaseLoader)
    except yaml.YAMLError:
        return problem
    line = 0
    for step in problem.path:
        if isinstance(node, yaml.MappingNode):
            found = [pair for pair in node.value if pair[0].value == str(step)]
        elif isinstance(node, yaml.SequenceNode):
            found = [(item, item) for at, item in enumerate(node.value) if at == step]
        else:
            found = []
        if not found:
            break
        key, node = found[0]
        line = key.start_mark.line
    return replace(problem, line=line + 1)
