"""The vocabulary. A cell is its index in reading order: `row * width + column`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

HOLE = -1
LARGEST_BLOCK = 9
LARGEST_SIDE = 50

Value = TypeVar("Value")


class Rules(StrEnum):
    SUGURU = "suguru"
    ORTHOGONAL = "orthogonal"


SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
# The (row, column) moves to the cells where an equal digit may not stand.
TOUCHING = {Rules.SUGURU: tuple(sorted(SIDES + CORNERS)), Rules.ORTHOGONAL: SIDES}


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"
    BEYOND = "beyond"  # Unique, but no technique finishes it. Only supplied puzzles can be.

    @property
    def rung(self) -> int:
        """The place on the ladder, from 0."""
        return list(Level).index(self)


LADDER = tuple(Level)[:-1]


class Grade(NamedTuple):
    level: Level
    score: float
    effort: int


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Grids are flat. Blocks are numbered from 0 as they first appear; 0 is an empty cell."""

    width: int
    height: int
    blocks: tuple[int, ...]
    givens: tuple[int, ...]
    rules: Rules = Rules.SUGURU
    solution: tuple[int, ...] | None = None
    grade: Grade | None = None

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[object, ...]]:
        """Workers send puzzles by the million, and a dataclass's own way is slow."""
        grids = self.blocks, self.givens
        return Puzzle, (self.width, self.height, *grids, self.rules, self.solution, self.grade)

    @property
    def level(self) -> Level:
        """Of a puzzle that has been graded."""
        assert self.grade
        return self.grade.level

    def looks_like(self, other: "Puzzle") -> bool:
        """Whether a reader would be set the same task, the same way up."""
        shown = self.width, self.blocks, self.givens, self.rules
        return shown == (other.width, other.blocks, other.givens, other.rules)

    def rows(self, grid: Sequence[Value]) -> list[Sequence[Value]]:
        """One of this puzzle's grids, cut into rows."""
        width = self.width
        return [grid[start : start + width] for start in range(0, len(grid), width)]

    def block_cells(self) -> list[list[int]]:
        """The cells of each block, in reading order."""
        cells: list[list[int]] = [[] for _ in range(max(self.blocks) + 1)]
        for cell, block in enumerate(self.blocks):
            if block != HOLE:
                cells[block].append(cell)
        return cells

    def touching(self, cell: int) -> list[int]:
        """The cells around this one that may not hold its digit."""
        around = neighbours(cell, self.width, self.height, TOUCHING[self.rules])
        return [other for other in around if self.blocks[other] != HOLE]


def neighbours(
    cell: int, width: int, height: int, moves: Sequence[tuple[int, int]] = SIDES
) -> list[int]:
    """The cells one move away that are still inside the rectangle."""
    row, column = divmod(cell, width)
    return [
        cell + down * width + right
        for down, right in moves
        if 0 <= row + down < height and 0 <= column + right < width
    ]


@lru_cache(maxsize=16)
def _side_neighbours(width: int, height: int) -> list[list[int]]:
    return [neighbours(cell, width, height) for cell in range(width * height)]


def connected_areas(labels: Sequence[object], width: int) -> tuple[int, ...]:
    """Number the side-connected areas of equal labels as blocks. A label of None is a hole."""
    beside = _side_neighbours(width, len(labels) // width)
    areas = [HOLE] * len(labels)
    count = 0
    for start, label in enumerate(labels):
        if label is None or areas[start] != HOLE:
            continue
        areas[start] = count
        reached = [start]
        for cell in reached:
            for other in beside[cell]:
                if areas[other] == HOLE and labels[other] == label:
                    areas[other] = count
                    reached.append(other)
        count += 1
    return tuple(areas)
