"""Parts of a layout that know their size, and ways to put them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.grid import GridStyle, grid_box, grid_marks
from publisher.layout.marks import Box, Fill, Mark, Page, moved
from publisher.layout.paths import rectangle
from publisher.layout.text import Align, Style, paragraph
from publisher.manifest.files import Printed, Role
from publisher.puzzle.model import Puzzle

DESCENT = 0.24  # Of the type size.


class PlacedGrid(NamedTuple):
    id: str
    role: Role
    box: Box


class Piece(NamedTuple):
    """Marks that hang from the origin: it is their top left corner."""

    width: float = 0
    height: float = 0
    marks: Sequence[Mark] = ()
    grids: Sequence[PlacedGrid] = ()

    def page(self) -> Page:
        """A page of exactly this size."""
        return Page(self.width, self.height, moved(self.marks, 0, self.height))

    def printed(self, file: str) -> tuple[Printed, ...]:
        """Where the grids stand on that page."""
        return tuple(
            Printed(id, role, file, 1, box.moved(0, self.height)) for id, role, box in self.grids
        )


def arranged(width: float, height: float, places: Iterable[tuple[Piece, float, float]]) -> Piece:
    """Each piece so far to the right and so far down."""
    marks: list[Mark] = []
    grids: list[PlacedGrid] = []
    for piece, right, down in places:
        marks += moved(piece.marks, right, -down) if right or down else piece.marks
        grids += [grid._replace(box=grid.box.moved(right, -down)) for grid in piece.grids]
    return Piece(width, height, marks, grids)


def stacked(pieces: Iterable[Piece], gap: float, least_height: float = 0) -> Piece:
    """Top to bottom, without the empty ones. The gaps widen to reach `least_height`."""
    shown = [piece for piece in pieces if piece.height]
    if not shown:
        return Piece()
    if len(shown) > 1:
        gap = max(gap, (least_height - sum(piece.height for piece in shown)) / (len(shown) - 1))
    places, down = [], 0.0
    for piece in shown:
        places.append((piece, 0.0, down))
        down += piece.height + gap
    return arranged(max(piece.width for piece in shown), down - gap, places)


def apart(left: Piece, right: Piece, width: float, drop: float = 0) -> Piece:
    """At either end of `width`, with their tops level or, if `drop` is 1, their feet."""
    height = max(left.height, right.height)
    ends = ((left, 0.0), (right, width - right.width))
    return arranged(width, height, [(each, x, drop * (height - each.height)) for each, x in ends])


def centred(piece: Piece, width: float) -> Piece:
    return arranged(width, piece.height, [(piece, (width - piece.width) / 2, 0)])


def text_piece(
    text: str, style: Style, width: float, align: Align = "left", balance: bool = False
) -> Piece:
    if not text:
        return Piece()
    block = paragraph(text, style, 0, 0, width, align, balance)
    return Piece(width, block.height + DESCENT * style.size, block.marks)


def rule_piece(width: float, weight: float) -> Piece:
    return Piece(width, weight, [Fill([rectangle(Box(0, -weight, width, weight))])])


def grid_piece(entry: Entry, role: Role, cell: float, style: GridStyle) -> Piece:
    """A grid, measured to the outside of its frame."""
    puzzle, border = entry.puzzle, style.weights(cell)[1]
    box = grid_box(puzzle, border / 2, -border / 2 - puzzle.height * cell, cell)
    marks = grid_marks(puzzle, box, style, answer=role == "answer")
    return Piece(box.width + border, box.height + border, marks, [PlacedGrid(entry.id, role, box)])


def cell_across(cells: int, length: float, style: GridStyle) -> float:
    """The cell at which so many cells and their frame measure `length`."""
    cell = length / cells
    for _ in range(4):  # The border grows a little with the cell, so this settles at once.
        cell = (length - style.weights(cell)[1]) / cells
    return cell


def grid_width(puzzle: Puzzle, cell: float, style: GridStyle) -> float:
    return puzzle.width * cell + style.weights(cell)[1]
