from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def gait(
    data_dir: Annotated[Path, typer.Argument(help="Holds a folder for each source of labelled recordings.")],
    out: Annotated[
        Path | None, typer.Option(help="Write the networks here, not over the ones in use.")
    ] = None,
    effort: Annotated[float, typer.Option(min=0.02, help="Scales the training; 0.1 is a quick trial.")] = 1.0,
) -> None:
    """Rebuild the activity and grade networks, and compare them with simpler models."""
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Column, Table
    from rich.text import Text

    from classifier.gait.network import WEIGHTS
    from classifier.gait.training.rebuild import rebuild

    console = Console(markup=False, highlight=False)
    with Progress(console=Console(stderr=True), redirect_stdout=console.is_terminal) as progress:
        for report in rebuild(data_dir, out or WEIGHTS, progress, effort):
            if isinstance(report, str):
                console.print(report, soft_wrap=True)
                continue
            figures = (Column(name, justify="right") for name in ("n", *report.models))
            table = Table("", *figures, title=report.title, box=None)
            for measure, count, values in report.rows:
                table.add_row(Text(measure), str(count), *(f"{value:.3f}" for value in values))
            console.print(table)
