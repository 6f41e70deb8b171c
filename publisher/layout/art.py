"""A grid on its own, for a designer to place."""

from publisher.config.column import ColumnConfig
from publisher.config.loading import Config
from publisher.edition import Entry
from publisher.layout.grid import least_cell
from publisher.layout.look import grid_style_of
from publisher.layout.marks import MM
from publisher.layout.pieces import Piece, cell_across, grid_piece
from publisher.layout.text import DoesNotFit
from publisher.manifest.files import Role

BOOK_CELL = 10 * MM
COLUMN_ANSWER_CELL = 6 * MM


def artwork(config: Config, entry: Entry, role: Role) -> Piece:
    """The grid to the outside of its frame, with no white around it."""
    style = grid_style_of(config, config.profile)
    least = least_cell(style)
    if config.art.cell and config.art.cell < least:
        raise DoesNotFit(
            f"art.cell: the lines and digits need a cell of {least / MM + 0.05:.1f}mm or more. "
            "Raise it, or ask for thinner `lines`."
        )
    cell = BOOK_CELL
    if isinstance(config, ColumnConfig):
        cell = cell_across(entry.puzzle.width, config.width, style)
        cell = min(cell, COLUMN_ANSWER_CELL) if role == "answer" else cell
    return grid_piece(entry, role, config.art.cell or max(cell, least), style)
