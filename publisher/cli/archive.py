"""`publish archive`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli.archive_options import First, Last, dates_of


def archive(
    publication: Annotated[
        str | None,
        typer.Argument(
            metavar="CONFIG|NAME",
            help="List this publication's puzzles. Without it, list the publications.",
        ),
    ] = None,
    edition: Annotated[str | None, typer.Option(metavar="E", help="Only this edition.")] = None,
    first: First = None,
    last: Last = None,
    archive: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The archive.",
            show_default="archive.sqlite beside the config, or here",
        ),
    ] = None,
    history: Annotated[
        bool, typer.Option("--history", help="Include puzzles that were replaced or withdrawn.")
    ] = False,
    export: Annotated[
        bool, typer.Option("--export", help="Print the puzzles as records, one a line.")
    ] = False,
) -> None:
    """List what the archive holds, or export it as puzzle records."""
    from publisher.cli import archive_tables
    from publisher.cli.progress import progress_bar
    from publisher.pipeline.browsing import Choice, browse

    choice = Choice(edition, *dates_of(first, last), history)
    with ExitStack() as cleanup:
        with progress_bar():
            shelf = cleanup.enter_context(browse(publication, archive, choice))
        if export:
            archive_tables.print_records(shelf)
        elif publication or history or first or last:
            archive_tables.print_slots(shelf)
        else:
            archive_tables.print_publications(shelf)
