"""`publish convert`."""

import sys
from typing import Annotated

import typer

from publisher.cli.reading_options import FormatOption, PuzzleFiles, RulesOption
from publisher.formats.names import OutputFormat


def convert(
    files: PuzzleFiles,
    to: Annotated[OutputFormat, typer.Option(case_sensitive=False, help="The format to write.")],
    format: FormatOption = None,
    rules: RulesOption = None,
) -> None:
    """Write puzzles in another format, to standard output."""
    from publisher.formats import reading, writing

    items = reading.all_readable(reading.read_files(files, reading.reading_of(format, rules)))
    # All is converted before any is written, so that a refusal leaves no half file.
    sys.stdout.writelines(list(writing.text_of(items, to)))
