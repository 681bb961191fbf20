"""How many labelled runners a simulated clinic needs before its own table is promoted.

python benchmarks/triage_learning.py [CHART.png]
"""

import sys
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from classifier.triage.learning import learn
from classifier.triage.scores import Scores
from classifier.triage.simulation import clinic_rows, own_judgement
from classifier.triage.study import Sample
from classifier.triage.table import table_for
from content.edition import shipped

SIZES = (50, 100, 200, 400, 800, 1600)
SEEDS = range(5)
CURRENT = table_for(shipped())


class Run(NamedTuple):
    promoted: bool
    model: str
    candidate: Scores
    best_paper_model: Scores


def differs(answers):
    return own_judgement(answers, CURRENT.category(answers))


def run(judgement, runners, seed, unseen):
    verdict = learn(clinic_rows(judgement, runners, seed), CURRENT, seed)
    paper = next(trial for trial in verdict.study.ranked() if trial.recipe.model != "adjusted table")
    model = verdict.study.chosen.recipe.model
    return Run(verdict.promote, model, unseen.score(verdict.candidate), unseen.score(paper.table))


def line(name, runs):
    scores = [each.candidate for each in runs]
    print(
        f"{name}: promoted {sum(each.promoted for each in runs)}/{len(runs)}, "
        f"agreement {fmean(each.accuracy for each in scores):.1%}, "
        f"under-triage {fmean(each.under_triage for each in scores):.1%}, "
        f"best paper model {fmean(each.best_paper_model.accuracy for each in runs):.1%}, "
        f"chosen {dict(Counter(each.model for each in runs))}",
        flush=True,
    )


def draw(curve, current, ceiling, path):
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    panels = {"accuracy": "Agreement with the clinic", "under_triage": "Under-triage"}
    for axes, (measure, title) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        for part, label, colour in (
            ("candidate", "Candidate", "#1b6ca8"),
            ("best_paper_model", "Best of the paper's models", "#d98324"),
        ):
            values = [[getattr(getattr(each, part), measure) for each in runs] for runs in curve.values()]
            axes.plot(SIZES, list(map(fmean, values)), "o-", color=colour, label=label)
            axes.fill_between(SIZES, list(map(min, values)), list(map(max, values)), color=colour, alpha=0.15)
        axes.axhline(getattr(current, measure), color="grey", ls="--", label="Shipped table")
        axes.axhline(getattr(ceiling, measure), color="black", ls=":", label="The clinic's own rule")
        axes.set(xscale="log", title=title, xlabel="Labelled runners (simulated)")
        axes.set_xticks(SIZES, map(str, SIZES))
        axes.minorticks_off()
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=1))
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    figure.savefig(path, dpi=90)


def main():
    rows = clinic_rows(differs, 10_000, seed=999)
    unseen = Sample.of(rows)
    current = unseen.score(CURRENT)
    ceiling = Scores.of(
        unseen.categories, Sample.of([r._replace(category=differs(r.answers)) for r in rows]).categories
    )
    for name, scores in (("shipped table", current), ("the clinic's own rule", ceiling)):
        print(f"{name}: agreement {scores.accuracy:.1%}, under-triage {scores.under_triage:.1%}")
    curve = {}
    for size in SIZES:
        curve[size] = [run(differs, size, seed, unseen) for seed in SEEDS]
        line(f"{size} runners", curve[size])
    if len(sys.argv) > 1:
        draw(curve, current, ceiling, sys.argv[1])
    agreeing = Sample.of(clinic_rows(CURRENT.category, 10_000, seed=999))
    line(
        "400 runners of a clinic that agrees", [run(CURRENT.category, 400, seed, agreeing) for seed in SEEDS]
    )


if __name__ == "__main__":
    main()
