"""The entry point. Only the command that is asked for is imported, which keeps start-up quick."""

import errno
import importlib
import pkgutil
from collections.abc import Sequence
from typing import Any

import click

from apnap.cards.errors import CardsError
from apnap.cli import commands
from apnap.version import VERSION


def _give_variables(command: click.Command) -> None:
    """`--data-dir` can be set by APNAP_DATA_DIR, and so on for every flag."""
    for option in command.params:
        if isinstance(option, click.Option):
            flag = max(option.opts, key=len).lstrip("-")
            option.envvar = option.envvar or "APNAP_" + flag.upper().replace("-", "_")
            option.show_envvar = True
    if isinstance(command, click.Group):
        for inner in command.commands.values():
            _give_variables(inner)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        command.name = cmd_name
        _give_variables(command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CardsError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when the reader has gone
                raise
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from error


def _print_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from apnap.sim.build import flavour  # loads the engine

        click.echo(f"apnap {VERSION} ({flavour()})")
        ctx.exit()


@click.group(
    cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and the engine's build, and exit.",
)
def apnap() -> None:
    """An authoritative Magic: The Gathering server."""


def main(arguments: Sequence[str] | None = None) -> None:
    apnap.main(arguments, prog_name="apnap")
