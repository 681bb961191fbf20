"""Whatever runners and clinicians do, in any order, an open case is owned or being chased."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.message import visible
from storage import cases, timers
from tests.clinic import Clinic

SAID = (
    "I have chest pain",
    "my calf is swollen and red",
    "/human hello",
    "/seen",
    "/start",
    "/case 1",
    "yes",
)
STEPS = st.tuples(
    st.sampled_from(("ana", "dana", "dana", "eli")),
    st.sampled_from(("tap", "tap", "tap", "tap", "say", "wait", "block")),
    st.integers(0, 40),
)


@pytest.mark.slow
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from(("heart_lung", "clot", "low_energy")), st.lists(STEPS, min_size=15, max_size=30))
def test_an_open_case_is_never_dropped_and_a_flag_always_stops_the_running(flag, steps):
    clinic = Clinic().flagged(flag)
    for who, kind, n in steps:
        user = getattr(clinic, who)
        offered = [(shown, b) for shown in reversed(user.chat.screen.values()) for b in shown.buttons]
        if kind == "tap" and offered:
            user.press(*offered[n % min(len(offered), 8)])
        elif kind == "say":
            user.send(SAID[n % len(SAID)])
        elif kind == "wait":
            user.wait(minutes=n * n)
        elif kind == "block":
            clinic.block(user)
        ana = clinic.ana.person
        assert ana.category == 6 or not clinic.ana.runner.flags
        with clinic.desk.store.begin(writing=False) as tx:
            case, due = cases.open_for(tx, ana.id), timers.due(tx, clinic.now.timestamp() + 86_400, 100)
        assert case is None or case.owner_id or case.waiting_since
        assert (case is not None) == ((ana.id, "case") in [timer[:2] for timer in due])
    assert not any("Ana" in visible(shown.message.text) for shown in clinic.max.chat.screen.values())
