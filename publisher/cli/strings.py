"""`publish strings`."""

import json
from typing import Annotated

import typer

from publisher.cli.reading_options import LanguageOption
from publisher.errors import InputError
from publisher.formats.names import choice


def strings(
    search: Annotated[str, typer.Argument(help="Show only keys or texts that contain this.")] = "",
    language: LanguageOption = "en",
) -> None:
    """List the printed strings that a config can override, ready to paste into it."""
    from publisher.language.words import LANGUAGES, all_strings

    language = choice("--language", language, LANGUAGES, "a language")
    lines = [
        f"  {key}: {json.dumps(text, ensure_ascii=False)}"
        for key, text in all_strings(language).items()
        if search.casefold() in f"{key} {text}".casefold()
    ]
    if not lines:
        raise InputError(f"No string contains {search!r}. Try a single word, or --language.")
    print("text:", *lines, sep="\n")
