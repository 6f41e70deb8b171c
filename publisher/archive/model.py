"""What the archive holds."""

from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Literal, NamedTuple

from publisher.archive.slots import Dated, Slot
from publisher.puzzle.model import Puzzle


class Publication(NamedTuple):
    """One edition of a book or a column."""

    name: str
    kind: Literal["book", "column"]
    edition: str = ""  # A column has dates instead.


class Owner(NamedTuple):
    """The config that last built under a name, and the edition that it built."""

    config: Path
    edition: str


class Stored(NamedTuple):
    """A puzzle under its key in the archive."""

    key: int
    puzzle: Puzzle
    credit: str | None  # As its file gave it.
    fingerprint: bytes


class Draw(NamedTuple):
    """The puzzle at one position of a stream. Nobody has seen it until it is placed in a slot."""

    key: int
    # Sections are sorted by this: the score, nudged where a replacement must keep its number.
    rank: float


class Revision(NamedTuple):
    """A build, a replacement or a restoration that changed slots."""

    serial: int  # Higher for a later one of the same publication.
    batch: str | None
    time: str


class Status(StrEnum):
    BUILT = "built"
    REPLACED = "replaced"  # It has another puzzle, which no build has delivered yet.
    WITHDRAWN = "withdrawn"  # It remembers its puzzle, in case it comes back.
    BLANK = "blank"  # A date known to have no issue.


class Placement(NamedTuple):
    """The state of a slot."""

    slot: Slot
    status: Status
    key: int | None = None
    stream: str | None = None  # What the config asked for when the puzzle was chosen.
    credit: str | None = None
    solutions: tuple[int, ...] = ()  # The puzzles whose solutions were printed beside it.

    @property
    def day(self) -> date:
        assert isinstance(self.slot, Dated)
        return self.slot.day

    @property
    def is_live(self) -> bool:
        return self.status in (Status.BUILT, Status.REPLACED)
