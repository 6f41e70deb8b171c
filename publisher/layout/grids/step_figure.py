"""One step of a solve, drawn on the grid as it stands just before."""

from collections.abc import Sequence

from publisher.layout.core.colour import grey
from publisher.layout.core.marks import Fill, Lines, Mark, Rect
from publisher.layout.core.shapes import circle
from publisher.layout.core.text import Style, line
from publisher.layout.grids.drawing import GridStyle, cell_box, digit_marks, grid_lines, shade
from publisher.puzzle.model import Puzzle
from publisher.puzzle.steps import Candidate, Step, Technique

SHADE = grey(0.2)
# Type sizes as shares of the cell.
PENCIL_SIZE = 0.34
SUPPOSED_SIZE = 0.5
# Pencil marks stand three to a row.
PENCIL_PITCH = 0.28


def least_figure_cell(style: GridStyle) -> float:
    """The smallest cell in which pencil marks reach the least type size."""
    return style.least_type / (PENCIL_SIZE * 1.12)


def label_room(style: GridStyle, cell: float) -> float:
    """How far the row and column numbers reach to the left of the grid and above it."""
    return _pencil(style, cell).cap_height + cell * 0.2


def step_figure(
    puzzle: Puzzle, steps: Sequence[Step], index: int, box: Rect, style: GridStyle
) -> list[Mark]:
    """The cells that `steps[index]` rests on are shaded, and what it finds is marked.

    A digit that it places has a ring, and candidates that it removes are struck through.
    A chain shows its digits in rings, and strikes the candidates that it leaves no room for.
    """
    step, side = steps[index], box.width / puzzle.width
    found = [0] * len(puzzle.givens)
    for cell, digit in filter(None, (earlier.placed for earlier in steps[:index])):
        found[cell] = digit
    size, fonts = style.digit_size(side), style.fonts
    marks = [
        *shade(puzzle, box, _shaded(puzzle, step), SHADE),
        *grid_lines(puzzle, box, style),
        *digit_marks(puzzle, box, puzzle.givens, fonts.bold, size, style.colour),
        *digit_marks(puzzle, box, found, fonts.regular, size, style.colour),
        *_labels(puzzle, box, style),
    ]
    if step.placed or step.chain:
        marks += _placements(puzzle, box, style, step)
    digits = [given or digit for given, digit in zip(puzzle.givens, found, strict=True)]
    gone = {candidate for earlier in steps[:index] for candidate in earlier.removed}
    for cell in _pencilled(puzzle, step):
        left = [each for each in _candidates(puzzle, digits, cell) if each not in gone]
        struck = step.removed
        if step.clash:
            left = [each for each in left if step.clash.digit in (0, each.digit)]
            struck = tuple(left)
        if not digits[cell]:
            marks += _pencil_marks(cell_box(puzzle, box, cell), left, step.digits, struck, style)
    return marks


def _pencilled(puzzle: Puzzle, step: Step) -> list[int]:
    """The cells whose candidates matter. For a chain, those where it comes to nothing."""
    if step.clash:
        ends = _block_of(puzzle, step.clash.cell) if step.clash.digit else [step.clash.cell]
        return [cell for cell in ends if cell not in step.cells]
    return [] if step.placed else sorted({*step.cells, *(cell for cell, _ in step.removed)})


def _block_of(puzzle: Puzzle, cell: int) -> list[int]:
    return puzzle.block_cells()[puzzle.blocks[cell]]


def _shaded(puzzle: Puzzle, step: Step) -> Sequence[int]:
    if step.technique is Technique.LAST_PLACE:
        return _block_of(puzzle, step.cells[0])
    return [step.chain[0].cell] if step.chain else step.cells


def _candidates(puzzle: Puzzle, digits: Sequence[int], cell: int) -> list[Candidate]:
    block = _block_of(puzzle, cell)
    seen = {digits[other] for other in block + puzzle.touching(cell)}
    return [Candidate(cell, digit) for digit in range(1, len(block) + 1) if digit not in seen]


def _pencil(style: GridStyle, cell: float) -> Style:
    return Style(style.fonts.regular, max(cell * PENCIL_SIZE, style.least_type), style.colour)


def _labels(puzzle: Puzzle, box: Rect, style: GridStyle) -> list[Mark]:
    side = box.width / puzzle.width
    label, gap = _pencil(style, side), side * 0.2
    first = box.top - (side + label.cap_height) / 2
    columns = [
        line(str(column + 1), label, box.x + (column + 0.5) * side, box.top + gap, "centre")
        for column in range(puzzle.width)
    ]
    rows = [
        line(str(row + 1), label, box.x - gap, first - row * side, "right")
        for row in range(puzzle.height)
    ]
    return [*columns, *rows]


def _placements(puzzle: Puzzle, box: Rect, style: GridStyle, step: Step) -> list[Mark]:
    side = box.width / puzzle.width
    ring, size = style.weights(side)[1] * 0.45, max(side * SUPPOSED_SIZE, style.least_type)
    digits = [0] * len(puzzle.givens)
    marks: list[Mark] = []
    for cell, digit in [step.placed] if step.placed else step.chain:
        digits[cell] = digit
        place = cell_box(puzzle, box, cell)
        radii = (side * 0.37, side * 0.37 - ring)
        marks.append(Fill([circle(place.centre_x, place.centre_y, r) for r in radii], style.colour))
    return marks + digit_marks(puzzle, box, digits, style.fonts.semibold, size, style.colour)


def _pencil_marks(
    cell: Rect,
    candidates: Sequence[Candidate],
    key: Sequence[int],
    struck: Sequence[Candidate],
    style: GridStyle,
) -> list[Mark]:
    """The `key` digits are bold where they stay."""
    pencil, pitch = _pencil(style, cell.width), cell.width * PENCIL_PITCH
    rows = [candidates[start : start + 3] for start in range(0, len(candidates), 3)]
    leading = min(pencil.size, cell.width * 0.9 / len(rows))
    marks: list[Mark] = []
    for down, row in enumerate(rows):
        y = cell.centre_y + ((len(rows) - 1) / 2 - down) * leading
        for across, candidate in enumerate(row):
            x = cell.centre_x + (across - (len(row) - 1) / 2) * pitch
            is_removed = candidate in struck
            is_key = candidate.digit in key and not is_removed
            shown = pencil._replace(font=style.fonts.bold) if is_key else pencil
            marks.append(line(str(candidate.digit), shown, x, y - pencil.cap_height / 2, "centre"))
            if is_removed:
                dx, dy = pencil.size * 0.33, pencil.size * 0.42
                stroke = [(x - dx, y - dy, x + dx, y + dy)]
                marks.append(Lines(stroke, max(style.least_line, pencil.size / 14), style.colour))
    return marks
