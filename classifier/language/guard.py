"""A learned second look at a message where the phrases found no emergency. See docs/models/screen.md."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from classifier.language.features import Features, features
from classifier.language.reading import Reading
from content.edition import ENGLISH
from content.schema.vocabulary import Vocabulary

MODEL_FILE = Path(__file__).with_name("guard.json")
BIAS = ""
GENERAL = "emergency"
EMERGENCY_SHARE = 0.6
"""Below this, the message is more like a lesser flag, such as a swollen calf, and is left to the phrases."""

Weights = dict[str, float]


class Suspicion(NamedTuple):
    flag: str
    sure: bool


@dataclass(frozen=True)
class Guard:
    sure_from: float
    hint_from: float
    danger: Weights
    """The log odds of an emergency against a harmless message."""
    emergencies: dict[str, Weights]
    lesser: dict[str, Weights]
    """With `emergencies`, one multinomial model of which flag a worrying message shows."""

    def suspect(self, reading: Reading, vocabulary: Vocabulary) -> Suspicion | None:
        if (danger := _score(self.danger, features(reading))) < self.hint_from:
            return None
        # Few messages get this far, so only they pay for finding every flag's look-alikes.
        harmless = 0
        for sign in vocabulary.red_flags.values():
            harmless |= reading.places(sign.harmless)
        found = features(reading, without=harmless)
        if (danger := min(danger, _score(self.danger, found))) < self.hint_from:
            return None
        flag = self._which(found)
        return Suspicion(flag, sure=danger >= self.sure_from) if flag else None

    def _which(self, found: Features) -> str | None:
        odds = {name: math.exp(_score(weights, found)) for name, weights in self.emergencies.items()}
        total = sum(odds.values()) + sum(math.exp(_score(weights, found)) for weights in self.lesser.values())
        if sum(odds.values()) <= EMERGENCY_SHARE * total:
            return None
        # Asking about the wrong sign invites a "no", so a flag is named only if it outweighs all the others.
        return next((name for name in odds if odds[name] > total / 2), GENERAL)


@cache
def guard_for(language: str) -> Guard | None:
    return Guard(**json.loads(MODEL_FILE.read_bytes())) if language == ENGLISH else None


def _score(weights: Weights, found: Features) -> float:
    return weights[BIAS] + sum(weights[name] * value for name, value in found.items() if name in weights)
