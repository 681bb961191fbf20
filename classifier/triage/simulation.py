"""Simulated rows. None of them is a real runner, and agreeing with them is not clinical accuracy."""

from collections.abc import Callable
from random import Random
from statistics import NormalDist

from classifier.triage.answers import EVERY_ANSWER, OPTIONS, Answers
from classifier.triage.floors import floor
from classifier.triage.protocol import protocol_categories
from classifier.triage.rows import Labelled
from content.schema.protocol import PAIN_SCALE, Protocol
from content.schema.terms import SEEK_ADVICE

PAPER_COUNTS = {1: 6, 2: 18, 3: 12, 4: 6, 5: 45, 6: 6}
PAPER_SCORES = {"decision tree": (0.86, 0.87), "random forest": (0.89, 0.89), "naive Bayes": (0.96, 0.94)}
"""Accuracy and macro F1 on its 28 test rows."""

SLIP_RATE = 0.1


def protocol_rows(protocol: Protocol) -> list[Labelled]:
    """Every input once, labelled by the protocol."""
    return list(map(Labelled, EVERY_ANSWER, protocol_categories(protocol), range(len(EVERY_ANSWER))))


def paper_sized_rows(protocol: Protocol, seed: int) -> list[Labelled]:
    """93 protocol-labelled rows with the paper's count in each category; none if it has too few of one."""
    random, rows = Random(seed), protocol_rows(protocol)
    drawn = []
    for category, count in PAPER_COUNTS.items():
        pool = [row for row in rows if row.category == category]
        if len(pool) < count:
            return []
        drawn += random.sample(pool, count)
    return drawn


def clinic_rows(judgement: Callable[[Answers], int], runners: int, seed: int) -> list[Labelled]:
    """One to three assessments a runner. One label in ten slips by a category, never under a floor."""
    random = Random(seed)
    rows = []
    for runner in range(runners):
        injury = random.gauss(-0.3, 0.6)
        traits = [injury + random.gauss(0, 0.7) for _ in Answers._fields]
        for visit in range(random.randint(1, 3)):
            answers = _answers([trait - 0.2 * visit + random.gauss(0, 0.3) for trait in traits])
            slip = random.choice((-1, 1)) if random.random() < SLIP_RATE else 0
            rows.append(
                Labelled(answers, min(max(judgement(answers) + slip, floor(answers)), SEEK_ADVICE), runner)
            )
    return rows


def own_judgement(answers: Answers, by_protocol: int) -> int:
    """An invented clinic: warier than the protocol in two ways, and more relaxed in one."""
    if answers.duration == "until_next":
        return max(by_protocol, 4)
    if answers.when == "start" and answers.life == "yes":
        return max(by_protocol, 3)
    if answers.pain <= 2 and by_protocol == 2:
        return 1
    return by_protocol


def _answers(traits: list[float]) -> Answers:
    pain, *others = (min(NormalDist().cdf(trait), 0.999) for trait in traits)
    chosen = (
        options[int(share * len(options))] for share, options in zip(others, OPTIONS.values(), strict=True)
    )
    return Answers._make((int(pain * len(PAIN_SCALE)), *chosen))
