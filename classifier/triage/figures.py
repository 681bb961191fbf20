"""Pictures of a trained model: its tree and its confusion matrix."""

from itertools import count
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from classifier.triage.answers import OPTIONS, Answers
from classifier.triage.method import Recipe
from classifier.triage.scores import CATEGORIES, Scores
from classifier.triage.study import Study
from content.schema.protocol import PAIN_SCALE

DPI = 90
LEVELS_DRAWN = 4
LINE = "#8a94a0"
FILLS = dict(zip(CATEGORIES, ("#cdebd3", "#e6f2c2", "#fff0b8", "#ffd9a8", "#fcb9a0", "#ee9aa2"), strict=True))


def draw_tree(study: Study, path: Path) -> None:
    """The first levels of the study's best decision tree, left to right, in the answers' own words."""
    recipe = study.best("decision tree").recipe
    assert isinstance(recipe, Recipe)
    model = recipe.fit(study.train.inputs, study.train.categories)
    title = f"The {recipe}, fitted on {len(study.train):,} training rows"
    tree = model.tree_
    figure = Figure(figsize=(10, 6), layout="constrained")
    axes = figure.subplots()
    leaves = count()

    def box(level: int, height: float, text: str, fill: str) -> None:
        style = {"boxstyle": "round,pad=0.35", "facecolor": fill, "edgecolor": LINE}
        axes.text(level, height, text, va="center", fontsize=9, bbox=style)

    def branch(node: int, level: int, label: str, left: dict[int, range]) -> float:
        if tree.children_left[node] < 0 or level == LEVELS_DRAWN:
            shares = tree.value[node, 0]
            category = int(model.classes_[shares.argmax()])
            height: float = -next(leaves)
            share = "" if shares.max() == 1 else f" for {shares.max():.0%}"
            box(level, height, f"{label}  →  category {category}{share}", FILLS[category])
            return height
        question, cut = tree.feature[node], int(tree.threshold[node]) + 1
        span = left[question]
        sides = {
            tree.children_left[node]: range(span.start, min(cut, span.stop)),
            tree.children_right[node]: range(max(cut, span.start), span.stop),
        }
        # SMOTE's in-between rows can make a branch that no real answer takes.
        if len(taken := [child for child, ranks in sides.items() if ranks]) == 1:
            return branch(taken[0], level, label, left)
        heights = [
            branch(child, level + 1, _condition(question, ranks), left | {question: ranks})
            for child, ranks in sides.items()
        ]
        height = sum(heights) / 2
        for end in heights:
            axes.plot(
                [level, level + 0.9, level + 0.9, level + 1], [height, height, end, end], color=LINE, lw=1
            )
        box(level, height, label.replace(": ", ":\n"), "white")
        return height

    branch(0, 0, "all rows", dict(enumerate([PAIN_SCALE, *(range(len(each)) for each in OPTIONS.values())])))
    axes.set(xlim=(-0.1, LEVELS_DRAWN + 2), ylim=(0.4 - next(leaves), 0.6))
    axes.set_title(f"{title}\nup to {LEVELS_DRAWN} of its {model.get_depth()} levels", fontsize=11)
    axes.axis("off")
    figure.savefig(path, dpi=DPI)


def draw_confusion(scores: Scores, title: str, path: Path) -> None:
    figure = Figure(figsize=(5.4, 5.2), layout="constrained")
    axes = figure.subplots()
    shares = scores.confusion / scores.support.clip(1)[:, None]
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for label, given in np.argwhere(scores.confusion):
        colour = "white" if shares[label, given] > 0.55 else "#b3261e" if given < label else "black"
        axes.text(given, label, str(scores.confusion[label, given]), ha="center", va="center", color=colour)
    names = [str(category) for category in CATEGORIES]
    axes.set_xticks(range(len(names)), names)
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel="Category given (left of the diagonal is under-triage)", ylabel="Label")
    axes.set_title(title, fontsize=10, wrap=True)
    figure.savefig(path, dpi=DPI)


def _condition(question: int, ranks: range) -> str:
    name = Answers._fields[question]
    if name == "pain":
        return f"pain {ranks[0]}–{ranks[-1]}" if len(ranks) > 1 else f"pain {ranks[0]}"
    return f"{name}: {', '.join(OPTIONS[name][rank] for rank in ranks)}"
