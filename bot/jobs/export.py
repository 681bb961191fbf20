"""Write everything held about a runner as a page to read, or as JSON."""

import json
import re
from collections import defaultdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic_core import to_jsonable_python

from bot.jobs.work import Done, Work
from classifier.triage.answers import Answers
from coach.recovery import Report, Score
from coach.runs.log import Stated
from coach.runs.run import Run
from coach.training.week import Session
from content.words import Words
from dialogue.outcome import Attachment

MOST_COLUMNS = 4
"""Any more would not fit a phone."""

_STORED_AS_LISTS = {
    "answers": Answers._fields,
    "latest": Report._fields,
    "runs": Run._fields,
    "stated": Stated._fields,
    **dict.fromkeys(("scores", "milestone", "setback"), Score._fields),
    **dict.fromkeys(("asked", "unlogged"), Session._fields),
}
_OF_FLAGS = ("flags", "red_flag", "red_flag_cleared")
_OF_EXERCISES = ("shown", "set_aside", "outgrown", "adjusted", "exercises", "about")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)")


def run(work: Work) -> Done:
    held = _everything(work)
    if work.params["form"] == "json":
        name, text = "restride-data.json", json.dumps(held, indent=1, ensure_ascii=False)
    else:
        name, text = "restride-data.html", _page(held, work.words, work.zone, work.now)
    return Done({}, Attachment(name, text.encode()))


def _everything(work: Work) -> dict[str, Any]:
    state, stored = work.state, dict(work.params["held"])
    history, authors = defaultdict(list), work.params["authors"]
    for kind, at, body in work.history:
        named = {"by": authors[by]} if (by := str(body.get("by"))) in authors else {}
        history[kind].append({"recorded": at, **body, **named})
    held = {
        "account": stored.pop("account"),
        "runner": state.runner,
        "cases": stored.pop("cases"),
        "history": history,
        "features": {name: json.loads(memory) for name, memory in state.memories.items()},
        "conversation": [
            {"subject": d.flow, **d.params, "answers": d.given | d.answers} for d in state.dialogs
        ],
        **stored,
    }
    return {name: _named(name, part) for name, part in to_jsonable_python(held).items()}


def _named(key: str, tree: Any) -> Any:
    """Some values are stored as bare lists, which would mean nothing to a reader."""
    if isinstance(tree, dict):
        return {name: _named(name, branch) for name, branch in tree.items()}
    if not isinstance(tree, list):
        return tree
    fields = _STORED_AS_LISTS.get(key, ())
    if tree and len(tree) == len(fields) and not isinstance(tree[0], list | dict):
        return dict(zip(fields, tree, strict=True))
    return [_named(key, item) for item in tree]


def _page(held: dict[str, Any], words: Words, zone: ZoneInfo, now: datetime) -> str:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    pages.filters["heading"] = partial(_heading, words)
    pages.tests["tabular"] = _tabular
    shown = _readable(words, zone, "", held)
    return pages.get_template("export.html").render(
        held=shown, words=words, day=f"{words.day(now.astimezone(zone))} {now.year}", zone=zone.key
    )


def _readable(words: Words, zone: ZoneInfo, key: str, tree: Any) -> Any:
    """Codes become the words that the runner saw, times become local, and whatever is empty goes."""
    if isinstance(tree, dict):
        if key in _OF_FLAGS:
            tree = {"flag" if name == "name" else name: branch for name, branch in tree.items()}
        branches = {name: _readable(words, zone, name, branch) for name, branch in tree.items()}
        return {name: branch for name, branch in branches.items() if branch}
    if isinstance(tree, list):
        items = list(filter(None, (_readable(words, zone, key, item) for item in tree)))
        return ", ".join(items) if all(isinstance(item, str) for item in items) else items
    if isinstance(tree, bool):
        return words.plain("common.yes" if tree else "common.no")
    if isinstance(tree, float):
        return str(round(tree, 3)).removesuffix(".0")
    text = "" if tree is None else str(tree)
    if _MOMENT.fullmatch(text):
        return _local(text, zone)
    if key == "reason" and words.has(text):
        return words.template(text)
    return _first(words, *_wordings(key.partition(":")[0], text)) or text


def _wordings(field: str, code: str) -> tuple[str, ...]:
    """Where the words for this field's code may be."""
    if field in ("finding", "found", "who"):
        return (f"seen.found.options.{code}", f"seen.who.options.{code}")
    if field in ("flag", "signs"):
        return (f"flags.{code}.label",)
    if field in _OF_EXERCISES:
        return (f"exercises.{code}.name",)
    return (
        f"questions.{field}.options.{code}",
        f"timeline.said.{field}.{code}",
        f"rights.page.values.{field}.{code}",
    )


def _first(words: Words, *keys: str) -> str | None:
    return next((words.plain(key) for key in keys if words.has(key)), None)


def _local(moment: str, zone: ZoneInfo) -> str:
    try:
        return f"{datetime.fromisoformat(moment).astimezone(zone):%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError):
        return moment  # A runner's own words, which only look like a time.


def _heading(words: Words, key: str, *, section: bool = False) -> str:
    """A field that a release adds without wording is shown by its own name."""
    key = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key.partition(":")[0]).lower()
    own = f"rights.page.{'sections' if section else 'fields'}.{key}"
    worded = _first(
        words,
        own,
        f"questions.{key}.topic",
        f"timeline.kind.{key}",
        f"flags.{key}.label",
        f"exercises.{key}.name",
    )
    return worded or key.replace("_", " ").capitalize()


def _tabular(items: list[Any]) -> bool:
    flat = (isinstance(item, dict) and all(isinstance(cell, str) for cell in item.values()) for item in items)
    return len(items) > 1 and all(flat) and len(set().union(*items)) <= MOST_COLUMNS
