"""Runs the shipped Bi-GRUs through ONNX Runtime."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime

from classifier.gait.recording import Floats

WEIGHTS = Path(__file__).with_name("weights")


class Inputs(NamedTuple):
    sequence: Floats
    """(examples, samples, channels), for the recurrent layer."""
    summary: Floats
    """(examples, values), which joins after it."""


def predict(task: str, inputs: Inputs) -> Floats:
    """(examples, classes) of probabilities."""
    feed = {name: values.astype(np.float32) for name, values in inputs._asdict().items()}
    probabilities: Floats = np.exp(_session(task).run(None, feed)[0], dtype=np.float64)
    return probabilities


@cache
def _session(task: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Networks this small lose more to waking threads than they gain.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(WEIGHTS / f"{task}.onnx", options, ["CPUExecutionProvider"])
