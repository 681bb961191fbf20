"""`restride train race`"""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def race(
    data_dir: Annotated[Path, typer.Argument(help="The folder with vickers2016.csv and powerof10.parquet.")],
    out: Annotated[Path | None, typer.Option(help="Write here instead of over the shipped files.")] = None,
) -> None:
    """Compare six race forecasts, and rebuild the model and the statistics on similar runners."""
    from coach.race.forecast import MODEL_FILE
    from coach.race.training.rebuild import rebuild

    out = out or MODEL_FILE.parent
    for title, table in rebuild(data_dir, out).items():
        print(title, table.to_string(float_format="{:.2f}".format, na_rep="-"), sep="\n", end="\n\n")
    print(f"Wrote the model and the groups to {out}")
