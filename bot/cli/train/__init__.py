"""`restride train`: each module in this folder rebuilds one model."""

import typer

from bot.cli._lazy import commands_in

app = typer.Typer(cls=commands_in(__name__), add_completion=False, no_args_is_help=True)


@app.callback()
def train() -> None:
    """Rebuild a model and print its evaluation."""
