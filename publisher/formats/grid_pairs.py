"""Finds each puzzle's grids among typed lines. Rows of empty cells make this delicate."""

from collections.abc import Iterator
from operator import eq
from typing import NamedTuple

from publisher.formats.cells import DIGITS, EMPTY_MARKS, HOLE_MARK
from publisher.formats.model import ReadingFault
from publisher.formats.typed_lines import Line, TypedLines
from publisher.puzzle.model import LARGEST_SIDE

_NO_LABEL = EMPTY_MARKS | {"", HOLE_MARK}


class Grids(NamedTuple):
    headings: list[Line]
    blocks: list[Line]
    givens: list[Line]
    solution: list[Line]


def grids_in(lines: TypedLines) -> Iterator[tuple[int, Grids | ReadingFault]]:
    """Each puzzle's first line, and its grids."""
    index = 0
    headings: list[Line] = []
    while (index := lines.next_filled(index)) < len(lines.texts):
        if lines.opens_with_title(index):
            headings.append(lines.at(index))
            index += 1
            continue
        start, first = index, lines.run_from(index)
        if len(first) > LARGEST_SIDE:
            cause = f"this grid has more rows than the limit of {LARGEST_SIDE}."
            yield start + 1, ReadingFault(f"{cause} The rest of the file was not read.")
            return
        later = None if _are_blocks(first) else _blocks_after(lines, start)
        blocks = later or first
        index = blocks[-1].number
        try:
            givens = _givens_above(lines, blocks, start) if later else _givens_below(lines, blocks)
        except ReadingFault as fault:
            yield start + 1, fault.with_traceback(None)
            index = index if later else _past_givens(lines, index)
        else:
            index = max(index, givens[-1].number)
            solution = _solution_after(lines, index, blocks)
            index = solution[-1].number if solution else index
            yield start + 1, Grids(headings, blocks, givens, solution)
        headings = []


def _are_blocks(rows: list[Line]) -> bool:
    """Labels stand next to their like, or are no digits at all. Givens do neither."""
    signs = cells = 0
    above: list[object] = []
    for row in rows:
        labels = [object() if cell in _NO_LABEL else cell for cell in row.cells]
        signs += sum(map(eq, labels, labels[1:])) + sum(map(eq, labels, above))
        signs += len(labels) - sum(map(DIGITS.__contains__, row.cells))
        cells += row.filled - row.cells.count(HOLE_MARK)
        above = labels
    return len(rows) > 1 and signs > 1 and 5 * signs >= cells


def _may_be_givens(rows: list[Line], width: int) -> bool:
    """Givens with a few slips in them can look like blocks, but many of their cells are empty."""
    empty = sum(width - row.filled + sum(map(EMPTY_MARKS.__contains__, row.cells)) for row in rows)
    return bool(rows) and (3 * empty >= width * len(rows) or not _are_blocks(rows))


def _marks_empty_cells(rows: list[Line], blocks: list[Line]) -> bool:
    """Whether these givens show their empty cells, so that an empty line is not one of the rows."""
    if not any(row.is_delimited for row in rows):
        return True
    left = blocks[0].margin
    inside = {cell for row in rows for cell in row.cells[left : left + blocks[0].filled]}
    return "" not in inside and not inside.isdisjoint(EMPTY_MARKS)


def _next_grid(lines: TypedLines, index: int) -> list[Line]:
    """The next rows, past empty lines and one caption."""
    index = lines.next_filled(index)
    if lines.at(index).is_text:
        index = lines.next_filled(index + 1)
    return lines.run_from(index)


def _blocks_after(lines: TypedLines, start: int) -> list[Line] | None:
    """The blocks that belong to givens which were put first."""
    index = start
    while (index := lines.next_filled(index)) < min(len(lines.texts), start + 2 * LARGEST_SIDE):
        rows = lines.run_from(index)
        if _are_blocks(rows):
            return rows
        index += len(rows) or 1
    return None


def _givens_below(lines: TypedLines, blocks: list[Line]) -> list[Line]:
    end = blocks[-1].number
    written = _next_grid(lines, end)
    if not _may_be_givens(written, blocks[0].filled):
        raise ReadingFault(
            f"the grid on {_span(blocks)} has no partner. A puzzle is its block labels, an empty "
            "line, then its givens, with 0, a full stop or a hyphen for an empty cell. Is there "
            "an empty line too many, or too few?"
        )
    marked = _marks_empty_cells(written, blocks)
    if marked and len(written) == len(blocks):
        return written
    caption = lines.at(lines.next_filled(end))
    start = caption.number if caption.is_text and caption.margin <= blocks[0].margin else end + 1
    stop = start + len(blocks)
    placed = [lines.at(index) for index in range(start, stop)]
    if marked and not (placed[-1].is_row and all(row.is_delimited for row in placed)):
        raise _different_heights(blocks, written)
    if any(row.is_text for row in placed):
        raise _different_heights(blocks, written)
    after = lines.next_filled(stop)
    rest = [] if lines.opens_with_title(after) else lines.run_from(after)
    if rest and (after == stop or not (_are_blocks(rest) or _is_solution(rest, blocks))):
        raise _left_over(placed, rest[0])
    return placed


def _givens_above(lines: TypedLines, blocks: list[Line], start: int) -> list[Line]:
    end = blocks[0].number - 1
    end -= lines.at(end - 1).is_text
    end -= not lines.at(end - 1).filled
    written = [line for line in map(lines.at, range(start, end)) if line.is_row]
    if _marks_empty_cells(written, blocks):
        if len(written) != len(blocks):
            raise _different_heights(blocks, written)
        return written
    top = end - len(blocks)
    placed = [lines.at(index) for index in range(top, end)]
    if start < top:
        raise _left_over(placed, written[0])
    if top < 0 or any(row.is_text or row.filled * (row.number <= start) for row in placed):
        raise _different_heights(blocks, written)
    return placed


def _is_solution(rows: list[Line], blocks: list[Line]) -> bool:
    """A third grid with a digit in every cell."""
    if len(rows) != len(blocks) or not all(DIGITS.keys() >= set(row.cells) for row in rows):
        return False
    return not _are_blocks(rows) and all(
        row.filled == labels.filled and EMPTY_MARKS.isdisjoint(row.cells)
        for row, labels in zip(rows, blocks, strict=True)
    )


def _solution_after(lines: TypedLines, index: int, blocks: list[Line]) -> list[Line]:
    rows = _next_grid(lines, index)
    return rows if _is_solution(rows, blocks) else []


def _past_givens(lines: TypedLines, index: int) -> int:
    """Where the next puzzle may start, after one that could not be read."""
    while (rows := _next_grid(lines, index)) and not _are_blocks(rows):
        index = rows[-1].number
    return index


def _span(rows: list[Line]) -> str:
    first, last = rows[0].number, rows[-1].number
    return f"line {first}" if first == last else f"lines {first}-{last}"


def _different_heights(blocks: list[Line], givens: list[Line]) -> ReadingFault:
    return ReadingFault(
        f"the blocks on {_span(blocks)} have {len(blocks)} rows, but the givens on "
        f"{_span(givens)} have {len(givens)}. Make both grids the same size, with no empty line "
        "inside either, and write a row without givens as 0s.",
        givens[0].number,
    )


def _left_over(placed: list[Line], extra: Line) -> ReadingFault:
    return ReadingFault(
        f"this row is left over, because the blocks' {len(placed)} rows put the givens on "
        f"{_span(placed)}. Leave exactly one empty row between the grids and none among the "
        "labels, or write 0 in every empty cell.",
        extra.number,
    )
