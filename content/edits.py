"""What a clinic changed, kept apart from what was shipped so that an upgrade can change the rest."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from content.documents import Files, parse, read_folder
from content.problem import BadContent, Problem

ORIGINALS = ".originals.json"
"""In an exported folder: each file as it was shipped at the time."""


class Edit(NamedTuple):
    original: str | None
    """`None` for a file of the clinic's own, such as a translation."""
    text: str


Edits = Mapping[str, Edit]


def edits_in(folder: Path, shipped: Files) -> Edits:
    """A folder made by hand may hold only some files; an exported one must keep all that it was given."""
    files, originals = read_folder(folder), _originals(folder)
    if not files:
        raise BadContent([Problem(str(folder), (), "holds no content; `restride content export` fills it")])
    if lost := [name for name in originals if name in shipped and name not in files]:
        cause = "this file is missing; `restride content export` puts it back"
        raise BadContent(Problem(name, (), cause) for name in lost)
    edits = {name: Edit(originals.get(name, shipped.get(name)), text) for name, text in files.items()}
    return {name: edit for name, edit in edits.items() if edit.text != edit.original}


def applied(edits: Edits, shipped: Files) -> Files:
    """The shipped files with the edits laid over them, key by key where a file has moved on since."""
    files = dict(shipped)
    for name, (original, text) in edits.items():
        if original is None or original == shipped.get(name):
            files[name] = text
        elif name in shipped:
            trees = (parse(name, {name: version}) for version in (original, text, shipped[name]))
            files[name] = yaml.dump(_merged(*trees), Dumper=yaml.CSafeDumper, sort_keys=False)
    return files


def export(folder: Path, shipped: Files) -> tuple[list[str], list[str]]:
    """Write each shipped file, unless the folder has an edited one. Returns the written and the kept."""
    folder.mkdir(parents=True, exist_ok=True)
    files, originals = read_folder(folder), _originals(folder)
    written, kept = [], []
    for name, text in shipped.items():
        if files.get(name, text) in (text, originals.get(name)):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
            originals[name] = text
            written.append(name)
        else:
            originals.setdefault(name, text)
            kept.append(name)
    (folder / ORIGINALS).write_text(json.dumps(originals))
    return written, kept


def _originals(folder: Path) -> dict[str, str]:
    path = folder / ORIGINALS
    try:
        return dict(json.loads(path.read_bytes())) if path.exists() else {}
    except (ValueError, TypeError):
        raise BadContent([Problem(ORIGINALS, (), "is damaged; restore it, or delete it")]) from None


def _merged(original: Any, edited: Any, shipped: Any) -> Any:
    """Whichever side changed wins, and the clinic wins when both did. `None` stands for an absent key."""
    if edited == original or (shipped is None and original is not None):
        return shipped
    if not all(isinstance(tree, dict) for tree in (original, edited, shipped)):
        return edited
    pairs = ((key, _merged(original.get(key), edited.get(key), shipped.get(key))) for key in edited | shipped)
    return {key: value for key, value in pairs if value is not None}
