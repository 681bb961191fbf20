import numpy as np
import pytest

from classifier.triage import study
from classifier.triage.adjustment import as_array, mildest_supported
from classifier.triage.answers import EVERY_ANSWER, POSITION, Answers
from classifier.triage.floors import floor
from classifier.triage.learning import judge, learn
from classifier.triage.method import GRID
from classifier.triage.rows import Labelled
from classifier.triage.simulation import clinic_rows, own_judgement
from classifier.triage.study import Sample
from classifier.triage.table import TriageTable, table_for
from content.edition import shipped

CURRENT = table_for(shipped())
MILD = Answers(1, "after", "run_only", "constant", "none", "no", "no")
LINGERS = MILD._replace(duration="until_next")
SORE = MILD._replace(pain=5, running="reduced", intensity="up_3")
WARIER = TriageTable.compile(
    [max(CURRENT.category(a), 4 if a.duration == "until_next" else 1) for a in EVERY_ANSWER], "warier"
)
FLOORS_ONLY = TriageTable.compile(map(floor, EVERY_ANSWER), "floors")


@pytest.fixture
def few_recipes(monkeypatch):
    """The forests take most of the time and none of the decisions under test."""
    monkeypatch.setattr(study, "MODELS", ("decision tree", "naive Bayes"))
    monkeypatch.setattr(study, "RESAMPLINGS", ("none",))


def held_out(*groups):
    rows = [(answers, category) for answers, category, count in groups for _ in range(count)]
    return Sample.of([Labelled(*row, runner) for runner, row in enumerate(rows)])


def differs(answers):
    return own_judgement(answers, CURRENT.category(answers))


def test_a_clearly_better_table_is_promoted():
    promote, reason = judge(WARIER, CURRENT, held_out((LINGERS, 4, 10), (MILD, 1, 30)))
    assert promote
    assert "100.0% of 40 held-out labels and the current table 75.0%" in reason


def test_a_tie_keeps_the_current_table():
    assert not judge(WARIER, CURRENT, held_out((MILD, 1, 40)))[0]


def test_a_gain_that_could_be_luck_keeps_the_current_table():
    promote, reason = judge(WARIER, CURRENT, held_out((LINGERS, 4, 4), (MILD, 1, 36)))
    assert not promote
    assert "could be luck" in reason


def test_one_runners_many_rows_count_once():
    assert not judge(WARIER, CURRENT, Sample.of([Labelled(LINGERS, 4, "same runner")] * 40))[0]


def test_more_under_triage_is_never_promoted_however_accurate():
    promote, reason = judge(FLOORS_ONLY, CURRENT, held_out((LINGERS, 1, 99), (SORE, 4, 1)))
    assert not promote
    assert "under-triages more" in reason


def test_deeper_under_triage_is_never_promoted():
    promote, reason = judge(FLOORS_ONLY, CURRENT, held_out((LINGERS, 1, 99), (SORE, 5, 1)))
    assert not promote
    assert "further short" in reason


def test_a_cell_may_be_relaxed_only_as_far_as_a_label_for_answers_at_least_as_bad():
    lowest = mildest_supported(CURRENT, np.array([POSITION[SORE]]), np.array([2]))
    no_worse = (GRID[POSITION[SORE]] >= GRID).all(axis=1)
    assert (lowest[POSITION[SORE]], CURRENT.category(SORE)) == (2, 4)
    assert (lowest == np.where(no_worse, as_array(CURRENT).clip(max=2), as_array(CURRENT))).all()


def test_a_clinic_with_its_own_judgement_is_learned(few_recipes):
    verdict = learn(clinic_rows(differs, 1200, seed=7), CURRENT)
    assert verdict.promote
    assert (CURRENT.category(LINGERS), verdict.candidate.category(LINGERS._replace(life="yes"))) == (2, 4)
    unseen = Sample.of(clinic_rows(differs, 1000, seed=8))
    assert unseen.score(verdict.candidate).accuracy > unseen.score(CURRENT).accuracy + 0.03


def test_a_clinic_that_agrees_but_for_slips_keeps_the_table(few_recipes):
    assert not learn(clinic_rows(CURRENT.category, 400, seed=7), CURRENT).promote


def test_held_out_rows_have_no_say_in_the_candidate(few_recipes):
    rows = clinic_rows(differs, 120, seed=7)
    first = learn(rows, CURRENT)
    hidden = set(first.study.held_out.runners.tolist())
    second = learn([row._replace(answers=SORE) if row.runner in hidden else row for row in rows], CURRENT)
    assert [trial.table for trial in second.study.ranked()] == [trial.table for trial in first.study.ranked()]
    assert second.study.chosen.as_table.accuracy < first.study.chosen.as_table.accuracy


@pytest.mark.parametrize(("runners", "trained"), [(0, False), (29, False), (99, True)])
def test_too_few_runners_promote_nothing(few_recipes, runners, trained):
    verdict = learn(clinic_rows(WARIER.category, runners, seed=7), CURRENT)
    assert (verdict.promote, verdict.candidate is not None) == (False, trained)
    assert f"too few runners have labels: {runners}," in verdict.reason


def test_labels_that_all_say_mild_relax_nothing_worse(few_recipes):
    verdict = learn([Labelled(MILD, 1, runner) for runner in range(100)], CURRENT)
    assert (verdict.promote, verdict.candidate.differences(CURRENT)) == (False, 0)
