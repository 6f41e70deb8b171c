"""The entry point. Command modules import the heavy libraries only when they run."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from publisher.cli.process import run_as_process
from publisher.errors import PublishError

# Each is a function in the module of the same name.
COMMANDS = (
    "new", "build", "check", "replace", "archive",
    "generate", "solve", "answers", "convert", "schema", "strings", "theme",
)  # fmt: skip

# Plain help, because drawing it with Rich would double the time that it takes.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name in COMMANDS:
    app.command(name)(getattr(import_module(f"publisher.cli.{name}"), name))


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"suguru-press {version('suguru-press')}")
        raise typer.Exit


@app.callback()
def publish(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version.")
    ] = False,
) -> None:
    """Make graded, proven Suguru puzzles, and lay them out as books and newspaper columns."""


def main() -> None:
    run_as_process(run)


def run() -> None:
    try:
        app()
    except PublishError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"{place}{error.strerror or error}", file=sys.stderr)
        sys.exit(2)
