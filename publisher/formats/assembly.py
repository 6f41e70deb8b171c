"""The checks that every format shares, from labels and digits to a well-formed puzzle."""

import re
from collections import Counter
from collections.abc import Sequence

from publisher.config.values import parse_rules
from publisher.formats.model import ReadingFault, quoted
from publisher.puzzle.model import (
    HOLE,
    LARGEST_BLOCK,
    LARGEST_SIDE,
    Puzzle,
    Rules,
    connected_areas,
)

LONGEST_TEXT = 200
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def check_size(width: int, height: int, line: int | None = None) -> None:
    if max(width, height) > LARGEST_SIDE:
        raise ReadingFault(
            f"the grid is larger than the limit of {LARGEST_SIDE}x{LARGEST_SIDE}.", line
        )
    if min(width, height) < 1:
        raise ReadingFault("the grid has no cells.", line)


def side_of(value: object, line: int | None = None) -> int:
    """A stated width or height. Check the pair with `check_size`."""
    text = str(value).removesuffix(".0")
    if not (text.isascii() and text.isdigit()):
        raise ReadingFault(f"the size {quoted(value)} is not a whole number.", line)
    return int(text) if len(text) < 9 else LARGEST_SIDE + 1


def rules_of(value: object, line: int | None = None) -> Rules:
    try:
        return parse_rules(str(value))
    except ValueError as error:
        raise ReadingFault(str(error), line) from None


def caption_of(value: object, what: str, line: int | None = None) -> str:
    """An id or a credit, as one printable line."""
    if value is None:
        return ""
    text = " ".join(str(value).split())
    if (
        type(value) not in (str, int, float)
        or _UNPRINTABLE.search(text)
        or len(text) > LONGEST_TEXT
    ):
        raise ReadingFault(
            f"the {what} {quoted(value)} is not plain text of at most {LONGEST_TEXT} characters.",
            line,
        )
    return text


def assemble(
    width: int,
    labels: Sequence[object],
    givens: Sequence[int],
    rules: Rules,
    solution: Sequence[int] | None = None,
    label_lines: Sequence[int] = (),
    given_lines: Sequence[int] = (),
) -> Puzzle:
    """Grids are flat and of one size; a label of None is a hole. Lines are given row by row."""

    def fault(cell: int, cause: str, lines: Sequence[int]) -> ReadingFault:
        row, column = divmod(cell, width)
        place = f"row {row + 1}, column {column + 1}"
        return ReadingFault(cause.format(place), lines[row] if lines else None)

    blocks = connected_areas(labels, width)
    sizes = Counter(blocks)
    sizes[HOLE] = 0
    largest = max(sizes, key=sizes.__getitem__)
    if not sizes[largest]:
        raise ReadingFault("the grid has nothing but holes.")
    if sizes[largest] > LARGEST_BLOCK:
        cause = f"the block at {{}} has {sizes[largest]} cells, and the limit is {LARGEST_BLOCK}."
        raise fault(blocks.index(largest), cause, label_lines)
    for cell, given in enumerate(givens):
        if given and given > (size := sizes[blocks[cell]]):
            cause = (
                f"is larger than its block, which has {size} cell{'s' * (size > 1)}"
                if size
                else "stands in a hole"
            )
            raise fault(cell, f"the given {given} at {{}} {cause}.", given_lines)
    answer = tuple(solution) if solution and any(solution) else None
    return Puzzle(width, len(blocks) // width, blocks, tuple(givens), rules, answer)
