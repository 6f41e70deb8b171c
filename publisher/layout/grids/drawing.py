"""A grid as marks: tints, cell lines, the borders over them, and digits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from publisher.config.publication import LEAST_BORDER_RATIO as LEAST_BORDER_RATIO
from publisher.edition import Board
from publisher.layout.core.colour import BLACK, Accent, Colour, grey
from publisher.layout.core.fonts import Font, Fonts
from publisher.layout.core.marks import Fill, Lines, Mark, Rect, Text
from publisher.layout.core.shapes import rectangle
from publisher.layout.grids.edges import Edge, block_tones, edges_of, small_holes
from publisher.puzzle.model import Puzzle

# Type sizes as shares of the cell. Digits are about two thirds of their type size high.
DIGIT_SIZE = 0.7
LARGEST_DIGIT_SIZE = 0.8
BORDER_RATIOS = (2.8, 3.7)
LARGEST_BORDER_SHARE = 0.19
TINT_STEP = 0.08
HOLE_COLOUR = grey(0.35)


class GridStyle(NamedTuple):
    """Line weights left at None follow the cell size. `tint` is the lighter of two greys."""

    fonts: Fonts
    least_line: float = 0.4
    cell_line: float | None = None
    border: float | None = None
    tint: float = 0
    colour: Colour = BLACK
    line_colour: Colour = BLACK
    least_type: float = 0
    accent: Accent = Accent()  # Of the tints.

    def weights(self, cell: float) -> tuple[float, float]:
        """The widths of a cell line and of a border."""
        border = self.border or min(0.7 + cell * 0.047, 3.4)
        cell_line = self.cell_line or max(self.least_line, border / 4.6)
        if self.border:
            return cell_line, max(border, cell_line * LEAST_BORDER_RATIO)
        # Where the printer wants a heavy cell line, borders grow with it as far as the cell allows.
        least, most = (cell_line * ratio for ratio in BORDER_RATIOS)
        return cell_line, max(border, least, min(most, cell / 10))

    def digit_size(self, cell: float) -> float:
        return max(cell * DIGIT_SIZE, self.least_type)


def least_cell(style: GridStyle) -> float:
    """The smallest cell with room for its digit between the borders."""
    return max(style.least_type / LARGEST_DIGIT_SIZE, style.weights(0)[1] / LARGEST_BORDER_SHARE)


def grid_box(board: Board, x: float, y: float, cell: float) -> Rect:
    """The centre line of the frame. Ink reaches half a border further."""
    return Rect(x, y, board.width * cell, board.height * cell)


def cell_box(puzzle: Puzzle, box: Rect, cell: int) -> Rect:
    side = box.width / puzzle.width
    row, column = divmod(cell, puzzle.width)
    return Rect(box.x + column * side, box.top - (row + 1) * side, side, side)


def grid_marks(puzzle: Puzzle, box: Rect, style: GridStyle, answer: bool = False) -> list[Mark]:
    """The puzzle to solve or, as an answer, every digit with the givens in bold."""
    size = style.digit_size(box.width / puzzle.width)
    fonts = style.fonts
    marks = _tints(puzzle, box, style) + grid_lines(puzzle, box, style)
    given_font = fonts.bold if answer else fonts.semibold
    marks += digit_marks(puzzle, box, puzzle.givens, given_font, size, style.colour)
    if answer:
        assert puzzle.solution is not None
        pairs = zip(puzzle.givens, puzzle.solution, strict=True)
        found = [0 if given else digit for given, digit in pairs]
        marks += digit_marks(puzzle, box, found, fonts.regular, size, style.colour)
    return marks


def grid_lines(puzzle: Puzzle, box: Rect, style: GridStyle) -> list[Mark]:
    side = box.width / puzzle.width
    xs = [box.x + column * side for column in range(puzzle.width + 1)]
    ys = [box.top - row * side for row in range(puzzle.height + 1)]

    def lines(runs: list[Edge], width: float, colour: Colour) -> Lines:
        return Lines([(xs[a], ys[b], xs[c], ys[d]) for a, b, c, d in runs], width, colour)

    edges = edges_of(puzzle)
    cell_line, border = style.weights(side)
    return [
        *shade(puzzle, box, small_holes(puzzle), HOLE_COLOUR),
        lines(edges.cell_lines, cell_line, style.line_colour),
        lines(edges.borders, border, style.colour),
    ]


def digit_marks(
    puzzle: Puzzle, box: Rect, digits: Sequence[int], font: Font, size: float, colour: Colour
) -> list[Mark]:
    """Each digit but 0, with the middle of its ink in the middle of its cell."""
    width = puzzle.width
    side = box.width / width
    origins = {
        digit: (box.x + side / 2 - x * size, box.top - side / 2 - y * size, str(digit))
        for digit, (x, y) in font.digit_centres.items()
    }
    marks: list[Mark] = []
    for cell, digit in enumerate(digits):
        if digit:
            x, y, text = origins[digit]
            marks.append(
                Text(x + cell % width * side, y - cell // width * side, text, font, size, colour)
            )
    return marks


def shade(puzzle: Puzzle, box: Rect, cells: Iterable[int], colour: Colour) -> list[Mark]:
    contours = [rectangle(cell_box(puzzle, box, cell)) for cell in cells]
    return [Fill(contours, colour)] if contours else []


def _tints(puzzle: Puzzle, box: Rect, style: GridStyle) -> list[Mark]:
    if not (tint := style.tint):
        return []
    blocks = list(zip(puzzle.block_cells(), block_tones(puzzle, 3), strict=True))
    marks = []
    for wanted, black in ((1, tint), (2, tint + TINT_STEP)):
        cells = [cell for block, tone in blocks if tone == wanted for cell in block]
        marks += shade(puzzle, box, cells, style.accent.tint(black))
    return marks
