"""Every staff command and button, against everyone who may not use it."""

import pytest
from pydantic import SecretStr
from sqlalchemy import select

from bot.clinic import actions, router, staff
from bot.clinic.access import Refused
from bot.hooks import load_hooks
from dialogue.events import Tap
from dialogue.registry import COMMANDS, load_flows
from storage.tables import every_table
from tests.clinic import Clinic

load_hooks()
ROUTES = {f"/{name}": route for name, route in router.COMMANDS.items()} | {
    f"[{name}]": route for name, route in router.BUTTONS.items()
}
ROLES = {
    "clinician": "/cases /case /reply [cases] [open] [back] [take] [hand_back] [history] [category] [set] "
    "[clear] [cleared] [close] [reply] [unsent] [send] [mine]",
    "admin": "/invite /clinicians /audit [uninvite] [clinicians] [remove] "
    "/reload /rollback /content [apply_content] [keep_content]",
    "staff": "/staff",
}
OUTSIDERS = {"the case's runner": 1, "a removed clinician": 8, "a stranger": 66}
OTHER_ROLE = {"clinician": {"an admin": 9}, "admin": {"a clinician": 7}, "staff": {}}
TABLE = [
    pytest.param(action, address, id=f"{action} by {who}")
    for action, route in ROUTES.items()
    for who, address in (OUTSIDERS | OTHER_ROLE[route.role]).items()
]


@pytest.fixture(scope="module")
def clinic():
    """Shared, since nothing that is refused may change it."""
    clinic = Clinic(clinicians=(7,), telegram_token=SecretStr("1:unused"))
    clinic.invited(clinic.eli)
    clinic.flagged()
    clinic.queue(clinic.max, f"s:remove:{clinic.eli.person.id}:sure")
    clinic.dana.send("/staff")
    clinic.seen = clinic.act(actions.read, "7", 1).seen
    return clinic


def held(clinic):
    """All that is stored, but for the chats' own states and the log."""
    tables = [t for t in every_table().sorted_tables if t.name not in ("person", "audit")]
    with clinic.desk.store.begin(writing=False) as tx:
        return [tx.rows(select(table)) for table in tables]


def test_each_route_needs_the_role_that_it_should():
    wanted = {action: role for role, actions in ROLES.items() for action in actions.split()}
    assert {action: ROUTES[action].role for action in wanted} == wanted


def test_no_staff_command_hides_a_runners():
    load_flows()
    assert not router.COMMANDS.keys() & COMMANDS.keys()


@pytest.mark.parametrize(("action", "address"), TABLE)
def test_it_is_refused_and_audited_and_shows_and_changes_nothing(clinic, action, address):
    user = clinic.user(address, "Ana" if address == 1 else "Someone")
    clinic.catch_up()
    before, runner = held(clinic), clinic.ana.runner
    if action.startswith("/"):
        assert user.send(f"{action} 1") == user.send("/no_such_command 1")
    else:
        assert user.event(Tap(f"s:{action[1:-1]}:1:{clinic.seen}:1:1:clearing")) == ""
        assert user.toast == "That's for the clinic's staff only."
    assert (held(clinic), clinic.ana.runner) == (before, runner)
    assert not any(chat.unread for chat in clinic.chats.values())
    line = clinic.audit()[-1]
    assert (line.actor_id, line.action, line.allowed) == (user.person.id, action, False)


@pytest.mark.parametrize("address", ["1", "8", "9", "66", staff.LOCAL])
@pytest.mark.parametrize(
    "attempt",
    [
        lambda batch, who, _: actions.worklist(batch, who),
        lambda batch, who, _: actions.read(batch, who, 1),
        lambda batch, who, _: actions.take(batch, who, 1),
        lambda batch, who, _: actions.hand_back(batch, who, 1),
        lambda batch, who, _: actions.reply(batch, who, 1, "Hello"),
        lambda batch, who, seen: actions.set_category(batch, who, 1, 1, seen=seen, clearing=True),
        lambda batch, who, seen: actions.clear(batch, who, 1, seen=seen),
        lambda batch, who, seen: actions.close(batch, who, 1, seen=seen),
    ],
)
def test_each_action_authorises_for_itself(clinic, attempt, address):
    with pytest.raises(Refused, match="staff only"):
        clinic.act(attempt, address, clinic.seen)


@pytest.mark.parametrize("values", ["", ":x:y:z", ":1", ":-1:²", ":" + "9" * 40, ":1::99:99"])
def test_a_malformed_button_or_command_from_staff_decides_nothing(values):
    clinic = Clinic(admins=(7,)).flagged()
    runner = clinic.ana.runner
    for action in (ROLES["clinician"] + " /audit [remove]").split():
        name = action.strip("/[]")
        clinic.queue(clinic.dana, f"/{name} {values}" if action[0] == "/" else f"s:{name}{values}")
    assert (clinic.ana.runner, clinic.case().closed_at) == (runner, None)


def test_a_refused_commands_words_are_still_screened():
    assert "Call your emergency number" in Clinic().ana.send("/reply I have chest pain")


def test_every_read_and_action_is_audited_with_who_and_whom():
    clinic = Clinic(clinicians=(7,))
    dana = clinic.flagged("heart_lung").dana
    dana.tap("Take")
    dana.send("/cases")
    dana.tap("Case 1")
    dana.send("/reply 1 Hello")
    whom = (dana.person.id, clinic.ana.person.id)
    assert [(line.action, (line.actor_id, line.subject_id)) for line in clinic.audit()] == [
        (action, whom) for action in ("alerted", "take", "worklist", "read", "reply")
    ]
    assert "Dana · reply · person" in clinic.max.send("/audit")


def test_help_shows_each_of_the_staff_their_own_commands():
    clinic = Clinic()
    shown = [user.send("/help") for user in (clinic.ana, clinic.dana, clinic.max)]
    assert [("/cases" in text, "/invite" in text) for text in shown] == [
        (False, False),
        (True, False),
        (False, True),
    ]
