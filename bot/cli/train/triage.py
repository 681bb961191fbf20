"""`restride train triage`: rebuild the shipped table, or learn from a clinic's labels."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from bot.cli.triage import ContentFolder, TableFile

if TYPE_CHECKING:
    from classifier.triage.learning import Verdict
    from classifier.triage.rows import Labelled
    from classifier.triage.study import Study
    from classifier.triage.table import TriageTable
    from content.schema.protocol import Protocol
    from storage.store import Store

app = typer.Typer(add_completion=False)
console = Console(markup=False, highlight=False, emoji=False)


@app.command()
def triage(
    cases: Annotated[
        Path | None,
        typer.Argument(help="A CSV or Excel sheet: the columns of `restride triage`, category and runner."),
    ] = None,
    out: Annotated[Path, typer.Option(help="Folder for the figures and the table.")] = Path("triage-model"),
    install: Annotated[
        bool, typer.Option("--install", help="Also overwrite the installed package's table.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="Fixes the splits and the models.")] = 0,
    content: ContentFolder = None,
    table: TableFile = None,
) -> None:
    """Compare the paper's models on clinicians' labels or, without any, on the protocol's.

    The labels come from the sheet, or else from the database. If there is a database, a table that beats
    the one in force is promoted in it.
    """
    from classifier.triage.rows import read_labelled
    from classifier.triage.table import SHIPPED_TABLE, table_from_files
    from content.edition import load
    from content.schema.protocol import Protocol

    if install and (cases or content):
        raise ValueError("--install is for the shipped protocol; it takes no sheet and no edited content")
    rows = read_labelled(cases) if cases else None
    store = None if install or table else _database()
    if store:
        with closing(store):
            if _learn_and_promote(store, rows, out, seed):
                return
    current = table_from_files(content, table)
    if rows is not None:
        learn_from(rows, current, out, seed)
        return
    rebuilt = rebuild_from(load(content)[Protocol], out, seed)
    if install:
        _save(rebuilt, SHIPPED_TABLE)


def _database() -> Store | None:
    from bot.settings import from_environment
    from storage.store import NoDatabase, Store

    settings = from_environment()
    try:
        return Store.existing(settings.database, settings.key_file)
    except NoDatabase:
        return None


def _learn_and_promote(store: Store, sheet: Sequence[Labelled] | None, out: Path, seed: int) -> bool:
    """Returns whether there were labels to learn from."""
    import asyncio

    from bot.library import Library
    from bot.patience import patiently
    from bot.promotion import promote, training_rows

    with store.begin(writing=False) as tx:
        current = Library().current(tx).table
        rows = training_rows(tx) if sheet is None else sheet
    if sheet is None and not rows:
        console.print("The database has no labels from runners who opted in, so the protocol's are used.")
        return False
    verdict = learn_from(rows, current, out, seed)
    if verdict.promote and (candidate := verdict.candidate):

        def put_in_force() -> None:
            with store.begin() as tx:
                promote(tx, candidate, beat=current)

        asyncio.run(patiently(put_in_force))
        console.print(f"Table {candidate.version} is now in force. An admin's /rollback undoes that.")
    return True


def learn_from(rows: Sequence[Labelled], current: TriageTable, out: Path, seed: int) -> Verdict:
    from classifier.triage.floors import floor
    from classifier.triage.learning import RUNNERS_TO_TRAIN, learn

    runners = len({row.runner for row in rows})
    if runners >= RUNNERS_TO_TRAIN:
        out.mkdir(parents=True, exist_ok=True)
        console.rule(f"{len(rows):,} labelled rows from {runners:,} runners")
    with console.status("Training"):
        verdict = learn(rows, current, seed)
    if verdict.study is None:
        raise ValueError(verdict.reason)
    _show(verdict.study, out)
    candidate = verdict.study.chosen.table
    if below := sum(row.category < floor(row.answers) for row in rows):
        console.print(f"Labels under a safety floor, which no table will follow: {below:,}.")
    _show_audit(candidate, current, "the current table")
    if verdict.promote:
        console.print(f"Promote: {verdict.reason}.", style="bold")
        _save(candidate, out / "table.json")
    else:
        console.print(f"Keep the current table: {verdict.reason}.", style="bold")
    return verdict


def rebuild_from(protocol: Protocol, out: Path, seed: int) -> TriageTable:
    from classifier.triage import report
    from classifier.triage.rebuild import rebuild
    from classifier.triage.simulation import paper_sized_rows, protocol_rows
    from classifier.triage.study import run_study
    from classifier.triage.table import TriageTable

    out.mkdir(parents=True, exist_ok=True)
    if few := paper_sized_rows(protocol, seed):
        console.rule(f"{len(few)} simulated rows with the paper's category counts")
        with console.status("Training"):
            small = run_study(few, seed)
        console.print(report.comparison(small), "", report.beside_the_paper(small), "")

    rows = protocol_rows(protocol)
    console.rule(f"All {len(rows):,} inputs, labelled by the protocol")
    console.print("These figures are agreement with the written protocol, not clinical accuracy.\n")
    with console.status("Training"):
        study = run_study(rows, seed)
        rebuilt = rebuild(study, rows)
    _show(study, out)
    console.print(f"Served: {rebuilt.origin}.")
    _show_audit(rebuilt, TriageTable(bytes(row.category for row in rows), "protocol"), "the protocol")
    _save(rebuilt, out / "table.json")
    return rebuilt


def _show(study: Study, out: Path) -> None:
    from classifier.triage import report
    from classifier.triage.figures import draw_confusion, draw_tree

    chosen, scores = study.chosen, study.chosen.as_table
    console.print(report.comparison(study), "")
    console.print(f"Chosen: {chosen.recipe}.", report.by_category(scores))
    console.print(f"Accuracy {scores.accuracy:.1%}, under-triage rate {scores.under_triage:.1%}.\n")
    tree, confusion = out / "tree.png", out / "confusion.png"
    draw_tree(study, tree)
    draw_confusion(scores, f"{scores.rows:,} held-out rows\n{chosen.recipe}", confusion)
    console.print(f"Drew {tree} and {confusion}", soft_wrap=True)


def _show_audit(table: TriageTable, other: TriageTable, other_name: str) -> None:
    console.print(
        f"Audit passed on all {len(table.categories):,} inputs: no floor broken, and no worse answer gives a "
        f"milder category. Inputs that differ from {other_name}: {table.differences(other):,}."
    )


def _save(table: TriageTable, path: Path) -> None:
    path.write_text(table.dumps())
    console.print(f"Wrote table {table.version} to {path}", soft_wrap=True)
