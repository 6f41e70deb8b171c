"""The places that hold puzzles. As text, each is its puzzle's id."""

from dataclasses import dataclass
from datetime import date

DATE_LENGTH = len("2028-03-04")


@dataclass(frozen=True, order=True, slots=True)
class Number:
    """In a book."""

    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, order=True, slots=True)
class Dated:
    """In a column. The track is a letter, where a date has several puzzles."""

    day: date
    track: str = ""

    def __str__(self) -> str:
        return f"{self.day}{self.track}"


Slot = Number | Dated


def slot_of(id: str) -> Slot:
    """For ids as they come out of an archive or a manifest. Raises ValueError for any other."""
    if id.isdecimal():
        return Number(int(id))
    return Dated(date.fromisoformat(id[:DATE_LENGTH]), id[DATE_LENGTH:])
