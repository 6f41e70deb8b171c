"""`publish archive`."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli.archive_options import First, Last, dates_of
from publisher.cli.progress import progress_bar
from publisher.errors import InputError


def archive(
    publication: Annotated[
        str | None,
        typer.Argument(
            metavar="CONFIG|NAME",
            help="List this publication's puzzles. Without it, list the publications.",
        ),
    ] = None,
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FOLDER...", help="Finished builds, after --restore."),
    ] = None,
    restore: Annotated[
        bool,
        typer.Option("--restore", help="Put what the builds in these folders issued back."),
    ] = False,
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
    """List what the archive holds, export it as puzzle records, or restore it from builds."""
    from publisher.cli import archive_tables
    from publisher.pipeline.commands.browse import Choice, browse

    if restore or folders:
        from publisher.pipeline.commands.restore import restore as restore_builds

        if not (restore and publication and folders) or first or last or history or export:
            raise InputError("To restore, write: publish archive CONFIG --restore FOLDER...")
        with progress_bar():
            done = restore_builds(Path(publication), folders, edition=edition, archive=archive)
        print(*done, sep="\n", file=sys.stderr)
        return
    choice = Choice(edition, *dates_of(first, last), history)
    with ExitStack() as cleanup:
        with progress_bar():
            selection = cleanup.enter_context(browse(publication, archive, choice))
        if export:
            archive_tables.print_records(selection)
        elif publication or history or first or last:
            archive_tables.print_slots(selection)
        else:
            archive_tables.print_publications(selection)
