"""The `restride` command. Each public module in this folder is a subcommand with an `app` of its own."""

import sys

import typer

from bot.cli._lazy import commands_in

app = typer.Typer(
    cls=commands_in(__name__),
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


@app.callback()
def restride() -> None:
    """Take an injured runner from "it hurts" back to racing."""


def main() -> None:
    try:
        app()
    except ModuleNotFoundError as error:
        sys.exit(f"restride: {error.name} is not installed; the 'train' and 'postgres' extras add it")
    except Exception as error:
        cause = " ".join(str(error).split()) or type(error).__name__
        sys.exit(f"restride: {cause}")
