import json

from coach.race.similar import GROUPS_FILE, MIN_GROUP, similar_runners


def test_no_shipped_group_is_under_twenty():
    sizes = [group["size"] for stratum in json.loads(GROUPS_FILE.read_text()) for group in stratum["groups"]]
    assert min(sizes) >= MIN_GROUP == 20


def test_the_faster_group_is_the_next_band_up():
    found = similar_runners(42195, 4 * 3600, female=True, age=30)
    assert (found.race, found.female, found.veteran) == ("marathon", True, False)
    assert found.faster.time_s < found.like.time_s
    assert abs(found.like.time_s - 4 * 3600) < 10 * 60


def test_age_is_dropped_where_too_few_runners_match():
    found = similar_runners(42195, 4 * 3600, female=True, age=55)
    assert (found.female, found.veteran) == (True, None)


def test_the_fastest_runners_have_no_faster_group():
    assert similar_runners(5000, 900).faster is None


def test_another_distance_is_compared_with_the_nearest_common_race():
    found = similar_runners(16093.44, 90 * 60)
    assert found.race == "half"
    assert abs(found.like.time_s - 2 * 3600) < 8 * 60
