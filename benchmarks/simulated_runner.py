"""A seeded runner whose pain follows a set course, and who answers the bot from it."""

import random
from dataclasses import dataclass, field
from datetime import datetime

from classifier.triage.floors import INSUFFERABLE_PAIN, INTENSE_PAIN

COURSES = ("steady", "slow", "fluctuating", "relapsing", "worsening", "silent", "red_flag")
AREAS = ("knee", "calf", "hip", "thigh", "shin", "ankle", "sole", "lower_back")
ZONES = (None, None, None, "Europe/London", "America/New_York", "Australia/Lord_Howe")
SIGNS = ("heart_lung", "clot", "nerve", "bone_stress")
RISES = (2, 3, 4)
"""Of a worsening runner's true pain. Only 4 is sure to show as 2 through noise of 1 either way."""
RELAPSE = 4
EVERYDAY_IS_LOWER_BY = 1


@dataclass
class SimulatedRunner:
    seed: int
    began: datetime
    day: float = 0
    last_score: int = 0
    said: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.chance = chance = random.Random(self.seed)
        self.course = COURSES[self.seed % len(COURSES)]
        self.area, self.zone, self.sign = chance.choice(AREAS), chance.choice(ZONES), chance.choice(SIGNS)
        self.first_pain = chance.randint(2, 6 if self.course == "worsening" else 8)
        self.healing_days = chance.uniform(56, 77) if self.course == "slow" else chance.uniform(21, 49)
        turns = {"relapsing": (30, 90), "worsening": (5, 25), "silent": (0, 10), "red_flag": (5, 20)}
        self.turning_day = chance.uniform(*turns[self.course]) if self.course in turns else float("inf")
        self.rise = RISES[self.seed // len(COURSES) % len(RISES)]

    @property
    def has_turned(self) -> bool:
        return self.day >= self.turning_day

    @property
    def is_silent(self) -> bool:
        return self.course == "silent" and self.has_turned

    def true_pain(self, *, running: bool) -> float:
        day = min(self.day, self.turning_day) if self.course == "worsening" else self.day
        pain = max(0, self.first_pain * (1 - day / self.healing_days) - EVERYDAY_IS_LOWER_BY * (not running))
        since = self.day - self.turning_day
        if self.has_turned and self.course == "worsening":
            return pain + self.rise + since / 14
        if self.has_turned and self.course == "relapsing":
            return pain + max(0, RELAPSE * (1 - since / 21))
        return pain

    def score(self, *, running: bool) -> int:
        pain = round(self.true_pain(running=running))
        swing = 2 if self.course == "fluctuating" and pain else 1
        return min(10, max(0, pain + self.chance.randint(-swing, swing)))

    def answer(self, flow: str, step: str, offered: list[str], *, running: bool) -> str:
        """`running` is whether the pain question is about a run."""
        self.said[step] = answer = str(self._answer(flow, step, offered, running))
        return answer

    def _answer(self, flow: str, step: str, offered: list[str], running: bool) -> object:
        pain = self.true_pain(running=True)
        alarmed = self.course == "red_flag" and self.has_turned
        if step.startswith("signs:"):
            return self.sign if alarmed and self.sign in offered else "none"
        if step == "pain":
            self.last_score = int(self.said.get("pain", self.first_pain))
            return self.first_pain if not self.day else self.score(running=running or flow != "check_in")
        if step in ("run_pain", "walk", "stairs") or (step, flow) in (
            ("morning", "walk_test"),
            ("morning", "setback"),
        ):
            return self.score(running=step == "run_pain")
        # The trend is read from their own noisy scores, so it tells the bot nothing of the true course.
        change = int(self.said.get("pain", 0)) - self.last_score
        choices = {
            "trend": "worse" if change >= 2 else "better" if change <= -2 else "same",
            "morning": "worse" if change >= 3 else "sore" if pain > 3.5 else "settled",
            "function": self._function(pain, offered),
            "new": "yes" if alarmed else "no",
            "ending": "halted" if pain > 5.5 else "chose",
            "when": "during",
            "duration": "hours" if pain > 3.5 else "run_only",
            "intensity": "constant",
            "running": "halted" if pain > 5.5 or (not self.day and self.chance.random() < 0.2) else "none",
            "life": "yes" if pain > 5.5 else "no",
            "mobility": "yes" if pain > 8.5 else "no",
            "review": "back" if pain > 1.5 else "well",
            "area": self.area,
        }
        fixed = {
            "agree": "yes",
            "age": "adult",
            "hurts": "yes",
            "side": "left",
            "spot": "unsure",
            "onset": "gradual",
        }
        fixed |= {
            "stage": "acute",
            "stability": "unchanged",
            "summary": "yes",
            "who": "physio",
            "found": "nothing",
        }
        fixed["seen"] = "no" if self.course in ("worsening", "red_flag") else "yes"
        return "no" if step.startswith("sooner:") else (choices | fixed)[step]

    def _function(self, pain: float, offered: list[str]) -> str:
        if pain > 8.5:
            return "limping"
        if "easy" in offered:
            return "awkward" if pain > 5.5 else "easy"
        return "halted" if pain > 5.5 else "ran_sore" if pain > 3.5 else "ran_well"


def rest_days_owed(step: str, answer: str) -> int | None:
    """The least rest that a floor demands for one answer, worked out apart from the bot."""
    if (
        step in ("pain", "run_pain", "walk", "stairs", "morning")
        and answer.isdigit()
        and int(answer) >= INTENSE_PAIN
    ):
        return 21 if int(answer) >= INSUFFERABLE_PAIN else 14
    return 7 if answer in ("halted", "limping") or (step, answer) == ("mobility", "yes") else None
