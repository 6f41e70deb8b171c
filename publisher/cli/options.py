"""Options that several commands share."""

from typing import Annotated

import typer

Jobs = Annotated[
    int | None, typer.Option(min=1, help="Processes to use.", show_default="one for each core")
]
