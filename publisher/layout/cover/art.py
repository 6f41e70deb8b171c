"""Pictures made from one of the book's puzzles: the grid in colour, and a pattern of its blocks."""

from collections.abc import Iterable, Sequence
from math import ceil, cos, radians, sin

from publisher.edition import drawn_puzzles
from publisher.layout.core.colour import BLACK, WHITE
from publisher.layout.core.marks import Fill, Lines, Mark, Rect, Text
from publisher.layout.core.shapes import rectangle
from publisher.layout.cover.design import CoverDesign
from publisher.layout.grids.drawing import DIGIT_SIZE, digit_marks, grid_box, grid_lines, shade
from publisher.layout.grids.edges import block_tones
from publisher.puzzle.model import HOLE, Puzzle, connected_areas

# More cells than this along a side, and the grid is no longer a picture seen across a shop.
MOST_CELLS_SHOWN = 13
BEST_CELL_COUNT = 42
PATTERN_CELL = 11.5  # In the cover's units.


def showpiece(cover: CoverDesign) -> Puzzle | None:
    """A shaped board where there is one, else one that is small and about square."""
    return min(
        drawn_puzzles(cover.entries),
        default=None,
        key=lambda puzzle: (
            max(puzzle.width, puzzle.height) > MOST_CELLS_SHOWN,
            HOLE not in puzzle.blocks,
            abs(len(puzzle.blocks) - BEST_CELL_COUNT) + 4 * abs(puzzle.width - puzzle.height),
        ),
    )


def coloured_grid(cover: CoverDesign, room: Rect, tilt: float = 0) -> list[Mark]:
    """The showpiece as large as it fits."""
    room = room.inset(cover.unit / 2 + min(room.width, room.height) * sin(radians(abs(tilt))) / 2)
    least_cell = cover.least_type / DIGIT_SIZE
    most = [min(int(side / least_cell), MOST_CELLS_SHOWN) for side in (room.width, room.height)]
    if min(most) < 2 or not (shown := showpiece(cover)):
        return []
    puzzle = _part_of(shown, *most)
    cell = min(room.width / puzzle.width, room.height / puzzle.height)
    box = grid_box(puzzle, 0, 0, cell)
    box = box.moved(room.centre_x - box.centre_x, room.centre_y - box.centre_y)

    cells = [index for index, block in enumerate(puzzle.blocks) if block != HOLE]
    drop = cover.unit * 1.6
    marks = shade(puzzle, box.moved(drop, -drop), cells, cover.palette.ground.mixed(BLACK, 0.45))
    inks = cover.palette.blocks
    for tone, members in enumerate(_cells_by_tone(puzzle, len(inks))):
        marks += shade(puzzle, box, members, inks[tone])
    style = cover.book.grid
    style = style._replace(cell_line=max(cell / 70, style.least_line), border=cell / 13)
    marks += [mark for mark in grid_lines(puzzle, box, style) if isinstance(mark, Lines)]
    marks += digit_marks(puzzle, box, puzzle.givens, style.fonts.bold, cell * DIGIT_SIZE, BLACK)
    return turned(marks, tilt, box.centre_x, box.centre_y)


def pattern(cover: CoverDesign) -> list[Mark]:
    """Blocks in shades of the ground over the whole sheet, so that a fold may drift unseen."""
    ground, sheet, cell = cover.palette.ground, cover.sheet, PATTERN_CELL * cover.unit
    if not (shown := showpiece(cover)):
        return []
    tiles = _tiled(shown, ceil(sheet.width / cell), ceil(sheet.height / cell))
    box = grid_box(tiles, 0, 0, cell)
    shades = ((WHITE, 0.06), (BLACK, 0.06), (WHITE, 0.12))
    marks: list[Mark] = [Fill([rectangle(sheet)], ground)]
    for members, (other, share) in zip(_cells_by_tone(tiles, 4)[1:], shades, strict=True):
        marks += shade(tiles, box, members, ground.mixed(other, share * cover.theme.pattern))
    return marks


def turned(marks: Iterable[Mark], angle: float, x: float, y: float) -> list[Mark]:
    """Text, lines and fills, turned anticlockwise about a point."""
    along, across = cos(radians(angle)), sin(radians(angle))

    def turn(points: Sequence[float]) -> tuple[float, ...]:
        pairs = [(a - x, b - y) for a, b in zip(points[::2], points[1::2], strict=True)]
        places = [(x + a * along - b * across, y + a * across + b * along) for a, b in pairs]
        return tuple(length for place in places for length in place)

    def of(mark: Mark) -> Mark:
        if isinstance(mark, Text):
            left, baseline = turn(mark[:2])
            return mark._replace(x=left, y=baseline, angle=mark.angle + angle)
        if isinstance(mark, Lines):
            return mark._replace(segments=[(a, b, c, d) for a, b, c, d in map(turn, mark.segments)])
        assert isinstance(mark, Fill)
        return mark._replace(contours=[tuple(map(turn, contour)) for contour in mark.contours])

    return list(map(of, marks))


def _cells_by_tone(puzzle: Puzzle, tones: int) -> list[list[int]]:
    members: list[list[int]] = [[] for _ in range(tones)]
    for cells, tone in zip(puzzle.block_cells(), block_tones(puzzle, tones), strict=True):
        members[tone] += cells
    return members


def _part_of(puzzle: Puzzle, most_columns: int, most_rows: int) -> Puzzle:
    """All of the puzzle or, where it is too large, its fullest part."""
    width, height = min(puzzle.width, most_columns), min(puzzle.height, most_rows)
    windows = (
        [
            (top + row) * puzzle.width + left + column
            for row in range(height)
            for column in range(width)
        ]
        for top in range(puzzle.height - height + 1)
        for left in range(puzzle.width - width + 1)
    )
    cells = max(windows, key=lambda cells: sum(puzzle.blocks[cell] != HOLE for cell in cells))
    labels = [None if puzzle.blocks[cell] == HOLE else puzzle.blocks[cell] for cell in cells]
    givens = tuple(puzzle.givens[cell] for cell in cells)
    return Puzzle(width, height, connected_areas(labels, width), givens)


def _tiled(puzzle: Puzzle, width: int, height: int) -> Puzzle:
    """Copies laid like bricks, so that the repeat is hard to see."""
    labels = []
    for row in range(height):
        course, own_row = divmod(row, puzzle.height)
        for column in range(width):
            brick, own_column = divmod(column + course * (puzzle.width // 2), puzzle.width)
            labels.append((course, brick, puzzle.blocks[own_row * puzzle.width + own_column]))
    return Puzzle(width, height, connected_areas(labels, width), (0,) * len(labels))
