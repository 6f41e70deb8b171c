"""A fault names its file, page and puzzle, and what was found against what is allowed."""

from typing import NamedTuple

from publisher.config.values import INCH, MM, PageSize

# Lengths in a PDF are rounded, so one this close to its limit has met it.
ROUNDING = 0.01


class Fault(NamedTuple):
    file: str
    cause: str
    page: int | None = None
    puzzle: str | None = None

    def __str__(self) -> str:
        page = f", page {self.page}" if self.page else ""
        puzzle = f", puzzle {self.puzzle}" if self.puzzle else ""
        return f"{self.file}{page}{puzzle}: {self.cause}."


def length(points: float) -> str:
    """Printers state their limits in either unit."""
    return f"{points / MM:.2f} mm ({points / INCH:.3f} in)"


def size(width: float, height: float) -> str:
    return PageSize(width, height).in_words


def cell_name(cell: int, width: int) -> str:
    row, column = divmod(cell, width)
    return f"row {row + 1}, column {column + 1}"
