"""Seeded runners live through follow-up, by real turns and storage, and the promises are checked.

The judging uses each runner's true course, the messages they were sent and the clinic's case notes. The
bot's own state is read only to know which question is open and whether there is an injury to ask about.

python -m benchmarks.follow_up_simulation [--runners 1000] [--seed 0] [--jobs 2] [--read SEED]
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from statistics import median, median_high
from typing import NamedTuple
from zoneinfo import ZoneInfo

from benchmarks.simulated_runner import COURSES, RISES, SimulatedRunner, rest_days_owed
from bot.arrival import Arrival
from bot.channels.offline import Offline, Shown
from bot.clinic.casefile import NOTE
from bot.message import visible
from bot.settings import Settings
from classifier.triage.floors import INTENSE_PAIN
from dialogue.events import Event, Tap, typed
from dialogue.state import State
from storage import cases, records
from storage.transaction import Transaction

START = datetime(2027, 3, 1, 10, tzinfo=UTC)
"""The sixteen weeks from here cross a clock change in each of the runners' zones."""
WEEKS = 16
CLINICIAN = 1
COHORT = 250
"""Runners who share a clinic and a process."""
PATIENCE_DAYS = 14
"""After this long in category 6, a runner ignores check-ins and only now and then asks for /today."""
RECOVERING = ("steady", "slow", "fluctuating", "relapsing")
WORSE = {"check_in.case.worsening", "sinss.reason.category_6"}
LEAVE_TO_RUN = ("You can run", "ready to start running", "next walk-run is", "You can build up")
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@dataclass
class Life:
    """One runner, and what was seen to happen to them."""

    model: SimulatedRunner
    address: str
    state: State = field(default_factory=State)
    person_id: int = 0
    to_send: list[Event] = field(default_factory=list)
    question: Shown | None = None
    transcript: list[str] | None = None
    unprompted: list[datetime] = field(default_factory=list)
    emergency_reminders: list[datetime] = field(default_factory=list)
    """Sent in the hour after an emergency sign that no clinician has picked up, whatever the limit."""
    prompted_on: date | None = None
    stopped_on: date | None = None
    """When they were told not to run, or gave an answer that forbids it, with no leave to run since."""
    no_running_before: date = date.min
    latest_score: int = 0
    referred_on_day: float | None = None
    told_to_run_against_a_floor: int = 0
    scores_before_rise: list[int] = field(default_factory=list)
    scores_since_rise: list[int] = field(default_factory=list)
    escalated_after: int | None = None
    sign_tapped: bool = False
    flag_escalated_at_once: bool | None = None
    discharged_on_day: float | None = None
    true_pain_at_discharge: float = 0
    called_worsening: bool = False
    silent_in_5_or_6: bool = False
    reasons: set[str] = field(default_factory=set)

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.model.zone or "Europe/London")

    @property
    def has_tired(self) -> bool:
        return self.referred_on_day is not None and self.model.day - self.referred_on_day > PATIENCE_DAYS

    @property
    def rise_showed(self) -> bool:
        """Whether both of the first two scores after the rise stood 2 above the five before it."""
        usual = median_high(self.scores_before_rise[-5:])
        return min(self.scores_since_rise[:2], default=0) >= usual + 2

    @property
    def escalated_in_time(self) -> bool:
        return self.escalated_after is not None and self.escalated_after <= 2

    @property
    def at_night(self) -> int:
        return sum(not "07:00" <= f"{at.astimezone(self.zone):%H:%M}" <= "21:00" for at in self.unprompted)


def most_in_a_day(moments: list[datetime]) -> int:
    return max((sum(at <= other < at + DAY for other in moments) for at in moments), default=0)


class Simulation:
    def __init__(self, seeds: range | list[int], *, transcripts: bool = False) -> None:
        self.service = Offline(Settings.model_construct(clinicians=(CLINICIAN,)), now=START)
        self.service.desk.forgiving = False
        self.service.send(str(CLINICIAN), typed("/help"))
        self.lives = [
            Life(SimulatedRunner(seed, START), str(1000 + seed), transcript=[] if transcripts else None)
            for seed in seeds
        ]
        self.turns = 0

    def run(self, weeks: int = WEEKS) -> list[Life]:
        for life in self.lives:
            life.to_send = [typed("/start")]
        self._converse(self.lives)
        for life in self.lives:
            life.to_send = [typed("/settings zone"), typed(life.model.zone)] if life.model.zone else []
        self._converse(self.lives)
        self.live(weeks)
        return self.lives

    def live(self, weeks: int) -> None:
        service = self.service
        for _ in range(weeks * 7 * 24):
            service.wait(HOUR)
            hours = {zone: service.now.astimezone(zone).hour for zone in {life.zone for life in self.lives}}
            written_to = [life for life in self.lives if service.chats[life.address].unread]
            for life in written_to:
                emergencies = [flag.raised_at for flag in life.state.runner.flags if flag.urgency == "now"]
                for shown in service.chats[life.address].unread:
                    if any(shown.at - at < HOUR for at in emergencies):
                        life.emergency_reminders.append(shown.at)
                    else:
                        life.unprompted.append(shown.at)
            self._read(written_to)
            for life in self.lives:
                life.model.day = (service.now - START) / DAY
                if hours[life.zone] == 17:
                    life.to_send += self._evening(life)
            self._converse(self.lives)
            service.chats[str(CLINICIAN)].read()
        self._look_back()

    def _evening(self, life: Life) -> list[Event]:
        model, runner = life.model, life.state.runner
        if runner.episodes or runner.flags:
            return [typed("/today")] if model.chance.random() < (0.15 if life.has_tired else 0.85) else []
        return [typed("/checkin")] if model.true_pain(running=True) > 3 else []

    def _converse(self, lives: list[Life]) -> None:
        """Everyone with something to say says it in one batch, until nobody has."""
        while acting := [(life, arrival) for life in lives if (arrival := self._next_arrival(life))]:
            lives = [life for life, _ in acting]
            self.service.desk.process([arrival for _, arrival in acting])
            self.service.settle()
            self.turns += len(acting)
            self._read(lives)

    def _next_arrival(self, life: Life) -> Arrival | None:
        model, question = life.model, None if life.has_tired else life.question
        if not (life.to_send or question) or (model.is_silent and life.state.runner.episodes):
            life.to_send = []
            return None
        dialog = life.state.dialogs[-1] if life.state.dialogs else None
        life.question = None
        if not (question and dialog and dialog.step and not dialog.paused and dialog.flow != "settings"):
            if life.to_send and life.transcript is not None:
                life.transcript.append(f"> {life.to_send[0]}")
            return Arrival(life.address, life.to_send.pop(0)) if life.to_send else None
        buttons = {button.data.partition(":")[2]: button for button in question.buttons}
        answer = model.answer(
            dialog.flow, dialog.step, list(buttons), running="latest run" in question.message.text
        )
        if owed := rest_days_owed(dialog.step, answer):
            # A rest that is under way counts towards the floor.
            life.stopped_on = life.stopped_on or self._today(life)
            life.no_running_before = max(life.no_running_before, life.stopped_on + owed * DAY)
        life.sign_tapped |= answer == model.sign
        if dialog.step == "pain":
            life.latest_score = int(answer)
            (life.scores_since_rise if model.has_turned else life.scores_before_rise).append(int(answer))
        if life.transcript is not None:
            life.transcript.append(f"> [{buttons[answer].label}]")
        return Arrival(life.address, Tap(buttons[answer].data), message_id=question.id)

    def _today(self, life: Life) -> date:
        return self.service.now.astimezone(ZoneInfo(life.state.runner.profile.zone or "Europe/London")).date()

    def _read(self, lives: list[Life]) -> None:
        if not lives:
            return
        with self.service.desk.batch() as batch:
            batch.lock(life.address for life in lives)
            for life in lives:
                person = batch.person_at(life.address)
                life.state, life.person_id = State.load(person.state), person.id
                life.silent_in_5_or_6 |= life.model.is_silent and (person.category or 0) >= 5
                if person.category != 6:
                    life.referred_on_day = None
                elif life.referred_on_day is None:
                    life.referred_on_day = life.model.day
                for shown in self.service.chats[life.address].read():
                    self._take_in(life, shown)
                self.service.chats[life.address].screen.clear()
                if life.model.has_turned and life.model.course in ("worsening", "red_flag"):
                    self._look_for_a_case(life, batch.tx)

    def _take_in(self, life: Life, shown: Shown) -> None:
        text, commands = shown.message.text, [button.data for button in shown.buttons]
        if life.transcript is not None:
            life.transcript.append(f"({shown.at.astimezone(life.zone):%a %d %b %H:%M}) {visible(text)}\n")
        if commands and not commands[0].startswith("/"):
            life.question = shown
        if "/today ran" in commands:
            life.to_send.append(Tap("/today ran"))
        elif commands[:1] in (["/checkin"], ["/checkin walk"]) and life.prompted_on != self._today(life):
            life.prompted_on = self._today(life)
            life.to_send.append(Tap(commands[0]))
        if "/today ran" in commands or any(leave in text for leave in LEAVE_TO_RUN):
            too_soon = self._today(life) < life.no_running_before or life.latest_score >= INTENSE_PAIN
            life.told_to_run_against_a_floor += life.sign_tapped or too_soon
            life.stopped_on = None
        elif "no running" in text.lower():
            life.stopped_on = life.stopped_on or self._today(life)
        life.called_worsening |= "Getting worse." in text
        if "You're back." in text:
            life.discharged_on_day = life.model.day
            life.true_pain_at_discharge = life.model.true_pain(running=True)

    def _look_for_a_case(self, life: Life, tx: Transaction) -> None:
        worsening = life.model.course == "worsening" and life.escalated_after is None
        if not (worsening or (life.sign_tapped and life.flag_escalated_at_once is None)):
            return
        # What the clinic was told before the turn for the worse does not count.
        turned_at = (START + life.model.turning_day * DAY).timestamp()
        notes = records.history(tx, life.person_id, [NOTE])
        reasons = {note.body.get("reason") for note in notes if note.at >= turned_at}
        if not worsening:
            life.flag_escalated_at_once = f"flags.{life.model.sign}.label" in reasons
        elif reasons & WORSE:
            life.escalated_after = len(life.scores_since_rise)

    def _look_back(self) -> None:
        with self.service.desk.store.begin(writing=False) as tx:
            for life in self.lives:
                check_ins = records.history(tx, life.person_id, ["check_in"])
                life.called_worsening |= any(entry.body["stability"] == "worsening" for entry in check_ins)
                case = cases.open_for(tx, life.person_id)
                life.reasons = {reason.key for reason in case.reasons} if case else set()


def is_discharged(life: Life) -> bool:
    return life.discharged_on_day is not None and not life.state.runner.episodes


def report(lives: list[Life]) -> None:
    of = {course: [life for life in lives if life.model.course == course] for course in COURSES}
    print(f"{'course':12} runners  discharged  median day  ever called worsening")
    for course, group in of.items():
        days = [life.discharged_on_day or 0 for life in group if is_discharged(life)]
        called = sum(life.called_worsening for life in group)
        print(f"{course:12} {len(group):7} {len(days):11} {median(days or [0]):11.0f} {called:22}")
    print("most true pain at discharge:", round(max(life.true_pain_at_discharge for life in lives), 1))
    silent = [life for life in of["silent"] if life.silent_in_5_or_6]
    for rise in RISES:
        group = [life for life in of["worsening"] if life.model.rise == rise]
        counts = Counter(life.escalated_after for life in group)
        in_time = sum(life.escalated_in_time for life in group)
        print(
            f"a true rise of {rise}: {in_time} of {len(group)} in time;",
            "by check-ins until a case:",
            dict(sorted(counts.items(), key=lambda item: (item[0] is None, item[0]))),
        )
    showed = [life for life in of["worsening"] if life.rise_showed]
    print("a rise that showed twice:", sum(life.escalated_in_time for life in showed), "of", len(showed))
    for life in showed:
        if not life.escalated_in_time:
            print("  late:", life.model.seed, life.scores_before_rise[-5:], life.scores_since_rise[:4])
    print(
        "red flags with a case in the same turn:",
        dict(Counter(life.flag_escalated_at_once for life in of["red_flag"])),
    )
    print(
        "silent in 5 or 6 with a case:",
        sum("check_in.case.silent" in life.reasons for life in silent),
        "of",
        len(silent),
    )
    print("told to run against a floor:", sum(life.told_to_run_against_a_floor for life in lives))
    print("most unprompted messages in 24 hours:", max(most_in_a_day(life.unprompted) for life in lives))
    print(
        "the same with emergency reminders:",
        max(most_in_a_day(life.unprompted + life.emergency_reminders) for life in lives),
    )
    print("unprompted messages at night:", sum(life.at_night for life in lives))


class Cohort(NamedTuple):
    lives: list[Life]
    """As they stood after sixteen weeks."""
    stragglers: list[Life]
    """Those then still recovering, followed until discharge or for as long again."""
    turns: int
    cpu_s: float


def follow(seeds: range) -> Cohort:
    began, simulation = time.process_time(), Simulation(seeds)
    lives = deepcopy(simulation.run())
    simulation.lives = [
        life for life in simulation.lives if life.model.course in RECOVERING and not is_discharged(life)
    ]
    for _ in range(WEEKS):
        if not all(map(is_discharged, simulation.lives)):
            simulation.live(1)
    return Cohort(lives, simulation.lives, simulation.turns, time.process_time() - began)


def report_stragglers(stragglers: list[Life]) -> None:
    for course in RECOVERING:
        if group := [life for life in stragglers if life.model.course == course]:
            done = [life.discharged_on_day or 0 for life in group if is_discharged(life)]
            last = max(done, default=0)
            print(
                f"{course}, given {WEEKS} more weeks: {len(done)} of {len(group)}, the last on day {last:.0f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runners", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first runner's")
    parser.add_argument("--jobs", type=int, default=2, help="cohorts to run at once")
    parser.add_argument("--read", type=int, metavar="SEED", help="print one runner's whole conversation")
    options = parser.parse_args()
    if options.read is not None:
        print("\n".join(Simulation([options.read], transcripts=True).run()[0].transcript or []))
        return
    seeds = range(options.seed, options.seed + options.runners)
    cohorts: list[Cohort] = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for cohort in pool.map(follow, (seeds[at : at + COHORT] for at in range(0, len(seeds), COHORT))):
            cohorts.append(cohort)
            lives = [life for each in cohorts for life in each.lives]
            print(f"\nAfter {len(lives):,} runners")
            report(lives)
            report_stragglers([life for each in cohorts for life in each.stragglers])
            turns, cpu_s = sum(each.turns for each in cohorts), sum(each.cpu_s for each in cohorts)
            print(f"{turns:,} turns by runners, {cpu_s:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
