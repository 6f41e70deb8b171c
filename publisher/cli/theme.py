"""`publish theme`."""

from typing import Annotated

import typer


def theme(
    name: Annotated[str, typer.Argument(help="A bundled theme.", metavar="NAME")] = "modern",
) -> None:
    """Print a bundled theme, to save as a file and make your own."""
    from publisher.config.theme import starter_theme

    print(starter_theme(name))
