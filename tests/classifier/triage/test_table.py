from random import Random

import numpy as np
import pytest

from classifier.triage.answers import EVERY_ANSWER, OPTIONS, POSITION, Answers
from classifier.triage.floors import floor
from classifier.triage.method import GRID
from classifier.triage.table import BadTable, TriageTable, table_for
from content.edition import shipped

SHIPPED = table_for(shipped())


def with_cell(answers, category):
    cells = bytearray(SHIPPED.categories)
    cells[POSITION[answers]] = category
    return bytes(cells)


def test_the_models_grid_is_every_answer_in_order():
    ranks = [
        [a.pain, *(options.index(getattr(a, q)) for q, options in OPTIONS.items())] for a in EVERY_ANSWER
    ]
    assert GRID.tolist() == ranks


@pytest.mark.parametrize("seed", range(3))
def test_compiling_gives_each_input_the_highest_category_among_milder_ones(seed):
    predicted = Random(seed).choices(range(1, 7), [600, 20, 8, 4, 2, 1], k=len(EVERY_ANSWER))
    floored = np.maximum(predicted, list(map(floor, EVERY_ANSWER)))
    table = TriageTable.compile(predicted, "noise")
    for at in range(seed, len(GRID), 7):
        assert table.categories[at] == floored[(GRID[at] >= GRID).all(axis=1)].max()


def test_a_saved_table_loads_as_it_was():
    assert TriageTable.loads(SHIPPED.dumps()) == SHIPPED


def test_a_table_under_a_floor_cannot_exist():
    with pytest.raises(BadTable, match=r"\(pain 9, when after.*gets 5, under the floor of 6"):
        TriageTable(with_cell(Answers(9, "after", "run_only", "constant", "none", "no", "no"), 5), "edited")


def test_a_table_that_rewards_a_worse_answer_cannot_exist():
    with pytest.raises(BadTable, match="gets 1, but the milder"):
        TriageTable(with_cell(Answers(5, "start", "hours", "up_3", "none", "no", "no"), 1), "edited")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"origin": "x", "by_pain": []}',
        *(SHIPPED.dumps().replace('6"\n', end) for end in ('5"', '7"', '"')),
    ],
    ids=["empty", "list", "no cells", "lowered", "category 7", "short"],
)
def test_a_damaged_table_is_refused_on_loading(text):
    with pytest.raises(BadTable):
        TriageTable.loads(text)
