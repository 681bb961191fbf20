"""A runner's first days through every flow, drawn from a seed.

A journey is rehearsed offline, where nothing goes wrong, by reading the buttons. The real process must then
give the same answers to the same steps, and end with the same records.
"""

import random
import re
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from bot.message import visible
from classifier.triage.answers import OPTIONS
from tests.end_to_end.runners import choose, number, question
from tests.phone_files import phyphox_csv, walk
from tests.rig import MILD_KNEE, MONDAY_MORNING, Rig
from tests.run_files import gpx

THURSDAY_MORNING = MONDAY_MORNING + timedelta(days=3)
CLINICIANS = (9_000_001, 9_000_002, 9_000_003)
MOST_QUESTIONS = 40

_TYPED = {
    "distance": "10k 52:30 last week",
    "day": "12 September",
    "weekly": "30",
    "longest": "12",
    "result": "10k 52:30",
}
_AVOIDED = {"<", "later", "other"}
_PREFERRED = ("none", ".")


@cache
def files():
    return {"walk.csv": phyphox_csv(*walk(40, 50)[:2]), "run.gpx": gpx()}


class Expected(NamedTuple):
    """The last message that a step must get. Digits are left out, since the real clock runs on."""

    words: str
    new_question: bool

    def is_met_by(self, message, asked):
        return _words(message.text) == self.words and (number(message) > asked or not self.new_question)


class Step(NamedTuple):
    act: str
    value: str
    expected: Expected

    async def play(self, user, timeout_s, meanwhile):
        asked = number(question(user)) if user.history else 0
        if self.act == "tap":
            choose(user, self.value)
        elif self.act == "upload":
            user.upload(self.value, files()[self.value])
        elif self.act == "send":
            user.send(self.value)
        else:
            asked = 0  # A check-in may have come already.
        await meanwhile()
        try:
            await user.until(lambda message: self.expected.is_met_by(message, asked), timeout_s)
        except TimeoutError:
            raise TimeoutError(f"no answer to {self.act} {self.value}") from None


class Journey:
    def __init__(self, seed):
        self._draw = draw = random.Random(seed)
        rig = Rig(clinicians=CLINICIANS)
        rig.blocked = set(map(str, CLINICIANS))  # When an alert lands is no part of the script.
        self._user, self._steps, self._asked = rig.user(), [], 0
        injured = draw.random() < 0.7
        answers = {name: draw.choice(options) for name, options in OPTIONS.items()}
        answers |= {"pain": draw.randrange(1, 8), "area": draw.choice(["knee", "calf", "hip", "thigh"])}
        self._flow("send", "/start", MILD_KNEE | (answers if injured else {"hurts": "no"}))
        errands = [("upload", "walk.csv"), ("upload", "run.gpx"), ("send", "/race"), ("send", "/train")]
        self._some_of(errands, 0.15 if injured else 0.4)
        self.monday, self._steps = self._steps, []

        rig.wait(THURSDAY_MORNING - rig.now, running=False)
        self._user.read()
        if self._user.step:
            self._note("wait", "")
            self._answer({})
        self._some_of([("send", "/checkin"), ("send", "/today"), ("send", "/progress")], 0.3)
        self.thursday = self._steps
        self.records = comparable(self._user.records())

    def _some_of(self, errands, chance):
        for act, value in errands:
            if self._draw.random() < chance:
                self._flow(act, value, {})

    def _flow(self, act, value, answers):
        self._do(act, value)
        self._answer(answers)

    def _answer(self, answers):
        for _ in range(MOST_QUESTIONS):
            if not (key := self._user.step):
                return
            shown = [button.data.partition(":")[2] for button in self._user.question.buttons]
            offered = [value for value in shown if value not in _AVOIDED]
            if str(answers.get(key)) in offered:
                self._do("tap", str(answers[key]))
            elif key in _TYPED:
                self._do("send", _TYPED[key])
            else:
                self._do("tap", next((v for v in _PREFERRED if v in offered), self._draw.choice(offered)))
        raise AssertionError(f"no way past {key}")

    def _do(self, act, value):
        user = self._user
        if act == "upload":
            user.upload(value, files()[value])
        elif act == "send":
            user.send(value)
        else:
            shown = user.question
            user.press(shown, next(b for b in shown.buttons if b.data.partition(":")[2] == value))
        self._note(act, value)

    def _note(self, act, value):
        screen, last = self._user.state.screen, self._user.last[-1]
        new_question = screen > self._asked and any(b.data.startswith(f"{screen}:") for b in last.buttons)
        self._steps.append(Step(act, value, Expected(_words(visible(last.message.text)), new_question)))
        self._asked = screen


def comparable(records):
    """The runner's own history, without its times of day."""
    own = (record for record in records if record.kind != "case_note")
    return [(record.kind, re.sub(r"T\d\d:[\d:.]+", "", str(record.body))) for record in own]


def _words(text):
    return re.sub(r"[\d\s]", "", text)
