from datetime import date

import pytest

from coach.recovery import KEPT_SCORES, Recovery, Score
from coach.stability import judge
from content.edition import shipped
from content.schema.follow_up import FollowUp

RULES = shipped()[FollowUp].stability


def scores(pains):
    return [Score(date(2027, 3, day), pain) for day, pain in enumerate(pains, 1)]


@pytest.mark.parametrize(
    ("pains", "judgement"),
    [
        ([4], ("unchanged", "too_early", 4, 4)),
        ([4, 3, 4, 5, 4], ("unchanged", "level", 4, 4)),
        ([1, 0, 1, 0], ("unchanged", "settled", 1, 0)),
        ([6, 5, 4, 1, 1, 0, 1, 0], ("unchanged", "settled", 1, 0)),
        ([3, 3, 3, 5], ("unchanged", "up_once", 3, 5)),
        ([3, 3, 3, 5, 5], ("worsening", "twice", 3, 5)),
        ([3, 3, 3, 6], ("worsening", "jump", 3, 6)),
        ([2, 3, 4, 5], ("worsening", "jump", 2, 5)),
        ([7, 6, 5, 3, 2, 5], ("worsening", "jump", 2, 5)),
        ([6, 2], ("unchanged", "down_once", 6, 2)),
        ([6, 5, 4, 3], ("improving", "fell", 6, 3)),
        ([3, 5, 3, 5, 3], ("fluctuating", "swings", 3, 5)),
        ([3, 5, 3, 3, 5, 5], ("fluctuating", "swings", 3, 5)),
    ],
)
def test_stability_is_judged_on_the_series(pains, judgement):
    assert judge(scores(pains), RULES) == judgement


def test_feeling_worse_twice_running_is_worsening_whatever_the_scores():
    first, *rest = scores([3, 3, 4])
    assert judge([first, *(score._replace(felt_worse=True) for score in rest)], RULES).reason == "felt"


def test_a_day_has_one_score_and_the_series_is_bounded():
    recovery = Recovery()
    for score in scores([4] * 20):
        recovery.add(score)
        recovery.add(score._replace(pain=2))
    assert recovery.scores == scores([2] * 20)[-KEPT_SCORES:]
