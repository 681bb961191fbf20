"""Read YAML files into strings, lists and mappings, and find a key's line again."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from content.problem import BadContent, Problem

Files = Mapping[str, str]
"""Text by path within a content folder, such as `en/plan.yaml`."""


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
    for path in sorted([*folder.glob("[!.]*.yaml"), *folder.glob("[!.]*/[!.]*.yaml")]):
        name = path.relative_to(folder).as_posix()
        try:
            files[name] = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise BadContent([Problem(name, (), "is not UTF-8; save it again as UTF-8")]) from None
    return files


def parse(name: str, files: Files) -> Any:
    if name not in files:
        raise BadContent([Problem(name, (), "this file is missing")])
    try:
        return yaml.load(files[name], _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise BadContent([Problem(name, (), error.problem or "is not YAML", line)]) from None
    except yaml.YAMLError:
        raise BadContent([Problem(name, (), "holds a control character")]) from None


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
