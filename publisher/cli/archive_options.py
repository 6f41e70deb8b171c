"""Options of the commands that use the archive."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

ConfigFile = Annotated[Path, typer.Argument(metavar="CONFIG", help="A book's or column's config.")]
Edition = Annotated[
    str | None,
    typer.Option(metavar="E", help="A book's edition.", show_default="the config's"),
]
ArchiveFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="The record of every puzzle issued.",
        show_default="archive.sqlite beside the config",
    ),
]
First = Annotated[
    str | None, typer.Option("--from", metavar="DATE", help="A column's first date: 2027-04-23.")
]
Last = Annotated[str | None, typer.Option("--to", metavar="DATE", help="A column's last date.")]


def dates_of(first: str | None, last: str | None) -> tuple[date | None, date | None]:
    from publisher.config.values import option, parse_date

    return (
        None if first is None else option("--from", parse_date, first),
        None if last is None else option("--to", parse_date, last),
    )
