"""A whole manifest."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from publisher.manifest.files import Made
from publisher.puzzle.model import Puzzle

FILE_NAME = "manifest.json"
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a column's puzzles are on record."""

    archive: str  # As `shareable` writes it.
    name: str
    edition: str
    prints_solutions: bool = True

    @property
    def archive_path(self) -> Path:
        return _expanded(self.archive)


def shareable(path: Path) -> str:
    """The full path with `~` for the home folder, whose name is nobody else's business."""
    path, home = path.resolve(), _expanded("~").resolve()
    return ("~" / path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def _expanded(path: str) -> Path:
    """`Path.expanduser` would raise for a user who has no home folder."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


@dataclass(frozen=True, slots=True)
class Manifest:
    puzzles: Mapping[str, Puzzle]  # By id.
    made: Made
    origin: Origin | None = None
