"""What readers give and writers take."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, ParamSpec

from publisher.puzzle.model import Puzzle

Arguments = ParamSpec("Arguments")


class Item(NamedTuple):
    """A puzzle with what its file says about it."""

    id: str
    puzzle: Puzzle
    credit: str | None = None
    extra: Mapping[str, Any] = MappingProxyType({})  # A record's other keys, passed on as they are.
    place: str = ""  # File and line, for messages.

    @property
    def name(self) -> str:
        return f"{self.place}, puzzle {self.id}".removeprefix(", ")


class ReadingFault(Exception):
    """Why one puzzle cannot be read. Without a line, it is the line where the puzzle starts."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


# What a reader yields for each puzzle: its first line, and the puzzle or why there is none.
# The id is empty where the file has none.
Found = tuple[int, Item | ReadingFault]


def attempt(
    parse: Callable[Arguments, Item], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Item | ReadingFault:
    """A fault as a value, so that the rest of the file is still read."""
    try:
        return parse(*arguments, **named)
    except ReadingFault as fault:
        return fault.with_traceback(None)


def quoted(value: object) -> str:
    """A piece of the user's file, short and safe enough for a message."""
    text = repr(value)
    return text if len(text) <= 30 else f"{text[:28]}…"
