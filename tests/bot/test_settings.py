import pytest

from bot.settings import from_environment


def test_ids_are_read_as_people_type_them(monkeypatch):
    monkeypatch.setenv("RESTRIDE_CLINICIANS", " 7, 8;9 ,")
    assert from_environment().clinicians == (7, 8, 9)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"CLINICIANS": "@ana"}, "RESTRIDE_CLINICIANS"),
        ({"CLINICIANS": "-100123"}, "RESTRIDE_CLINICIANS"),
        ({"WEBHOOK": "1"}, "RESTRIDE_PUBLIC_URL"),
        ({"DATA_DIR": "/srv/r", "KEY_FILE": "/srv/r/key"}, "must be outside"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, settings, named):
    for name, value in settings.items():
        monkeypatch.setenv(f"RESTRIDE_{name}", value)
    with pytest.raises(ValueError, match=named):
        from_environment()
