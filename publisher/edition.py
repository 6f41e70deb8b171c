"""The puzzles of one build, ready to be laid out."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from publisher.config.colours import TypedColour
from publisher.config.rich_text import RichText
from publisher.puzzle.model import Level, Puzzle
from publisher.puzzle.request import Request

# A request has the size, level and rules of its puzzle, which is all that pages are planned from.
Board = Puzzle | Request


class Entry(NamedTuple):
    """A puzzle under its printed id: a number in a book, a date in a column."""

    id: str
    board: Board
    credit: str | None = None
    accent: TypedColour | None = None  # Its section's own.

    @property
    def puzzle(self) -> Puzzle:
        """Proven and graded. Until it has been drawn, its page can be planned but not written."""
        assert isinstance(self.board, Puzzle)
        return self.board


class Section(NamedTuple):
    """A run of a book's puzzles, in printed order."""

    title: str | None
    entries: tuple[Entry, ...]
    per_page: int | None = None
    intro: RichText | None = None
    most_per_page: int | None = None  # Where `per_page` is left to the layout.
    levels: tuple[Level, ...] = ()  # As the config asks for them.
    columns: int | None = None  # Of `per_page`.
    new_page: bool = True


class Issue(NamedTuple):
    """One day's column, with the issue whose solution it prints."""

    date: date
    entry: Entry
    previous: "Issue | None" = None  # Without the one before it.


def drawn_puzzles(entries: Iterable[Entry]) -> list[Puzzle]:
    return [entry.board for entry in entries if isinstance(entry.board, Puzzle)]
