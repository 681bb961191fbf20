"""`restride backup`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder to put a dated one in.")] = Path(),
) -> None:
    """Copy the database to one file, while the service runs. The key is not in it."""
    from bot.settings import from_environment
    from storage.backups import back_up
    from storage.store import Store

    settings = from_environment()
    if file.is_dir():
        file /= f"restride-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup"
    store = Store.existing(settings.database, settings.key_file)
    people = back_up(store, file)
    print(f"Wrote {file} (people: {people:,}).")
    print(
        f"Restoring it needs the key {store.vault.fingerprint}. Keep a copy of {settings.key_file} elsewhere."
    )
