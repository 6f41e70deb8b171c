"""`publish replace`."""

import sys
from typing import Annotated

import typer

from publisher.cli.archive_options import ArchiveFile, ConfigFile, Edition
from publisher.cli.progress import progress_bar


def replace(
    config: ConfigFile,
    slot: Annotated[
        str, typer.Argument(metavar="ID", help="A puzzle's number in a book, or a column's date.")
    ],
    edition: Edition = None,
    archive: ArchiveFile = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace today's puzzle, or an earlier one.")
    ] = False,
) -> None:
    """Put another puzzle in one slot. Build again to print it."""
    from publisher.pipeline.commands.replace import replace

    with progress_bar():
        sentences = replace(config, slot, edition=edition, archive=archive, force=force)
    print(*sentences, sep="\n", file=sys.stderr)
