"""Holds each grid that was read to its record, and solves it afresh."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from publisher.manifest.files import Caption, Printed
from publisher.proof.faults import Fault, cell_name, size
from publisher.proof.grid_reading import (
    ABSENT,
    CLOSE_LOOK,
    HEAVY,
    QUICK_LOOK,
    THIN,
    UNCLEAR,
    GridReading,
    read_grid,
)
from publisher.proof.pdf_page import Bounds, Indices, PdfPage
from publisher.puzzle.counter import Count, count_solutions
from publisher.puzzle.model import HOLE, LARGEST_BLOCK, Puzzle

LINE_NAMES = {
    ABSENT: "no line",
    THIN: "a thin line",
    HEAVY: "a border",
    UNCLEAR: "a broken or uneven line",
}
MOST_CAUSES_LISTED = 6


class Grid(NamedTuple):
    """A printed grid, and what the manifest says that it must show."""

    printed: Printed
    record: Puzzle
    captions: tuple[Caption, ...]  # With their facts filled in.
    to_solve: bool  # An answer is solved only where its puzzle is not printed.

    def fault(self, cause: str) -> Fault:
        place = self.printed
        part = "in its answer, " if place.role == "answer" else ""
        return Fault(place.file, part + cause, place.page, place.id)


def check_grid(sheet: PdfPage, grid: Grid) -> tuple[list[str], Puzzle | None]:
    """How the print differs from the record, and the puzzle that a reader would solve."""
    record, box = grid.record, Bounds.of(grid.printed.box)
    _, _, width, height = grid.printed.box
    if not Bounds(0, 0, sheet.width, sheet.height).grown(0.01).holds(box):
        return ["the grid's box reaches off the page"], None
    if abs(width / record.width * record.height - height) > 0.1:
        return [f"{size(width, height)} is not {record.width}x{record.height} square cells"], None
    digits = record.givens if grid.printed.role == "puzzle" else record.solution or ()
    # Hairlines and light fonts can be lost in a quick look, so a fault must survive a close one.
    for look in (QUICK_LOOK, CLOSE_LOOK):
        reading = read_grid(sheet, box, record.width, record.height, look)
        causes = [*_line_causes(reading, record), *_cell_causes(reading, record, digits)]
        if not causes:
            break
    if len(causes) > MOST_CAUSES_LISTED:
        return [f"the grid differs from the record in {len(causes)} places, as {causes[0]}"], None
    if not grid.to_solve:
        return causes, None
    givens = tuple(reading.digits) if grid.printed.role == "puzzle" else record.givens
    return causes, _solvable(replace(record, blocks=_blocks(reading, record), givens=givens))


def solving_faults(readings: Sequence[tuple[Grid, Puzzle]]) -> Iterator[Fault]:
    counts = count_solutions([puzzle for _, puzzle in readings]) if readings else []
    for (grid, _), count in zip(readings, counts, strict=True):
        if cause := _solving_cause(count, grid.record):
            yield grid.fault(cause)


def _solving_cause(count: Count, record: Puzzle) -> str | None:
    if len(count.solutions) > 1:
        return "as printed it has two or more solutions, and must have one"
    if not count.decided:
        return "as printed it could not be shown to have exactly one solution"
    if not count.solutions:
        return "as printed it has no solution, and must have one"
    for cell, (found, held) in enumerate(zip(*count.solutions, record.solution or (), strict=True)):
        if found != held:
            place = cell_name(cell, record.width)
            return f"as printed it solves to {found} at {place}, where the record has {held}"
    return None


def _line_causes(reading: GridReading, record: Puzzle) -> Iterator[str]:
    blocks = np.full((record.height + 2, record.width + 2), HOLE)
    blocks[1:-1, 1:-1] = np.reshape(record.blocks, (record.height, record.width))
    for printed, before, after, sides in (
        (reading.across, blocks[:-1, 1:-1], blocks[1:, 1:-1], ("above", "below")),
        (reading.down, blocks[1:-1, :-1], blocks[1:-1, 1:], ("left of", "right of")),
    ):
        wanted: Indices = np.where(before != after, HEAVY, np.where(before == HOLE, ABSENT, THIN))
        rows, columns = (printed != wanted).nonzero()
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
            side = sides[row == record.height or column == record.width]
            cell = min(row, record.height - 1) * record.width + min(column, record.width - 1)
            yield (
                f"there is {LINE_NAMES[printed[row, column]]} {side} "
                f"{cell_name(cell, record.width)}, where the record has "
                f"{LINE_NAMES[wanted[row, column]]}"
            )


def _cell_causes(reading: GridReading, record: Puzzle, digits: Sequence[int]) -> Iterator[str]:
    if not reading.blemishes and tuple(reading.digits) == digits:
        return
    for cell, (found, held) in enumerate(zip(reading.digits, digits, strict=True)):
        if found != held or cell in reading.blemishes:
            seen = reading.blemishes.get(cell) or (f"shows {found}" if found else "is empty")
            yield f"{cell_name(cell, record.width)} {seen}, where the record has {held or 'none'}"


def _blocks(reading: GridReading, record: Puzzle) -> tuple[int, ...]:
    """Cells that no border parts. Those that lack a line are off the board."""
    across, down, width = reading.across, reading.down, record.width
    sides = np.stack([across[:-1], across[1:], down[:, :-1], down[:, 1:]], axis=2).reshape(-1, 4)
    open_sides = (sides == THIN).tolist()
    # A lone shaded cell is a hole or a tinted block, and only the record can tell which.
    holes = (sides == ABSENT).any(axis=1) | (reading.shaded & np.equal(record.blocks, HOLE))
    free = set(np.flatnonzero(~holes).tolist())
    blocks, count = [HOLE] * len(sides), 0
    for start in sorted(free):
        reached = [start] if start in free else []
        free.discard(start)
        for cell in reached:
            blocks[cell] = count
            for move, is_open in zip((-width, width, -1, 1), open_sides[cell], strict=True):
                if is_open and cell + move in free:
                    free.remove(cell + move)
                    reached.append(cell + move)
        count += bool(reached)
    return tuple(blocks)


def _solvable(puzzle: Puzzle) -> Puzzle | None:
    """None for what a fault has left that is no puzzle at all."""
    sizes = Counter(block for block in puzzle.blocks if block != HOLE)
    fits = all(
        given <= sizes[block] for block, given in zip(puzzle.blocks, puzzle.givens, strict=True)
    )
    return puzzle if fits and 0 < max(sizes.values(), default=0) <= LARGEST_BLOCK else None
