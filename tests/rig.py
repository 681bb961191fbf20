"""Talk to the real turns and storage, offline, on a fixed clock.

rig = Rig(clinicians=[7])
ana = rig.user(1, "Ana")
ana.intake(pain=5, running="halted")
assert "No running today" in ana.send("/plan")
"""

from datetime import UTC, datetime, timedelta

from bot.channels.offline import Offline
from bot.message import visible
from bot.settings import Settings
from dialogue.events import typed
from dialogue.state import State
from storage import records

MONDAY_MORNING = datetime(2027, 3, 1, 10, tzinfo=UTC)
MILD_KNEE = {
    "agree": "yes",
    "age": "adult",
    "why": "new",
    "hurts": "yes",
    "area": "knee",
    "side": "left",
    "spot": "unsure",
    "onset": "gradual",
    "pain": 2,
    "when": "during",
    "duration": "run_only",
    "intensity": "constant",
    "running": "none",
    "life": "no",
    "mobility": "no",
    "stage": "acute",
    "stability": "unchanged",
    "summary": "yes",
}


class Rig(Offline):
    def __init__(self, *, now=MONDAY_MORNING, store=None, **settings):
        # Built without validation, so that no RESTRIDE_* variable of the developer's reaches a test.
        super().__init__(Settings.model_construct(**settings), now=now, store=store)
        self.desk.forgiving = False

    def user(self, user_id=1, name="Runner"):
        return User(self, str(user_id), name)


class User:
    """Each action returns the visible text of all that the user was sent in answer."""

    def __init__(self, rig, address, name):
        self.rig, self.address, self.name = rig, address, name
        self.chat = rig.chats[address]
        self.last = []
        """The messages behind the last text returned."""
        self.toast = None
        self.taps = 0

    def read(self):
        self.last = self.chat.read()
        return "\n\n".join(visible(shown.message.text) for shown in self.last)

    def event(self, event):
        self.toast = self.rig.send(self.address, event, name=self.name)
        return self.read()

    def send(self, text):
        return self.event(typed(text))

    def tap(self, label):
        """The newest button with this label, else with this value, else whose label holds it."""
        shown = [(s, button) for s in reversed(self.chat.screen.values()) for button in s.buttons]
        tests = (
            lambda button: button.label == label,
            lambda button: button.data.partition(":")[2] == label,
            lambda button: label in button.label,
        )
        for message in dict.fromkeys(s.id for s, _ in shown):
            for test in tests:
                for s, button in shown:
                    if s.id == message and test(button):
                        return self.press(s, button)
        raise AssertionError(f"no button {label!r} among {self.buttons}")

    def press(self, shown, button):
        self.taps += 1
        self.toast = self.rig.tap(self.address, shown, button, name=self.name)
        return self.read()

    def upload(self, name, data, caption="", album=None):
        self.rig.upload(self.address, name, data, caption, album)
        return self.read()

    def wait(self, **span):
        self.rig.wait(timedelta(**span))
        return self.read()

    def answer(self, answers, *, until=None):
        """Tap through the open questions by their keys, and say "none" to each checklist not named."""
        text = ""
        while (step := self.step) and step != until:
            if step in answers:
                text = self.tap(str(answers[step]))
            elif step.startswith("signs:"):
                offered = [b.data.partition(":")[2] for b in self.question.buttons]
                text = self.tap(next((flag for flag in answers.get("flags", ()) if flag in offered), "none"))
            else:
                break
        return text

    def intake(self, *, until=None, **answers):
        """From /start to the plan. `flags` lists the signs to tap; the rest default to a mild knee."""
        self.send("/start")
        return self.answer(MILD_KNEE | answers, until=until)

    @property
    def question(self):
        return next(shown for shown in reversed(self.chat.screen.values()) if shown.buttons)

    @property
    def buttons(self):
        return [button.label for button in self.question.buttons]

    @property
    def person(self):
        with self.rig.desk.batch() as batch:
            return batch.person_at(self.address)

    @property
    def state(self):
        return State.load(self.person.state)

    @property
    def runner(self):
        return self.state.runner

    @property
    def step(self):
        """The key of the open question."""
        dialogs = self.state.dialogs
        return dialogs[-1].step if dialogs and not dialogs[-1].paused else None

    def records(self, *kinds):
        person_id = self.person.id
        with self.rig.desk.store.begin(writing=False) as tx:
            return records.history(tx, person_id, kinds or None)
