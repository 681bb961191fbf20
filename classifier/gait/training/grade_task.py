"""Trains the grade network, and cross-validates it by person beside its rivals."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator
from sklearn.metrics import roc_auc_score

from classifier.gait.grade import GRADES, OFF_CENTRE, grade_inputs, pool, walk_inputs
from classifier.gait.network import Inputs
from classifier.gait.recording import Floats
from classifier.gait.resample import Indices
from classifier.gait.strides import SEGMENT, STRIDE
from classifier.gait.training.baselines import Model, fit_baselines
from classifier.gait.training.bigru import BiGRU, Draw, chances, fit
from classifier.gait.training.scores import Scores
from classifier.gait.training.sources import deal
from classifier.gait.training.walks import Walk, by_threshold

STEPS = 1400
FOLDS = 4
FITS = 2 * FOLDS + 1
HIDDEN = 32
UNEVEN_SWING_RATIO = 1.2
THRESHOLD = "Threshold"


class Segments:
    """Draws segments at random, each with its level plane turned and perhaps mirrored."""

    def __init__(self, walks: list[Walk], rng: Generator) -> None:
        self.rng = rng
        self.walks = walks
        groups = [(walk.truth, walk.origin) for walk in self.walks]
        sizes = Counter(groups)
        # Each origin of each class counts alike, so the few real limps are not lost among simulated ones.
        odds = np.array([1 / sizes[group] for group in groups])
        self.odds = odds / odds.sum()

    def __call__(self, count: int) -> tuple[Inputs, Indices]:
        rng = self.rng
        walks = [self.walks[pick] for pick in rng.choice(len(self.walks), count, p=self.odds)]
        places = rng.random(count)
        motion = np.stack([w.motion[int(p * len(w.motion))] for w, p in zip(walks, places, strict=True)])
        level = (motion[:, :, 1] + 1j * motion[:, :, 2]) * np.exp(2j * np.pi * rng.random((count, 1)))
        motion[:, :, 1], motion[:, :, 2] = level.real, level.imag * rng.choice([-1, 1], (count, 1))
        motion *= np.exp(rng.normal(0, 0.15, (count, 1, 1)))
        motion = _restyled(motion, rng)
        # A shorter recording of the same walk would measure a little differently.
        asymmetry = np.array([walk.asymmetry for walk in walks]) * np.exp(rng.normal(0, 0.1, count))
        return grade_inputs(motion, asymmetry), np.array([walk.truth for walk in walks])


def _restyled(motion: Floats, rng: Generator) -> Floats:
    """Scales and shifts each harmonic, as another body or phone might, alike for both legs.

    Without this, any unfamiliar walk looks off centre.
    """
    harmonics = np.fft.rfftfreq(SEGMENT, 1 / STRIDE)
    knots = np.array([0, 3, 6, 10, 16])
    blend = np.column_stack([np.interp(harmonics, knots, row) for row in np.eye(len(knots))])
    gain, shift = rng.normal(size=(2, len(motion), len(knots), 2)) * rng.random((len(motion), 1, 1))
    response = np.exp(blend @ (gain * knots[:, None] ** 0.5 / 5 + 1.2j * shift))
    return np.fft.irfft(np.fft.rfft(motion, axis=1) * response[:, :, [0, 1, 1]], axis=1)


def train(
    walks: list[Walk], effort: float, advance: Callable[[], None]
) -> tuple[BiGRU, Inputs, list[Scores]]:
    def fitted(draw: Draw) -> BiGRU:
        network = BiGRU(channels=6, summary=3, hidden=HIDDEN, classes=OFF_CENTRE + 1)
        return fit(network, draw, round(STEPS * effort), advance)

    rng = np.random.default_rng(0)
    hands = deal([walk.trial for walk in walks], FOLDS)
    verdicts: dict[str, dict[Walk, Floats | None]] = {}
    for fold in range(FOLDS):
        draw = Segments([walk for walk in walks if hands[walk.trial.person] != fold], rng)
        models: dict[str, Model] = {
            "Bi-GRU": partial(chances, fitted(draw)),
            "Signal only": partial(_blind_chances, fitted(partial(_blind_draw, draw))),
            **fit_baselines(draw, OFF_CENTRE + 1, round(9_000 * effort)),
        }
        for walk in walks:
            if hands[walk.trial.person] == fold:
                inputs = walk_inputs(walk.motion, walk.asymmetry)
                for name, model in models.items():
                    verdicts.setdefault(name, {})[walk] = pool(model(inputs), walk.motion, walk.asymmetry)
    verdicts[THRESHOLD] = {walk: np.eye(len(GRADES))[by_threshold(walk.asymmetry)] for walk in walks}
    draw = Segments(walks, rng)
    return fitted(draw), draw(2)[0], [evaluate(verdicts, walks)]


def _blind(inputs: Inputs) -> Inputs:
    """Hides the asymmetry measure, which also labelled the real limps."""
    return inputs._replace(summary=inputs.summary * [0, 1, 1])


def _blind_draw(draw: Draw, count: int) -> tuple[Inputs, Indices]:
    inputs, classes = draw(count)
    return _blind(inputs), classes


def _blind_chances(network: BiGRU, inputs: Inputs) -> Floats:
    return chances(network, _blind(inputs))


def evaluate(verdicts: dict[str, dict[Walk, Floats | None]], walks: list[Walk]) -> Scores:
    scores = Scores(f"Grade: share of walks, by {FOLDS}-fold cross-validation over people", list(verdicts))

    def share(measure: str, group: list[Walk], *wanted: int) -> None:
        if group:
            calls = ([_call(verdict[walk]) for walk in group] for verdict in verdicts.values())
            scores.add(measure, len(group), [np.isin(call, wanted).mean() for call in calls])

    for origin in ("real", "simulated"):
        for index, grade in enumerate(GRADES):
            share(
                f"{origin} {grade}, right",
                [w for w in walks if (w.origin, w.truth) == (origin, index)],
                index,
            )
    real = [walk for walk in walks if walk.origin == "real"]
    share("real healthy, called a limp", [walk for walk in real if walk.truth == 0], 1, 2)
    share("real unhealthy, called a limp", [walk for walk in real if walk.truth == 2], 1, 2)
    share("even patients, called a limp", [walk for walk in walks if walk.origin == "even patient"], 1, 2)
    share("real limps, refused", [walk for walk in real if walk.truth in (1, 2)], OFF_CENTRE)
    share("off centre, refused", [walk for walk in real if walk.truth == OFF_CENTRE], OFF_CENTRE)

    recorded = [walk for walk in walks if walk.origin in ("real", "even patient")]
    footed = [walk for walk in recorded if np.isfinite(walk.trial.foot_swing_ratio)]
    uneven = [walk.trial.foot_swing_ratio > UNEVEN_SWING_RATIO for walk in footed]
    if len(set(uneven)) == 2:
        name = f"swing ratio over {UNEVEN_SWING_RATIO}"
        share(f"{name}, called a limp", [w for w, odd in zip(footed, uneven, strict=True) if odd], 1, 2)
        ranks = [
            [walk.asymmetry if model == THRESHOLD else _severity(verdict[walk]) for walk in footed]
            for model, verdict in verdicts.items()
        ]
        scores.add(f"{name}, AUC", len(footed), [roc_auc_score(uneven, rank) for rank in ranks])
    return scores


def _call(probabilities: Floats | None) -> int:
    return OFF_CENTRE if probabilities is None else int(probabilities.argmax())


def _severity(probabilities: Floats | None) -> float:
    """The expected grade. A refusal counts as no limp, since it raises no alarm."""
    return 0.0 if probabilities is None else float(probabilities @ np.arange(len(GRADES)))
