"""The puzzles of one build, settled and ready to be laid out."""

from datetime import date
from typing import NamedTuple

from publisher.puzzle.model import Puzzle


class Entry(NamedTuple):
    """A proven and graded puzzle under its printed id: a number in a book, a date in a column."""

    id: str
    puzzle: Puzzle
    credit: str | None = None


class Section(NamedTuple):
    """A run of a book's puzzles, in printed order."""

    title: str | None
    entries: tuple[Entry, ...]
    per_page: int | None = None
    intro: str | None = None
    most_per_page: int | None = None  # Where `per_page` is left to the layout.


class Issue(NamedTuple):
    """One day's column, with the puzzle whose solution it prints."""

    date: date
    entry: Entry
    previous: Entry | None
