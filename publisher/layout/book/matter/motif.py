"""The ornament of title pages and openers: a small puzzle in the shape of a skyline."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from publisher.edition import Entry, drawn_puzzles
from publisher.layout.book.design import LIGHTEST_SHADE, BookDesign
from publisher.layout.book.matter.samples import skylines
from publisher.layout.core.marks import MM, Mark, Rect
from publisher.layout.grids.drawing import grid_box, grid_marks, least_cell
from publisher.puzzle.model import HOLE, Puzzle, connected_areas

LEAST_CELL = 8 * MM
LARGEST_CELL = 15 * MM


class Emblem(NamedTuple):
    """A shaped board to draw or, without one, whether to mirror the skyline."""

    shape: Puzzle | None
    mirrored: bool


def emblem_of(entries: Sequence[Entry], section: int = 0) -> Emblem:
    """For a whole book, or for the section with that number."""
    shape = next((each for each in drawn_puzzles(entries) if HOLE in each.blocks), None)
    if shape and section:
        # With its digits it would be the puzzle on the next page.
        shape = replace(shape, givens=(0,) * len(shape.givens))
    return Emblem(shape, section % 2 == 1)


def motif_marks(design: BookDesign, emblem: Emblem, room: Rect) -> list[Mark]:
    """The emblem on the floor of `room`, or nothing where that is too low."""

    def cell_of(puzzle: Puzzle) -> float:
        return min(room.width / puzzle.width, room.height / puzzle.height, LARGEST_CELL)

    def presence(puzzle: Puzzle) -> tuple[bool, int, float]:
        """The book's own shape first, then what spans the page, then what is highest."""
        cell = cell_of(puzzle)
        return puzzle is emblem.shape, round(puzzle.width * cell), puzzle.height * cell

    least = max(LEAST_CELL, least_cell(design.small_grid))
    others = map(_mirrored, skylines()) if emblem.mirrored else skylines()
    fitting = [each for each in (emblem.shape, *others) if each and cell_of(each) >= least]
    if not fitting:
        return []
    motif = max(fitting, key=presence)
    cell = cell_of(motif)
    x = room.centre_x - motif.width * cell / 2 if design.theme.align == "centre" else room.x
    style = design.small_grid._replace(tint=max(LIGHTEST_SHADE, design.accent.lightest_tint))
    return grid_marks(motif, grid_box(motif, x, room.y, cell), style)


def _mirrored(puzzle: Puzzle) -> Puzzle:
    order = [cell for row in puzzle.rows(range(len(puzzle.blocks))) for cell in reversed(row)]
    labels = [None if puzzle.blocks[cell] == HOLE else puzzle.blocks[cell] for cell in order]
    givens = tuple(puzzle.givens[cell] for cell in order)
    return replace(puzzle, blocks=connected_areas(labels, puzzle.width), givens=givens)
