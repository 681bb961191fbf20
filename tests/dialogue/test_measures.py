import pytest

from dialogue.measures import height_cm, time_zone, weekly_km, weight_kg


@pytest.mark.parametrize(
    ("text", "expected"),
    [("172", 172), ("1,72 m", 172), ("5'8\"", 172.7), ("6 ft", 182.9), ("68", None), ("tall", None)],
)
def test_heights(text, expected):
    assert height_cm(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"), [("68kg", 68), ("150 LB", 68), ("10 st 10", 68), ("110", None), ("5 kg", None)]
)
def test_a_weight_needs_its_unit(text, expected):
    assert weight_kg(text) == expected


@pytest.mark.parametrize(
    ("text", "units", "expected"),
    [
        ("25", "km", 25),
        ("10", "mi", 16.09344),
        ("about 30 km a week", "mi", 30),
        ("20-25", "km", 20),
        ("0", "km", None),
        ("900", "km", None),
    ],
)
def test_weekly_distances(text, units, expected):
    assert weekly_km(text, units) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("new york", "America/New_York"),
        ("Australia/Lord_Howe", "Australia/Lord_Howe"),
        ("UTC+2", "Etc/GMT-2"),
        ("../etc/passwd", None),
        ("Narnia", None),
    ],
)
def test_time_zones(text, expected):
    assert time_zone(text) == expected
