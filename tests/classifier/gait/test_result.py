import subprocess
import sys

import pytest

from classifier.gait.assess import assess
from classifier.gait.result import Placement, changed
from tests.classifier.gait.walker import run, still, walk


def pocketed(recording):
    return assess(recording, Placement.POCKET)


def test_an_ordinary_repeat_is_no_change():
    assert changed(pocketed(walk(cadence_spm=112, vigour=1.1, seed=1)), pocketed(walk())) is False


@pytest.mark.parametrize("other", [{"limp": 0.32}, {"cadence_spm": 95, "vigour": 0.7}])
def test_a_limp_or_a_slower_walk_is_a_change_either_way(other):
    before, after = pocketed(walk()), pocketed(walk(**other))
    assert changed(after, before) is changed(before, after) is True


def test_only_like_is_compared_with_like():
    baseline = pocketed(walk())
    assert changed(assess(walk(), Placement.BACK), baseline) is None
    assert changed(pocketed(run()), baseline) is None
    assert changed(pocketed(still(20)), pocketed(still(20))) is None


def test_a_result_can_be_stored_without_numpy():
    code = "import sys, classifier.gait.result; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
