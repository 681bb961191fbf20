"""Word what a reload or a rollback changes, and what is wrong with a folder."""

from collections.abc import Sequence
from itertools import groupby

from classifier.triage.answers import EVERY_ANSWER
from classifier.triage.table import TriageTable
from content.changes import Change, changes
from content.edition import Content
from content.problem import Problem
from content.words import Html, Words, bullets, escape, lines, paragraphs

MOST_PROBLEMS = 10
MOST_CHANGES_A_FILE = 8
MOST_CHARACTERS = 80
_LEAD_IN = 20


def problem_list(words: Words, problems: Sequence[Problem]) -> Html:
    return _some(words, [escape(str(problem)[:300]) for problem in problems], MOST_PROBLEMS)


def content_changes(words: Words, old: Content, new: Content) -> Html:
    """Every change to a rule is listed, since any one of them may matter to a runner's safety."""
    parts = []
    for file, group in groupby(changes(old, new), lambda change: change.file):
        said = [_change(words, change) for change in group]
        most = MOST_CHANGES_A_FILE if "/" in file else len(said)
        parts.append(lines(Html(f"<b>{escape(file)}</b>"), _some(words, said, most)))
    return paragraphs(*parts)


def triage_changes(words: Words, old: TriageTable, new: TriageTable) -> Html:
    cells = zip(EVERY_ANSWER, old.categories, new.categories, strict=True)
    moved = [(answers, before, after) for answers, before, after in cells if before != after]
    if not moved:
        return words("admin.triage.same")
    milder = sum(after < before for _, before, after in moved)
    counts = {"n": len(moved), "total": len(EVERY_ANSWER), "stricter": len(moved) - milder, "milder": milder}
    # The example is the one that eases most, as that is the change that could do harm.
    answers, before, after = min(moved, key=lambda cell: cell[2] - cell[1])
    return lines(
        words("admin.triage.changed", **{name: f"{n:,}" for name, n in counts.items()}),
        words("admin.triage.example", answers=answers, before=before, after=after),
    )


def _change(words: Words, change: Change) -> Html:
    key = change.key or words.plain("admin.change.whole_file")
    before, after = change.before, change.after
    if after is None:
        return words("admin.change.removed", key=key)
    if before is None:
        return words("admin.change.added", key=key, after=_excerpt(after, 0))
    start = 0
    if max(len(before), len(after)) > MOST_CHARACTERS:
        alike = next((at for at, letter in enumerate(before) if after[at : at + 1] != letter), len(before))
        start = before.rfind(" ", 0, max(alike - _LEAD_IN, 0)) + 1
    return words(
        "admin.change.altered", key=key, before=_excerpt(before, start), after=_excerpt(after, start)
    )


def _excerpt(text: str, start: int) -> str:
    end = start + MOST_CHARACTERS
    return ("…" if start else "") + text[start:end] + ("…" if len(text) > end else "") or '""'


def _some(words: Words, items: Sequence[Html], most: int) -> Html:
    return lines(bullets(items[:most]), len(items) > most and words("admin.more", n=len(items) - most))
