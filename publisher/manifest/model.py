"""A whole manifest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from publisher.manifest.files import Made
from publisher.puzzle.model import Puzzle

FILE_NAME = "manifest.json"
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Origin:
    """The publication that a build is of. It is sent with the files, so it names no folder."""

    name: str
    kind: Literal["book", "column"] = "column"
    edition: str | None = None  # None where the manifest does not say.
    title: str | None = None
    serial: int = 0  # Higher for a build made after the publication's slots changed.
    batch: str | None = None
    prints_solutions: bool = True


@dataclass(frozen=True, slots=True)
class Manifest:
    origin: Origin
    puzzles: Mapping[str, Puzzle]  # By id.
    made: Made
    credits: Mapping[str, str] = field(default_factory=dict)  # By id.
    digests: Mapping[str, str] = field(default_factory=dict)  # Each file's SHA-256, by path.

    def issues(self) -> dict[str, str | None]:
        """A column's dates, each with the date whose solution is due with it."""
        dated = {file.date for file in self.made.files}
        days = sorted(self.puzzles)
        pairs = zip(days, [None, *days], strict=False)
        return {day: before for day, before in pairs if day in dated}
