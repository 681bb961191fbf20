"""Whatever a runner does, there is a way forward and no floor is broken."""

from datetime import timedelta

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.message import MAX_TEXT, visible
from classifier.triage.floors import floor
from coach.plan import plan_for
from content.edition import shipped
from dialogue.events import Edit, Tap, Unreadable, typed
from dialogue.registry import COMMANDS, load_flows
from tests.rig import Rig

load_flows()
PHRASES = [
    *("yes", "no", "back", "skip", "none", "7", "0", "15", "London", "8k 45:30", "10k in 50:00", "<b>&"),
    *("chest pain", "my calf is swollen", "groin pain and I limp", "can I run tomorrow?", "I'm scared"),
    *("left knee 8/10 and I limp", "right heel, 2/10, only after running", "I want to end my life"),
]
TAP = st.tuples(st.just("tap"), st.integers(0, 40))
ACTIONS = st.one_of(
    *[TAP.map(lambda action: action) for _ in range(8)],
    st.tuples(st.just("carry on"), st.integers(1, 20)),
    st.tuples(st.just("old tap"), st.integers(0, 400)),
    st.tuples(st.just("event"), st.sampled_from([typed(f"/{name}") for name in sorted(COMMANDS)])),
    st.tuples(st.just("event"), (st.sampled_from(PHRASES) | st.text(min_size=1, max_size=20)).map(typed)),
    st.tuples(st.just("event"), st.sampled_from([Edit("hm"), Unreadable("voice"), Tap("1:yes"), Tap("/x")])),
    st.tuples(st.just("wait"), st.sampled_from([1, 13, 24, 72, 500])),
)
STARTS = st.sampled_from([None, {}, {"pain": 7}, {"pain": 9}, {"flags": ["clot"]}, {"hurts": "no"}])


def act(rig, runner, seen, kind, value):
    if kind == "wait":
        rig.wait(timedelta(hours=value))
        runner.read()
    elif kind == "event":
        assert runner.event(value) or runner.toast, "the runner got no answer"
    elif kind == "carry on":
        for _ in range(value):
            if runner.step and runner.step.startswith("signs:"):
                runner.tap("none")
            else:
                act(rig, runner, seen, "tap", 0)
    elif buttons := [
        (shown, b) for shown in (seen if kind == "old tap" else seen[-1:]) for b in shown.buttons
    ]:
        assert runner.press(*buttons[value % len(buttons)]) or runner.toast, "the tap got no answer"
    for shown in runner.last:
        assert 0 < len(visible(shown.message.text)) <= MAX_TEXT or shown.message.attachment
        assert all(len(button.data.encode()) <= 64 for button in shown.buttons)
    seen += [shown for shown in runner.last if shown.buttons]


@settings(
    max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(STARTS, st.lists(ACTIONS, min_size=15, max_size=60))
def test_no_sequence_of_inputs_breaks_a_floor_or_reaches_a_dead_end(start, actions):
    rig = Rig()
    runner = rig.user()
    runner.send("/start") if start is None else runner.intake(**start)
    seen = [shown for shown in runner.chat.screen.values() if shown.buttons]
    for action in actions:
        act(rig, runner, seen, *action)
        state = runner.runner
        plan = plan_for(state, shipped())
        if state.flags:
            assert (plan.category, plan.may_run, plan.may_exercise) == (6, False, False)
        for episode in state.episodes:
            lowest = floor(episode.assessment.answers)
            assert plan.category >= lowest or plan.phase in ("rest", "ladder")
            assert episode.category >= lowest
    runner.send("/start")
    assert runner.last[-1].buttons, "/start offered no way forward"
