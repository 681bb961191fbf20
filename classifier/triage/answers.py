"""The seven answers that triage classifies on, and every way of giving them."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple, get_args

from content.schema.protocol import PAIN_SCALE, Affected, Duration, Intensity, Running, When


class Answers(NamedTuple):
    pain: int
    when: When
    duration: Duration
    intensity: Intensity
    running: Running
    life: Affected
    mobility: Affected

    def __str__(self) -> str:
        return ", ".join(f"{question} {answer}" for question, answer in self._asdict().items())


OPTIONS: dict[str, tuple[str, ...]] = {
    question: get_args(kind) for question, kind in Answers.__annotations__.items() if question != "pain"
}
"""The answers to each question but pain, mildest first."""

EVERY_ANSWER: tuple[Answers, ...] = tuple(map(Answers._make, product(PAIN_SCALE, *OPTIONS.values())))
"""All 3,564, each after every milder one."""

POSITION: dict[Answers, int] = {answers: at for at, answers in enumerate(EVERY_ANSWER)}

SHAPE = (len(PAIN_SCALE), *map(len, OPTIONS.values()))
"""`EVERY_ANSWER` as a grid with one axis for each question."""


def steps() -> Iterator[tuple[int, int]]:
    """Each pair of positions (milder, worse) that differ by one step in one answer, a question at a time."""
    for axis, size in enumerate(SHAPE):
        stride = prod(SHAPE[axis + 1 :])
        for start in range(0, len(EVERY_ANSWER), stride * size):
            end = start + stride * size
            yield from zip(range(start, end - stride), range(start + stride, end), strict=True)
