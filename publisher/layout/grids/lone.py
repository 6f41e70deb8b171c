"""Grids as boxes, and a box as a page of exactly its size: a column, or a piece of artwork."""

from collections.abc import Mapping
from typing import NamedTuple

from publisher.edition import Board, Entry
from publisher.layout.core.boxes import Box, PlacedGrid
from publisher.layout.core.marks import Page
from publisher.layout.grids.drawing import GridStyle, grid_box, grid_marks
from publisher.manifest.files import Printed, Role


class LonePage(NamedTuple):
    box: Box
    styles: Mapping[Role, GridStyle]

    @property
    def size(self) -> tuple[float, float]:
        return self.box.width, self.box.height

    def printed(self, file: str) -> tuple[Printed, ...]:
        return tuple(Printed(entry.id, role, file, 1, rect) for entry, role, rect in self._grids())

    def drawn(self) -> list[Page]:
        marks = self.box.at(0, self.box.height)
        for entry, role, rect in self._grids():
            marks += grid_marks(entry.puzzle, rect, self.styles[role], role == "answer")
        return [Page(*self.size, marks)]

    def _grids(self) -> list[PlacedGrid]:
        return [grid.moved(0, self.box.height) for grid in self.box.grids]


def framed_grid(entry: Entry, role: Role, cell: float, style: GridStyle) -> Box:
    """Measured to the outside of its frame."""
    border = style.weights(cell)[1]
    rect = grid_box(entry.board, border / 2, -border / 2 - entry.board.height * cell, cell)
    grids = [PlacedGrid(entry, role, rect)]
    return Box(height=rect.height + border, width=rect.width + border, grids=grids)


def cell_across(cells: int, length: float, style: GridStyle) -> float:
    """The cell at which so many cells and their frame measure `length`."""
    cell = length / cells
    for _ in range(4):  # The border grows a little with the cell, so this settles at once.
        cell = (length - style.weights(cell)[1]) / cells
    return cell


def grid_width(board: Board, cell: float, style: GridStyle) -> float:
    return board.width * cell + style.weights(cell)[1]
