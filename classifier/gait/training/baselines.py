"""The paper's two rivals, a plain network and an SVM, given the spectrum of what the Bi-GRU sees."""

import warnings
from collections.abc import Callable

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from classifier.gait.network import Inputs
from classifier.gait.recording import Floats
from classifier.gait.training.bigru import Draw

Model = Callable[[Inputs], Floats]
"""Gives each example's probability of each class."""
BINS = 25


def fit_baselines(draw: Draw, classes: int, examples: int) -> dict[str, Model]:
    inputs, truth = draw(examples)
    features = _features(inputs)
    plain = make_pipeline(StandardScaler(), MLPClassifier((64,), alpha=0.01, max_iter=60, random_state=0))
    svm = make_pipeline(StandardScaler(), SVC(C=5))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        plain.fit(features, truth)
    # An SVM's cost grows with the square of its examples.
    svm.fit(features[: examples // 3], truth[: examples // 3])
    return {
        "Plain": lambda new: plain.predict_proba(_features(new)) @ np.eye(classes)[plain.classes_],
        "SVM": lambda new: np.eye(classes)[svm.predict(_features(new))],
    }


def _features(inputs: Inputs) -> Floats:
    """Neither can cope with a signal that may start anywhere in a stride; a spectrum does not mind."""
    spectrum = np.log(np.abs(np.fft.rfft(inputs.sequence[:, :, :3], axis=1))[:, 1 : BINS + 1] + 0.3)
    return np.column_stack([spectrum.reshape(len(spectrum), -1), inputs.summary])
