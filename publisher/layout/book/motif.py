"""The ornament of title pages and openers: a strip of a puzzle, with a ragged skyline."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book.design import Design
from publisher.layout.book.samples import MOTIF, sample
from publisher.layout.grid import grid_box, grid_marks, least_cell
from publisher.layout.marks import MM, Box, Mark
from publisher.puzzle.model import HOLE, Puzzle, Rules, connected_areas

CELL = 13 * MM
LEAST_CELL = 8 * MM
LARGEST_SHAPE_CELL = 16 * MM
LEAST_ROWS = 3
MOST_ROWS = 5


class Emblem(NamedTuple):
    """What to draw for some puzzles: the first shaped one, or else this variant of the skyline."""

    shape: Puzzle | None
    variant: int


def emblem_of(entries: Sequence[Entry], variant: int = 0) -> Emblem:
    return Emblem(
        next((each.puzzle for each in entries if HOLE in each.puzzle.blocks), None), variant
    )


def motif_marks(design: Design, emblem: Emblem, room: Box) -> list[Mark]:
    """The emblem on the floor of `room`, or nothing where that is too low."""
    shape, variant = emblem
    least = max(LEAST_CELL, least_cell(design.grid))
    if shape:
        motif = shape
        cell = min(room.width / shape.width, room.height / shape.height, LARGEST_SHAPE_CELL)
    if not shape or cell < least:
        source = sample(Rules.SUGURU, MOTIF)
        wanted = min(max(CELL, room.width / 12), room.height / (LEAST_ROWS + 0.5))
        if wanted < least:
            return []
        columns = min(int(room.width / wanted) + 1, source.width)
        cell = min(room.width / columns, wanted)
        motif = _skyline(source, columns, min(int(room.height / cell), MOST_ROWS), variant)
    x = room.centre_x - motif.width * cell / 2
    style = design.grid._replace(tint=design.shade.black)
    return grid_marks(motif, grid_box(motif, x, room.y, cell), style)


def _skyline(source: Puzzle, columns: int, rows: int, variant: int) -> Puzzle:
    """One of the windows on the source that are best filled by blocks that end below their top."""
    tops = [cells[0] // source.width for cells in source.block_cells()]

    def standing(corner: tuple[int, int]) -> list[int | None]:
        top, left = corner
        cells = (
            row * source.width + column
            for row, column in product(range(top, top + rows), range(left, left + columns))
        )
        return [cell if tops[source.blocks[cell]] >= top else None for cell in cells]

    def gaps(window: list[int | None]) -> int:
        return sum((index // columns) ** 3 for index, cell in enumerate(window) if cell is None)

    corners = product(range(1, source.height - rows + 1), range(0, source.width - columns + 1, 2))
    windows = sorted(map(standing, corners), key=gaps)[:8]
    window = windows[variant % len(windows)]
    blocks = connected_areas([None if c is None else source.blocks[c] for c in window], columns)
    # A block that the frame has cut keeps only the digits that its smaller size allows.
    givens = tuple(
        0 if cell is None or source.givens[cell] > blocks.count(block) else source.givens[cell]
        for cell, block in zip(window, blocks, strict=True)
    )
    return Puzzle(columns, rows, blocks, givens)
