"""A whole manifest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from publisher.edition import Entry
from publisher.manifest.files import Inventory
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
    inventory: Inventory
    credits: Mapping[str, str] = field(default_factory=dict)  # By id.
    digests: Mapping[str, str] = field(default_factory=dict)  # Each file's SHA-256, by path.

    @staticmethod
    def of(origin: Origin, entries: Sequence[Entry], inventory: Inventory) -> "Manifest":
        credits = {entry.id: entry.credit for entry in entries if entry.credit}
        return Manifest(origin, {entry.id: entry.puzzle for entry in entries}, inventory, credits)

    def issues(self) -> dict[str, str | None]:
        """A column's dates, each with the date whose solution is due with it."""
        dated = {file.date for file in self.inventory.files}
        days = sorted(self.puzzles)
        pairs = zip(days, [None, *days], strict=False)
        return {day: before for day, before in pairs if day in dated}
