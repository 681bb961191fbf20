"""`restride sign-in`."""

from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def sign_in(
    clinician: Annotated[
        int | None, typer.Argument(help="A clinician's Telegram id. Leave it out when there is no token.")
    ] = None,
) -> None:
    """Print a single-use link that signs a clinician in to the web pages."""
    import asyncio

    from bot.clinic import staff
    from bot.desk import Desk
    from bot.library import Library
    from bot.patience import patiently
    from bot.settings import from_environment
    from bot.web.links import sign_in_link
    from storage.store import Store

    settings = from_environment()
    store = Store.existing(settings.database, settings.key_file)
    desk = Desk(settings, store, Library.open(store, settings.content_dir))
    address = staff.LOCAL if clinician is None else str(clinician)

    def link() -> str | None:
        with desk.batch() as batch:
            if staff.is_clinician(batch, address):
                return sign_in_link(batch, batch.person_at(address))
        if clinician is None:
            raise ValueError("give the clinician's Telegram id, or have them send /web to the bot")
        raise ValueError(f"{clinician} is not a clinician; add them to RESTRIDE_CLINICIANS")

    if (url := asyncio.run(patiently(link))) is None:
        raise ValueError("the pages are not being served; start them with `restride run`")
    print(url)
