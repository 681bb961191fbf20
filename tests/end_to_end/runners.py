"""Runners who answer by a button's value, so that rewording a question breaks no test here."""

import random

from classifier.triage.answers import OPTIONS
from tests.fake_telegram.chats import PATIENCE_S
from tests.rig import Rig

CHEST_PAIN = "I have crushing chest pain"


def values(message):
    """The buttons that answer a question, as {value: data}."""
    sent = [button.get("callback_data", "/") for row in message.keyboard for button in row]
    return {data.partition(":")[2]: data for data in sent if not data.startswith("/")}


def number(message):
    """A question's screen number, or 0 for any other message."""
    return next((int(data.partition(":")[0]) for data in values(message).values()), 0)


def question(user):
    """The newest question, in the copy that came last."""
    return max(reversed(user.history), key=number)


def choose(user, value):
    shown = question(user)
    return user.forge_tap(values(shown)[value], on=shown)


async def next_question(user, after=0, timeout_s=PATIENCE_S):
    return await user.until(lambda message: number(message) > after, timeout_s)


async def answer(user, *taps, timeout_s=PATIENCE_S):
    """Tap each value, and wait for the question that follows it."""
    for value in taps:
        asked = number(question(user))
        choose(user, value)
        await next_question(user, asked, timeout_s)


async def greeted(telegram, user_id=1, timeout_s=PATIENCE_S):
    user = telegram.user(user_id)
    user.send("/start")
    await next_question(user, 0, timeout_s)
    return user


async def consenting(telegram, user_id=1):
    """Someone who has agreed, and has no question open."""
    user = await greeted(telegram, user_id)
    await answer(user, "yes")
    user.send("/cancel")
    await user.next()
    return user


async def privacy(user):
    """Ask for something that anyone may, and read on to its answer."""
    user.send("/privacy")
    return await user.until("encrypted")


class Injury:
    """Answers drawn from a seed, with the taps that give them and the result that they must have."""

    def __init__(self, seed, **fixed):
        draw = random.Random(seed)
        drawn = {name: draw.choice(options) for name, options in OPTIONS.items()} | {
            "pain": draw.randrange(1, 9),
            "area": draw.choice(["knee", "calf", "hip", "sole", "thigh"]),
            "side": draw.choice(["left", "right"]),
            "stability": draw.choice(["unchanged", "improving"]),
        }
        rehearsal = Rig().user()
        self.taps, press = [], rehearsal.press
        rehearsal.press = lambda shown, button: (
            self.taps.append(button.data.partition(":")[2]) or press(shown, button)
        )
        rehearsal.intake(**drawn | fixed)
        self.assessments = assessments(rehearsal.records())
        assert len(self.assessments) == 1

    async def tell(self, user, timeout_s=PATIENCE_S):
        """From the welcome to the plan."""
        await answer(user, *self.taps[:-1], timeout_s=timeout_s)
        choose(user, self.taps[-1])
        await user.until(lambda message: not number(message), timeout_s)


def assessments(records):
    bodies = [record.body for record in records if record.kind == "assessment"]
    return [(body["complaint"], body["assessment"]["answers"], body["category"]) for body in bodies]
