"""The bidirectional GRU that both tasks use, its training loop and its export."""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from classifier.gait.network import Inputs
from classifier.gait.recording import Floats
from classifier.gait.resample import Indices

PATCH = 4
"""Samples to a recurrent step. Gait changes little in so few, and the network runs four times as fast."""
L1 = 1e-6
L2 = 0.05

Draw = Callable[[int], tuple[Inputs, Indices]]
"""Makes so many fresh training examples and their classes."""


class BiGRU(nn.Module):
    """Gives the log probability of each class."""

    def __init__(self, channels: int, summary: int, hidden: int, classes: int) -> None:
        super().__init__()
        self.embed = nn.Sequential(
            nn.Conv1d(channels, hidden, 2 * PATCH, stride=PATCH),
            nn.BatchNorm1d(hidden),
            nn.ReLU(),
            nn.Conv1d(hidden, hidden, 3),
            nn.BatchNorm1d(hidden),
            nn.ReLU(),
        )
        self.gru = nn.GRU(hidden, hidden, batch_first=True, bidirectional=True)
        self.head = nn.Sequential(
            nn.Linear(2 * hidden + summary, hidden), nn.ReLU(), nn.Linear(hidden, classes)
        )

    def encode(self, sequence: Tensor) -> Tensor:
        states: Tensor = self.gru(self.embed(sequence.transpose(1, 2)).transpose(1, 2))[0]
        return states.mean(dim=1)

    def forward(self, sequence: Tensor, summary: Tensor) -> Tensor:
        logits: Tensor = self.head(torch.cat([self.encode(sequence), summary], dim=1))
        return logits.log_softmax(dim=1)


def _tensors(inputs: Inputs) -> tuple[Tensor, ...]:
    return tuple(torch.from_numpy(values.astype(np.float32)) for values in inputs)


def fit(network: BiGRU, draw: Draw, steps: int, advance: Callable[[], None], batch: int = 128) -> BiGRU:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=L2, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.15)
    for _ in range(steps):
        inputs, classes = draw(batch)
        loss = nn.functional.nll_loss(network(*_tensors(inputs)), torch.from_numpy(classes))
        loss = loss + L1 * sum(weights.abs().sum() for weights in network.parameters())
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        advance()
    return network.eval()


def chances(network: BiGRU, inputs: Inputs) -> Floats:
    with torch.inference_mode():
        batches = zip(*(torch.split(values, 512) for values in _tensors(inputs)), strict=True)
        return torch.cat([network(*batch) for batch in batches]).exp().double().numpy()


def export(network: BiGRU, example: Inputs, path: Path) -> None:
    """`example` must hold two or more, as a batch of one fixes the batch size."""
    batch = torch.export.Dim("batch")
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network,
            _tensors(example),
            input_names=Inputs._fields,
            output_names=["log_probabilities"],
            dynamic_shapes=({0: batch}, {0: batch}),
            external_data=False,
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    # The exporter's notes hold stack traces, and so the paths of whoever trained it.
    parts: list[Any] = [model, graph, *graph.node, *graph.initializer]
    parts += [*graph.input, *graph.output, *graph.value_info]
    for part in parts:
        part.ClearField("metadata_props")
    partial = path.with_suffix(".partial")
    onnx.save_model(model, partial, format="protobuf")
    partial.replace(path)
