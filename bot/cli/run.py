"""`restride run`."""

import gc
import logging

import typer

app = typer.Typer(add_completion=False)


@app.command()
def run() -> None:
    """Run the service. With no RESTRIDE_TELEGRAM_TOKEN, serve a local chat instead."""
    # Start-up makes only objects that live for ever, so collecting among them is wasted time.
    gc.disable()
    import uvloop

    from bot.failures import LOG_FORMAT
    from bot.service import serve
    from bot.settings import from_environment

    gc.freeze()
    gc.enable()
    logging.basicConfig(level=logging.INFO, format=LOG_FORMAT)
    uvloop.run(serve(from_environment()))
