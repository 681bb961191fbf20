"""Trains and tests the activity network."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import torch
from numpy.random import Generator
from scipy.spatial.transform import Rotation
from torch import Tensor, nn

from classifier.gait.activity import CLASSES, OTHER, POSTURES, STILL, WALK, WINDOW, activity_inputs
from classifier.gait.network import Inputs
from classifier.gait.recording import Floats
from classifier.gait.resample import Indices
from classifier.gait.result import Activity, Grade
from classifier.gait.training.baselines import Model, fit_baselines
from classifier.gait.training.bigru import BiGRU, chances, fit
from classifier.gait.training.carrying import loosely, on_a_limb
from classifier.gait.training.limps import with_limp
from classifier.gait.training.not_gait import not_gait
from classifier.gait.training.scores import Scores
from classifier.gait.training.sources import Trial, deal
from classifier.gait.training.walks import clocked_excerpt

STEPS = 9000
HIDDEN = 64
UCI_TEST_PEOPLE = frozenset(("uci_hapt", f"user{n:02}") for n in (2, 4, 9, 10, 12, 13, 18, 20, 24))
SIMULATED_SHARE = 0.12
NO_GRAVITY_SHARE = 0.15


class ActivityNetwork(BiGRU):
    """Motion alone decides the kind of moment. Which way is up only splits stillness into postures."""

    def __init__(self) -> None:
        super().__init__(channels=3, summary=0, hidden=HIDDEN, classes=STILL + 1)
        self.posture = nn.Sequential(nn.Linear(3, 64), nn.Tanh(), nn.Linear(64, len(POSTURES)))

    def forward(self, sequence: Tensor, summary: Tensor) -> Tensor:
        kinds = self.head(self.encode(sequence)).log_softmax(dim=1)
        # Sitting and standing differ by a few degrees, which the gain makes easier to learn.
        postures = self.posture(8 * summary).log_softmax(dim=1)
        return torch.cat([kinds[:, :STILL], kinds[:, STILL:] + postures], dim=1)


def class_of(trial: Trial) -> int:
    """Any activity that is not one of ours, such as standing up, is `other`."""
    return CLASSES.index(Activity(trial.activity)) if trial.activity in CLASSES else OTHER


class Windows:
    """Draws windows at random, each stretched, scaled and blurred as another person or phone might."""

    def __init__(self, trials: list[Trial], rng: Generator) -> None:
        self.rng = rng
        trials = trials + list(_carried_or_limping(trials, rng))
        people = Counter((s, c) for s, c, _ in {(t.source, class_of(t), t.subject) for t in trials})
        sizes = Counter((t.source, class_of(t)) for t in trials for _ in t.signal.pieces)
        blocks, classes, weights = [], [], []
        for trial in trials:
            group = trial.source, class_of(trial)
            for start, stop in trial.signal.pieces:
                blocks.append(trial.signal.acc_m_s2[start:stop])
                classes.append(group[1])
                # A source counts for its number of people, up to a point, and not for its hours.
                weights.append(
                    min(people[group], 25) ** 0.5 / sizes[group] * (0.4 if group[1] >= OTHER else 1)
                )
        simulated = 2000
        blocks += [not_gait(rng) for _ in range(simulated)]
        self.classes = np.array(classes + [OTHER] * simulated)
        self.odds = np.r_[
            np.array(weights) / sum(weights) * (1 - SIMULATED_SHARE),
            [SIMULATED_SHARE / simulated] * simulated,
        ]
        self.lengths = np.array([len(block) for block in blocks])
        self.starts = self.lengths.cumsum() - self.lengths
        self.acc = np.concatenate(blocks)

    def __call__(self, count: int) -> tuple[Inputs, Indices]:
        rng = self.rng
        picks = rng.choice(len(self.odds), count, p=self.odds)
        classes, room = self.classes[picks], self.lengths[picks] - 2
        # A walker in pain is slower and softer than anyone in the healthy sets.
        hurt = rng.random(count) * (classes == WALK) * (rng.random(count) < 0.4)
        tempo = np.minimum(np.exp(rng.normal(0, 0.07, count) - 0.35 * hurt), room / WINDOW)
        first = self.starts[picks] + rng.random(count) * (room - tempo * WINDOW)
        rows, part = np.divmod(first[:, None] + tempo[:, None] * np.arange(WINDOW), 1)
        before, after = (self.acc.take(rows.astype(np.intp) + step, axis=0) for step in (0, 1))
        windows = before + (after - before) * part[:, :, None]

        blur = (rng.uniform(-0.5, 0.33, count) * (rng.random(count) < 0.4))[:, None, None]
        windows[:, 1:-1] += blur * np.diff(windows, 2, axis=1)
        mean = windows.mean(axis=1, keepdims=True)
        gain = np.exp(rng.normal(0, 0.12, (count, 1, 1)) - 0.6 * hurt[:, None, None])
        noise = rng.normal(size=windows.shape) * (0.06 * rng.random((count, 1, 1)) ** 3)
        windows = mean + (windows - mean) * gain + noise + rng.normal(0, 0.15, (count, 1, 3))

        bare = int(count * NO_GRAVITY_SHARE)
        halves = activity_inputs(windows[bare:], True), activity_inputs(windows[:bare], False)
        sequence, summary = (np.concatenate(pair) for pair in zip(*halves, strict=True))
        sequence[:, :, 1:] *= rng.choice([-1, 1], (count, 1, 2))
        return Inputs(sequence, summary), np.roll(classes, -bare)


def _carried_or_limping(trials: list[Trial], rng: Generator) -> Iterator[Trial]:
    """Walks and runs from a swinging hand, and from a loose pocket with or without a limp.

    These make level gait the broad class, so that an unfamiliar walk is not taken for stairs.
    """
    for trial in trials:
        if trial.activity not in (Activity.WALK, Activity.RUN):
            continue
        in_pocket = trial.placement.endswith("pocket")
        for _ in range(8 if trial.activity == Activity.RUN or in_pocket else 1):
            if not (excerpt := clocked_excerpt(trial, rng)):
                continue
            if not in_pocket:
                yield replace(trial, source="limb", signal=on_a_limb(*excerpt, rng))
            else:
                limping = with_limp(*excerpt, tuple(Grade)[rng.integers(len(Grade))], rng)
                yield replace(trial, source="limp", signal=loosely(limping, rng))


def split(trials: list[Trial]) -> tuple[list[Trial], list[Trial]]:
    """Holds out UCI HAR's own test people, and one in six from each other source that can spare them."""
    hands = deal(trials, 6)
    sizes = Counter(source for source, _ in hands)
    held = UCI_TEST_PEOPLE | {
        person
        for person, hand in hands.items()
        if hand == 0 and person[0] != "uci_hapt" and sizes[person[0]] >= 6
    }
    return [t for t in trials if t.person not in held], [t for t in trials if t.person in held]


def train(
    trials: list[Trial], effort: float, advance: Callable[[], None]
) -> tuple[BiGRU, Inputs, list[Scores]]:
    seen, unseen = split(trials)
    draw = Windows(seen, np.random.default_rng(0))
    network = fit(ActivityNetwork(), draw, round(STEPS * effort), advance)
    models: dict[str, Model] = {
        "Bi-GRU": partial(chances, network),
        **fit_baselines(draw, len(CLASSES), round(24_000 * effort)),
    }
    return network, draw(2)[0], [evaluate(models, unseen)]


def evaluate(models: dict[str, Model], trials: list[Trial]) -> Scores:
    scores = Scores("Activity: accuracy on 2.56 s windows from people not trained on", list(models))
    for source in sorted({trial.source for trial in trials}):
        windows, truth = _half_overlapping([t for t in trials if t.source == source and class_of(t) != OTHER])
        if not len(truth):
            continue
        turned = windows @ Rotation.random(len(windows), rng=0).as_matrix()
        upright, askew = (
            [model(activity_inputs(batch, True)).argmax(axis=1) for model in models.values()]
            for batch in (windows, turned)
        )
        scores.add(source, len(truth), [np.mean(guess == truth) for guess in upright])
        if truth.max() >= STILL:
            scores.add("  phone turned at random", len(truth), [np.mean(guess == truth) for guess in askew])
            merged = [np.mean(guess.clip(max=STILL) == truth.clip(max=STILL)) for guess in askew]
            scores.add("  turned, postures as one", len(truth), merged)
    return scores


def _half_overlapping(trials: list[Trial]) -> tuple[Floats, Indices]:
    cuts = [
        (trial.signal.acc_m_s2[first : first + WINDOW], class_of(trial))
        for trial in trials
        for start, stop in trial.signal.pieces
        for first in range(start, stop - WINDOW + 1, WINDOW // 2)
    ]
    return np.array([window for window, _ in cuts]), np.array([truth for _, truth in cuts])
