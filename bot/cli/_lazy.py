"""Import a subcommand only when it is asked for, so that no command pays for another's libraries."""

import pkgutil
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup


def commands_in(package: str) -> type[TyperGroup]:
    class Commands(TyperGroup):
        def list_commands(self, ctx: Any) -> list[str]:
            modules = pkgutil.iter_modules(import_module(package).__path__)
            return [module.name.replace("_", "-") for module in modules if not module.name.startswith("_")]

        def get_command(self, ctx: Any, cmd_name: str) -> Any:
            if cmd_name not in self.list_commands(ctx):
                return None
            command = typer.main.get_command(import_module(f"{package}.{cmd_name.replace('-', '_')}").app)
            command.name = cmd_name
            return command

    return Commands
