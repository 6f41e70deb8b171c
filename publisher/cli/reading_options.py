"""Options of the commands that read puzzle files."""

from pathlib import Path
from typing import Annotated

import typer

from publisher.formats.names import InputFormat

PuzzleFiles = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE", help="Puzzle files, or - for standard input.", show_default=False
    ),
]
FormatOption = Annotated[
    InputFormat | None,
    typer.Option(
        "--format",
        case_sensitive=False,
        metavar="FORMAT",
        help=f"The format of the files: {', '.join(InputFormat)}.",
        show_default="recognised from the content",
    ),
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        metavar="R",
        help="Take every puzzle under these rules: suguru or orthogonal.",
        show_default="what the file says, else suguru",
    ),
]
LanguageOption = Annotated[str, typer.Option(metavar="CODE", help="en, nl, de, fr or es.")]
