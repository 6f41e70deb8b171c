"""The formats by name."""

from collections.abc import Iterable
from enum import StrEnum

from publisher.config.values import Word, option, parse_choice


class OutputFormat(StrEnum):
    JSONL = "jsonl"
    JSON = "json"
    GRIDS = "grids"
    CSV = "csv"
    JANKO = "janko"
    PZPR = "pzpr"
    SEISMIC = "seismic"


class InputFormat(StrEnum):
    JSONL = "jsonl"
    JSON = "json"
    GRIDS = "grids"
    CSV = "csv"
    JANKO = "janko"
    PZPR = "pzpr"
    SEISMIC = "seismic"
    KRAZYDAD = "krazydad"


def choice(name: str, text: str, words: Iterable[Word], what: str) -> Word:
    """The value of the option `name`, which is one of `words`."""
    return option(name, lambda typed: parse_choice(typed, words, what), text)
