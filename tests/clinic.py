"""A clinic on the offline rig: the clinicians Dana and Eli, the admin Max, and a runner, Ana."""

from bot.arrival import Arrival, Blocked
from dialogue.events import Tap, typed
from storage import audit, cases
from tests.rig import Rig


class Clinic(Rig):
    def __init__(self, *, clinicians=(7, 8), admins=(9,), **settings):
        super().__init__(clinicians=clinicians, admins=admins, **settings)
        self.ana, self.dana, self.eli, self.max = (
            self.user(*who) for who in ((1, "Ana"), (7, "Dana"), (8, "Eli"), (9, "Max"))
        )

    def flagged(self, flag="clot", **answers):
        """Ana finishes the questions with this sign, and everyone has read their messages."""
        self.ana.intake(flags=[flag], **answers)
        self.catch_up()
        return self

    def catch_up(self):
        for chat in self.chats.values():
            chat.read()

    def case(self, number=1):
        with self.desk.store.begin(writing=False) as tx:
            return cases.find(tx, number)

    def audit(self):
        """Oldest first."""
        with self.desk.store.begin(writing=False) as tx:
            return audit.latest(tx, 1000)[::-1]

    def act(self, action, *arguments, **options):
        with self.desk.batch() as batch:
            result = action(batch, *arguments, **options)
        self.settle()
        return result

    def queue(self, user, text):
        """Commit a message or a staff button's data, and deliver nothing."""
        event = Tap(text) if text.startswith("s:") else typed(text)
        self.desk.process([Arrival(user.address, event, name=user.name)])

    def block(self, user, blocked=True):
        self.desk.process([Arrival(user.address, Blocked(blocked))])
        self.settle()

    def invited(self, user):
        code = self.max.send("/invite").split("/join ")[1].split()[0]
        return user.send(f"/join {code}")

    def reconfigure(self, **settings):
        self.desk.settings = self.desk.settings.model_copy(update=settings)


def minutes_of(user, since):
    """When each unread message came."""
    user.read()
    return [(shown.at - since).total_seconds() / 60 for shown in user.last]
