"""Which way the pain is going, judged on the series of scores."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import Literal, NamedTuple

from coach.recovery import Score
from content.schema.follow_up import StabilityRules
from content.schema.terms import Stability

Reason = Literal[
    "jump", "twice", "felt", "swings", "fell", "up_once", "down_once", "settled", "level", "too_early"
]

LATELY = 3


class Judgement(NamedTuple):
    stability: Stability
    reason: Reason
    before: int
    now: int
    """For `swings`, these two are the lowest and the highest."""


def judge(scores: Sequence[Score], rules: StabilityRules) -> Judgement:
    """There must be at least one score."""
    pains = [score.pain for score in scores]
    *earlier, now = pains
    if not earlier:
        return Judgement("unchanged", "too_early", now, now)
    if worsening := _worsening(scores, pains, rules):
        return worsening
    recent = pains[-rules.recent_scores :]
    usual = median_high(earlier[-rules.recent_scores :])
    moves = [after - before for before, after in pairwise(recent)]
    if now - usual >= rules.real_change and min(moves) > -rules.real_change:
        return Judgement("unchanged", "up_once", usual, now)
    if max(moves) >= rules.real_change and min(moves) <= -rules.real_change:
        return Judgement("fluctuating", "swings", min(recent), max(recent))
    if len(pains) >= LATELY and max(pains[-LATELY:]) <= rules.settled_pain:
        return Judgement(
            "improving" if usual - now >= rules.real_change else "unchanged", "settled", usual, now
        )
    start = median_high(pains[: min(LATELY, len(pains) // 2)])
    if start - max(now, level(scores)) >= rules.real_change:
        return Judgement("improving", "fell", max(start, pains[0]), now)
    if usual - now >= rules.real_change:
        return Judgement("unchanged", "down_once", usual, now)
    return Judgement("unchanged", "settled" if max(pains[-2:]) <= rules.settled_pain else "level", usual, now)


def level(scores: Sequence[Score]) -> int:
    """Where the pain stands, with one odd day left out."""
    return median_high(score.pain for score in scores[-LATELY:])


def _worsening(scores: Sequence[Score], pains: list[int], rules: StabilityRules) -> Judgement | None:
    now, low = pains[-1], _before_the_rise(pains, rules)
    if now - low >= rules.large_jump:
        return Judgement("worsening", "jump", low, now)
    if before := pains[:-2][-rules.recent_scores :]:
        usual, both = median_high(before), min(pains[-2:])
        if both - usual >= rules.real_change and both > max(before[-LATELY:]):
            return Judgement("worsening", "twice", usual, now)
    if scores[-1].felt_worse and scores[-2].felt_worse:
        return Judgement("worsening", "felt", pains[-2], now)
    return None


def _before_the_rise(pains: list[int], rules: StabilityRules) -> int:
    """What a jump is measured from. A median alone lags behind a recovery, and would hide a relapse."""
    recent = pains[:-1][-rules.recent_scores :]
    usual, lately = median_high(recent), recent[-LATELY:]
    # Where the pain already swings, one good day is no level to measure from.
    swings = any(after - before >= rules.real_change for before, after in pairwise(recent[:-1]))
    return min(usual, median_high(lately) if swings else min(lately))
