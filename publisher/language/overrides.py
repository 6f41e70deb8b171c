"""Checks the strings that a config puts in place of the built-in ones."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from publisher.language.words import PLACEHOLDER, all_strings

# Wider than a placeholder, so that `{ page }` and `{page:03}` are reported rather than printed.
BRACED = re.compile(r"\{([^{}]*)\}")
MOST_KEYS_SUGGESTED = 4
LONGEST_KEY_COMPARED = 80


def override_problems(overrides: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each mistake as its key and a message. A placeholder may be left out, but not made up."""
    if not overrides:
        return []
    known = all_strings("en")
    return [
        (key, problem)
        for key, text in overrides.items()
        for problem in (
            _placeholder_problems(text, known[key]) if key in known else [_unknown(key, known)]
        )
    ]


def _unknown(key: str, known: Mapping[str, str]) -> str:
    typed = key[:LONGEST_KEY_COMPARED].lower()
    related = [name for name in known if f".{typed}." in f".{name}."]
    nearest = related[:MOST_KEYS_SUGGESTED] or get_close_matches(typed, known, n=1)
    if nearest:
        return f"no string has this key. Did you mean {' or '.join(nearest)}?"
    return "no string has this key. `publish strings` lists them all."


def _placeholder_problems(text: str, built_in: str) -> Iterator[str]:
    allowed = dict.fromkeys(PLACEHOLDER.findall(built_in))
    offer = ", ".join(f"{{{name}}}" for name in allowed)
    remedy = f"It can use {offer}." if allowed else "It has none: leave out the braces."
    for name in dict.fromkeys(BRACED.findall(text)):
        if name not in allowed:
            yield f"{{{name}}} is not a placeholder of this string. {remedy}"
