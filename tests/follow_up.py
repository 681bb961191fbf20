"""Steps that the tests of follow-up share."""

from datetime import timedelta

from storage import cases
from tests.rig import MILD_KNEE

RESTING = {"pain": 3, "running": "halted"}
"""Category 3: a week's rest."""
FULL_REST = {"pain": 6, "running": "halted", "duration": "hours"}
"""Category 5."""


def until_asked(user):
    """Let timers fire until one opens a question, and return what was sent."""
    screen, text = user.state.screen, ""
    while user.state.screen == screen:
        user.rig.wait(user.rig.next_timer() - user.rig.now)
        text += user.read()
    return text


def check_in(user, pain, *, wait=True, **answers):
    if wait:
        until_asked(user)
    usual = {"trend": "same", "morning": "settled", "new": "no"}
    user.answer({"pain": pain} | usual | answers, until="function")
    function = "easy" if "I get about normally" in user.buttons else "ran_well"
    user.tap(answers.get("function", function))
    user.tap(answers.get("new", "no"))
    return "\n\n".join(shown.message.text for shown in user.last)


def reach_the_ladder(user):
    user.intake(**RESTING)
    user.rig.wait(timedelta(days=7), running=False)
    check_in(user, 0, wait=False)
    return user.answer({"walk": 0, "stairs": 0, "morning": 0})


def run(user, pain, morning="settled", morning_pain=0):
    """On the first day that /today offers one."""
    while "I've done the run" not in (user.send("/today") and [b.label for b in user.last[-1].buttons]):
        user.wait(days=1)
        if user.step == "pain":
            check_in(
                user,
                morning_pain,
                wait=False,
                function="not_run" if episode(user).phase == "reduced" else "easy",
            )
    user.send("/today ran")
    user.answer({"run_pain": pain, "ending": "chose"})
    return check_in(user, morning_pain, morning=morning)


def finish_reassessment(user, **answers):
    return user.answer(MILD_KNEE | {"walk": 3, "stairs": 3, "morning": 3} | answers)


def episode(user):
    return user.runner.episodes[0]


def case_reasons(user):
    person_id = user.person.id
    with user.rig.desk.store.begin(writing=False) as tx:
        case = cases.open_for(tx, person_id)
    return [reason.key for reason in case.reasons if reason.urgency] if case else []
