"""Blocks as a string of bits, 1 for a wall: between left and right, then upper and lower."""

from collections.abc import Collection
from functools import lru_cache

from publisher.puzzle.model import Puzzle


def walls_of(puzzle: Puzzle) -> str:
    blocks = puzzle.blocks
    edges = edges_of(puzzle.width, puzzle.height)
    return "".join(["01"[blocks[first] != blocks[second]] for first, second in edges])


def labels_between(
    walls: str, width: int, height: int, holes: Collection[int] = ()
) -> list[int | None]:
    """A label for each cell, shared by the cells that no wall or hole keeps apart."""
    leaders = list(range(width * height))

    def leader(cell: int) -> int:
        while leaders[cell] != cell:
            leaders[cell] = leaders[leaders[cell]]
            cell = leaders[cell]
        return cell

    for wall, (first, second) in zip(walls, edges_of(width, height), strict=True):
        if wall == "0" and first not in holes and second not in holes:
            leaders[leader(second)] = leader(first)
    return [None if cell in holes else leader(cell) for cell in range(len(leaders))]


@lru_cache(maxsize=32)
def edges_of(width: int, height: int) -> list[tuple[int, int]]:
    cells = width * height
    across = [(cell, cell + 1) for cell in range(cells) if (cell + 1) % width]
    return across + [(cell, cell + width) for cell in range(cells - width)]
