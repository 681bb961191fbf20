"""`restride run`."""

import gc
import logging
import sys

import typer

app = typer.Typer(add_completion=False)


@app.command()
def run() -> None:
    """Run the service. With no RESTRIDE_TELEGRAM_TOKEN, serve a local chat instead."""
    # Start-up makes only objects that live for ever. The service turns collection on once it is up.
    gc.disable()
    # python-telegram-bot imports httpx, which would load Rich and Pygments for a command line of its own.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
    import uvloop

    from bot.failures import LOG_FORMAT
    from bot.service import serve
    from bot.settings import from_environment

    logging.basicConfig(level=logging.INFO, format=LOG_FORMAT)
    uvloop.run(serve(from_environment()))
