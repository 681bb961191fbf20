"""`restride triage`: add a category to each row of a sheet."""

import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)

ContentFolder = Annotated[
    Path | None, typer.Option("--content", envvar="RESTRIDE_CONTENT_DIR", help="Edited content to use.")
]
TableFile = Annotated[
    Path | None,
    typer.Option("--table", help="A table.json from `restride train triage`, to use as the table."),
]


@app.command()
def triage(
    answers: Annotated[Path, typer.Argument(help="A CSV file or an Excel workbook.")],
    content: ContentFolder = None,
    table: TableFile = None,
) -> None:
    """Print the rows with a category from 1 to 6 added. This does not screen for red flags.

    \b
    pain            0 to 10
    when            after, during, start
    duration        run_only, hours, until_next
    intensity       constant, up_1_2, up_3
    running         none, reduced, halted
    life, mobility  no, yes
    """
    from classifier.sheets import csv_text, in_bulk, read_sheet
    from classifier.triage.answers import Answers
    from classifier.triage.rows import answers_in
    from classifier.triage.table import table_from_files

    serving = table_from_files(content, table)
    with in_bulk():
        sheet = read_sheet(answers, Answers._fields)
        categories = [str(serving.category(row)) for row in answers_in(sheet)]
        sys.stdout.write(csv_text(sheet.with_columns({"category": categories})))
