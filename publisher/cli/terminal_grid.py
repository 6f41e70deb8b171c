"""A grid in the terminal, with its block borders."""

from collections.abc import Sequence

from publisher.puzzle.model import HOLE, Puzzle

# By the arms that meet: 1 up, 2 down, 4 left, 8 right. Every console font has these.
_JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼"
_CELL = 3
_GAP = "  "


def grid_lines(puzzle: Puzzle, texts: Sequence[str]) -> list[str]:
    """Lines of one length, with rows and columns numbered. A text is at most three characters."""
    width, height = puzzle.width, puzzle.height

    def block(row: int, column: int) -> int:
        inside = 0 <= row < height and 0 <= column < width
        return puzzle.blocks[row * width + column] if inside else HOLE

    def above(row: int, column: int) -> bool:
        return block(row, column) != block(row - 1, column)

    def left(row: int, column: int) -> bool:
        return block(row, column) != block(row, column - 1)

    def borders(row: int, column: int) -> str:
        arms = left(row - 1, column) + 2 * left(row, column)
        arms += 4 * above(row, column - 1) + 8 * above(row, column)
        return _JUNCTIONS[arms] + " ─"[above(row, column)] * _CELL

    def contents(row: int, column: int) -> str:
        text = "" if block(row, column) == HOLE else texts[row * width + column]
        return " │"[left(row, column)] + text.center(_CELL)

    columns = range(width + 1)
    lines = ["   " + "".join(f"{column:>3} " for column in columns[1:])]
    for row in range(height + 1):
        lines.append("   " + "".join(borders(row, column) for column in columns)[:-_CELL])
        if row < height:
            lines.append(f"{row + 1:>2} " + "".join(contents(row, x) for x in columns)[:-_CELL])
    return [line.ljust(len(lines[1])) for line in lines]


def side_by_side(grids: Sequence[list[str]], columns: int) -> list[str]:
    """Next to each other where the terminal is wide enough, else one below the other."""
    if sum(len(grid[0]) + len(_GAP) for grid in grids) > columns:
        return [line.rstrip() for grid in grids for line in grid]
    return [_GAP.join(parts).rstrip() for parts in zip(*grids, strict=True)]
