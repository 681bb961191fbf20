"""`restride rotate-key`."""

import typer

app = typer.Typer(add_completion=False)


@app.command()
def rotate_key() -> None:
    """Seal the database again under a new key. Stop the service first."""
    from bot.settings import from_environment
    from storage.locks import Tenancy
    from storage.rotation import rotate
    from storage.store import Store
    from storage.vault import spare_key_file

    settings = from_environment()
    store = Store.existing(settings.database, settings.key_file)
    tenancy = Tenancy(store.engine, alone=True)
    vault = rotate(store, settings.key_file)
    tenancy.end()
    store.close()
    retired = spare_key_file(settings.key_file, store.vault.fingerprint)
    print(f"{settings.key_file} now holds the key {vault.fingerprint}.")
    print("Copy it to every machine, and make a new backup.")
    print(f"Earlier backups need {retired}; delete it when they are gone.")
