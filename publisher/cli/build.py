"""`publish build`."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli.archive_options import ArchiveFile, ConfigFile, Edition, First, Last, dates_of
from publisher.cli.options import Jobs
from publisher.cli.progress import progress_bar
from publisher.cli.summary import summary_of


def build(
    config: ConfigFile,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder for the files.",
            show_default="output/NAME/EDITION, or output/NAME/FIRST_LAST",
        ),
    ] = None,
    edition: Edition = None,
    first: First = None,
    last: Last = None,
    archive: ArchiveFile = None,
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Change a date that may have run, or reprint one that has not run yet."
        ),
    ] = False,
    jobs: Jobs = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Build again whenever the config is saved.")
    ] = False,
) -> None:
    """Make a book, or a batch of columns (by default next Monday to Sunday), and prove it."""
    from publisher.pipeline.build import build

    start, end = dates_of(first, last)

    def build_once() -> None:
        started = time.perf_counter()
        with progress_bar() as report:
            result = build(
                config,
                out=out,
                edition=edition,
                first=start,
                last=end,
                archive=archive,
                force=force,
                jobs=jobs,
                report=report,
            )
        print(*summary_of(result, time.perf_counter() - started), sep="\n", file=sys.stderr)

    if watch:
        from publisher.cli.watching import keep_building

        keep_building(config, build_once)
    else:
        build_once()
