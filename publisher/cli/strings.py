"""`publish strings`"""

import json
from typing import Annotated

import typer

from publisher.errors import InputError


def strings(
    search: Annotated[str, typer.Argument(help="Show only keys or texts that contain this.")] = "",
    language: Annotated[str, typer.Option(help="en, nl, de, fr or es.")] = "en",
) -> None:
    """List the printed strings that a config can override, ready to paste into it."""
    from publisher.config.values import option, parse_choice
    from publisher.language.words import LANGUAGES, all_strings

    language = option(
        "--language", lambda text: parse_choice(text, LANGUAGES, "a language"), language
    )
    lines = [
        f"  {key}: {json.dumps(text, ensure_ascii=False)}"
        for key, text in all_strings(language).items()
        if search.casefold() in f"{key} {text}".casefold()
    ]
    if not lines:
        raise InputError(f"No string contains {search!r}. Try a single word, or --language.")
    print("text:", *lines, sep="\n")
