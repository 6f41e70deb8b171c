"""A grid's lines and areas in whole cells, from its top left corner, y downward."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from publisher.puzzle.model import HOLE, LARGEST_BLOCK, Puzzle, connected_areas, neighbours

Edge = tuple[int, int, int, int]
NOTHING, CELL_LINE, BORDER = range(3)


class Edges(NamedTuple):
    """Each edge is in one run, and runs that continue each other are joined."""

    cell_lines: list[Edge]
    borders: list[Edge]


def edges_of(puzzle: Puzzle) -> Edges:
    rows = puzzle.rows(puzzle.blocks)
    columns = list(zip(*rows, strict=True))
    found: dict[int, list[Edge]] = {CELL_LINE: [], BORDER: []}
    for kind, y, start, end in _runs_between(rows):
        found[kind].append((start, y, end, y))
    for kind, x, start, end in _runs_between(columns):
        found[kind].append((x, start, x, end))
    return Edges(found[CELL_LINE], found[BORDER])


def _runs_between(strips: Sequence[Sequence[int]]) -> Iterator[tuple[int, int, int, int]]:
    """Kind, line number, start and end of each run along the lines that part the strips."""
    length = len(strips[0])
    outside = (HOLE,) * length
    pairs = zip([outside, *strips], [*strips, outside], strict=True)
    for number, (before, after) in enumerate(pairs):
        running, start = NOTHING, 0
        for position, block in enumerate(before):
            kind = BORDER if block != after[position] else NOTHING if block == HOLE else CELL_LINE
            if kind != running:
                if running:
                    yield running, number, start, position
                running, start = kind, position
        if running:
            yield running, number, start, length


def small_holes(puzzle: Puzzle) -> list[int]:
    """The cells of holes that a reader could take for a block: enclosed, and no larger."""
    if HOLE not in puzzle.blocks:
        return []
    areas: dict[int, list[int]] = {}
    holes = [True if block == HOLE else None for block in puzzle.blocks]
    for cell, area in enumerate(connected_areas(holes, puzzle.width)):
        if area != HOLE:
            areas.setdefault(area, []).append(cell)
    return [
        cell
        for cells in areas.values()
        if len(cells) <= LARGEST_BLOCK
        and all(len(neighbours(cell, puzzle.width, puzzle.height)) == 4 for cell in cells)
        for cell in cells
    ]


def block_tones(puzzle: Puzzle, tones: int) -> list[int]:
    """A tone for each block, shared with as little of its surroundings as is easily had."""
    chosen: list[int] = []
    for cells in puzzle.block_cells():
        around = [
            chosen[puzzle.blocks[other]]
            for cell in cells
            for other in neighbours(cell, puzzle.width, puzzle.height)
            if 0 <= puzzle.blocks[other] < len(chosen)
        ]
        chosen.append(min(range(tones), key=around.count))
    return chosen
