"""A study's figures as tables for the terminal."""

from collections.abc import Iterable
from math import isnan
from statistics import stdev

from rich import box
from rich.table import Table

from classifier.triage.scores import CATEGORIES, Scores
from classifier.triage.simulation import PAPER_SCORES
from classifier.triage.study import FOLDS, REPEATS, Study


def comparison(study: Study) -> Table:
    rows = [
        (
            f"{trial.recipe.model}{' *' if trial is study.chosen else ''}",
            trial.recipe.resampling,
            f"{trial.cv_accuracy:.3f} ±{stdev(fold.accuracy for fold in trial.folds):.3f}",
            f"{trial.cv_macro_f1:.2f}",
            f"{trial.cv_under_triage:.1%}",
            f"{trial.as_table.accuracy:.3f}",
            f"{trial.as_table.macro_f1:.2f}",
            f"{trial.as_table.under_triage:.1%}",
        )
        for trial in study.trials
    ]
    measures = [f"{part}\n{measure}" for part in ("CV", "Test") for measure in ("accuracy", "F1", "under")]
    table = _table(["Model", "Balance", *measures], rows, text_columns=2)
    table.caption = (
        f"Each model is scored as its compiled table. CV: {REPEATS} × {FOLDS} folds of the "
        f"{len(study.train):,} training rows. Test: {len(study.held_out):,} rows held out. "
        "F1: macro F1. Under: under-triage rate. *: chosen, by CV alone."
    )
    return table


def by_category(scores: Scores) -> Table:
    columns = zip(CATEGORIES, scores.support, scores.precision, scores.recall, scores.f1, strict=True)
    rows = [
        (str(category), f"{support:,}", *("–" if isnan(share) else f"{share:.2f}" for share in shares))
        for category, support, *shares in columns
    ]
    return _table(["Category", "Test rows", "Precision", "Recall", "F1"], rows)


def beside_the_paper(study: Study) -> Table:
    rows = []
    for model, (accuracy, macro_f1) in PAPER_SCORES.items():
        trial = study.best(model)
        ours = (f"{each.accuracy:.2f} / {each.macro_f1:.2f}" for each in (trial.as_model, trial.as_table))
        rows.append((model, trial.recipe.resampling, f"{accuracy:.2f} / {macro_f1:.2f}", *ours))
    headers = [
        "Model",
        "Balance\n(ours)",
        "Paper,\nreal runners",
        "Simulated,\nbare model",
        "Simulated,\nas a table",
    ]
    table = _table(headers, rows, text_columns=2)
    table.caption = (
        f"Accuracy / macro F1 on {len(study.held_out)} test rows. The rows differ, so this is no replication."
    )
    return table


def _table(headers: Iterable[str], rows: Iterable[Iterable[str]], text_columns: int = 1) -> Table:
    table = Table(box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0), show_edge=False, caption_justify="left")
    for at, header in enumerate(headers):
        table.add_column(header, justify="left" if at < text_columns else "right", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    return table
