"""What is served: a category for each of the 3,564 inputs, audited before it can be used."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from classifier.triage.answers import EVERY_ANSWER, POSITION, SHAPE, Answers, steps
from classifier.triage.floors import floor
from classifier.triage.protocol import protocol_categories, protocol_problems
from content.documents import located
from content.edition import Content, load, shipped
from content.problem import BadContent
from content.schema.protocol import Protocol
from content.schema.terms import SEEK_ADVICE

SHIPPED_TABLE = Path(__file__).with_name("table.json")


class BadTable(ValueError):
    pass


@dataclass(frozen=True)
class TriageTable:
    categories: bytes
    """In the order of `EVERY_ANSWER`."""
    origin: str
    """What it was compiled from, for people to read."""

    def __post_init__(self) -> None:
        for fault in audit(self.categories):
            raise BadTable(f"the triage table fails its audit: {fault}")

    @classmethod
    def compile(cls, predicted: Iterable[int], origin: str) -> Self:
        """Apply the floors, then raise each cell to the highest among milder answers."""
        cells = list(map(max, predicted, _floors()))
        # A running maximum along each question in turn reaches every milder combination.
        for milder, worse in steps():
            if cells[worse] < cells[milder]:
                cells[worse] = cells[milder]
        return cls(bytes(cells), origin)

    @classmethod
    def loads(cls, text: str) -> Self:
        try:
            saved = json.loads(text)
            categories, origin = bytes(map(int, "".join(saved["by_pain"]))), str(saved["origin"])
        except (ValueError, KeyError, TypeError):
            raise BadTable("this is not a triage table; `restride train triage` writes one") from None
        return cls(categories, origin)

    def dumps(self) -> str:
        digits = "".join(map(str, self.categories))
        width = len(digits) // SHAPE[0]
        by_pain = [digits[start : start + width] for start in range(0, len(digits), width)]
        return json.dumps({"origin": self.origin, "by_pain": by_pain}, indent=1) + "\n"

    @cached_property
    def version(self) -> str:
        """The same for any two tables that give the same categories."""
        return hashlib.sha256(self.categories).hexdigest()[:12]

    def category(self, answers: Answers) -> int:
        return max(self.categories[POSITION[answers]], floor(answers))

    def differences(self, other: "TriageTable") -> int:
        """How many of the 3,564 inputs get another category."""
        return sum(ours != theirs for ours, theirs in zip(self.categories, other.categories, strict=True))


def audit(categories: Sequence[int]) -> Iterator[str]:
    """Every input that is under a floor, or milder than the same input with one milder answer."""
    if len(categories) != len(EVERY_ANSWER) or max(categories) > SEEK_ADVICE:
        yield f"it must hold {len(EVERY_ANSWER):,} categories from 1 to {SEEK_ADVICE}"
        return
    for answers, category, lowest in zip(EVERY_ANSWER, categories, _floors(), strict=True):
        if category < lowest:
            yield f"({answers}) gets {category}, under the floor of {lowest}"
    for milder, worse in steps():
        if categories[worse] < categories[milder]:
            yield (
                f"({EVERY_ANSWER[worse]}) gets {categories[worse]}, "
                f"but the milder ({EVERY_ANSWER[milder]}) gets {categories[milder]}"
            )


def table_for(content: Content) -> TriageTable:
    """The shipped model while the protocol is the one it learned; else the edited protocol itself."""
    same_text = content.files.get(Protocol.file) == shipped().files[Protocol.file]
    if same_text or content[Protocol] == shipped()[Protocol]:
        return _shipped_table()
    return TriageTable.compile(protocol_categories(content[Protocol]), "edited protocol")


def table_from_files(content_folder: Path | None, saved: Path | None) -> TriageTable:
    """For commands that run without the database, and so without the content checker."""
    if saved:
        return TriageTable.loads(saved.read_text(errors="replace"))
    content = load(content_folder)
    if content is not shipped() and (problems := list(protocol_problems(content))):
        raise BadContent(located(problem, content.files) for problem in problems)
    return table_for(content)


@cache
def _shipped_table() -> TriageTable:
    return TriageTable.loads(SHIPPED_TABLE.read_text())


@cache
def _floors() -> bytes:
    return bytes(map(floor, EVERY_ANSWER))
