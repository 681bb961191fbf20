"""`restride restore`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file from `restride backup`.")],
    replace: Annotated[bool, typer.Option("--replace", help="Discard what the database holds now.")] = False,
) -> None:
    """Fill the database, SQLite or PostgreSQL, from a backup. Runners who erased their data stay erased."""
    from bot.settings import from_environment
    from storage import backups

    settings = from_environment()
    held, erased = backups.restore(
        file, settings.database, settings.key_file, settings.data_dir, replace=replace
    )
    print(f"Restored {file} (people: {held:,}; left out because they had been erased since: {erased:,}).")
