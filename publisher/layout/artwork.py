"""A grid on its own, for a designer to place."""

from publisher.config.publication import PublicationLayout
from publisher.edition import Entry
from publisher.errors import DoesNotFit
from publisher.layout.core.marks import MM
from publisher.layout.grids.drawing import least_cell
from publisher.layout.grids.lone import LonePage, cell_across, framed_grid
from publisher.layout.look import grid_style_of
from publisher.manifest.files import Role

USUAL_CELL = 10 * MM
COLUMN_ANSWER_CELL = 6 * MM


def artwork(layout: PublicationLayout, entry: Entry, role: Role, width: float | None) -> LonePage:
    """The grid to the outside of its frame. A column's puzzle fills its `width`."""
    style = grid_style_of(layout)
    least = least_cell(style)
    if layout.art.cell and layout.art.cell < least:
        raise DoesNotFit("art.cell: this is too small for the lines and digits.", ("art.cell",))
    cell = cell_across(entry.board.width, width, style) if width else USUAL_CELL
    if width and role == "answer":
        cell = min(cell, COLUMN_ANSWER_CELL)
    grid = framed_grid(entry, role, layout.art.cell or max(cell, least), style)
    return LonePage(grid, {role: style})
