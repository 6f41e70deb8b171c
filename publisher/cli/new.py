"""`publish new`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from publisher.errors import InputError
from publisher.pipeline.wording import Commands


class Template(StrEnum):
    WEEKLY = "weekly"
    BOOK = "book"
    LARGE_PRINT = "large-print"
    KIDS = "kids"
    MAGAZINE = "magazine"
    WORKSHEETS = "worksheets"
    COLUMN = "column"


def new(
    name: Annotated[str, typer.Argument(help="The config to write: NAME.yaml.", metavar="NAME")],
    template: Annotated[
        Template, typer.Option(case_sensitive=False, help="What to start from.")
    ] = Template.WEEKLY,
) -> None:
    """Write a commented starter config. It never overwrites a file."""
    from publisher.config.values import option, parse_file_name

    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    option("NAME", parse_file_name, path.stem)
    starter = Path(__file__).parents[1] / "config" / "templates" / f"{template}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(starter.read_bytes())
    except FileExistsError:
        raise InputError(f"{path} is already there, and is untouched. Use another name.") from None
    command = Commands(path, archive=None).build()
    print(f"Wrote {path}. Edit it, then run:\n\n  {command}", file=sys.stderr)
