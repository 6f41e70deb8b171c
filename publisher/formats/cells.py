"""Rows of cells as they stand in a text file, and what each cell means."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.formats.lines import WORD
from publisher.formats.model import ReadingFault, quoted
from publisher.puzzle.model import Puzzle

HOLE_MARK = "*"
# Word processors turn a typed hyphen into a dash.
EMPTY_MARKS = frozenset("0.-_–—·")
DIGITS = {str(digit): digit for digit in range(1, 10)} | dict.fromkeys(
    [*EMPTY_MARKS, HOLE_MARK, ""], 0
)


class Row(NamedTuple):
    line: int
    cells: list[str]


def digits_in(rows: Sequence[Row]) -> list[int]:
    for row in rows:
        if not DIGITS.keys() >= set(row.cells):
            wrong = next(cell for cell in row.cells if cell not in DIGITS)
            raise ReadingFault(
                f"{quoted(wrong)} in column {row.cells.index(wrong) + 1} is not a digit from 1 "
                "to 9. For an empty cell write 0, a full stop or a hyphen.",
                row.line,
            )
    return [DIGITS[cell] for row in rows for cell in row.cells]


def labels_in(rows: Sequence[Row]) -> list[str | None]:
    """Block labels, with None for a hole."""
    for row in rows:
        if not all(map(str.isalnum, row.cells)) or WORD.search(" ".join(row.cells)):
            _check_labels(row)
    _check_letter_case(rows)
    return [None if cell == HOLE_MARK else cell for row in rows for cell in row.cells]


def spaced_rows(puzzle: Puzzle, cells: Sequence[object], separator: str = " ") -> list[str]:
    return [separator.join(map(str, row)) for row in puzzle.rows(cells)]


def _check_labels(row: Row) -> None:
    for column, cell in enumerate(row.cells, 1):
        # A word, such as NaN, is what a program writes for a label that is missing.
        if WORD.search(cell) or not (cell.isalnum() or cell == HOLE_MARK):
            found = f"{quoted(cell)} in column {column} is" if cell else f"column {column} has"
            raise ReadingFault(
                f"{found} no block label. Write a letter or a number, or {HOLE_MARK} for a hole.",
                row.line,
            )


def _check_letter_case(rows: Sequence[Row]) -> None:
    """Both cases are needed once the alphabet runs out. Before that, `a` by `A` may be a slip."""
    labels = {cell for row in rows for cell in row.cells}
    letters = {label.lower() for label in labels}
    if len(letters) == len(labels) or len(letters) >= 26:
        return
    for row, below in zip(rows, [*rows[1:], rows[-1]], strict=True):
        neighbours = [*row.cells[1:], *below.cells]
        for cell, other in zip([*row.cells[:-1], *row.cells], neighbours, strict=True):
            if cell != other and cell.lower() == other.lower():
                raise ReadingFault(
                    f"{quoted(cell)} touches {quoted(other)}. Write one block in one letter "
                    "case, and two blocks with two letters.",
                    row.line,
                )
