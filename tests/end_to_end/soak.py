"""Runners and clinicians go through every flow on the real process, while everything goes wrong."""

import asyncio
import random
import shutil
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress

from tests.end_to_end.database import Database, eventually
from tests.end_to_end.journey import CLINICIANS, THURSDAY_MORNING, Journey, comparable
from tests.end_to_end.runners import CHEST_PAIN, choose, values
from tests.fake_telegram import ServerError, Timeout, TooManyRequests
from tests.rig import MONDAY_MORNING

MOST_JOURNEYS = 200
PATIENCE_S = 120
SMALL_DISK_BYTES = 2**30
CHANCES = {
    TooManyRequests(1): 0.005,
    ServerError(500): 0.005,
    ServerError(502): 0.005,
    Timeout(hold_s=0.3): 0.005,
    Timeout(after_effect=True, hold_s=0.3): 0.005,
}


class Soak:
    """`life_s` is the mean time between faults.

    With `fill_disk` the data folder's own small disk is filled. Otherwise the process may write to no file.
    """

    def __init__(self, telegram, bot, *, runners, kills, seed, life_s=4, fill_disk=False):
        self.tally = Counter()
        self.problems = []
        self._telegram, self._bot, self._kills, self._seed = telegram, bot, kills, seed
        self._life_s, self._fill_disk = life_s, fill_disk
        journeys = [Journey(f"{seed}:{index}") for index in range(min(runners, MOST_JOURNEYS))]
        self._journeys = {
            telegram.user(index + 1, f"Runner{index + 1}x"): journeys[index % len(journeys)]
            for index in range(runners)
        }
        self._clinicians = [telegram.user(user_id, "Physio", started=True) for user_id in CLINICIANS]
        self._desks = {clinician: asyncio.Lock() for clinician in self._clinicians}
        self._chaos = random.Random(seed)

    async def run(self):
        bot, telegram = self._bot, self._telegram
        bot.configure(clinicians=CLINICIANS)
        bot.move_clock(MONDAY_MORNING.timestamp())
        async with bot:
            with Database(bot) as self._database:
                telegram.faults.randomise(self._seed, CHANCES, duplicate=0.02, reorder=0.02)
                await self._day(self._monday, self._kills // 2)
                await telegram.updates.restart_ids(PATIENCE_S)
                self.tally["lower update ids"] += 1
                bot.move_clock(THURSDAY_MORNING.timestamp())
                await self._day(self._thursday, self._kills - self._kills // 2)
                telegram.faults.clear()
                await telegram.updates.acknowledged(PATIENCE_S)
                await self._jobs_done()
                await self._database.all_sent(PATIENCE_S)
                if parked := self._database.count("outbox WHERE parked"):
                    self.problems.append(f"{parked} messages are parked for people who have come back")
            assert await bot.stop() == 0
            self.problems += [
                line for line in bot.output.splitlines() if "ERROR" in line or "Traceback" in line
            ]
        self.problems += map(repr, telegram.violations)

    async def _day(self, live, kills):
        """Runners set out all day long, so that every fault finds some at work."""
        troubles = [self._kill] * kills + [self._hang_a_poll, self._lock, self._run_out_of_disk]
        self._chaos.shuffle(troubles)
        users, living = list(self._journeys), []
        for index, trouble in enumerate(troubles):
            # If it were always killed before a worker had loaded its libraries, no job could ever finish.
            await self._jobs_done()
            life_s = self._chaos.uniform(0.5, 1.5) * self._life_s
            living += [
                asyncio.create_task(self._live(live, user, life_s)) for user in users[index :: len(troubles)]
            ]
            await asyncio.sleep(life_s)
            assert self._bot.running
            self.tally["faults that met runners at work"] += not all(task.done() for task in living)
            await trouble()
        await asyncio.gather(*living)

    async def _jobs_done(self):
        newest = self._database.rows("SELECT coalesce(max(id), 0) FROM job")[0][0]
        await eventually(lambda: not self._database.count(f"job WHERE id <= {newest}"), PATIENCE_S)

    async def _live(self, live, user, life_s):
        draw = random.Random(f"{self._seed}:{user.id}:{live.__name__}")
        await asyncio.sleep(draw.uniform(0, life_s))
        try:
            await live(user, draw)
        except (AssertionError, TimeoutError, KeyError) as error:
            self.problems.append(f"runner {user.id}: {error!r:.200}; last saw {user.history[-1:]!r:.200}")
            del self._journeys[user]

    # Runners and clinicians

    async def _monday(self, user, draw):
        await self._play(user, self._journeys[user].monday, draw)

    async def _thursday(self, user, draw):
        journey = self._journeys[user]
        await self._play(user, journey.thursday, draw)
        assert comparable(self._database.records(user)) == journey.records, "a record was lost or repeated"
        self.tally.update(f"{kind} records" for kind, _ in journey.records)
        if draw.random() < 0.15 or user.id <= len(CLINICIANS):
            await self._be_seen(user, draw.choice([CHEST_PAIN, "/human Could someone look at my plan?"]))
        if draw.random() < 0.15 or user.id == 1:
            user.send("/export")
            await user.until(lambda message: message.kind == "document", PATIENCE_S)
            self.tally["exports"] += 1
        if draw.random() < 0.1 or user.id == 2:
            user.send("/delete")
            await user.until(lambda message: "erase" in values(message), PATIENCE_S)
            choose(user, "erase")
            await eventually(lambda: not self._database.person(user), PATIENCE_S)
            self.tally["erasures"] += 1

    async def _play(self, user, steps, draw):
        async def perhaps_block():
            if draw.random() < 0.005:
                user.block()
                await asyncio.sleep(draw.uniform(0, 2))
                user.unblock()
                self.tally["blocks"] += 1

        for step in steps:
            await asyncio.sleep(draw.uniform(0, 0.4))
            await step.play(user, PATIENCE_S, perhaps_block)
            self.tally["steps"] += 1
            if step.act == "upload" or step.value.startswith("/"):
                self.tally[step.value] += 1

    async def _be_seen(self, user, text):
        """The alert must reach the clinician, and their answer the runner, once."""
        clinician, answer = self._clinicians[user.id % len(CLINICIANS)], f"Rest today, runner {user.id}."
        since = len(clinician.history) if text == CHEST_PAIN else 0
        user.send(text)

        def card():
            about = (m for m in reversed(clinician.history[since:]) if user.json["first_name"] in m.text)
            return next((message for message in about if _data(message, "s:reply:")), None)

        alert = await eventually(card, PATIENCE_S)
        async with self._desks[clinician]:
            for action in filter(None, (_data(alert, "s:take:"), _data(alert, "s:reply:"))):
                clinician.unread.clear()
                clinician.forge_tap(action, on=alert)
                wanted = "s:unsent" if action.startswith("s:reply:") else "s:hand_back:"
                await clinician.until(
                    lambda m, wanted=wanted: user.json["first_name"] in m.text and _data(m, wanted),
                    PATIENCE_S,
                )
            clinician.send(answer)
            await user.until(answer, PATIENCE_S)
        notes = Counter(record.body["event"] for record in self._database.records(user, "case_note"))
        assert notes["take"] == notes["clinician_wrote"] == 1, notes
        self.tally["cases answered"] += 1

    # Faults

    async def _kill(self):
        self.tally["jobs cut short"] += self._database.count("job WHERE attempts > 0")
        self.tally["messages unsent at a kill"] += self._database.count("outbox")
        await self._bot.restart()
        self.tally["kill -9s"] += 1

    async def _hang_a_poll(self):
        self._telegram.faults.hang_next_poll()
        await eventually(lambda: not self._telegram.faults.scripted, PATIENCE_S)
        await self._telegram.called("getUpdates", self._telegram.calls["getUpdates"] + 1, PATIENCE_S)
        self.tally["hung polls"] += 1

    async def _lock(self):
        async with self._database.locked():
            await self._until_it_is_felt()
        self.tally["locked databases"] += 1

    async def _run_out_of_disk(self):
        async with self._full_disk():
            await self._until_it_is_felt()
        self.tally["full disks"] += 1

    async def _until_it_is_felt(self):
        """Until an update has waited for two seconds."""
        passer_by, deadline = self._telegram.user(8_000_000), time.monotonic() + PATIENCE_S
        with suppress(TimeoutError):
            while time.monotonic() < deadline:
                passer_by.unread.clear()
                passer_by.send("/privacy")
                await passer_by.next(2)
                await asyncio.sleep(0.2)
            self.problems.append("a fault of the database was never felt")

    @asynccontextmanager
    async def _full_disk(self):
        if not self._fill_disk:
            with self._bot.unable_to_write():
                yield
            return
        ballast = self._bot.data_dir / "ballast"
        assert shutil.disk_usage(ballast.parent).total <= SMALL_DISK_BYTES, "only a small disk is filled"
        try:
            # The log keeps its old length, which would be room for a while.
            await self._database.shrink_log()
            with suppress(OSError), ballast.open("wb", buffering=0) as file:
                while True:
                    file.write(bytes(2**20))
            yield
        finally:
            ballast.unlink()


def _data(message, prefix):
    sent = (button.get("callback_data", "") for row in message.keyboard for button in row)
    return next((data for data in sent if data.startswith(prefix)), None)
