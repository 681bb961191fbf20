"""Rebuilds each network that the data can teach."""

import multiprocessing
import time
from collections.abc import Callable, Iterator, MutableMapping
from concurrent.futures import ProcessPoolExecutor, wait
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from classifier.gait.activity import CLASSES, OTHER
from classifier.gait.grade import GRADES
from classifier.gait.network import Inputs
from classifier.gait.training import activity_task, grade_task
from classifier.gait.training.bigru import BiGRU, export
from classifier.gait.training.scores import Scores
from classifier.gait.training.sources import training_trials
from classifier.gait.training.walks import walks_from

Train = Callable[[float, Callable[[], None]], tuple[BiGRU, Inputs, list[Scores]]]


def rebuild(data_dir: Path, out_dir: Path, progress: Progress, effort: float = 1.0) -> Iterator[Scores | str]:
    """Yields each evaluation, and a line on what was written or left. `effort` scales the training."""
    trials = training_trials(data_dir)
    rng = np.random.default_rng(0)
    walks = [
        walk for trial in progress.track(trials, description="Strides") for walk in walks_from(trial, rng)
    ]
    people = {walk.trial.person for walk in walks if walk.truth in range(len(GRADES))}
    if len(people) < 2 * grade_task.FOLDS:
        raise ValueError(
            f"training needs labelled lower-back walks from {2 * grade_task.FOLDS} people or more; "
            f"{data_dir} has {len(people)}"
        )
    out_dir.mkdir(parents=True, exist_ok=True)

    tasks = {"grade": (partial(grade_task.train, walks), grade_task.STEPS * grade_task.FITS)}
    taught = {activity_task.class_of(trial) for trial in trials} | {OTHER}
    if missing := [activity for index, activity in enumerate(CLASSES) if index not in taught]:
        yield f"Left the activity network as it was: the data has no {', '.join(missing)}."
    else:
        tasks["activity"] = partial(activity_task.train, trials), activity_task.STEPS

    # A second thread gains nothing on networks this small, so each gets a process instead.
    processes = multiprocessing.get_context("spawn")
    with processes.Manager() as manager, ProcessPoolExecutor(len(tasks), processes) as pool:
        done = manager.dict(dict.fromkeys(tasks, 0))
        bars, runs = {}, {}
        for name, (train, steps) in tasks.items():
            bars[name] = progress.add_task(name.capitalize(), total=round(steps * effort))
            runs[name] = pool.submit(_fit, name, train, effort, out_dir, done)
        while wait(runs.values(), timeout=0.5).not_done:
            for name, steps in done.items():
                progress.update(bars[name], completed=steps)
    for run in runs.values():
        yield from run.result()


def _fit(
    name: str, train: Train, effort: float, out_dir: Path, done: MutableMapping[str, int]
) -> list[Scores | str]:
    # One thread repeats exactly.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    steps = count(1)
    network, example, scores = train(effort, lambda: done.update({name: next(steps)}))
    export(network, example, path := out_dir / f"{name}.onnx")
    return [*scores, f"Wrote {path}, after {time.process_time() / 60:.0f} minutes of one core."]
