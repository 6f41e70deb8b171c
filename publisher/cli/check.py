"""`publish check`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli.options import Jobs
from publisher.cli.progress import long_job


def check(
    folder: Annotated[Path, typer.Argument(help="The folder that a build wrote.", metavar="DIR")],
    archive: Annotated[
        Path | None,
        typer.Option(
            help="The archive to compare a column with.",
            metavar="FILE",
            show_default="the one near the folder that has its puzzles",
        ),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Read a finished build back from its PDFs, and hold it to its puzzles and its printer."""
    from publisher.pipeline.commands.check import check_folder

    with long_job(jobs) as (workers, report):
        checked = check_folder(folder, archive, workers, report)
    print(checked.summary, *checked.notes, sep="\n", file=sys.stderr)
