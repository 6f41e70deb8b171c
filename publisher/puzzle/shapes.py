"""Shaped boards: a bundled outline at any size, or the user's own text picture."""

from collections.abc import Callable
from math import atan2, cos, hypot, pi, sin

SHAPE_NAMES = ("heart", "diamond", "star", "tree", "ring")
HOLE_MARKS = " .-_0·"

Board = tuple[int, int, frozenset[int]]  # Width, height and holes.


# An outline says whether a point is inside, for x from 0 (the middle) to 1 and y from 0 (the top)
# to 1.
def _heart(x: float, y: float) -> bool:
    return hypot((x - 0.5) / 0.52, (y - 0.3) / 0.31) <= 1 or (y >= 0.3 and x <= 1.75 * (1.02 - y))


def _diamond(x: float, y: float) -> bool:
    return x + abs(2 * y - 1) <= 1.05


def _star(x: float, y: float) -> bool:
    right, up = 0.94 * x, 1 - 1.8 * y
    from_tip = abs((atan2(right, up) + pi / 5) % (2 * pi / 5) - pi / 5)
    return hypot(right, up) * (cos(from_tip) + 1.85 * sin(from_tip)) <= 1.06


def _tree(x: float, y: float) -> bool:
    if y > 0.84:
        return x < 0.28
    tier, depth = divmod(y / 0.28, 1)
    return x <= 0.05 + 0.24 * tier + 0.56 * depth


def _ring(x: float, y: float) -> bool:
    return 0.38 <= hypot(x, 2 * y - 1) <= 1.02


_OUTLINES: dict[str, tuple[Callable[[float, float], bool], tuple[int, int]]] = {
    "heart": (_heart, (9, 8)),
    "diamond": (_diamond, (9, 9)),
    "star": (_star, (11, 11)),
    "tree": (_tree, (9, 11)),
    "ring": (_ring, (9, 9)),
}


def board_of(shape: str, size: tuple[int, int] | None) -> Board:
    """The board for a name or a picture. A ValueError's message is for the user."""
    name = shape.strip().lower()
    if name in _OUTLINES:
        inside, usual_size = _OUTLINES[name]
        width, height = size or usual_size
        xs = [abs(2 * column + 1 - width) / width for column in range(width)]
        return _cropped([[inside(x, (row + 0.5) / height) for x in xs] for row in range(height)])
    if "\n" not in shape.strip():
        raise ValueError(
            f"{shape.strip()[:40]!r} is not a shape. Use {', '.join(SHAPE_NAMES)}, or write "
            "'shape: |' and draw one on the lines below, with # for a cell and . for a gap"
        )
    board = _cropped(_read_picture(shape))
    if size and size != board[:2]:
        raise ValueError(
            f"the picture is {board[0]}x{board[1]} but size is {size[0]}x{size[1]}; leave out size"
        )
    return board


def _read_picture(picture: str) -> list[list[bool]]:
    lines = picture.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    if "\t" in picture:
        raise ValueError("the picture has a tab, whose width is unknown; use . for a gap")
    for first in (0, 1):
        if not any(line[1 - first :: 2].strip() for line in lines):
            lines = [line[first::2] for line in lines]  # Drawn with a space between cells.
            break
    return [[mark not in HOLE_MARKS for mark in line] for line in lines]


def _cropped(rows: list[list[bool]]) -> Board:
    cells = {(y, x) for y, row in enumerate(rows) for x, is_cell in enumerate(row) if is_cell}
    if not cells:
        raise ValueError("the picture has no cells; use # for a cell and . for a gap")
    ys, xs = (range(min(part), max(part) + 1) for part in zip(*cells, strict=True))
    if len(xs) * len(ys) > 10_000:
        raise ValueError(f"the picture is {len(xs)}x{len(ys)}, far too large for a page")
    holes = (
        index for index, spot in enumerate((y, x) for y in ys for x in xs) if spot not in cells
    )
    return len(xs), len(ys), frozenset(holes)
